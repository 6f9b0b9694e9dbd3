import { amountToCall, raiseLimits, type RaiseLimits } from './betting.js';
import { money } from './money.js';
import { nameOf, type HandState } from './state.js';

/** What the hand waits for, and what is allowed. A `deal` without a player is for the board. */
export type Turn =
  | { readonly kind: 'deal'; readonly player?: number; readonly cards: number }
  /** Fold, call (a check if 0), or raise. */
  | { readonly kind: 'bet'; readonly player: number; readonly call: number; readonly raise?: RaiseLimits }
  /** Bring it in for `chips`, or complete the bet. */
  | {
      readonly kind: 'bring-in';
      readonly player: number;
      readonly chips: number;
      readonly raise?: RaiseLimits;
    }
  | { readonly kind: 'draw' | 'show'; readonly player: number };

export function turnOf(state: HandState): Turn | undefined {
  const { phase, players, actor: player } = state;
  if (phase === 'over') return undefined;
  if (phase === 'draw' || phase === 'show') return { kind: phase, player };
  if (phase === 'deal') {
    const next = players.findIndex(({ owed }) => owed > 0);
    return next < 0
      ? { kind: 'deal', cards: state.boardOwed }
      : { kind: 'deal', player: next, cards: players[next]!.owed };
  }
  const limits = raiseLimits(state, players[player]!);
  const raise =
    typeof limits === 'string' ? limits : { min: money(state, limits.min), max: money(state, limits.max) };
  if (state.bringInDue) {
    const chips = money(state, Math.min(state.setup.bringIn!, players[player]!.stack));
    return typeof raise === 'string'
      ? { kind: 'bring-in', player, chips }
      : { kind: 'bring-in', player, chips, raise };
  }
  const call = money(state, amountToCall(state, players[player]!));
  return typeof raise === 'string' ? { kind: 'bet', player, call } : { kind: 'bet', player, call, raise };
}

/** What is allowed now, in words. */
export function describeTurn(state: HandState, isToActor = false): string {
  const turn = turnOf(state);
  if (!turn) return 'The hand is over';
  if (turn.kind === 'deal') {
    return `The dealer owes ${turn.player === undefined ? 'the board' : nameOf(turn.player)} ${turn.cards} ${turn.cards === 1 ? 'card' : 'cards'}`;
  }
  const choices =
    turn.kind === 'draw' ? ['discard', 'stand pat'] : turn.kind === 'show' ? ['show', 'muck'] : [];
  if (turn.kind === 'bring-in') choices.push(`bring it in for ${turn.chips}`);
  if (turn.kind === 'bet') choices.push('fold', turn.call > 0 ? `call ${turn.call}` : 'check');
  if ('raise' in turn && turn.raise) {
    const { min, max } = turn.raise;
    const sizes =
      min === max
        ? min
        : state.variant.betting === 'fixed-limit'
          ? `${min} or ${max}`
          : max === Infinity
            ? `${min} or more`
            : `between ${min} and ${max}`;
    choices.push(
      `${turn.kind === 'bring-in' ? 'complete to' : state.level > 0 ? 'raise to' : 'bet'} ${sizes}`,
    );
  }
  const last = choices.pop();
  return `${isToActor ? 'You' : nameOf(turn.player)} ${choices.length > 0 ? `may ${choices.join(', ')} or` : 'must'} ${last}`;
}
