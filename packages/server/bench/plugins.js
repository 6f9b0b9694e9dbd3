// The playground's games, and one whose every move spins for ever.
export * from '../../../apps/playground/dist-server/plugins.js';

const spinner = {
  id: 'spinner',
  version: 1,
  seats: { min: 1, max: 1 },
  setup: () => ({}),
  actors: () => [0],
  moves: () => ['spin'],
  play() {
    for (;;);
  },
  view: () => ({}),
  outcome: () => undefined,
};

export default { id: 'bench', title: 'Bench', games: [{ id: 'spinner', logic: async () => spinner }] };
