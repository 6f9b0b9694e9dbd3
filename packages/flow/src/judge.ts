import type { Card } from '@cards/deck';
import { IllegalMove } from '@parlour/core';
import type { Draft } from './draft.js';
import { allowedCards, countOf, isTaking, type AnyAction, type Taking } from './offers.js';
import type { Answer } from './state.js';
import { valueOf, type Question } from './steps.js';
import type { Table } from './table.js';

/** The answer, or the reason why the move is not one; undefined if the move is not meant for this choice at all. */
type Verdict = { readonly answer: Answer } | string | undefined;

const isTexts = (value: unknown): value is readonly string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** A card that keeps every rule is allowed whatever else the pile holds, so the rest need not be looked at. */
function keepsEveryRule(table: Draft, action: Taking, card: Card): boolean {
  if (!table.cards((action.card ?? action.cards)!).includes(card)) return false;
  for (const rule of action.rules ?? [])
    if ((!rule.if || rule.if(table)) && !(rule.only ?? rule.must)(table, card)) return false;
  return true;
}

function refusalOf(table: Draft, action: Taking, cards: readonly Card[]): string | undefined {
  const allowed = allowedCards(table, action);
  const wrong = cards.find((card) => !allowed.includes(card));
  if (wrong === undefined) return undefined;
  const refused: Record<Card, string> = Object.create(null);
  allowedCards(table, action, refused);
  return refused[wrong] ?? 'That card is not yours to play';
}

function judgeCards(
  table: Draft,
  action: Extract<Taking, { likely?: unknown }>,
  cards: readonly Card[],
): Verdict {
  if (new Set(cards).size < cards.length) return 'A card can be taken only once';
  const { min, max } = countOf(table, action, Infinity);
  if (cards.length < min || cards.length > max)
    return `Choose ${min === max ? min : `at ${cards.length < min ? `least ${min}` : `most ${max}`}`} of the cards`;
  const isSame = (set: readonly Card[]): boolean =>
    set.length === cards.length && set.every((card) => cards.includes(card));
  if (action.sets && !action.sets.among(table).some(isSame)) return action.sets.because;
  return refusalOf(table, action, cards) ?? { answer: cards };
}

function judge(table: Draft, action: AnyAction, move: unknown): Verdict {
  if (action.draw !== undefined) {
    if (move !== (action.name ?? 'draw')) return undefined;
    return table.cards(action.draw).length > 0 ? { answer: move as string } : 'There is no card to take';
  }
  const { name } = action;
  const isNamed =
    name !== undefined && typeof move === 'object' && move !== null && Object.keys(move).join() === name;
  if (name !== undefined && !isNamed) return undefined;
  const given = isNamed ? (move as Record<string, unknown>)[name] : move;

  if (action.card !== undefined) {
    const card = isTexts(given) && given.length === 1 ? given[0] : given;
    if (typeof card !== 'string') return undefined;
    const refusal = keepsEveryRule(table, action, card) ? undefined : refusalOf(table, action, [card]);
    return refusal === undefined ? { answer: card } : table.plan.deck.includes(card) ? refusal : undefined;
  }
  if (action.cards !== undefined) return isTexts(given) ? judgeCards(table, action, given) : undefined;
  if (action.number !== undefined) {
    const { min, max } = valueOf(action.number, table);
    if (typeof given !== 'number') return undefined;
    return Number.isInteger(given) && given >= min && given <= max
      ? { answer: given }
      : `Give a whole number from ${min} to ${max}`;
  }
  const word = typeof given === 'number' ? String(given) : given;
  if (typeof word !== 'string') return undefined;
  return valueOf(action.pick, table).includes(word) ? { answer: word } : action.because;
}

/** Which of a question's choices a move takes, and its answer. Throws `IllegalMove` with the likeliest reason. */
export function readMove(
  table: Draft,
  { choices }: Question<Table>,
  move: unknown,
): { choice: number; answer: Answer } {
  let reason: string | undefined;
  for (let choice = 0; choice < choices.length; choice++) {
    const action = choices[choice]!;
    if (action.if && !action.if(table)) continue;
    const verdict = judge(table, action, move);
    if (typeof verdict === 'object') return { choice, answer: verdict.answer };
    if (verdict !== undefined && (reason === undefined || isTaking(action))) reason = verdict;
  }
  throw new IllegalMove(reason ?? 'That is not one of your choices');
}
