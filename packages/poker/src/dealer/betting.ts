import { money, toCoins } from './money.js';
import { findOpener, showsPair } from './opener.js';
import { count, forcedBets, hasChips, refuse, type HandState, type Person, type Player } from './state.js';

/** The least and the most that a player may raise to. In fixed limit, nothing between them is allowed. */
export interface RaiseLimits {
  readonly min: number;
  readonly max: number;
}

export function pay(player: Player, chips: number): void {
  player.stack += chips;
  player.net += chips;
}

function putOut(player: Player, total: number): void {
  const chips = Math.min(player.stack, total - player.bet);
  pay(player, -chips);
  player.bet += chips;
}

/** Ends a round: the part of a bet that nobody matched goes back, and the rest goes in. */
export function collectBets({ players }: HandState): void {
  let highest = 0;
  let matched = 0;
  for (const { bet } of players) {
    matched = Math.max(matched, Math.min(bet, highest));
    highest = Math.max(highest, bet);
  }
  for (const player of players) {
    pay(player, Math.max(0, player.bet - matched));
    player.paid += Math.min(player.bet, matched);
    player.bet = 0;
    player.actedAt = -1;
  }
}

export function postForcedBets(state: HandState): void {
  const { players, setup } = state;
  const antes = forcedBets('ante', setup.antes, players.length, 0, setup.decimals);
  const blinds = forcedBets('blind', setup.blinds, players.length, -Infinity, setup.decimals);
  for (let index = 0; index < players.length; index++) putOut(players[index]!, antes[index]!);
  if (setup.trimAntes) collectBets(state);
  for (const player of players) {
    state.dead += player.bet;
    player.bet = 0;
  }
  for (let index = 0; index < players.length; index++) {
    const blind = Math.abs(blinds[index]!);
    putOut(players[index]!, blind);
    // The others owe the whole blind, even if its player could not pay it all.
    state.level = Math.max(state.level, blind);
  }
}

/** The next to act from `start`, or -1 when the round is over. */
export function nextToBet({ players, level }: HandState, start: number): number {
  let next = -1;
  let withChips = 0;
  let highestAllIn = 0;
  for (let step = 0, index = start; step < players.length; step++, index++) {
    if (index === players.length) index = 0;
    const player = players[index]!;
    if (player.folded) continue;
    if (player.stack === 0) highestAllIn = Math.max(highestAllIn, player.bet);
    else {
      if (next < 0 && (player.actedAt < 0 || player.bet < level)) next = index;
      if (++withChips > 1 && next >= 0) return next;
    }
  }
  // The last player with chips has nobody to bet against, and need only answer a larger bet.
  return next >= 0 && highestAllIn > players[next]!.bet ? next : -1;
}

export function openBetting(state: HandState): void {
  const { variant, street, players } = state;
  if (street > 0) state.level = 0;
  const unit = variant.streets[street]!.bigBet === 'always' ? state.bigBet : state.smallBet;
  state.step =
    variant.betting === 'fixed-limit' || variant.shortRaiseOverStraddle ? unit : Math.max(unit, state.level);
  state.fullLevel = state.level;
  state.largestRaise = 0;
  state.bets = state.level > 0 ? 1 : 0;
  const opener = findOpener(state);
  state.actor = nextToBet(state, opener ?? 0);
  state.anyoneMayOpen = opener === undefined && state.actor >= 0;
  state.bringInDue = street === 0 && state.actor >= 0 && (state.setup.bringIn ?? 0) > 0;
  if (count(players, hasChips) > 1) state.leader = state.actor;
}

export function potSize({ players, dead }: HandState): number {
  return players.reduce((sum, { bet, paid }) => sum + bet + paid, dead);
}

export function amountToCall({ level }: HandState, { stack, bet }: Player): number {
  return Math.min(stack, level - bet);
}

/** Whether an opponent could put out more than `amount` in this round. */
function canBeTopped({ players }: HandState, player: Player, amount: number): boolean {
  for (let index = 0; index < players.length; index++) {
    const other = players[index]!;
    if (other !== player && !other.folded && other.stack + other.bet > amount) return true;
  }
  return false;
}

