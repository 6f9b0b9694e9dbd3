import type { Card } from '@cards/deck';
import type { Viewer } from '@parlour/core';
import { potSize } from './betting.js';
import { money } from './money.js';
import { boardsOf, sidePots } from './side-pots.js';
import { UNKNOWN, type Award, type HandState, type Pot } from './state.js';
import { turnOf, type Turn } from './turn.js';

/** A player, as somebody sees them. */
export interface PlayerView {
  readonly stack: number;
  /** Chips put out in this round. */
  readonly bet: number;
  /** A hidden or unknown card is `null`. */
  readonly cards: readonly (Card | null)[];
  readonly status: 'in' | 'all-in' | 'folded' | 'mucked';
  /** Whether the whole hand is face up. */
  readonly shown: boolean;
}

/** A hand, as somebody sees it. */
export interface HandView {
  /** Counted from 0. */
  readonly street: number;
  readonly board: readonly (Card | null)[];
  /** Once the board is being dealt again: each run of it, the last of which is `board`. */
  readonly boards?: readonly (readonly (Card | null)[])[];
  readonly players: readonly PlayerView[];
  /** The chips from finished rounds. Once the hand is over, the pots that were awarded. */
  readonly pots: readonly Pot[];
  /** All the chips at stake, with this round's bets. */
  readonly total: number;
  /** Null once the hand is over. */
  readonly turn: Turn | null;
  readonly awards: readonly Award[];
  /** What the house took, if it took anything. The pots and the total are what was left. */
  readonly rake?: number;
}

export const stacksOf = (state: HandState): number[] =>
  state.players.map(({ net }, player) => money(state, state.setup.stacks[player]! + net));

export const resultsOf = (state: HandState): number[] => state.players.map(({ net }) => money(state, net));

export function viewHand(state: HandState, viewer: Viewer | 'all'): HandView {
  const isOver = state.phase === 'over';
  const known = (card: Card): Card | null => (card === UNKNOWN ? null : card);
  const inMoney = <Part extends Pot | Award>(part: Part): Part => ({
    ...part,
    chips: money(state, part.chips),
  });
  const stacks = stacksOf(state);
  return {
    street: state.street,
    board: state.board.map(known),
    ...(state.rerun?.boards[0] && { boards: boardsOf(state).map((board) => board.map(known)) }),
    players: state.players.map(({ stack, bet, cards, up, folded, mucked, shown }, index) => {
      const seesAll = viewer === 'all' || viewer === index || shown;
      return {
        stack: stacks[index]!,
        bet: money(state, bet),
        cards: cards.map((card, place) => (seesAll || (up >> place) & 1 ? known(card) : null)),
        status: folded ? 'folded' : mucked > 0 ? 'mucked' : stack === 0 ? 'all-in' : 'in',
        shown,
      };
    }),
    pots: (isOver ? state.pots : sidePots(state)).map(inMoney),
    total: money(state, isOver ? state.pots.reduce((sum, { chips }) => sum + chips, 0) : potSize(state)),
    turn: turnOf(state) ?? null,
    awards: state.awards.map(inMoney),
    ...(state.rake ? { rake: money(state, state.rake) } : {}),
  };
}
