import { BOOK, parseContract, type Contract } from './contract.js';

/** The parts of the declarer's score that every kind of scoring has. */
export interface Points {
  /** For the tricks that were bid and made. They count towards a game. */
  readonly contract: number;
  readonly overtricks: number;
  /** For making a doubled contract. */
  readonly insult: number;
  readonly slam: number;
  /** What the defenders get. */
  readonly undertricks: number;
}

export const GAME = 100;
export const gameBonus = (isVulnerable: boolean): number => (isVulnerable ? 500 : 300);

function penalty(down: number, doubled: number, isVulnerable: boolean): number {
  if (doubled === 0) return down * (isVulnerable ? 100 : 50);
  return doubled * (isVulnerable ? 300 * down - 100 : 200 * down - 100 + 100 * Math.max(0, down - 3));
}

export function pointsFor(
  { level, strain, doubled }: Contract,
  isVulnerable: boolean,
  tricks: number,
): Points {
  const over = tricks - BOOK - level;
  if (over < 0)
    return {
      contract: 0,
      overtricks: 0,
      insult: 0,
      slam: 0,
      undertricks: penalty(-over, doubled, isVulnerable),
    };
  const perTrick = strain === 'C' || strain === 'D' ? 20 : 30;
  return {
    contract: (level * perTrick + (strain === 'NT' ? 10 : 0)) << doubled,
    overtricks: over * (doubled === 0 ? perTrick : doubled * (isVulnerable ? 200 : 100)),
    insult: 50 * doubled,
    slam: Math.max(0, level - 5) * (isVulnerable ? 750 : 500),
    undertricks: 0,
  };
}

/** What the declarer's side scores at duplicate, for taking so many tricks in a contract such as `'4HX'`. */
export function duplicateScore(contract: string | Contract, isVulnerable: boolean, tricks: number): number {
  if (!(Number.isInteger(tricks) && tricks >= 0 && tricks <= 13))
    throw new RangeError(`A side takes 0 to 13 tricks, not ${tricks}`);
  if (typeof isVulnerable !== 'boolean')
    throw new TypeError(`Say by true or false whether the declarer is vulnerable, not by '${isVulnerable}'`);
  const points = pointsFor(
    typeof contract === 'string' ? parseContract(contract) : contract,
    isVulnerable,
    tricks,
  );
  if (points.undertricks > 0) return -points.undertricks;
  const bonus = points.contract >= GAME ? gameBonus(isVulnerable) : 50;
  return points.contract + points.overtricks + points.insult + points.slam + bonus;
}

// prettier-ignore
const IMP_STEPS = [
  20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000,
];

/** International match points for a difference between two scores. */
export function imps(difference: number): number {
  const count = IMP_STEPS.filter((step) => step <= Math.abs(difference)).length;
  return difference < 0 ? 0 - count : count;
}