/** An all-in counts as a full raise from this size: the whole of one, or in fixed limit half. */
const fullRaise = ({ variant, step }: HandState): number =>
  variant.betting === 'fixed-limit' ? step / 2 : step;

/** The limits of a raise, or why there can be none. */
export function raiseLimits(state: HandState, player: Player): RaiseLimits | string {
  const { variant, level, fullLevel, step, players } = state;
  const allIn = player.stack + player.bet;
  if (allIn <= level) return 'a call takes every chip';
  if (!state.isRecord && !canBeTopped(state, player, level)) return 'nobody has chips to call a raise';
  const reopening = Math.min(fullRaise(state), variant.firstAllInReopens ? state.largestRaise : Infinity);
  if (player.actedAt >= fullLevel && level - player.actedAt < reopening) {
    return 'an all-in for less than a full raise does not reopen the betting';
  }
  const isCompletion = state.street === 0 && fullLevel === 0 && level <= (state.setup.bringIn ?? 0);
  let min = isCompletion ? step : level + step;
  let max = allIn;
  if (variant.betting === 'pot-limit') max = Math.max(min, 2 * level - player.bet + potSize(state));
  if (variant.betting === 'fixed-limit') {
    const cap = variant.raiseCap ?? 4;
    if (state.bets > cap && players.length > 2) return `the betting is capped at ${cap} raises`;
    const mayDouble = variant.streets[state.street]!.bigBet === 'on-open-pair' && players.some(showsPair);
    max = mayDouble ? level + state.bigBet : min;
    // An all-in for under half a bet may be made up to a whole one.
    if (fullLevel + step > level) min = Math.min(min, fullLevel + step);
  }
  return { min: Math.min(min, allIn), max: Math.min(max, allIn) };
}

function checkRaise(state: HandState, index: number, amount: number, who: Person): number {
  const to = toCoins(amount, state.setup.decimals);
  const player = state.players[index]!;
  const limits = raiseLimits(state, player);
  const verb = state.level === 0 ? 'bet' : 'raise';
  if (typeof limits === 'string') refuse(`${who.name} can't ${verb}: ${limits}`);
  const { min, max } = limits;
  const { betting } = state.variant;
  // A smaller bet that still puts every opponent all in comes to the same thing.
  const covers = to > state.level && !canBeTopped(state, player, to);
  const fits = covers || (betting === 'fixed-limit' ? to === min || to === max : to >= min);
  if (Number.isInteger(to) && to <= max && fits) return to;
  // Only an all-in can be short, so this tells what a stack that was not known held.
  if (player.stack === Infinity && Number.isInteger(to) && to > state.level && to < min) {
    player.stack = to - player.bet;
    return to;
  }
  let reason = to < min ? 'that is under the minimum' : 'that is over the pot limit';
  if (betting === 'fixed-limit') reason = 'the size of a bet is fixed';
  if (to > player.stack + player.bet)
    reason = `${who.they} have only ${money(state, player.stack + player.bet)}`;
  if (!Number.isInteger(to))
    reason = state.setup.decimals ? `the smallest coin is ${money(state, 1)}` : 'chips are whole numbers';
  refuse(`${who.name} can't ${verb === 'bet' ? 'bet' : 'raise to'} ${amount}: ${reason}`);
}

export function raise(state: HandState, index: number, amount: number, who: Person): void {
  const to = checkRaise(state, index, amount, who);
  const isFixed = state.variant.betting === 'fixed-limit';
  const from =
    isFixed || (state.street === 0 && state.fullLevel === 0 && state.setup.bringIn)
      ? state.fullLevel
      : state.level;
  if (to - from >= fullRaise(state)) {
    if (!isFixed) state.step = to - from;
    else if (to - state.level > state.step) state.step = state.bigBet;
    state.fullLevel = to;
    state.bets++;
  }
  state.largestRaise = Math.max(state.largestRaise, to - state.level);
  state.level = to;
  state.leader = index;
  call(state, index);
}

export function call(state: HandState, index: number): void {
  const player = state.players[index]!;
  putOut(player, state.level);
  player.actedAt = state.level;
}
