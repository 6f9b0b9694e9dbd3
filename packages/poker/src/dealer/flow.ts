import { IllegalMove, type Random } from '@parlour/core';
import { DECK } from '../hands/cards.js';
import {
  amountToCall,
  call,
  collectBets,
  nextToBet,
  openBetting,
  pay,
  postForcedBets,
  raise,
} from './betting.js';
import { dealBoard, dealFromStock, dealHole, discard, show } from './dealing.js';
import { takeRake } from './rake.js';
import { awardPots, sidePots } from './side-pots.js';
import type { HandSetup } from './setup.js';
import {
  count,
  emptyState,
  firstFrom,
  hasChips,
  isLive,
  nameOf,
  refuse,
  thirdPerson,
  UNKNOWN,
  YOU,
  type Person,
  type Action,
  type HandState,
  type Player,
  type PlayerAction,
} from './state.js';
import { describeTurn } from './turn.js';
import { deckSize } from './variants.js';

function settle(state: HandState): void {
  collectBets(state);
  state.pots = takeRake(state, sidePots(state));
  state.awards = awardPots(state, state.pots);
  for (const { player, chips } of state.awards) pay(state.players[player]!, chips);
  for (const player of state.players) player.paid = player.owed = 0;
  state.dead = 0;
  state.phase = 'over';
  state.actor = -1;
}

/** Notes where the betting ended with only board cards to come, and goes back there until each run is dealt. */
function planRuns(state: HandState, runs: number): void {
  const { rerun, board, street, variant, players } = state;
  const toCome = variant.streets.slice(street + 1);
  if (!rerun) {
    const isRunOut = toCome.length > 0 && toCome.every(({ down, up, draw }) => !down && !up && !draw);
    if (isRunOut && count(players, hasChips) < 2) state.rerun = { street, shared: board.length, boards: [] };
  } else if (toCome.length === 0 && rerun.boards.length + 1 < runs) {
    state.rerun = { ...rerun, boards: [...rerun.boards, board] };
    state.board = board.slice(0, rerun.shared);
    state.street = rerun.street;
  }
}

function nextStreet(state: HandState): void {
  const { runs = 1 } = state.setup;
  if (runs > 1) planRuns(state, runs);
  const street = state.variant.streets[state.street + 1];
  if (!street) {
    state.phase = 'show';
    return;
  }
  state.street++;
  state.boardOwed = street.board ?? 0;
  for (const player of state.players)
    player.owed = isLive(player) ? (street.down ?? 0) + (street.up ?? 0) : 0;
  state.phase = street.draw ? 'draw' : 'deal';
  state.actor = street.draw ? firstFrom(state.players, 0, isLive) : -1;
}

const mustShow = (player: Player): boolean => isLive(player) && !player.shown && !player.unseen;

/** Moves the hand on until it needs somebody. */
function advance(state: HandState, random: Random | undefined): void {
  const { players } = state;
  while (state.phase !== 'over') {
    if (state.live === 1) return settle(state);
    if (state.phase === 'show') {
      state.actor = firstFrom(players, state.leader, mustShow);
      return state.actor < 0 ? settle(state) : undefined;
    }
    if (state.actor >= 0) return;
    if (state.phase === 'bet') {
      collectBets(state);
      nextStreet(state);
      continue;
    }
    state.phase = 'deal';
    if (state.stock) dealFromStock(state, random!);
    if (state.boardOwed > 0 || players.some(({ owed }) => owed > 0)) return;
    state.phase = 'bet';
    openBetting(state);
  }
}

export function startHand(setup: HandSetup, random?: Random): HandState {
  const state = emptyState(setup);
  if (random) state.stock = DECK.slice(-deckSize(state.variant));
  postForcedBets(state);
  nextStreet(state);
  advance(state, random);
  return state;
}

function fold(state: HandState, index: number): void {
  const player = state.players[index]!;
  player.folded = true;
  state.live--;
  for (const card of player.cards) state.muck.push(card);
  state.log.push({ kind: 'fold', player: index });
}

/** A room folds a player who is away, even one who has no decision left, such as a blind that is all in. */
function mayForfeit({ isRecord, phase, players }: HandState, player: Player): boolean {
  if (!isRecord || phase === 'over' || !isLive(player) || player.shown) return false;
  return player.stack === 0 || (phase !== 'bet' && count(players, hasChips) === 1);
}

