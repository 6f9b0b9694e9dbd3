import type { Card } from '@cards/deck';
import { IllegalMove } from '@parlour/core';
import { PokerError } from '../hands/cards.js';
import type { Ranking } from '../hands/rankings.js';
import { fromCoins, inCoins } from './money.js';
import { checkRake, type HandSetup } from './setup.js';
import { findVariant, mostPlayers, type Variant } from './variants.js';

/** A card that was dealt, but that nobody has named. */
export const UNKNOWN = '??';

/** What a player does. A `call` of nothing is a check, and a `raise` is also a bet or a completion. */
export type PlayerAction =
  | { readonly kind: 'fold' | 'check' | 'call' | 'bring-in' | 'muck' }
  | { readonly kind: 'raise'; readonly to: number }
  | { readonly kind: 'discard'; readonly cards: readonly Card[] }
  | { readonly kind: 'show'; readonly cards?: readonly Card[] };

/** Anything that happens in a hand. */
export type Action =
  | (PlayerAction & { readonly player: number })
  | { readonly kind: 'deal'; readonly player: number; readonly cards: readonly Card[] }
  | { readonly kind: 'board'; readonly cards: readonly Card[] };

/** A main pot or a side pot. */
export interface Pot {
  readonly chips: number;
  /** The players who did not fold, and paid in full for it. */
  readonly players: readonly number[];
}

/** Chips won from one pot. */
export interface Award {
  /** 0 for the main pot. */
  readonly pot: number;
  readonly player: number;
  readonly chips: number;
  /** The ranking by which they were won. Absent when nobody else claimed the pot. */
  readonly ranking?: Ranking;
  /** Which of the `boards` won them, when there are several. */
  readonly run?: number;
}

export interface Player {
  /** What can still be bet. */
  stack: number;
  /** Chips taken out of the hand so far, less those put in. */
  net: number;
  /** Chips put out in this round. */
  bet: number;
  /** Chips from earlier rounds that count towards side pots. */
  paid: number;
  cards: Card[];
  /** A bit for each of `cards` that is face up. */
  up: number;
  /** Cards that the dealer has yet to give. */
  owed: number;
  folded: boolean;
  shown: boolean;
  /** Went to the showdown with cards that nobody has named. */
  unseen?: boolean;
  /** 0, or this player's place in the order of mucking. */
  mucked: number;
  /** The bet to match when this player last acted in this round, or -1. */
  actedAt: number;
}

/** What the hand is waiting for. */
export type Phase = 'deal' | 'draw' | 'bet' | 'show' | 'over';

/** The whole truth about a hand, as plain JSON, with amounts in its smallest coin. Its fields are not a promise: read a view instead. */
export interface HandState {
  readonly setup: HandSetup;
  readonly variant: Variant;
  readonly smallBet: number;
  readonly bigBet: number;
  players: Player[];
  /** How many have neither folded nor mucked. */
  live: number;
  board: Card[];
  boardOwed: number;
  /** The cards not yet dealt, where the hand deals itself. Each is picked at random when it is needed. */
  stock: Card[] | null;
  /** Discards, and the cards of those who folded. */
  muck: Card[];
  /** For each suit, the ranks that a caller has ever named. Any other card needs no search to prove it new. */
  named: number[];
  /** How many cards have been dealt. */
  dealt: number;
  street: number;
  phase: Phase;
  actor: number;
  /** Unknown up cards hide who should start, so anyone may. */
  anyoneMayOpen: boolean;
  bringInDue: boolean;
  /** Antes that belong to the main pot whoever paid them. */
  dead: number;
  /** The bet to match, and what it was after the last full bet or raise. */
  level: number;
  fullLevel: number;
  /** The size of a full raise, and how many full bets this round has had. */
  step: number;
  bets: number;
  /** The most by which anyone has chosen to put the bet up in this round. */
  largestRaise: number;
  /** The last to bet or raise, or else the first to act: the first to show. */
  leader: number;
  log: Action[];
  pots: Pot[];
  awards: Award[];
  rake?: number;
  /** The hand is a record of play, in which a room may have allowed what changes no chip's fate. */
  isRecord?: true;
  /** Where the board is dealt several times: the last street that the runs share, and the finished runs. */
  rerun?: { readonly street: number; readonly shared: number; readonly boards: readonly Card[][] };
}

export const isLive = (player: Player): boolean => !player.folded && player.mucked === 0;
export const hasChips = (player: Player): boolean => player.stack > 0 && isLive(player);
export const nameOf = (player: number): string => `p${player + 1}`;

/** How a refusal speaks of a player. */
export interface Person {
  readonly name: string;
  readonly they: string;
}
export const YOU: Person = { name: 'You', they: 'you' };
export const thirdPerson = (player: number): Person => ({ name: nameOf(player), they: 'they' });

export function count(players: readonly Player[], test: (player: Player) => boolean): number {
  let found = 0;
  for (const player of players) if (test(player)) found++;
  return found;
}

/** The first player who passes the test, from `start` round the table, or -1. */
export function firstFrom(
  players: readonly Player[],
  start: number,
  test: (player: Player) => boolean,
): number {
  for (let step = 0; step < players.length; step++) {
    const index = (start + step) % players.length;
    if (test(players[index]!)) return index;
  }
  return -1;
}

