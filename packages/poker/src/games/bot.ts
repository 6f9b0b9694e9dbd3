import type { Card } from '@cards/deck';
import type { Random, Situation } from '@parlour/core';
import { equity } from '../odds/equity.js';
import type { TableMove, TableView } from './table-state.js';

const TRIALS = 400;
/** A beginner takes no warning from a raise, and thinks too well of every hand. */
const CARE = { easy: 0, normal: 0.5, hard: 1 };
const HOPE = { easy: 0.1, normal: 0.03, hard: 0 };
/** Roughly the best fifth of hold'em hands: what a player who raised before the flop is taken to hold. */
const RAISING_RANGE = '55+,A2s+,K9s+,Q9s+,J9s+,T9s,A9o+,KTo+,QJo';

/** The bot's equity against the players whom it expects to stay in, and how many those are. */
function estimate(
  { hand, log }: TableView,
  player: number,
  random: Random,
): { share: number; rivals: number } {
  const me = hand.players[player]!;
  const others = hand.players.filter(
    (other) => other !== me && (other.status === 'in' || other.status === 'all-in'),
  );
  const level = Math.max(...others.map(({ bet }) => bet));
  // Before the flop, most of those who have yet to act will fold.
  const staying = others.reduce(
    (sum, { bet, status }) => sum + (hand.street > 0 || bet === level || status === 'all-in' ? 1 : 0.3),
    0,
  );
  const rivals = Math.max(1, Math.round(staying));
  const flop = log.findIndex(({ kind }) => kind === 'board');
  const wasRaised = log
    .slice(0, flop < 0 ? undefined : flop)
    .some((action) => action.kind === 'raise' && others.includes(hand.players[action.player]!));
  const ranges = Array.from({ length: rivals }, (_, index) =>
    index === 0 && wasRaised && me.cards.length === 2 ? RAISING_RANGE : 'random',
  );
  const options = { board: hand.board as Card[], exact: false, trials: TRIALS, seed: random.uint32() };
  return { share: equity([me.cards as Card[], ...ranges], options).equities[0]!, rivals };
}

/**
 * Plays hold'em and Omaha by equity and pot odds. It bets when it has well over its share, calls when the
 * price is right, and now and then bluffs. Each seat is a little looser or tighter than the next.
 */
export function pokerBot({
  view,
  seat,
  moves,
  random,
  level = 'hard',
}: Situation<TableMove, TableView>): TableMove {
  const { hand, log, blinds } = view;
  const { turn } = hand;
  if (turn?.kind !== 'bet') return moves[0]!;
  const { share, rivals } = estimate(view, turn.player, random);
  const me = hand.players[turn.player]!;
  const raises = log
    .slice(log.findLastIndex(({ kind }) => kind === 'board') + 1)
    .filter(({ kind }) => kind === 'raise').length;

  // Chips beyond its own stack can't be won. A large bet suggests better cards than the estimate allowed for.
  const pot = hand.players.reduce((sum, { bet }) => sum - Math.max(0, bet - me.bet - turn.call), hand.total);
  const price = turn.call / (pot + turn.call);
  const caution = CARE[level] * (hand.street === 0 ? 0.4 : 1.5);
  const looseness = (((seat * 3) % 5) - 2) * 0.012 + HOPE[level];
  const worth = share ** (1 + caution * price * Math.min(raises, 3)) + looseness;

  const fairShare = 1 / (rivals + 1);
  const isStrong =
    worth > fairShare + (1 - fairShare) * ((hand.street === 0 ? 0.13 : 0.22) + 0.17 * Math.min(raises, 4));
  const isBluff = turn.call === 0 && hand.street > 0 && rivals <= 2 && random.float() < 0.2 / rivals;
  if (turn.raise && (isBluff || (isStrong && random.float() < 0.9))) {
    const small = blinds[0]!;
    const wanted = me.bet + turn.call + (0.5 + 0.4 * random.float()) * (hand.total + turn.call);
    const to = wanted > 0.7 * (me.stack + me.bet) && !isBluff ? Infinity : small * Math.round(wanted / small);
    return { kind: 'raise', to: Math.min(turn.raise.max, Math.max(turn.raise.min, to)) };
  }
  if (turn.call === 0) return { kind: 'check' };
  // An early call also buys the chance to win later bets.
  const discount = hand.street < 2 && turn.call < me.stack / 8 ? 0.85 : 1;
  return { kind: worth >= price * discount ? 'call' : 'fold' };
}
