import { formatCards, shuffle, standardDeck, type Card } from '@cards/deck';
import { IllegalMove, readOptions, type Game, type OptionSchema, type OptionsOf } from '@parlour/core';
import { drawKey, randomFor } from '../games/shuffles.js';
import { Machine, payout } from './machine.js';
import { PAY_TABLES, type PayTable, type PayTableId } from './pay-tables.js';

const MACHINE_OPTIONS = {
  table: {
    kind: 'choice',
    label: 'Machine',
    choices: [
      { value: 'jacks-or-better', label: 'Jacks or Better' },
      { value: 'bonus', label: 'Bonus Poker' },
      { value: 'deuces-wild', label: 'Deuces Wild' },
      { value: 'joker-poker', label: 'Joker Poker' },
    ],
    takesData: true,
    default: 'jacks-or-better',
  },
  credits: { kind: 'number', whole: true, min: 1, max: 1_000_000, default: 200 },
} as const satisfies OptionSchema;

/** How a machine is set. A program may give a pay table of its own. */
export type VideoPokerOptions = Omit<OptionsOf<typeof MACHINE_OPTIONS>, 'table'> & {
  readonly table?: PayTableId | PayTable;
};

/** A `draw` holds the cards at these places, from 0 to 4, and replaces the others. */
export type VideoPokerMove =
  | { readonly kind: 'deal'; readonly coins: number }
  | { readonly kind: 'draw'; readonly hold: readonly number[] }
  | { readonly kind: 'cash-out' };

/** All that the machine shows. */
export interface VideoPokerView {
  readonly table: PayTable;
  readonly phase: 'bet' | 'hold' | 'over';
  readonly credits: number;
  readonly startingCredits: number;
  /** The latest bet. */
  readonly coins: number;
  /** How many hands have been dealt. */
  readonly hands: number;
  /** The latest deal, and the same cards after the draw. Both are empty at first. */
  readonly dealt: readonly Card[];
  readonly cards: readonly Card[];
  readonly held: readonly number[];
  /** The coins that the latest draw paid. */
  readonly won: number;
}

/** The view, and the secret from which the deals follow. */
export interface VideoPokerState extends VideoPokerView {
  readonly key: string;
}

const PLACES = [0, 1, 2, 3, 4];
const mostCoins = ({ table, credits }: VideoPokerView): number =>
  Math.min(table.lines[0]!.pays.length, Math.floor(credits));
const deckFor = ({ table, key }: VideoPokerState, hand: number): Card[] =>
  shuffle(standardDeck(table.wild === 'joker' ? 1 : 0), randomFor(key, hand));

function deal(state: VideoPokerState, coins: number): VideoPokerState {
  if (!Number.isInteger(coins) || coins < 1 || coins > mostCoins(state)) {
    throw new IllegalMove(`Bet from 1 to ${mostCoins(state)} coins`);
  }
  const hands = state.hands + 1;
  const cards = deckFor(state, hands).slice(0, 5);
  return {
    ...state,
    phase: 'hold',
    credits: state.credits - coins,
    coins,
    hands,
    dealt: cards,
    cards,
    held: [],
    won: 0,
  };
}

function draw(state: VideoPokerState, hold: readonly number[]): VideoPokerState {
  const held = PLACES.filter((place) => Array.isArray(hold) && hold.includes(place));
  if (held.length !== hold?.length) throw new IllegalMove('Hold different places, from 0 to 4');
  const stub = deckFor(state, state.hands).slice(5);
  const cards = state.dealt.map((card, place) => (held.includes(place) ? card : stub.shift()!));
  const won = payout(cards, state.table, state.coins).coins;
  const credits = state.credits + won;
  return { ...state, phase: credits >= 1 ? 'bet' : 'over', credits, cards, held, won };
}

/** A video poker machine. It ends when the player cashes out or has nothing left. */
export const videoPoker: Game<VideoPokerState, VideoPokerMove, VideoPokerView, VideoPokerOptions> = {
  id: 'video-poker',
  version: 1,
  seats: { min: 1, max: 1 },
  options: MACHINE_OPTIONS,

  setup(given, _seats, random) {
    const { table, credits } = readOptions(MACHINE_OPTIONS, given);
    const machine = new Machine(typeof table === 'string' ? PAY_TABLES[table] : table);
    const idle = { phase: 'bet', hands: 0, dealt: [], cards: [], held: [], won: 0 } as const;
    return {
      table: machine.table,
      coins: machine.coins,
      credits,
      startingCredits: credits,
      ...idle,
      key: drawKey(random),
    };
  },

  actors: ({ phase }) => (phase === 'over' ? [] : [0]),

  moves(state) {
    if (state.phase === 'hold') {
      return Array.from({ length: 32 }, (_, mask) => ({
        kind: 'draw',
        hold: PLACES.filter((place) => (mask >> place) & 1),
      }));
    }
    const bets = Array.from(
      { length: mostCoins(state) },
      (_, index) => ({ kind: 'deal', coins: index + 1 }) as const,
    );
    return [...bets, { kind: 'cash-out' }];
  },

  play(state, _seat, move) {
    if (state.phase === 'over') throw new IllegalMove('The game is over');
    if (state.phase === 'hold') {
      if (move?.kind === 'draw') return draw(state, move.hold);
      throw new IllegalMove('Choose the cards to hold, then draw');
    }
    if (move?.kind === 'deal') return deal(state, move.coins);
    if (move?.kind === 'cash-out') return { ...state, phase: 'over' };
    throw new IllegalMove('Bet and deal, or cash out');
  },

  events({ move, after: { cards, coins, table, won, credits } }) {
    if (move.kind === 'cash-out') return [{ kind: 'cashed-out', credits }];
    const line = payout(cards, table, coins).line?.name;
    if (move.kind === 'deal')
      return [{ kind: 'hand-dealt', count: coins, cards }, ...(line ? [{ kind: 'hand-made', line }] : [])];
    return [
      { kind: 'hand-drawn', cards },
      line ? { kind: 'hand-paid', line, won, credits } : { kind: 'hand-lost', credits },
    ];
  },

  standings: ({ credits, startingCredits }) => ({ totals: [credits - startingCredits], unit: 'Credits won' }),

  phrases: {
    'name.cards': ({ value }, say) =>
      value === 'Xr' ? say('the joker') : formatCards([value as Card], { symbols: true }),
    'hand-dealt': 'For {count} {count|coin|coins}: {cards}',
    'hand-made': 'That is already {line:words}',
    'hand-drawn': 'After the draw: {cards}',
    'hand-paid': '{line:words} pays {won}, which makes {credits} {credits|credit|credits}',
    'hand-lost': 'No win, which leaves {credits} {credits|credit|credits}',
    'cashed-out': 'Cashed out {credits} {credits|credit|credits}',
  },

  view(state) {
    const { key, ...view } = state;
    return view;
  },

  outcome({ phase, credits, startingCredits, hands }) {
    if (phase !== 'over') return undefined;
    const after = `after ${hands} ${hands === 1 ? 'hand' : 'hands'}`;
    return {
      winners: credits > startingCredits ? [0] : [],
      scores: [credits - startingCredits],
      summary:
        credits < 1
          ? `Out of credits ${after}.`
          : `Cashed out ${credits} credits ${after}, from ${startingCredits}.`,
    };
  },
};
