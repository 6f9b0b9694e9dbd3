import {
  IllegalMove,
  readOptions,
  type Choice,
  type Outcome,
  type Random,
  type Seat,
  type Standings,
} from '@parlour/core';
import { applyAction, startHand } from '../dealer/flow.js';
import { awardPots, sidePots } from '../dealer/side-pots.js';
import { copyState, isLive, type Action, type HandState } from '../dealer/state.js';
import { turnOf } from '../dealer/turn.js';
import type { VariantCode } from '../dealer/variants.js';
import { viewHand } from '../dealer/view.js';
import { POKER_PHRASES } from './commentary.js';
import { drawKey, randomFor } from './shuffles.js';
import { tableEvents } from './table-events.js';
import {
  TABLE_OPTIONS,
  type Standing,
  type TableGame,
  type TableMove,
  type TableOptions,
  type TableState,
} from './table-state.js';

const HANDS_AT_A_LEVEL = 6;

function blindsFor({ format, blind = 5 }: Standing['options'], number: number): number[] {
  const level = format === 'cash' ? 0 : Math.min(30, Math.floor((number - 1) / HANDS_AT_A_LEVEL));
  const small = blind * [1, 2, 3, 5, 7][level % 5]! * 10 ** Math.floor(level / 5);
  return [small, 2 * small];
}

function stacksBySeat({ bought, order, hand }: TableState): number[] {
  return bought.map((_, seat) => hand.players[order.indexOf(seat)]?.stack ?? 0);
}

function isFinished(state: TableState): boolean {
  if (state.hand.phase !== 'over') return false;
  if (state.options.format === 'cash') return state.number === state.options.hands;
  return state.hand.players.filter(({ stack }) => stack > 0).length === 1;
}

/** The hand's generator as it stood after the cards so far, so that the board does not depend on the betting. */
function resumedRandom({ key, number, hand }: TableState): Random {
  const random = randomFor(key, number);
  for (let dealt = 0; dealt < hand.dealt; dealt++) random.int(52 - dealt);
  return random;
}

/** Whether a player wins anything against the hands that are already face up. */
function beatsWhatIsShown(hand: HandState, player: number): boolean {
  const players = hand.players.map((other, index) =>
    index === player || other.shown ? other : { ...other, mucked: 1 },
  );
  return awardPots({ ...hand, players }, sidePots(hand)).some((award) => award.player === player);
}

/** Runs the showdown, where a beaten hand is mucked unless someone is all in, and then waits for `next`. */
function withHand(state: Omit<TableState, 'hand'>, hand: HandState): TableState {
  const isAllIn = hand.players.some((player) => isLive(player) && player.stack === 0);
  while (hand.phase === 'show') {
    applyAction(hand, {
      kind: isAllIn || beatsWhatIsShown(hand, hand.actor) ? 'show' : 'muck',
      player: hand.actor,
    });
  }
  const next = { ...state, hand, waiting: [] };
  if (hand.phase !== 'over' || isFinished(next)) return next;
  // Whoever has just been knocked out gets to see it, too.
  const stacks = stacksBySeat(next);
  const isAsked = (seat: Seat): boolean =>
    state.options.format === 'cash' || stacks[seat]! > 0 || state.rotation === 'big-blind';
  return { ...next, waiting: state.order.filter(isAsked).sort((a, b) => a - b) };
}

/** The seats of the next hand, from the left of the button round to it. `last` is those of the hand before. */
function nextOrder(
  last: readonly Seat[],
  stacks: readonly number[],
  rotation: TableState['rotation'],
): Seat[] {
  const after = (seat: Seat): Seat[] =>
    stacks.map((_, step) => (seat + 1 + step) % stacks.length).filter((other) => stacks[other]! > 0);
  if (rotation === 'button') return after(after(last.at(-1)!)[0]!);
  // Of two players the first has the big blind, and of more the second.
  const fromBigBlind = after(last[last.length === 2 ? 0 : 1]!);
  return fromBigBlind.length === 2 ? fromBigBlind : [fromBigBlind.at(-1)!, ...fromBigBlind.slice(0, -1)];
}

function deal(
  table: Pick<TableState, 'key' | 'options' | 'rotation' | 'number' | 'bought' | 'order'>,
  variant: VariantCode,
  held: readonly number[],
): TableState {
  const { key, options, rotation } = table;
  const rebuys = held.map((chips) => (chips === 0 && options.format === 'cash' ? options.stack : 0));
  const stacks = held.map((chips, seat) => chips + rebuys[seat]!);
  const order = nextOrder(table.order, stacks, rotation);
  const number = table.number + 1;
  const setup = { variant, stacks: order.map((seat) => stacks[seat]!), blinds: blindsFor(options, number) };
  const bought = table.bought.map((chips, seat) => chips + rebuys[seat]!);
  return withHand(
    { key, options, rotation, number, order, bought, waiting: [] },
    startHand(setup, randomFor(key, number)),
  );
}

function actors({ hand, order, waiting }: TableState): readonly Seat[] {
  return hand.phase === 'over' ? waiting : [order[hand.actor]!];
}

