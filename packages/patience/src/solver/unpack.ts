import type { Card } from '@cards/deck';
import { homeOf } from '../building.js';
import type { PatienceState } from '../state.js';
import type { PatienceMove } from '../moves.js';
import type { Plan } from '../plan.js';
import { drawn } from '../stock.js';
import { CELL, HOME, NEXT_PASS, PAIR, PLACE, RESERVE, STOCK, WASTE } from './packing.js';
import { Position } from './position.js';

function nameOf({ columns, cells, places }: Plan, pile: number): string {
  if (pile === RESERVE) return 'reserve';
  if (pile === WASTE || pile === NEXT_PASS) return 'waste';
  return pile < CELL ? columns[pile]! : pile < WASTE ? cells[pile - CELL]! : places[pile - PLACE]!.name;
}

/** The game's own moves for a line of packed ones, with the safe moves and the turns of the stock written out. */
export function unpack(plan: Plan, state: PatienceState, line: readonly number[]): PatienceMove[] {
  const position = new Position(plan, state);
  const steps: NonNullable<Position['steps']> = (position.steps = []);
  const moves: PatienceMove[] = [];
  // Only the foundations, the stock and the waste need following: the solver knows the rest by number.
  const followed = plan.piles.filter((name) => !plan.tableau.includes(name));
  let piles = Object.fromEntries(followed.map((name) => [name, [...state.piles[name]!.cards]]));
  position.settle();
  for (const move of line) position.play(move);

  for (const { card: number, from, to, count } of steps) {
    if (from === STOCK) {
      moves.push({ kind: 'draw' });
      continue;
    }
    const card = position.packing.cards[number]!;
    const holds = (name: string): boolean => piles[name]!.at(-1)?.slice(0, 2) === card.slice(0, 2);
    const source = from === HOME ? plan.foundations.find(holds)! : nameOf(plan, from);
    while (source === 'waste' && piles.waste!.at(-1) !== card) {
      piles = drawn(plan, piles) as Record<string, Card[]>;
      moves.push({ kind: 'draw' });
    }
    const home = (): string => (plan.isClearing ? 'foundation0' : homeOf(plan, piles, card)!);
    const target = to === HOME ? home() : nameOf(plan, to % PAIR);
    piles[source]?.pop();
    piles[target]?.push(card);
    moves.push({ kind: 'move', from: source, to: target, count });
  }
  return moves;
}
