import { mctsBot, type Bot, type Outcome, type Seat } from '@parlour/core';
import { hearts, type HeartsMove, type HeartsView } from './rules.js';

/** Imagines the rest of the deal many times, and plays to take the fewest points in it. */
export function heartsBot(iterations = 1000): Bot<HeartsMove, HeartsView> {
  return (situation) => {
    const { totals } = situation.view;
    const reward = ({ scores }: Outcome, seat: Seat): number => 1 + (scores![seat]! + totals[seat]!) / 26;
    return mctsBot(hearts, { iterations, reward, exploration: 0.4 })(situation);
  };
}
