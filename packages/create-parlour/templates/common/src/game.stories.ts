import '@parlour/core/theme.css';
import { GameFrame, memoryStorage } from '@parlour/frame/svelte';
import plugin from './plugin.js';

export default {
  title: 'My Game',
  component: GameFrame,
  parameters: { layout: 'fullscreen' },
  args: { entry: plugin.games![0], storage: memoryStorage() },
};

export const TwoPlayers = { args: { query: 'seed=story&seats=2' } };
export const FourPlayers = { args: { query: 'seed=story&seats=4' } };
