import { IllegalMove } from '@parlour/core';
import { isMainThread } from 'node:worker_threads';
import { secrets } from '../../core/test/secrets.js';

/** Two players say words in turn. The view lists them all, so that a lost or repeated move shows. */
const words = {
  id: 'words',
  version: 1,
  seats: { min: 2, max: 2 },
  setup: ({ length }, _seats, random) => ({
    length,
    said: [],
    secrets: [0, 1].map(() => `secret-${random.uint32()}`),
  }),
  actors: ({ said, length }) => (said.length < length ? [said.length % 2] : []),
  moves: () => ['yes', 'no'],
  play(state, _seat, word) {
    if (word === 'crash') throw new Error(`Oops: ${state.secrets}`);
    if (typeof word !== 'string') throw new IllegalMove('Say a word');
    return { ...state, said: [...state.said, word] };
  },
  view: ({ said, secrets }, viewer) => ({ said, secret: secrets[viewer] ?? null }),
  outcome: ({ said, length }) => (said.length < length ? undefined : { winners: [0] }),
};

export default {
  id: 'test',
  title: 'Test',
  games: [
    { id: 'house-secrets', title: 'House secrets', logic: async () => secrets },
    {
      id: 'words',
      title: 'Words',
      options: [{ key: 'length', label: 'Length', kind: 'number', min: 1, max: 1e6, default: 1e6 }],
      logic: async () => words,
      bot:
        async () =>
        ({ view }) => {
          if (view.said.at(-1) === 'baffle') throw new Error('Baffled');
          return isMainThread ? 'bot on the main thread' : 'bot';
        },
    },
  ],
};
