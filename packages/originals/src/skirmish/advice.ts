import type { Card } from '@cards/deck';
import type { FlowMove, Target } from '@cards/flow';
import { creatures, foeOf, powerOf, skirmishCards, type SkirmishTable } from './cards.js';

interface Aimed {
  readonly card: Card;
  readonly target?: Target;
}

const healthLeft = (table: SkirmishTable, card: Card): number =>
  table.value(card, 'health') - table.stateOf(card).damage;
const costOf = (card: Card): number => skirmishCards.of(card).cost;

function worthOfAttack(table: SkirmishTable, { card, target }: Aimed): number {
  const power = powerOf(table, card);
  if (typeof target === 'number') return power >= table.totals[target]! ? 100 : 0.5 * power;
  const gain = power >= healthLeft(table, target!) ? costOf(target!) + 1.5 : 0.3 * power;
  return gain - (powerOf(table, target!) >= healthLeft(table, card) ? costOf(card) + 0.5 : 0.1);
}

function worthOfPlay(table: SkirmishTable, { card, target }: Aimed): number {
  if (card === 'hailstorm') return 3 * creatures(table, foeOf(table)).length - 4;
  const damage = card === 'spark' ? 2 : 1;
  if (typeof target === 'number' && table.totals[target]! <= damage) return 100;
  const kills = typeof target === 'string' && card !== 'whetstone' && healthLeft(table, target) <= damage;
  if (card === 'spark') return kills ? 10 + costOf(target as Card) : -1;
  return 8 + costOf(card) + (kills ? 1 : 0) - (card === 'vigil' ? 3 : 0);
}

/** Plays the dearest card, trades creatures where that gains, and otherwise attacks the player. */
export function adviseTurn(table: SkirmishTable, moves: readonly FlowMove[]): FlowMove {
  let best = { move: 'pass' as FlowMove, worth: 0 };
  for (const move of moves) {
    if (move === 'pass') continue;
    const { attack } = move as { attack?: Aimed };
    const aimed = typeof move === 'string' ? { card: move } : (move as Aimed);
    const worth = attack ? worthOfAttack(table, attack) : worthOfPlay(table, aimed);
    if (worth > best.worth) best = { move, worth };
  }
  return best.move;
}
