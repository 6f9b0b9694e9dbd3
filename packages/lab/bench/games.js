export { default as melds } from '@cards/melds/plugin';
export { default as originals } from '@cards/originals/plugin';
export { default as tricks } from '@cards/tricks/plugin';

/** Guilds: buys the dearest of the Charter and the two better coins, but a Printer whenever it has exactly 4. */
export function drawThree({ moves, view }) {
  const isBuying = moves.includes('farthing');
  if (moves.includes('printer') && (!isBuying || view.vars.coins === 4)) return 'printer';
  return ['charter', 'sovereign', 'shilling', 'pass'].find((move) => moves.includes(move)) ?? moves[0];
}
