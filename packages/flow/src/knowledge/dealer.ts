import { shuffle, type Card } from '@cards/deck';
import type { Random } from '@parlour/core';
import type { Pack } from '../pack.js';
import { has } from './bits.js';
import { lotsOf } from './lots.js';
import { Matching } from './matching.js';
import type { Knowledge } from './memory.js';

/** Filling lot by lot favours some deals. Exchanging cards at random afterwards evens that out. */
function stir({ holders, lots }: Matching, hidden: readonly number[], random: Random): void {
  for (const place of hidden) {
    const other = hidden[random.int(hidden.length)]!;
    const here = holders[place]!;
    const there = holders[other]!;
    if (!has(lots[here]!.may, other) || !has(lots[there]!.may, place)) continue;
    holders[place] = there;
    holders[other] = here;
  }
}

/** A function that deals the hidden cards of each pile at random, in a way that fits what a viewer knows. */
export function dealerFor(knowledge: Knowledge, pack: Pack): (random: Random) => Card[][] {
  const matchings = knowledge.map((account) => new Matching(lotsOf(account), pack.cards.length));
  const total = knowledge.reduce((sum, { weight }) => sum + weight, 0);
  return (random) => {
    let chosen = 0;
    if (knowledge.length > 1) {
      let left = random.float() * total;
      while (chosen < knowledge.length - 1 && (left -= knowledge[chosen]!.weight) >= 0) chosen++;
    }
    const matching = matchings[chosen]!;
    if (!matching.fill(random)) throw new RangeError('No deal of the hidden cards fits this view');
    const hidden: number[] = [];
    for (let place = 0; place < matching.holders.length; place++)
      if (matching.holders[place]! >= 0) hidden.push(place);
    stir(matching, hidden, random);

    const held = matching.lots.map((): Card[] => []);
    for (const place of hidden) held[matching.holders[place]!]!.push(pack.cards[place]!);
    let lot = 0;
    return knowledge[chosen]!.piles.map((runs) => {
      let cards: Card[] = [];
      for (const { length } of runs) {
        const run = length === 1 ? held[lot]! : held.slice(lot, lot + length).flat();
        cards = cards.length === 0 ? shuffle(run, random) : cards.concat(shuffle(run, random));
        lot += length;
      }
      return cards;
    });
  };
}
