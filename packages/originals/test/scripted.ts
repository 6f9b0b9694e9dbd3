import type { FlowMove, FlowView } from '@cards/flow';
import type { Bot } from '@parlour/core';

type Scripted = Bot<FlowMove, FlowView<{ coins: number }>>;

/** Buys the dearest of the Charter and the two better coins that it can. */
export const dearest: Scripted = ({ moves }) =>
  ['charter', 'sovereign', 'shilling'].find((card) => moves.includes(card)) ??
  (moves.includes('pass') ? 'pass' : moves[0]!);

/** The same, but buys the card that draws three whenever it has exactly 4, and plays it. */
export const drawThree: Scripted = (situation) => {
  const { moves, view } = situation;
  const isBuying = moves.includes('farthing');
  return moves.includes('printer') && (!isBuying || view.vars.coins === 4) ? 'printer' : dearest(situation);
};
