import { SUITS, type Card } from '@cards/deck';
import type { Meld } from './melds.js';

const AROUND = { A: 100, K: 80, Q: 60, J: 40 };

/** The melds of a Pinochle hand. A card may serve in one of each class: sequences, sets, and pinochles. */
export function pinochleMelds(hand: readonly Card[], trump: string | null): Meld[] {
  const held = new Map<Card, number>();
  for (const card of hand) held.set(card, (held.get(card) ?? 0) + 1);
  const melds: Meld[] = [];
  /** Adds a meld as often as the hand holds it, less the times that a greater one has used. Gives how often. */
  function add(kind: string, cards: Card[], points: number, double?: number, used = 0): number {
    const times = Math.min(...cards.map((card) => held.get(card) ?? 0)) - used;
    const name = `meld.${kind}`;
    if (times === 2 && double)
      melds.push({ name: { phrase: 'meld.double', name }, cards: [...cards, ...cards], points: double });
    else for (let time = 0; time < times; time++) melds.push({ name, cards, points });
    return times;
  }
  for (const suit of SUITS) {
    const of = (ranks: string): Card[] => [...ranks].map((rank) => rank + suit);
    if (suit !== trump) add('marriage', of('KQ'), 20);
    else {
      add('royal-marriage', of('KQ'), 40, undefined, add('run', of('ATKQJ'), 150, 1500));
      add('dix', of('9'), 10);
    }
  }
  for (const [rank, points] of Object.entries(AROUND))
    add(
      rank,
      SUITS.map((suit) => rank + suit),
      points,
      10 * points,
    );
  add('pinochle', ['Qs', 'Jd'], 40, 300);
  return melds;
}
