export { default as game } from './plugin.js';
export { default as cardThemes } from '@cards/deck/plugin';
