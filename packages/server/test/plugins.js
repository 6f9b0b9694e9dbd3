import { IllegalMove } from '@parlour/core';
import { existsSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { secrets } from '../../core/test/secrets.js';

/** Two players say words in turn. The view lists them all, so that a lost or repeated move shows. */
const words = {
  id: 'words',
  version: 1,
  migrate: (record) => ({ ...record, moves: record.moves.map(([seat, word]) => [seat, `old ${word}`]) }),
  seats: { min: 2, max: 2 },
  options: { length: { kind: 'number', min: 1, max: 1e6, default: 1e6 }, script: { kind: 'data' } },
  setup: ({ length }, _seats, random) => ({
    length,
    said: [],
    secrets: [0, 1].map(() => `secret-${random.uint32()}`),
  }),
  actors: ({ said, length }) => (said.length < length ? [said.length % 2] : []),
  moves: () => ['yes', 'no'],
  play(state, _seat, word) {
    if (state.said.at(-1) === 'poison') throw new Error('Poisoned');
    if (word === 'crash') throw new Error(`Oops: ${state.secrets}`);
    if (word === 'spin') for (;;);
    if (typeof word !== 'string') throw new IllegalMove('Say a word');
    while (word.startsWith('await ') && !existsSync(word.slice('await '.length)));
    return { ...state, said: [...state.said, word] };
  },
  view({ said, secrets }, viewer) {
    if (said.at(-1) === 'blind') throw new Error('Blinded');
    return { said, secret: secrets[viewer] ?? null };
  },
  outcome: ({ said, length }) => (said.length < length ? undefined : { winners: [0] }),
};

/** Nothing is hidden but the dice: a player adds one to the total, or a throw. */
const tally = {
  id: 'tally',
  version: 1,
  seats: { min: 2, max: 3 },
  setup: (_options, seats) => ({ seats, total: 0, next: 0 }),
  actors: ({ next }) => [next],
  moves: () => ['add', 'throw'],
  play: ({ seats, total }, seat, move, random) => ({
    seats,
    total: total + (move === 'throw' ? 1 + random.int(6) : 1),
    next: (seat + 1) % seats,
  }),
  view: (state) => state,
  events: ({ seat, move }) => [{ kind: move, seat }],
  outcome: () => undefined,
};

/** Both bid in secret, in any order, and then the bids are shown. It never ends. */
const sealed = {
  id: 'sealed',
  version: 1,
  seats: { min: 2, max: 2 },
  setup: () => ({ bids: [null, null], shown: [] }),
  actors: ({ bids }) => [0, 1].filter((seat) => bids[seat] === null),
  moves: () => [1, 2, 3],
  play({ bids: before, shown }, seat, bid) {
    const bids = before.with(seat, bid);
    return bids.includes(null) ? { bids, shown } : { bids: [null, null], shown: [...shown, bids] };
  },
  view: ({ bids, shown }, viewer) => ({
    bids: bids.map((bid, seat) => (seat === viewer ? bid : bid && '?')),
    shown,
  }),
  guess: ({ bids, shown }, random) => ({
    bids: bids.map((bid) => (bid === '?' ? 1 + random.int(3) : bid)),
    shown,
  }),
  outcome: () => undefined,
};

/** Each bets in turn, and may check unless the bet is `forced`. Its bot always bets. */
const wagers = {
  id: 'wagers',
  version: 1,
  seats: { min: 2, max: 2 },
  options: { forced: { kind: 'toggle', default: false } },
  setup: ({ forced }) => ({ forced, said: [] }),
  actors: ({ said }) => [said.length % 2],
  moves: ({ forced }) => ['bet 10', forced ? 'bet 20' : 'check'],
  play: (state, _seat, move) => ({ ...state, said: [...state.said, move] }),
  view: (state) => state,
  outcome: () => undefined,
};

/** Takes no notice of any field of a move but `kind`, and `count` for a draw. */
const draws = {
  id: 'draws',
  version: 1,
  seats: { min: 2, max: 2 },
  setup: () => ({ drawn: 0, moves: 0 }),
  actors: ({ moves }) => (moves < 4 ? [moves % 2] : []),
  moves: () => [{ kind: 'draw' }, { kind: 'pass' }],
  play: ({ drawn, moves }, _seat, { kind, count = 1 }) => ({
    drawn: drawn + (kind === 'draw' ? count : 0),
    moves: moves + 1,
  }),
  view: (state) => state,
  outcome: ({ moves }) => (moves < 4 ? undefined : { winners: [1] }),
};

export default {
  id: 'test',
  title: 'Test',
  games: [
    { id: 'tally', title: 'Tally', logic: async () => tally, bot: async () => () => 'add' },
    { id: 'draws', title: 'Draws', logic: async () => draws },
    { id: 'sealed', title: 'Sealed', logic: async () => sealed },
    { id: 'wagers', title: 'Wagers', logic: async () => wagers, bot: async () => () => 'bet 10' },
    { id: 'house-secrets', title: 'House secrets', logic: async () => secrets },
    {
      id: 'words',
      title: 'Words',
      logic: async () => words,
      bot:
        async () =>
        ({ view }) => {
          if (view.said.at(-1) === 'baffle') throw new Error('Baffled');
          while (view.said.at(-1) === 'ponder');
          return isMainThread ? 'bot on the main thread' : 'bot';
        },
    },
  ],
};
