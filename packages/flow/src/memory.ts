import type { Card, Pile } from '@cards/deck';
import type { FlowState } from './state.js';

type Known = FlowState['known'];

export const EVERYBODY = -1;

/** The viewers who see a card of a pile, as bits. */
export function watchersOf({ visibility, owner, turned }: Pile, card: Card): number {
  const face = turned?.[card] ?? visibility;
  return face === 'faceUp' ? EVERYBODY : face === 'faceUpIfOwned' ? 1 << owner! : 0;
}

/**
 * What is remembered once cards have moved. Whoever saw a card at either end knows where it is now.
 * Whoever did not can no longer be sure of any card in the pile that it left, unless all of that pile went.
 */
export function remember(known: Known, cards: readonly Card[], from: Pile, to: Pile): Known {
  if (to.visibility === 'faceUp') {
    if (known.length === 0 || (from.visibility === 'faceUp' && !from.turned)) return known;
    return known.filter(({ card }) => !cards.includes(card));
  }
  if (known.length === 0 && from.visibility === 'faceDown' && !from.turned) return known;
  const isWhole = cards.length === from.cards.length;
  let sawAll = EVERYBODY;
  const moved = cards.map((card) => {
    const [there, here] = [watchersOf(from, card), watchersOf(to, card)];
    const before = isWhole ? (known.find((one) => one.card === card)?.by ?? 0) : 0;
    sawAll &= there | here;
    return { card, by: (there | before) & ~here };
  });
  const others = known
    .filter(({ card }) => !cards.includes(card))
    .map((one) => (from.cards.includes(one.card) ? { card: one.card, by: one.by & sawAll } : one));
  return [...others, ...moved].filter(({ by }) => by !== 0);
}

const WORD = 30;

export const hasBit = (bits: readonly number[] | undefined, place: number): boolean =>
  ((bits?.[Math.floor(place / WORD)] ?? 0) & (1 << (place % WORD))) !== 0;

export const noBits = (count: number): number[] => Array<number>(Math.ceil(count / WORD)).fill(0);

export function setBit(bits: number[], place: number): void {
  bits[Math.floor(place / WORD)]! |= 1 << (place % WORD);
}
