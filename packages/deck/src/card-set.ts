import type { Phrases, Say } from '@parlour/core';
import { CardError, faceOf, type Card } from './card.js';

/** The look of one side of a card. */
export type CardArt =
  /** The inside of an `<svg viewBox="0 0 250 350">`. It is drawn as an image, so it can run no script. */
  | { readonly svg: string }
  /** A URL. If it can't be loaded, the card shows its name. */
  | { readonly picture: string }
  /** A Svelte component or a `Mountable`, which is given the `card`. */
  | { readonly component: unknown };

/** Cards of one's own, for any table, flow game or the composer. */
export interface CardSet {
  /** Each card once, in the order in which a hand is sorted. Copies of one face are `skip`, `skip#2` and so on. */
  readonly cards: readonly Card[];
  /** What a face is called, in logs and by a screen reader. */
  readonly name: (face: Card) => string;
  /** Left out, a card shows its name. */
  readonly face?: (face: Card) => CardArt;
  readonly back?: CardArt;
}

export interface CardSetSpec extends Pick<CardSet, 'face' | 'back'> {
  /** The id of each face, in order. Give a face twice for two copies of it. */
  readonly cards: readonly string[];
  /** Default: the id, with spaces for its colons, dashes and underscores. */
  readonly name?: (face: Card) => string;
}

/** A set of cards, with the copies of each face numbered. */
export function cardSet({
  cards,
  name = (face) => face.replace(/[:_-]/g, ' '),
  ...art
}: CardSetSpec): CardSet {
  const copies = new Map<string, number>();
  const numbered = cards.map((face) => {
    if (!/^[^\s#,]+$/.test(face))
      throw new CardError(`'${face}' can't be a card: it is empty or holds a space, '#' or ','`);
    const copy = (copies.get(face) ?? 0) + 1;
    copies.set(face, copy);
    return copy === 1 ? face : `${face}#${copy}`;
  });
  const order = [...copies.keys()];
  const placeOf = (card: Card): number => order.indexOf(card.split('#')[0]!);
  return { ...art, name, cards: numbered.sort((a, b) => placeOf(a) - placeOf(b)) };
}

/** Phrases that call cards by a set's names. */
export function phrasesOfSet({ name }: CardSet): Phrases {
  return { 'name.card': ({ value }, say: Say) => say(name(faceOf(value as Card))) };
}
