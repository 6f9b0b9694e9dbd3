import type { Card } from '@cards/deck';
import { DECK, PokerError } from '../hands/cards.js';
import { matchClass } from './classes.js';
import { cardsIn, idOf, listHands, operandsOf, RANDOM, readExpression, type Context } from './expression.js';
import { readPatterns } from './patterns.js';
import { splitOutside, termsOf } from './terms.js';

/** One holding in a range, and how likely it is beside the others. */
export interface Combo {
  /** Highest first. */
  readonly cards: readonly Card[];
  readonly weight: number;
}

/** The games whose ranges can be read, and whose equity can be worked out. */
export type EquityGame = 'holdem' | 'omaha' | 'omaha-high-low' | 'short-deck';

const MAX_LENGTH = 100_000;
const MOST_TRIED = 60_000_000;

export function checkGame(game: string | undefined): void {
  if (game !== undefined && !['holdem', 'omaha', 'omaha-high-low', 'short-deck'].includes(game))
    throw new PokerError(`Unknown game '${game}': use holdem, omaha, omaha-high-low or short-deck`);
}

/** The most cards that any part of a term speaks of. */
function lengthOf(term: string): number {
  const lengths = operandsOf(term).map(({ text }) => {
    if (/^\(.*\)$/.test(text)) return Math.max(...splitOutside(text.slice(1, -1), ',').map(lengthOf));
    if (RANDOM.test(text) || matchClass(text)) return 2;
    return (cardsIn(text) ?? readPatterns(text.replaceAll('10', 'T'))?.[0])?.length ?? 0;
  });
  return Math.max(...lengths);
}

/** How many cards the hands of a range have: 2, unless the game or the range itself calls for more. */
export function handSizeOf(text: string, game: EquityGame | undefined): number {
  if (text.length > MAX_LENGTH) throw new PokerError(`A range may be at most ${MAX_LENGTH} characters long`);
  if (game === 'holdem' || game === 'short-deck') return 2;
  const longest = termsOf(text).reduce((most, { hands }) => Math.max(most, lengthOf(hands)), 0);
  return longest >= 4 && longest <= 6 ? longest : game ? 4 : 2;
}

export function readRange(
  text: string,
  size: number,
  game: EquityGame | undefined,
): { cards: number[]; weight: number }[] {
  // Only the last mention of a term counts, which also bounds the work that a long text can ask for.
  const weights = new Map<string, number>();
  for (const { hands, weight } of termsOf(text)) {
    weights.delete(hands);
    weights.set(hands, weight);
  }
  const context: Context = { size, game, budget: MOST_TRIED };
  const combos = new Map<number, { cards: number[]; weight: number }>();
  for (const [term, weight] of weights) {
    if (term.startsWith('!') && combos.size > 0) {
      const { has } = readExpression(term.slice(1), context, true);
      for (const [id, { cards }] of combos) if (has(cards)) combos.delete(id);
      continue;
    }
    // Beside a hand of Omaha, and with no game given, a class is left as two cards for the caller to refuse.
    const own = !game && matchClass(term) && !/[*xyzw]/.test(text) ? { ...context, size: 2 } : context;
    const hands = listHands(readExpression(term, own), own);
    if (hands.length === 0) throw new PokerError(`No hand fits '${term.slice(0, 40)}'`);
    for (const cards of hands) combos.set(idOf(cards), { cards, weight });
  }
  return [...combos.values()].filter(({ weight }) => weight > 0);
}

/**
 * The holdings in a range such as `QQ+,AKs,A5s-A2s:0.5`, `15%` or `AA**`. Where terms overlap, the later
 * weight counts. The game is hold'em unless it is given, or the range speaks of four or more cards.
 */
export function parseRange(text: string, options?: { readonly game?: EquityGame }): Combo[] {
  if (typeof text !== 'string') throw new PokerError(`A range is text, not ${typeof text}`);
  const game = options?.game;
  checkGame(game);
  return readRange(text, handSizeOf(text, game), game).map(({ cards, weight }) => ({
    cards: cards.map((card) => DECK[card]!),
    weight,
  }));
}
