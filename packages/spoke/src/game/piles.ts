import type { Card, PilesView } from '@cards/deck';
import type { Seat, Viewer } from '@parlour/core';
import type { Faces, Names } from '../libraries/cards.js';
import { fieldOf, itemsOf } from '../machine/records.js';
import type { Heap, Shape } from '../machine/value.js';

/** A pile or a hand of a running program. */
export interface HeldPile {
  readonly name: string;
  readonly cards: readonly Heap[];
  readonly owner: number;
  /** The `Pile`, or for a hand its `User`. */
  readonly record: Heap | undefined;
}

/** A card as JSON: its face, and the only seat that sees it, if not all do. Null if nobody does. */
export type Lying = readonly [face: Card, seer?: Seat] | null;
export type LyingPiles = readonly (readonly [name: string, cards: readonly Lying[]])[];

const MOST_CARDS = 5000;

export const namesOf = (faces: Faces, card: Heap): Names =>
  faces.namesOf(fieldOf(card, 'value'), fieldOf<Shape | null>(card, 'type')?.name ?? null);

export const faceOfRecord = (faces: Faces, card: Heap): Card => namesOf(faces, card)[3];

/** The user in each seat. */
export function usersOf(game: Heap | undefined, seats: number): (Heap | undefined)[] {
  const all = game ? itemsOf(fieldOf(game, 'users')) : [];
  return Array.from({ length: seats }, (_, seat) =>
    all.find((user) => fieldOf(user, 'playerDealingOrder') === seat),
  );
}

/** The hands, the deck and the other piles of a `CardGame`. */
export function pilesOf(game: Heap | undefined, seats: number): HeldPile[] {
  if (!game) return [];
  const piles = usersOf(game, seats).map((record, owner): HeldPile => {
    return { name: `hand${owner}`, cards: record ? itemsOf(fieldOf(record, 'cards')) : [], owner, record };
  });
  let total = piles.reduce((sum, { cards }) => sum + 1 + cards.length, 0);
  for (const record of new Set([fieldOf<Heap | null>(game, 'deck'), ...itemsOf(fieldOf(game, 'piles'))])) {
    if (!record || total > MOST_CARDS) continue;
    const name = fieldOf<string | null>(record, 'name') || `pile${piles.length - seats}`;
    if (piles.some((other) => other.name === name))
      throw new Error(`two piles are named '${name}'; rename one`);
    const cards = itemsOf(fieldOf(record, 'cards'));
    piles.push({ name, cards, owner: fieldOf(record, 'owner'), record });
    total += 1 + cards.length;
  }
  if (total > MOST_CARDS) throw new Error(`a table holds at most ${MOST_CARDS} cards`);
  return piles;
}

export function isSeen(card: Heap, owner: number, viewer: Viewer): boolean {
  const state = fieldOf<Shape | null>(card, 'state')?.name;
  return state === 'FaceUp' || (state === 'FaceUpIfOwned' && owner === viewer);
}

export function lying(faces: Faces, card: Heap, owner: number): Lying {
  const face = faceOfRecord(faces, card);
  if (isSeen(card, owner, 'spectator')) return [face];
  return isSeen(card, owner, owner) ? [face, owner] : null;
}

export const lyingPiles = (faces: Faces, piles: readonly HeldPile[]): LyingPiles =>
  piles.map(({ name, cards, owner }) => [name, cards.map((card) => lying(faces, card, owner))]);

export const seenBy = (card: Lying, viewer: Viewer): Card | null =>
  card && (card[1] ?? viewer) === viewer ? card[0] : null;

/** Equal cards are numbered in the order in which this viewer sees them, so a number tells nothing. */
export function viewOfPiles(piles: LyingPiles, viewer: Viewer): PilesView {
  const copies = new Map<Card, number>();
  const show = (card: Lying): Card | null => {
    const face = seenBy(card, viewer);
    if (!face) return null;
    const copy = (copies.get(face) ?? 0) + 1;
    copies.set(face, copy);
    return copy === 1 ? face : `${face}#${copy}`;
  };
  return Object.fromEntries(piles.map(([name, cards]) => [name, cards.map(show)]));
}
