import {
  cardPhrases,
  cardsIn,
  deal,
  draw,
  moveCards,
  pile,
  rankValue,
  shuffle,
  standardDeck,
  turnCards,
  viewPiles,
  type Piles,
  type PilesView,
} from '@cards/deck';
import {
  IllegalMove,
  readOptions,
  type Game,
  type GameEvent,
  type OptionsOf,
  type Outcome,
  type Seat,
  type Step,
} from '@parlour/core';

/** Nobody has a choice in War, so either player may `finish` the game at once. Only `flip` is listed. */
export type WarMove = 'flip' | 'finish';

const WAR_OPTIONS = {
  /** Ends the game after this many battles, won by whoever holds more cards. 0 sets no limit. */
  battles: {
    kind: 'number',
    label: 'Length',
    whole: true,
    min: 0,
    presets: [
      { value: 0, label: 'To the last card' },
      { value: 100, label: '100 battles' },
      { value: 26, label: '26 battles' },
    ],
    default: 0,
  },
} as const;

export type WarOptions = OptionsOf<typeof WAR_OPTIONS>;

export interface WarView {
  /** `deck0`, `field0` and `won0`, and the same for seat 1. */
  readonly piles: PilesView;
  readonly battles: number;
  /** What the cards on the field have decided: the seat that takes them, a war, or nothing yet. */
  readonly result: Seat | 'war' | null;
}

export interface WarState extends Omit<WarView, 'piles'> {
  readonly piles: Piles;
  readonly turn: Seat;
  readonly limit: number;
  /** The order of the cards after the latest battle whose number was a power of two. */
  readonly landmark: string;
  readonly ending: 'out-of-cards' | 'cycle' | 'limit' | null;
}

const SEATS = [0, 1].map((seat) => ({ deck: `deck${seat}`, field: `field${seat}`, won: `won${seat}` }));
const STAKE = 3;

const inReserve = (piles: Piles, seat: Seat): number =>
  cardsIn(piles, SEATS[seat]!.deck).length + cardsIn(piles, SEATS[seat]!.won).length;

const topValue = (piles: Piles, seat: Seat): number => rankValue(cardsIn(piles, SEATS[seat]!.field).at(-1)!);

function gather(piles: Piles, winner: Seat): Piles {
  for (const { field } of [SEATS[winner]!, SEATS[1 - winner]!])
    piles = moveCards(piles, field, SEATS[winner]!.won, cardsIn(piles, field).length);
  return piles;
}

/** Lays cards on the field, the last face up. An empty deck is made good by turning over the cards won. */
function lay(piles: Piles, seat: Seat, count: number): Piles {
  const { deck, field, won } = SEATS[seat]!;
  const first = Math.min(count, cardsIn(piles, deck).length);
  if (first > 0) piles = draw(piles, deck, field, first);
  if (first < count)
    piles = draw(draw(piles, won, deck, cardsIn(piles, won).length), deck, field, count - first);
  return count > 1 ? turnCards(piles, field, cardsIn(piles, field).slice(-count, -1), 'faceDown') : piles;
}

const orderOf = (piles: Piles): string =>
  SEATS.map(
    ({ deck, won }) => cardsIn(piles, deck).toReversed().join('') + cardsIn(piles, won).join(''),
  ).join();

/** Ends a battle. Brent's method finds a cycle: sooner or later a landmark is inside it, and comes round again. */
function settle(state: WarState, winner: Seat): WarState {
  const battles = state.battles + 1;
  const gathered = gather(state.piles, winner);
  const order = orderOf(gathered);

  let ending: WarState['ending'] = null;
  if (inReserve(gathered, 1 - winner) === 0) ending = 'out-of-cards';
  else if (order === state.landmark) ending = 'cycle';
  else if (battles === state.limit) ending = 'limit';
  const landmark = Number.isInteger(Math.log2(battles)) ? order : state.landmark;
  return { ...state, piles: ending ? gathered : state.piles, battles, result: winner, landmark, ending };
}

