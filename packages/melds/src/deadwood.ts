import { isJoker, rankValue, sortCards, type Card } from '@cards/deck';
import {
  candidates,
  cardsAt,
  listOf,
  meldKind,
  type Candidate,
  type Cards,
  type MeldOptions,
} from './melds.js';

export interface DeadwoodOptions extends MeldOptions {
  /** Default: the ace 1, courts 10, and a joker 15. */
  readonly value?: (card: Card) => number;
  /** Melds on the table, onto which cards may be laid off. */
  readonly layOffOn?: readonly Cards[];
}

export interface Deadwood {
  /** The least that the cards outside melds can count. */
  readonly points: number;
  readonly melds: Card[][];
  readonly laidOff: Card[];
  readonly unmatched: Card[];
}

export const pipsOf = (card: Card): number => Math.min(10, rankValue(card, 'low')) || 15;

/** The groups of cards that can be added to a meld: at each end of a run, they go on one after another. */
function layOffs(
  cards: readonly Card[],
  meld: readonly Card[],
  options: MeldOptions,
  bits = 0,
  found = new Set<number>(),
): Set<number> {
  cards.forEach((card, place) => {
    const more = bits | (1 << place);
    if (more === bits || found.has(more) || !meldKind([...meld, card], options)) return;
    layOffs(cards, [...meld, card], options, more, found.add(more));
  });
  return found;
}

/** The melds that leave the least over, and what that counts. */
export function deadwood(given: Cards, options: DeadwoodOptions = {}): Deadwood {
  const { wild = isJoker, aces, value = pipsOf, layOffOn = [] } = options;
  const cards = listOf(given);
  const [naturals, wilds] = [cards.filter((card) => !wild(card)), cards.filter(wild)];
  const own = candidates(naturals, wilds.length, aces);
  const extras = layOffOn.flatMap((meld) =>
    [...layOffs(naturals, listOf(meld), options)].map((bits) => ({ bits, wilds: 0 })),
  );
  const groups = [...own, ...extras];
  const values = naturals.map(value);

  // The lowest card that is left is either in one of the groups, or counts against the hand.
  type Best = { readonly points: number; readonly chosen: readonly Candidate[] };
  const known = new Map<number, Best>();
  function search(left: number, spare: number): Best {
    if (left === 0) return { points: 0, chosen: [] };
    const key = left * (wilds.length + 1) + spare;
    let best = known.get(key);
    if (best) return best;
    const lowest = left & -left;
    const without = search(left ^ lowest, spare);
    best = { points: without.points + values[31 - Math.clz32(lowest)]!, chosen: without.chosen };
    for (const group of groups) {
      if (!(group.bits & lowest) || group.bits & ~left || group.wilds > spare) continue;
      const rest = search(left ^ group.bits, spare - group.wilds);
      if (rest.points < best.points) best = { points: rest.points, chosen: [group, ...rest.chosen] };
    }
    known.set(key, best);
    return best;
  }
  const bitsOf = (some: readonly Candidate[]): number => some.reduce((all, { bits }) => all | bits, 0);
  const { chosen } = search(bitsOf(groups), wilds.length);

  const spare = [...wilds];
  const melds = chosen
    .filter((group) => own.includes(group))
    .map((group) => [
      ...sortCards(cardsAt(group.bits, naturals), { aces: aces === 'high' ? 'high' : 'low' }),
      ...spare.splice(0, group.wilds),
    ]);
  for (const meld of melds)
    while (spare[0] && meldKind([...meld, spare[0]], options)) meld.push(spare.shift()!);
  const unmatched = [...cardsAt(~bitsOf(chosen), naturals), ...spare];
  return {
    points: unmatched.reduce((sum, card) => sum + value(card), 0),
    melds,
    laidOff: cardsAt(bitsOf(chosen.filter((group) => !own.includes(group))), naturals),
    unmatched,
  };
}
