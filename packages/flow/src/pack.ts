import { CardError, faceOf, type Card } from '@cards/deck';
import { suggestion } from '@parlour/core/internal';
import { intern } from './intern.js';

/** The places that a card's copies have in the pack. */
export interface Copies {
  readonly first: number;
  readonly count: number;
}

/** All of a game's cards. Copies of a card are the same string, so nothing can tell them apart. */
export class Pack {
  /** In the order that the game lists them, which a seed's shuffle starts from. */
  readonly listed: readonly Card[];
  /** The same, with each card's copies together. */
  readonly cards: readonly Card[];
  readonly hasCopies: boolean;
  readonly #copies = new Map<Card, Copies>();

  constructor(cards: readonly Card[]) {
    const counts = new Map<Card, number>();
    this.listed = cards.map(intern);
    for (const card of this.listed) counts.set(card, (counts.get(card) ?? 0) + 1);
    let first = 0;
    for (const [card, count] of counts) {
      this.#copies.set(card, { first, count });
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
    return this.#copies.has(card) ? card : this.cards[this.copiesOf(card).first]!;
  }

  copiesOf(card: Card): Copies {
    const copies = this.#copies.get(card) ?? this.#copies.get(faceOf(String(card)));
    if (!copies) throw new CardError(`There is no card '${card}'${suggestion(card, this.faces)}`);
    return copies;
  }
}