function flip(state: WarState): WarState {
  const { turn, result } = state;
  const cleared = typeof result === 'number' ? gather(state.piles, result) : state.piles;
  const count = result === 'war' ? Math.min(STAKE + 1, inReserve(cleared, turn)) : 1;
  const piles = lay(cleared, turn, count);
  if (turn === 0) return { ...state, piles, turn: 1, result: result === 'war' ? result : null };

  const next = { ...state, piles, turn: 0, result: null };
  const lead = topValue(piles, 0) - topValue(piles, 1);
  if (lead !== 0) return settle(next, lead > 0 ? 0 : 1);
  // Whoever has no card left for a war loses it.
  const [mine, theirs] = [inReserve(piles, 0), inReserve(piles, 1)];
  if (mine > 0 && theirs > 0) return { ...next, result: 'war' };
  return mine === theirs ? { ...next, ending: 'out-of-cards' } : settle(next, mine > 0 ? 0 : 1);
}

function outcome({ piles, ending, battles }: WarState): Outcome | undefined {
  if (!ending) return undefined;
  const scores = [inReserve(piles, 0), inReserve(piles, 1)];
  const most = Math.max(...scores);
  const fewest = Math.min(...scores);
  const summary = {
    'out-of-cards': `It took ${battles} battles.`,
    cycle: `After ${battles} battles the cards were going round in a circle, so the count decides: ${most} cards to ${fewest}.`,
    limit: `After ${battles} battles it is ${most} cards to ${fewest}.`,
  }[ending];
  return { winners: [0, 1].filter((seat) => scores[seat] === most), scores, summary };
}

function events({ seat, move, after }: Step<WarState, WarMove>): GameEvent[] {
  if (move === 'finish') return [{ kind: 'skipped', seat }];
  const field = (state: WarState, side: Seat): readonly string[] => cardsIn(state.piles, SEATS[side]!.field);
  // The last battle is swept up at once.
  const laid = after.ending && seat === 1 ? [] : field(after, seat).slice(-1);
  const turned = laid.map((card) => ({ kind: 'turned', seat, card }));
  if (seat === 0 || after.result === null) return turned;
  if (after.result === 'war') return [...turned, { kind: 'war' }];
  const count = field(after, 0).length + field(after, 1).length;
  return [
    ...turned,
    after.ending
      ? { kind: 'last-battle', seat: after.result }
      : { kind: 'battle-won', seat: after.result, count },
  ];
}

/** War. The winner of a battle takes their own cards first, and then the loser's. */
export const war: Game<WarState, WarMove, WarView, WarOptions> = {
  id: 'war',
  version: 1,
  seats: { min: 2, max: 2 },
  options: WAR_OPTIONS,

  setup(given, _seats, random) {
    const { battles: limit } = readOptions(WAR_OPTIONS, given);
    const table = Object.fromEntries(
      SEATS.flatMap(({ deck, field, won }) => [
        [deck, pile([], 'faceDown')],
        [field, pile()],
        [won, pile()],
      ]),
    );
    const { pack, ...piles } = deal({ ...table, pack: pile(shuffle(standardDeck(), random)) }, 'pack', [
      'deck0',
      'deck1',
    ]);
    return { piles, turn: 0, battles: 0, limit, result: null, landmark: '', ending: null };
  },

  actors: ({ ending, turn }) => (ending ? [] : [turn]),
  moves: () => ['flip'],

  play(state, _seat, move) {
    if (move === 'flip') return flip(state);
    if (move !== 'finish') throw new IllegalMove('Turn over a card');
    while (!state.ending) state = flip(state);
    return state;
  },

  view: ({ piles, battles, result }, viewer) => ({ piles: viewPiles(piles, viewer), battles, result }),
  outcome,
  choices: (_state, seat) => [
    { kind: 'pile', from: SEATS[seat]!.deck, to: SEATS[seat]!.field, label: 'Flip', move: 'flip' },
    { kind: 'answer', answers: [{ label: 'Skip to the end', move: 'finish' }] },
  ],
  events,
  standings: ({ piles }) => ({
    unit: 'Cards',
    totals: SEATS.map(({ field }, seat) => inReserve(piles, seat) + cardsIn(piles, field).length),
  }),
  phrases: {
    ...cardPhrases,
    turned: '{seat} {seat|turn|turns} up the {card}.',
    war: 'War!',
    'battle-won': '{seat} {seat|take|takes} {count} cards.',
    'last-battle': '{seat} {seat|win|wins} the last battle.',
    skipped: '{seat} {seat|skip|skips} to the end.',
  },
};
