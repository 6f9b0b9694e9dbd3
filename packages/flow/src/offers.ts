import type { Card } from '@cards/deck';
import { moveFor, type Choice, type Words } from '@parlour/core';
import type { Draft } from './draft.js';
import type { Answer, FlowMove } from './state.js';
import { valueOf, type Action, type CardRule, type Question } from './steps.js';
import type { Table } from './table.js';

export type AnyAction = Action<Table>;
export type Taking = Extract<AnyAction, { card: unknown } | { cards: unknown }> & {
  readonly rules?: readonly CardRule<Table>[];
};

const MOST_LISTED = 64;

export const isTaking = (action: AnyAction): action is Taking =>
  action.card !== undefined || action.cards !== undefined;

/** The cards that the rules let through. `refused` is filled with the reason for each of the others. */
export function allowedCards(table: Draft, action: Taking, refused?: Record<Card, string>): readonly Card[] {
  let cards = table.cards((action.card ?? action.cards)!);
  for (const rule of action.rules ?? []) {
    if (rule.if && !rule.if(table)) continue;
    const test = rule.only ?? rule.must;
    const passing: Card[] = [];
    for (const card of cards) if (test(table, card)) passing.push(card);
    if (rule.must && passing.length === 0) continue;
    if (refused)
      for (const card of cards) if (!passing.includes(card)) refused[card] = valueOf(rule.because, table);
    cards = passing;
  }
  return cards;
}

export function countOf(
  table: Draft,
  { count }: Extract<AnyAction, { likely?: unknown }>,
  most: number,
): { min: number; max: number } {
  const given = valueOf(count, table) ?? { min: 1, max: most };
  return typeof given === 'number' ? { min: given, max: given } : given;
}

/** The first few ways to take so many of the cards. */
function combinations(
  cards: readonly Card[],
  count: number,
  taken: Card[] = [],
  found: Card[][] = [],
): Card[][] {
  if (taken.length === count) found.push(taken);
  for (
    let at = 0;
    taken.length < count && at <= cards.length - count + taken.length && found.length < MOST_LISTED;
    at++
  ) {
    combinations(cards.slice(at + 1), count, [...taken, cards[at]!], found);
  }
  return found;
}

/** The answers that a choice takes now: all, or a sample where there are very many. None if it is not open. */
export function answersTo(table: Draft, action: AnyAction): readonly Answer[] {
  if (action.if && !action.if(table)) return [];
  if (action.card !== undefined) return allowedCards(table, action);
  if (action.pick !== undefined) return valueOf(action.pick, table);
  if (action.draw !== undefined) return table.cards(action.draw).length > 0 ? [action.name ?? 'draw'] : [];
  if (action.number !== undefined) {
    const { min, max } = valueOf(action.number, table);
    const length = Math.min(MOST_LISTED, max - min + 1);
    return Array.from({ length }, (_, at) => min + Math.round((at * (max - min)) / Math.max(1, length - 1)));
  }
  if (action.sets) return action.sets.among(table);
  const cards = allowedCards(table, action);
  const { min, max } = countOf(table, action, cards.length);
  if (cards.length < min) return [];
  if (action.likely) return action.likely(table);
  return Array.from({ length: Math.min(max, cards.length) - min + 1 }, (_, more) =>
    combinations(cards, min + more),
  ).flat();
}

const isStrict = ({ only }: CardRule<Table>): boolean => only !== undefined;

/** Whether a choice is open, which can mostly be told without listing its answers. */
export function isOpen(table: Draft, action: AnyAction): boolean {
  if (!isTaking(action) || (action.cards && action.sets)) return answersTo(table, action).length > 0;
  if (action.if && !action.if(table)) return false;
  const canEmpty = action.cards !== undefined || action.rules?.some(isStrict);
  const { length } = canEmpty ? allowedCards(table, action) : table.cards(action.card!);
  return length >= (action.cards === undefined ? 1 : countOf(table, action, length).min);
}

export function movesOf(table: Draft, { choices }: Question<Table>): FlowMove[] {
  const moves: FlowMove[] = [];
  for (const action of choices) {
    const isBare = action.name === undefined || action.draw !== undefined;
    for (const answer of answersTo(table, action)) moves.push(isBare ? answer : moveFor(action, answer));
  }
  return moves;
}

export const labelOf = (
  table: Draft,
  { label }: Extract<AnyAction, { because?: unknown; pick: object }>,
  word: string,
): Words => label?.(table, word) ?? word.charAt(0).toUpperCase() + word.slice(1);

function choiceFor(table: Draft, action: AnyAction): Choice<FlowMove> {
  const { name } = action;
  if (action.pick !== undefined) {
    const answers = valueOf(action.pick, table).map((word) => ({
      label: labelOf(table, action, word),
      move: moveFor<FlowMove>({ name }, word),
    }));
    return { kind: 'answer', answers };
  }
  const label = valueOf(action.label, table);
  if (action.number !== undefined) return { kind: 'number', ...valueOf(action.number, table), label, name };
  if (action.draw !== undefined) {
    const [from, to] = [table.nameOf(action.draw), table.nameOf(action.to ?? 'hand')];
    return { kind: 'pile', from, to, label, move: action.name ?? 'draw' };
  }
  const refused = {};
  const cards = allowedCards(table, action, refused);
  const [from, to] = [table.nameOf((action.card ?? action.cards)!), action.to && table.nameOf(action.to)];
  const choice = { kind: 'cards', from, to, cards, refused, label, name } as const;
  if (action.cards === undefined) return choice;
  return { ...choice, count: countOf(table, action, cards.length), sets: action.sets?.among(table) };
}

export function choicesOf(table: Draft, { ask, choices }: Question<Table>): Choice<FlowMove>[] {
  const prompt = valueOf(ask, table);
  return choices
    .filter((action) => isOpen(table, action))
    .map((action) => ({ prompt, ...choiceFor(table, action) }));
}
