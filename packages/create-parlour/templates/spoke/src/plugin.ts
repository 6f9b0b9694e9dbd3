import { spokePlugin } from '@cards/spoke/as-plugin';
import game from './game.spoke';

export default spokePlugin(game);
