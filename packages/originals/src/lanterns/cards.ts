import { cardSet, type Card } from '@cards/deck';
import type { Table } from '@cards/flow';

export interface Lantern {
  readonly type: string;
  readonly index: number;
}

/** What its holder has been told of a card. */
export interface Hints {
  colour: string;
  number: number;
  /** The colours and numbers that it is not. */
  not: (string | number)[];
  /** The cards that a hint has meant it to be, by the convention of `meaningOf`. */
  meant: Card[];
}

export type LanternPile = 'stock' | 'hand' | 'sky' | 'spent';
export interface LanternVars {
  hints: number;
  mistakes: number;
  /** Once the stock is empty, everybody has one more turn. */
  turnsLeft: number | null;
}
export type LanternTable = Table<LanternPile, LanternVars, object, Lantern, Hints>;

export const MOST_HINTS = 8;
export const MOST_MISTAKES = 3;
/** Each colour has a shape too, for players who can't tell the colours apart. */
const SHAPES = { red: 'flame', gold: 'sun', green: 'leaf', blue: 'drop', violet: 'moon' };
const COPIES = [3, 2, 2, 2, 1];

export const lanternCards = /* @__PURE__ */ cardSet<Lantern>(
  Object.fromEntries(
    Object.entries(SHAPES).flatMap(([type, icon]) =>
      COPIES.map((count, at) => [`${type}-${at + 1}`, { type, icon, count, index: at + 1 }]),
    ),
  ),
  { colours: { red: '#b3261e', gold: '#8a5a00', green: '#1f7447', blue: '#2b5ea7', violet: '#6b3fa0' } },
);

export const colourOf = (card: Card): string => lanternCards.of(card).type;
export const numberOf = (card: Card): number => lanternCards.of(card).index;

/** The number that a colour has reached. */
export function heightOf(table: LanternTable, colour: string): number {
  let height = 0;
  for (const card of table.cards('sky')) if (colourOf(card) === colour) height++;
  return height;
}

export const isNext = (table: LanternTable, card: Card): boolean =>
  numberOf(card) === heightOf(table, colourOf(card)) + 1;
