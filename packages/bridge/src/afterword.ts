import type { GameEvent, Words } from '@parlour/core';
import { COMPASS, type Compass, type Vulnerability } from './contract.js';
import { wordsOfCall } from './phrases.js';
import { par } from './solver/par.js';
import { solveTableInSlices } from './solver/solve.js';

/** The par of a deal that has just ended. The rules don't work it out, since every replay would then be slow. */
export async function parAfter(events: readonly GameEvent[]): Promise<Exclude<Words, string>[]> {
  const shown = events.findLast(({ kind }) => kind === 'deal-shown');
  if (!shown) return [];
  const table = await solveTableInSlices(shown.deal as string);
  const { contract, declarer, tricks, score } = par(
    table,
    shown.vulnerable as Vulnerability,
    shown.dealer as Compass,
  );
  if (!declarer) return [{ phrase: 'sum.par-pass' }];
  const seats = score > 0 ? [0, 2] : [1, 3];
  return [
    {
      phrase: 'sum.par',
      contract: wordsOfCall(contract),
      seat: COMPASS.indexOf(declarer),
      tricks,
      score: Math.abs(score),
      seats,
    },
  ];
}
