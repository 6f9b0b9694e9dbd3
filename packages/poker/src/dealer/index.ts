export type { RaiseLimits } from './betting.js';
export { Hand } from './hand.js';
export type { Rake } from './setup.js';
export type { HandSetup } from './setup.js';
export type { Action, Award, PlayerAction, Pot } from './state.js';
export type { Turn } from './turn.js';
export { VARIANTS, type Street, type Variant, type VariantCode } from './variants.js';
export type { HandView, PlayerView } from './view.js';
