import { pile, type Card } from '@cards/deck';
import type { Seat } from '@parlour/core';
import type { Draft } from './draft.js';
import { readMove } from './judge.js';
import { EVERYBODY, noBits, setBit, watchersOf } from './memory.js';
import { isOpen, isTaking, labelOf, type AnyAction, type Taking } from './offers.js';
import type { Answer } from './state.js';
import type { CardRule, Question } from './steps.js';
import type { PileRef, Table } from './table.js';

const MOST_STEPS = 100_000;

export const questionOf = ({ plan, step }: Draft): Question<Table> => plan.program[step]!.question!;

function canAnswer(table: Draft, { choices }: Question<Table>, seat: Seat): boolean {
  table.seat = seat;
  for (const action of choices) if (isOpen(table, action)) return true;
  return false;
}

/** Runs the steps until one has a question that somebody can answer, or the game is over. */
export function advance(table: Draft): void {
  const { program, rules } = table.plan;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    if (table.step >= program.length) table.end();
    if (table.ending) return void (table.asked = []);
    const { run, question, isAllAtOnce, deal } = program[table.step]!;
    const { rounds } = table;
    table.seat = rounds.length > 0 ? rounds[rounds.length - 1]!.seat : table.dealer;
    if (table.isDealOver) {
      table.isDealOver = false;
      table.step = deal?.end ?? table.step;
      table.leaveRounds(deal?.depth ?? Infinity);
    } else if (run) {
      table.step = run(table) ?? table.step + 1;
    } else {
      const seat = question!.seat?.(table) ?? table.seat;
      if (isAllAtOnce) table.asked = table.seats.filter((one) => canAnswer(table, question!, one));
      else table.asked = canAnswer(table, question!, seat) ? [seat] : [];
      if (table.asked.length > 0) return;
      table.step++;
    }
  }
  throw new Error(`'${rules.id}' took ${MOST_STEPS} steps with no question that anybody could answer`);
}

/** Marks as lacking each card out of sight that keeps all of these rules. Rules that read a hidden card teach nothing. */
function markLacking(table: Draft, from: string, rules: readonly CardRule<Table>[]): void {
  const { piles, plan } = table;
  const bits = table.lacks[from]?.slice() ?? noBits(plan.deck.length);
  const tests = rules.map((rule) => rule.only ?? rule.must).reverse();
  table.hasPeeked = false;
  for (const { cards, visibility, turned } of Object.values(piles)) {
    if (visibility === 'faceUp' && !turned) continue;
    for (const card of cards) {
      let kept = 0;
      while (kept < tests.length && tests[kept]!(table, card)) kept++;
      if (kept === tests.length) setBit(bits, plan.places.get(card)!);
    }
  }
  if (!table.hasPeeked) table.lacks = { ...table.lacks, [from]: bits };
}

/** A seat that plays against a `must` has no card that keeps to it. */
function noteLacks(table: Draft, action: Taking, from: string, played: Card): void {
  const kept: CardRule<Table>[] = [];
  for (const rule of action.rules ?? []) {
    if (rule.if && !rule.if(table)) continue;
    if (rule.only || rule.must(table, played)) kept.push(rule);
    else markLacking(table, from, [...kept, rule]);
  }
}

/** Moves the cards of an answer, and tells of them whoever can see them at either end. */
function carry(
  table: Draft,
  action: AnyAction,
  from: PileRef,
  to: PileRef | undefined,
  cards: readonly Card[],
): void {
  if (table.news) {
    const fromName = table.nameOf(from);
    const there = table.piles[fromName]!;
    const here = table.piles[table.nameOf(to ?? from)]!;
    let watchers = EVERYBODY;
    for (const card of cards) watchers &= watchersOf(there, card) | watchersOf(here, card);
    if (action.card !== undefined && watchers === EVERYBODY) noteLacks(table, action, fromName, cards[0]!);
    const visibility =
      watchers === EVERYBODY ? 'faceUp' : watchers & (1 << table.seat) ? 'faceUpIfOwned' : 'faceDown';
    const kind = action.says ?? (action.draw === undefined ? 'played' : 'drew');
    table.news.push({
      event: { kind, seat: table.seat, count: cards.length },
      about: pile(cards, visibility, table.seat),
    });
  }
  if (to) table.move(from, to, cards);
}

function resolve(table: Draft, action: AnyAction, answer: Answer): void {
  if (table.news && action.pick !== undefined) {
    table.say(action.says ?? 'answered', { answer, words: labelOf(table, action, answer as string) });
  } else if (action.number !== undefined)
    table.say(action.says ?? 'answered', { answer, words: String(answer) });
  (action.do as ((table: Table, answer: Answer) => void) | undefined)?.(table, answer);
}

/** Plays a seat's move, and runs on. */
export function answer(table: Draft, seat: Seat, move: unknown): void {
  const question = questionOf(table);
  table.seat = seat;
  const taken = readMove(table, question, move);
  const action = question.choices[taken.choice]!;
  if (action.draw !== undefined) {
    taken.answer = table.cards(action.draw).at(-1)!;
    carry(table, action, action.draw, action.to ?? 'hand', [taken.answer]);
  } else if (isTaking(action)) {
    const cards = typeof taken.answer === 'string' ? [taken.answer] : (taken.answer as readonly Card[]);
    carry(table, action, (action.card ?? action.cards)!, action.to, cards);
  }

  if (table.plan.program[table.step]!.isAllAtOnce) {
    const sealed = (table.sealed = table.sealed.with(seat, taken));
    table.asked = table.asked.filter((other) => other !== seat);
    if (table.asked.length > 0) return;
    table.sealed = sealed.map(() => null);
    sealed.forEach((one, owner) => {
      table.seat = owner;
      if (one) resolve(table, question.choices[one.choice]!, one.answer!);
    });
  } else resolve(table, action, taken.answer);
  table.step++;
  advance(table);
}
