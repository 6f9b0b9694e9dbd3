import { IllegalMove } from '@parlour/core';

/** Each throws a die, and the higher wins. The first seat wins ties, so 21 times in 36, unless `ties` are shared. */
const dice = {
  id: 'dice',
  version: 1,
  seats: { min: 2, max: 2 },
  options: { ties: { kind: 'toggle', default: false }, fault: { kind: 'text', default: '' } },
  setup: (options, _seats, random) => ({
    ...options,
    dice: [1 + random.int(6), 1 + random.int(6)],
    bonus: [],
  }),
  actors: ({ bonus }) => (bonus.length < 2 ? [bonus.length] : []),
  moves: () => [0, 1],
  play(state, _seat, bonus) {
    const isUnlucky = state.dice[0] === 6 && state.bonus.length === 1;
    if (bonus !== 0 && bonus !== 1) throw new IllegalMove('Add 0 or 1');
    if (isUnlucky && state.fault === 'crash') throw new Error('A six <b>breaks</b> it');
    while (isUnlucky && state.fault === 'spin');
    return isUnlucky && state.fault === 'loop' ? state : { ...state, bonus: [...state.bonus, bonus] };
  },
  view: ({ bonus }) => ({ bonus }),
  outcome({ dice: thrown, bonus, ties }) {
    if (bonus.length < 2) return undefined;
    const scores = thrown.map((die, seat) => die + bonus[seat]);
    return { scores, winners: scores[0] === scores[1] && ties ? [0, 1] : [scores[0] >= scores[1] ? 0 : 1] };
  },
};
export default dice;

export const modest = () => 0;
export const greedy = async () => 1;
