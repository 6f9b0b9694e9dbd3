import type { Card } from '@cards/deck';
import type { Pack } from '../pack.js';
import { cut, drop, locate, mix, take } from './accounts.js';
import { add, both, either, has, minus, noBits, placesIn, type Bits } from './bits.js';
import { isCertain, joinRuns, lengthOf, lotsOf, withRuns, type Account, type Run } from './lots.js';
import { isPossible } from './matching.js';

/** All that one viewer knows of the hidden cards: a deal is possible if one of these accounts allows it. */
export type Knowledge = readonly Account[];

/** Accounts times the cards in the pack. Past this, accounts are no longer told apart, and some facts are forgotten. */
const MOST_DETAIL = 1200;

/**
 * Follows what one viewer sees happen. It is told nothing else, so it can't come to hold a secret.
 * Positions count only the cards of a pile that this viewer can't see, from the bottom.
 */
export class Memory {
  knowledge: Knowledge;
  readonly #pack: Pack;
  readonly #packSize: number;

  constructor(pack: Pack, knowledge: Knowledge) {
    this.knowledge = knowledge;
    this.#pack = pack;
    this.#packSize = pack.cards.length;
  }

  /** Knows of each pile which hidden cards it holds, but not in what order. */
  static ofContents(pack: Pack, piles: readonly (readonly Card[])[]): Memory {
    const memory = new Memory(pack, [{ weight: 1, piles: piles.map(() => []) }]);
    piles.forEach((cards, pile) => {
      const used = memory.#hiddenIn(memory.knowledge[0]!);
      const may = noBits(pack.cards.length);
      for (const card of cards) add(may, memory.#claim(used, card));
      if (cards.length > 0)
        memory.knowledge = [withRuns(memory.knowledge[0]!, pile, [[{ size: cards.length, may }]])];
    });
    return memory;
  }

  /** Knows only which cards are hidden, and how many of them each pile holds. */
  static ofCounts(pack: Pack, piles: readonly (readonly Card[])[]): Memory {
    const may = lotsOf(Memory.ofContents(pack, [piles.flat()]).knowledge[0]!)[0]?.may ?? [];
    return new Memory(pack, [
      { weight: 1, piles: piles.map(({ length }) => (length > 0 ? [[{ size: length, may }]] : [])) },
    ]);
  }

  countIn(pile: number): number {
    return this.knowledge[0]!.piles[pile]!.reduce((count, run) => count + lengthOf(run), 0);
  }

  /** The cards of a pile from this position up are now in an order that the viewer does not know. */
  mix(pile: number, start = 0): void {
    this.#cut(pile, start);
    this.knowledge = this.knowledge.map((account) =>
      mix(account, pile, locate(account.piles[pile]!, start)[0], this.#packSize),
    );
  }

  /** The card at this position has come into sight. */
  see(pile: number, position: number, card: Card): void {
    const copies = this.#pack.copiesOf(card);
    const before = this.knowledge;
    this.#revise((account, most) => take(account, pile, position, copies, most));
    // No account explains the card only if the state was edited by hand, as a test may do. Play must still go on.
    if (this.knowledge.length === 0) this.knowledge = [drop(before[0]!, pile, position)];
  }

  /** These cards have gone out of sight, and lie from this position up. */
  hide(pile: number, position: number, cards: readonly Card[]): void {
    this.#cut(pile, position);
    this.knowledge = this.knowledge.map((account) => {
      const used = this.#hiddenIn(account);
      const added = cards.map((card): Run => {
        const may = noBits(this.#packSize);
        add(may, this.#claim(used, card));
        return [{ size: 1, may }];
      });
      const runs = account.piles[pile]!;
      return withRuns(account, pile, joinRuns(runs.toSpliced(locate(runs, position)[0], 0, ...added)));
    });
  }

  /** So many cards from this position up have gone to the top of a pile, unseen. */
  carry(from: number, position: number, count: number, to: number): void {
    this.#cut(from, position);
    this.#cut(from, position + count);
    this.knowledge = this.knowledge.map((account) => {
      const runs = account.piles[from]!;
      const [[start], [end]] = [locate(runs, position), locate(runs, position + count)];
      const left = withRuns(account, from, joinRuns(runs.toSpliced(start, end - start)));
      return withRuns(left, to, joinRuns([...left.piles[to]!, ...runs.slice(start, end)]));
    });
  }

  /** So many cards from this position up are all among these. */
  narrow(pile: number, position: number, count: number, among: Bits): void {
    this.#cut(pile, position);
    this.#cut(pile, position + count);
    this.#revise((account) => {
      const runs = account.piles[pile]!;
      const [[start], [end]] = [locate(runs, position), locate(runs, position + count)];
      const narrowed = runs.map((run, at) =>
        at < start || at >= end ? run : run.map(({ size, may }) => ({ size, may: both(may, among) })),
      );
      return [withRuns(account, pile, joinRuns(narrowed))];
    });
  }

  #cut(pile: number, position: number): void {
    if (position > 0) this.#revise((account, most) => cut(account, pile, position, most));
  }

  #revise(explain: (account: Account, most: number) => Account[]): void {
    const before = this.knowledge;
    const most = Math.max(1, Math.floor(MOST_DETAIL / this.#packSize / before.length));
    const after =
      before.length === 1 ? explain(before[0]!, most) : before.flatMap((one) => explain(one, most));
    if (after.length === 1) return void (this.knowledge = after);
    if (after.length === before.length && after.every((account, at) => account === before[at])) return;
    const distinct = new Map<string, Account>();
    const possible = after.filter((account) => isPossible(account, this.#packSize));
    const total = possible.reduce((sum, { weight }) => sum + weight, 0);
    for (const { weight, piles } of possible) {
      const key = JSON.stringify(piles);
      distinct.set(key, { weight: weight / total + (distinct.get(key)?.weight ?? 0), piles });
    }
    this.knowledge = [...distinct.values()];
  }

  #hiddenIn(account: Account): number[] {
    return lotsOf(account)
      .reduce<Bits>((all, { may }) => either(all, may), noBits(this.#packSize))
      .slice();
  }

  /** Copies are alike, so a card that goes out of sight takes the first of its places that is not in use. */
  #claim(used: number[], card: Card): number {
    const { first, count } = this.#pack.copiesOf(card);
    let place = first;
    while (place < first + count - 1 && has(used, place)) place++;
    add(used, place);
    return place;
  }
}

function sureIn(account: Account, pack: Pack): Card[][] {
  const none: Bits = noBits(pack.cards.length);
  const lots = account.piles.map((runs) => (runs.length === 1 ? runs[0]! : ([] as Run).concat(...runs)));
  const mays = lots.map((own) => own.reduce((all, { may }) => either(all, may), none));
  let [once, twice] = [none, none];
  for (const may of mays)
    if (may !== none) [once, twice] = [either(once, may), either(twice, both(once, may))];
  return lots.map((own, pile) => {
    if (own.length === 0) return [];
    const certain = own.filter(isCertain);
    const sure = certain.reduce((all, { may }) => either(all, may), minus(mays[pile]!, twice));
    return placesIn(sure).map((place) => pack.cards[place]!);
  });
}

/** For each pile, the hidden cards that it is known to hold, in the order of the pack. */
export function sureCards(knowledge: Knowledge, pack: Pack): Card[][] {
  return knowledge
    .map((account) => sureIn(account, pack))
    .reduce((sure, more) =>
      sure.map((cards, pile) => {
        const left = more[pile]!;
        return cards.filter((card) => left.includes(card) && left.splice(left.indexOf(card), 1));
      }),
    );
}
