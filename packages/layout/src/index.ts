export {
  arrange,
  type PlacedArea,
  type PlacedCard,
  type PlacedSpace,
  type PlacedText,
  type Scene,
  type Viewport,
} from './arrange.js';
export { distanceTo, type Box, type Point, type Pose } from './box.js';
export { combine, nest } from './combine.js';
export { followCards, type Spot } from './follow.js';
export {
  CARD_RATIO,
  type Area,
  type Join,
  type Layout,
  type Rectangle,
  type SortOrder,
  type Space,
  type Spread,
  type TextArea,
} from './layout.js';
export { tablePhrases } from './phrases.js';
export { LayoutError, readLayout } from './read.js';
export { countSeats, roundTable, type RoundTableOptions } from './seats.js';
