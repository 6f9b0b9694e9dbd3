import { sortCards, type Card, type CardSet } from '@cards/deck';

/** The order in which a player holds their cards: the game's, by rank, or as they have dragged them. */
export class HandOrder {
  #own = $state.raw<readonly Card[]>();
  #isByRank = $state(false);

  of(hand: readonly Card[], usual: readonly Card[] | null, set: CardSet | undefined): Card[] {
    const plain = set
      ? hand.toSorted((a, b) => set.cards.indexOf(a) - set.cards.indexOf(b))
      : sortCards(hand);
    const sorted = this.#isByRank && !set ? sortCards(hand, { by: 'rank' }) : plain;
    const leading = this.#own ?? (this.#isByRank ? [] : (usual ?? []));
    return [
      ...leading.filter((card) => hand.includes(card)),
      ...sorted.filter((card) => !leading.includes(card)),
    ];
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