export function refuse(reason: string): never {
  throw new IllegalMove(reason);
}

function chips(name: string, value: unknown, least: number, decimals = 0): number {
  if (Number.isSafeInteger(value) && (value as number) >= least) return value as number;
  if (value === undefined) throw new PokerError(`${name} is missing`);
  const kind = decimals > 0 ? `an amount with at most ${decimals} decimal places` : 'a whole number of chips';
  const given = typeof value === 'number' ? fromCoins(value, decimals) : String(value);
  throw new PokerError(`${name} must be ${kind}${least > 0 ? ' above 0' : ''}, not ${given}`);
}

/** A forced bet for each player, in the order of the players. */
export function forcedBets(
  name: string,
  amounts: number | readonly number[] = 0,
  players: number,
  least: number,
  decimals?: number,
): number[] {
  if (Array.isArray(amounts) && amounts.length > players) {
    throw new PokerError(`There are ${amounts.length} ${name}s for ${players} players`);
  }
  const bets: number[] = [];
  for (let index = 0; index < players; index++) {
    const amount: number = Array.isArray(amounts) ? (amounts[index] ?? 0) : amounts;
    bets.push(amount === 0 ? 0 : chips(`Each ${name}`, amount, least, decimals));
  }
  return players === 2 ? bets.reverse() : bets;
}

function seatPlayers({ stacks, cap, decimals }: HandSetup, variant: Variant): Player[] {
  const most = mostPlayers(variant);
  if (!Array.isArray(stacks) || stacks.length < 2 || stacks.length > most) {
    throw new PokerError(
      `${variant.name} needs a stack for each of 2 to ${most} players, not ${stacks?.length ?? 0}`,
    );
  }
  const limit = cap === undefined ? Infinity : chips('The cap', cap, 1, decimals);
  const players = stacks.map((stack): Player => ({
    stack: Math.min(limit, stack === Infinity ? stack : chips('Each stack', stack, 1, decimals)),
    net: 0,
    bet: 0,
    paid: 0,
    cards: [],
    up: 0,
    owed: 0,
    folded: false,
    shown: false,
    mucked: 0,
    actedAt: -1,
  }));
  if (!Number.isSafeInteger(stacks.reduce((sum, stack) => sum + (stack === Infinity ? 0 : stack), 0))) {
    throw new PokerError('The stacks add up to more chips than can be counted exactly');
  }
  return players;
}

/** Outside fixed limit, both are the minimum bet. */
export function betSizes(setup: HandSetup, variant: Variant): { smallBet: number; bigBet: number } {
  const bigBlind = setup.blinds?.[1] || setup.blinds?.findLast((blind) => blind > 0);
  const isFixed = variant.betting === 'fixed-limit';
  const smallBet = isFixed
    ? chips('The small bet', setup.smallBet ?? bigBlind, 1, setup.decimals)
    : chips('The minimum bet', setup.minBet ?? bigBlind, 1, setup.decimals);
  const bigBet = isFixed
    ? chips('The big bet', setup.bigBet ?? 2 * smallBet, smallBet, setup.decimals)
    : smallBet;
  return { smallBet, bigBet };
}

/** Checks a setup. No chip has moved and no card is out yet. */
export function emptyState(given: HandSetup): HandState {
  const setup = inCoins(given);
  checkRake(setup);
  if (![1, 2, 3, 4].includes(setup.runs ?? 1))
    throw new PokerError(`A board is run 1 to 4 times, not ${setup.runs}`);
  const variant = findVariant(setup.variant);
  const players = seatPlayers(setup, variant);
  const { smallBet, bigBet } = betSizes(setup, variant);
  if (variant.opening === 'blinds' ? setup.bringIn : setup.blinds?.some((blind) => blind !== 0)) {
    throw new PokerError(
      `${variant.name} has ${variant.opening === 'blinds' ? 'blinds, not a bring-in' : 'a bring-in, not blinds'}`,
    );
  }
  if (variant.opening === 'bring-in' && chips('The bring-in', setup.bringIn, 0, setup.decimals) >= smallBet) {
    throw new PokerError(`The bring-in must be less than the bet of ${fromCoins(smallBet, setup.decimals)}`);
  }
  // prettier-ignore
  return {
    setup, variant, smallBet, bigBet, players, live: players.length, board: [], boardOwed: 0, stock: null, muck: [], named: [0, 0, 0, 0], dealt: 0,
    street: -1, phase: 'deal', actor: -1, anyoneMayOpen: false, bringInDue: false, dead: 0,
    level: 0, fullLevel: 0, step: 0, bets: 0, largestRaise: 0, leader: 0, log: [], pots: [], awards: [],
  };
}

/** A copy that can be played on without touching the original. */
export function copyState(state: HandState): HandState {
  return {
    ...state,
    players: state.players.map((player) => ({ ...player, cards: player.cards.slice() })),
    board: state.board.slice(),
    stock: state.stock && state.stock.slice(),
    muck: state.muck.slice(),
    named: state.named.slice(),
    log: state.log.slice(),
  };
}