function bet(state: HandState, index: number, action: PlayerAction, who: Person): void {
  const { kind } = action;
  const player = state.players[index]!;
  if (kind === 'fold' && mayForfeit(state, player)) {
    fold(state, index);
    if (state.phase === 'bet') state.actor = nextToBet(state, state.actor);
    else player.owed = 0;
    return;
  }
  if (state.phase !== 'bet') refuse(`${nameOf(index)} can't ${kind} now`);
  if (index !== state.actor && !(state.anyoneMayOpen && hasChips(player)))
    refuse(`It is not ${nameOf(index)}'s turn`);
  if (kind === 'raise') {
    raise(state, index, action.to, who);
    state.log.push({ kind, player: index, to: action.to });
  } else if (state.bringInDue !== (kind === 'bring-in')) {
    refuse(state.bringInDue ? `${nameOf(index)} can't ${kind} before the bring-in` : 'No bring-in is due');
  } else if (kind === 'fold') {
    fold(state, index);
  } else {
    const owed = amountToCall(state, player);
    if (kind === 'check' && owed > 0) refuse(`${who.name} can't check: there is a bet to answer`);
    if (kind === 'bring-in') state.level = state.setup.bringIn!;
    call(state, index);
    state.log.push({ kind: kind === 'bring-in' ? kind : owed > 0 ? 'call' : 'check', player: index });
  }
  if (state.anyoneMayOpen) state.leader = index;
  state.anyoneMayOpen = state.bringInDue = false;
  state.actor = nextToBet(state, index + 1);
}

/** Hands may be shown or mucked, in any order, once no more betting is possible. */
function showOrMuck(state: HandState, index: number, action: PlayerAction): void {
  const { players, phase } = state;
  const player = players[index]!;
  const isClosed = phase === 'show' || (phase !== 'bet' && state.street > 0 && count(players, hasChips) < 2);
  if (phase !== 'over') {
    if (!isLive(player)) refuse(`${nameOf(index)} is out of the hand`);
    if (!isClosed) refuse(`${nameOf(index)} can't ${action.kind} while there is betting to come`);
    if (action.kind === 'show' && state.board.includes(UNKNOWN))
      refuse("Hands can't be compared on a board with an unknown card");
  }
  if (action.kind === 'show') {
    if (!show(state, index, action.cards).shown && phase === 'show') player.unseen = true;
    return;
  }
  if (player.shown && phase !== 'over')
    refuse(`${nameOf(index)} has shown, and shown cards speak for themselves`);
  state.log.push({ kind: 'muck', player: index });
  if (phase === 'over') return;
  state.live--;
  player.mucked = 1 + count(players, ({ mucked }) => mucked > 0);
  player.owed = 0;
  if (phase === 'draw' && index === state.actor) passTheDraw(state);
}

function passTheDraw(state: HandState): void {
  state.actor = state.players.findIndex((player, index) => index > state.actor && isLive(player));
}

function perform(state: HandState, action: Action | PlayerAction, isToActor: boolean): void {
  if (action?.kind === 'board') {
    if (state.players.some(({ shown }) => shown) && action.cards?.includes?.(UNKNOWN)) {
      refuse("Hands can't be compared on a board with an unknown card");
    }
    return dealBoard(state, action.cards);
  }
  if (typeof action?.kind !== 'string') refuse("An action needs a 'kind'");
  const index = (action as { player?: number }).player ?? Math.max(0, state.actor);
  if (!Number.isInteger(index) || index < 0 || index >= state.players.length) {
    refuse(`There is no such player: they are p1 to p${state.players.length}`);
  }
  switch (action.kind) {
    case 'fold':
    case 'check':
    case 'call':
    case 'bring-in':
    case 'raise':
      return bet(state, index, action, isToActor ? YOU : thirdPerson(index));
    case 'deal':
      if (state.stock) refuse('This hand deals its own cards');
      return dealHole(state, index, action.cards);
    case 'discard':
      if (state.phase !== 'draw') refuse(`${nameOf(index)} can't draw now`);
      if (index !== state.actor) refuse(`It is not ${nameOf(index)}'s turn`);
      discard(state, index, action.cards);
      return passTheDraw(state);
    case 'show':
    case 'muck':
      return showOrMuck(state, index, action);
    default:
      refuse(`Unknown action '${(action as Action).kind}'`);
  }
}

/** Changes the state by one action, or throws `IllegalMove` and leaves it alone. Its message may say "you". */
export function applyAction(
  state: HandState,
  action: Action | PlayerAction,
  random?: Random,
  isToActor = false,
): void {
  try {
    perform(state, action, isToActor);
  } catch (error) {
    throw error instanceof IllegalMove
      ? new IllegalMove(`${error.message}. ${describeTurn(state, isToActor)}.`)
      : error;
  }
  advance(state, random);
}
