import { IllegalMove } from '@parlour/core';

/** Take one to three; whoever takes the last wins. Leaving a multiple of four is perfect play. */
export const nim = {
  id: 'nim',
  version: 1,
  seats: { min: 2, max: 2 },
  setup: ({ heap = 10 }) => ({ left: heap, turn: 0 }),
  actors: ({ left, turn }) => (left > 0 ? [turn] : []),
  moves: ({ left }) => [1, 2, 3].filter((take) => take <= left),
  play(state, seat, take) {
    if (![1, 2, 3].includes(take) || take > state.left) throw new IllegalMove('Take one, two or three');
    return { left: state.left - take, turn: 1 - seat };
  },
  view: (state) => state,
  guess: (view) => view,
  outcome: ({ left, turn }) => (left > 0 ? undefined : { winners: [1 - turn] }),
};

/** A hundred rolls of a die, so that every move draws on the generator. */
export const dice = {
  id: 'dice',
  version: 2,
  seats: { min: 1, max: 1 },
  setup: (_options, _seats, random) => ({ secret: `word-${random.int(1000)}`, rolls: [] }),
  actors: ({ rolls }) => (rolls.length < 100 ? [0] : []),
  moves: () => [6, 20],
  play(state, _seat, sides, random) {
    if (sides !== 6 && sides !== 20) throw new IllegalMove('Roll 6 or 20 sides');
    return { ...state, rolls: [...state.rolls, random.int(sides)] };
  },
  view: ({ rolls }) => ({ rolls }),
  outcome: ({ rolls }) => (rolls.length < 100 ? undefined : { winners: [0] }),
};
