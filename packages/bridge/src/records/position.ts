import type { Card } from '@cards/deck';
import { COMPASS, parseContract, type Compass } from '../contract.js';
import type { Hands } from '../hands.js';
import type { Position } from '../solver/solve.js';
import { Play, type BridgeRecord } from './record.js';

export interface Moment extends Position {
  readonly hands: Hands;
  readonly trick: readonly Card[];
  /** Whose card is next. */
  readonly turn: Compass;
  /** The tricks that the declarer has won and lost. */
  readonly won: number;
  readonly lost: number;
}

/** A record's position after some cards, its own or any others, ready for `solveCards`. */
export function positionAt({ hands, contract, declarer }: BridgeRecord, cards: readonly Card[]): Moment {
  if (!hands || !declarer) throw new RangeError('A position needs a record with its deal and its contract');
  const [{ strain }, seat] = [parseContract(contract!), COMPASS.indexOf(declarer)];
  const play = new Play(hands, strain, seat);
  for (const card of cards) play.add(card, true);
  const [won, lost] = [play.tricks[seat % 2]!, play.tricks[1 - (seat % 2)]!];
  return {
    hands: play.hands!,
    strain,
    leader: COMPASS[play.leader]!,
    trick: play.trick,
    turn: COMPASS[play.seat]!,
    won,
    lost,
  };
}
