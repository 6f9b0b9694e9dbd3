import { cardPlugin } from '@cards/flow/plugin';
import { game } from './game.js';

export default cardPlugin(game, {
  title: 'My Game',
  summary: 'Build a deck, and buy the most Farms.',
  rules: [
    'On your turn you may play one Work. Then your hand is laid down, and its money buys one card.',
    'What you buy joins your deck. When the Farms or any four piles run out, the most points win.',
  ],
  seats: { min: 2, max: 4, default: 2 },
});
