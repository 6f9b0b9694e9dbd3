import type { Card } from '@cards/deck';
import type { PlacedCard } from '@cards/layout';

/** Something that the player may do at the table. Add fields of your own, and get them back in `onmove`. */
export interface TableMove {
  /** The pile that is touched. With neither `card` nor `index`, any part of it will do. */
  readonly from: string;
  readonly card?: Card;
  /** The card's place in the pile from the bottom, for when it has no face to name it by. */
  readonly index?: number;
  /** How many cards go, from that one up. Default 1. */
  readonly count?: number;
  /** Where they go. Left out, one touch makes the move. */
  readonly to?: string;
}

/** A try at taking cards from one pile to another. */
export interface TableAttempt {
  readonly from: string;
  readonly index: number;
  readonly count: number;
  readonly to: string;
}

/** Whether touching this card of a pile, or the bare pile, begins the move. */
export function startsAt(move: TableMove, pile: string, card: PlacedCard | undefined): boolean {
  if (move.from !== pile) return false;
  if (move.index !== undefined) return move.index === card?.index;
  return move.card === undefined || move.card === card?.card;
}
