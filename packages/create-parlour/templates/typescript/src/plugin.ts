import { cardPlugin } from '@cards/flow/plugin';
import { game } from './game.js';

export default cardPlugin(game, {
  title: 'My Game',
  summary: 'Match the suit or the rank, and be the first out.',
  rules: [
    'On your turn, play a card that matches the discard pile in suit or in rank, or draw one.',
    'When a hand or the stock runs out, the fewest cards win.',
  ],
  seats: { min: 2, max: 5, default: 3 },
});
