import { faceOf, isRed, sortCards, suitOf, type Card, type CardSet } from '@cards/deck';

/** Where a hand is sorted by suit, moves a suit if that parts two of one colour. */
function alternating(hand: readonly Card[]): readonly Card[] {
  const suits = [...new Set(hand.map(suitOf))].map((suit) => hand.filter((card) => suitOf(card) === suit));
  if (suits.length < 3 || String(suits.flat()) !== String(hand)) return hand;
  const [reds, blacks] = [true, false].map((red) => suits.filter(([card]) => isRed(card!) === red)) as [
    Card[][],
    Card[][],
  ];
  const isRedFirst = reds.length === blacks.length ? isRed(hand[0]!) : reds.length > blacks.length;
  const [first, second] = isRedFirst ? [reds, blacks] : [blacks, reds];
  return first.flatMap((cards, at) => [...cards, ...(second[at] ?? [])]);
}

/** The order in which a player holds their cards: the game's, by rank, or as they have dragged them. */
export class HandOrder {
  #own = $state.raw<readonly Card[]>();
  #isByRank = $state(false);

  of(hand: readonly Card[], usual: readonly Card[] | null, set: CardSet | undefined): readonly Card[] {
    const left = set
      ? hand.toSorted((a, b) => set.cards.indexOf(faceOf(a)) - set.cards.indexOf(faceOf(b)))
      : sortCards(hand, { by: this.#isByRank ? 'rank' : 'suit' });
    const leading = (this.#own ?? (this.#isByRank ? [] : (usual ?? []))).flatMap((card) =>
      left.includes(card) ? left.splice(left.indexOf(card), 1) : [],
    );
    const all = [...leading, ...left];
    const isUsual = !set && !this.#own && !this.#isByRank;
    return isUsual && String(all) !== String(sortCards(all, { by: 'rank', aces: 'low' }))
      ? alternating(all)
      : all;
  }

  arrange(shown: readonly Card[], from: number, to: number): void {
    this.#own = shown.toSpliced(from, 1).toSpliced(to, 0, shown[from]!);
  }

  /** Gives up the player's own order, or else changes between the two others. */
  sort(): void {
    if (!this.#own) this.#isByRank = !this.#isByRank;
    this.forget();
  }

  forget(): void {
    this.#own = undefined;
  }
}
