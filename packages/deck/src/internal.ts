// What Parlour's packages share among themselves. It may change in any release.
export { colourOf } from './face.js';
export type { Measure } from './fit-text.js';
export { escaped, iconMarkup, textMarkup, type Pen, type PlacedBox } from './markup.js';
export { hasFigure, loadFigure, standardFace, type Figure } from './standard-face.js';
export { ICON_NAMES } from './icons.js';