function moves({ hand }: TableState): TableMove[] {
  const turn = turnOf(hand);
  if (turn?.kind !== 'bet') return [{ kind: 'next' }];
  const answers: TableMove[] = turn.call > 0 ? [{ kind: 'fold' }, { kind: 'call' }] : [{ kind: 'check' }];
  if (!turn.raise) return answers;
  const { min, max } = turn.raise;
  const pot = viewHand(hand, 'spectator').total + turn.call;
  const sizes = [0, 0.5, 1, Infinity].map((share) =>
    Math.min(max, Math.max(min, hand.level + Math.round(share * pot))),
  );
  return [...answers, ...[...new Set(sizes)].map((to) => ({ kind: 'raise', to }) as const)];
}

function choices(state: TableState): Choice<TableMove>[] {
  const answers = moves(state)
    .filter(({ kind }) => kind !== 'raise')
    .map((move) => ({ label: move.kind.charAt(0).toUpperCase() + move.kind.slice(1), move }));
  const turn = turnOf(state.hand);
  const raise = turn?.kind === 'bet' && turn.raise;
  const move = { name: 'to', fields: { kind: 'raise' } };
  return [
    { kind: 'answer', answers },
    ...(raise
      ? [{ kind: 'number', min: raise.min, max: raise.max, label: 'Raise to', ...move } as const]
      : []),
  ];
}

function outcome(state: TableState): Outcome | undefined {
  if (!isFinished(state)) return undefined;
  const scores = stacksBySeat(state).map((chips, seat) => chips - state.bought[seat]!);
  const best = Math.max(...scores);
  const hands = `${state.number} ${state.number === 1 ? 'hand' : 'hands'}`;
  return {
    winners: [...scores.keys()].filter((seat) => scores[seat] === best),
    scores,
    summary:
      state.options.format === 'cash'
        ? `The best result after ${hands} is ${best} chips up.`
        : `The tournament took ${hands}.`,
  };
}

/** Chips that are in the pot still count as their owner's. */
function standings({ bought, order, hand }: TableState): Standings {
  const held = hand.phase === 'over' ? hand.players.map(({ stack }) => stack) : hand.setup.stacks;
  return { totals: bought.map((chips, seat) => (held[order.indexOf(seat)] ?? 0) - chips), unit: 'Chips won' };
}

function tableGame(id: string, variant: VariantCode): TableGame {
  return {
    id,
    version: 2,
    migrate: (record) => ({
      ...record,
      version: 2,
      options:
        (record.options as TableOptions | null)?.format === 'tournament'
          ? { ...(record.options as TableOptions), rotation: 'button' }
          : record.options,
    }),
    seats: { min: 2, max: 9 },
    options: TABLE_OPTIONS,
    actors,
    moves,
    choices,
    outcome,
    standings,
    events: tableEvents,
    reveals: ({ before, after }) =>
      after.number !== before.number ||
      after.hand.dealt !== before.hand.dealt ||
      after.hand.phase !== before.hand.phase,
    phrases: POKER_PHRASES,

    setup(given, seats, random) {
      const { rotation = 'big-blind', ...options } = readOptions(TABLE_OPTIONS, given);
      const bought = Array<number>(seats).fill(options.stack);
      return deal(
        { key: drawKey(random), options, rotation, number: 0, bought, order: [...bought.keys()] },
        variant,
        bought,
      );
    },

    play(state, seat, move) {
      if (!actors(state).includes(seat)) throw new IllegalMove('It is not your turn');
      if (state.hand.phase === 'over') {
        if (move?.kind !== 'next') throw new IllegalMove('The hand is over: go on to the next');
        const waiting = state.waiting.filter((other) => other !== seat);
        return waiting.length > 0 ? { ...state, waiting } : deal(state, variant, stacksBySeat(state));
      }
      if (!['fold', 'check', 'call', 'raise'].includes(move?.kind))
        throw new IllegalMove('Fold, check, call or raise');
      if (move.kind === 'raise' && typeof move.to !== 'number')
        throw new IllegalMove('A raise needs a number of chips');
      const hand = copyState(state.hand);
      applyAction(hand, { ...move, player: hand.actor } as Action, resumedRandom(state), true);
      return withHand(state, hand);
    },

    view({ options, number, order, bought, waiting, hand }, viewer) {
      const log = hand.log.filter(({ kind }) => kind !== 'deal');
      const player = viewer === 'spectator' ? viewer : order.indexOf(viewer);
      return {
        options,
        number,
        order,
        bought,
        waiting,
        variant,
        blinds: hand.setup.blinds!,
        stacks: hand.setup.stacks,
        hand: viewHand(hand, player),
        log,
      };
    },
  };
}

/** No-limit Texas hold'em for 2 to 9. */
export const holdem: TableGame = /* @__PURE__ */ tableGame('holdem', 'NT');
/** Pot-limit Omaha for 2 to 9. */
export const omaha: TableGame = /* @__PURE__ */ tableGame('omaha', 'PO');
