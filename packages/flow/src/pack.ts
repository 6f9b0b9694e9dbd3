import { CardError, faceOf, type Card } from '@cards/deck';
import { suggestion } from '@parlour/core/internal';
import { intern } from './intern.js';

/** The places that a card's copies have in the pack. */
export interface Copies {
  /** The card as the pack lists it, and its face. They differ only in revision 0. */
  readonly plain: Card;
  readonly face: Card;
  readonly first: number;
  readonly count: number;
}

const MOST_KNOWN = 20_000;

/** All of a game's cards. Copies of a card are the same string, so nothing can tell them apart. */
export class Pack {
  /** In the order that the game lists them, which a seed's shuffle starts from. */
  readonly listed: readonly Card[];
  /** The same, with each card's copies together. */
  readonly cards: readonly Card[];
  readonly hasCopies: boolean;
  readonly #copies = new Map<Card, Copies>();
  /** The same, by every name that has been asked for, with the numbers that play has marked. */
  readonly #known = new Map<Card, Copies>();

  constructor(cards: readonly Card[]) {
    const counts = new Map<Card, number>();
    this.listed = cards.map(intern);
    for (const card of this.listed) counts.set(card, (counts.get(card) ?? 0) + 1);
    let first = 0;
    for (const [card, count] of counts) {
      this.#copies.set(card, { plain: card, face: intern(faceOf(card)), first, count });
      first += count;
    }
    this.cards = [...counts].flatMap(([card, count]) => Array<Card>(count).fill(card));
    this.hasCopies = counts.size < cards.length;
  }

  /** Each different card once. */
  get faces(): Iterable<Card> {
    return this.#copies.keys();
  }

  has(card: Card): boolean {
    return this.#copies.has(card) || this.#copies.has(faceOf(card));
  }

  /** The card without the number that play has marked it with. */
  plain(card: Card): Card {
    return this.copiesOf(card).plain;
  }

  copiesOf(card: Card): Copies {
    return this.#known.get(card) ?? this.#learn(card);
  }

  #learn(card: Card): Copies {
    const copies = this.#copies.get(card) ?? this.#copies.get(faceOf(String(card)));
    if (!copies) throw new CardError(`There is no card '${card}'${suggestion(card, this.faces)}`);
    if (this.#known.size >= MOST_KNOWN) this.#known.clear();
    this.#known.set(card, copies);
    return copies;
  }
}
