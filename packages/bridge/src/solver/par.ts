import {
  BIDS,
  BOOK,
  checkOneOf,
  COMPASS,
  isVulnerable,
  parseContract,
  VULNERABILITIES,
} from '../contract.js';
import type { Compass, Strain, Vulnerability } from '../contract.js';
import { duplicateScore } from '../score.js';

/** The tricks that each declarer takes in each strain: `table.N.NT`. */
export type TrickTable = Readonly<Record<Compass, Readonly<Record<Strain, number>>>>;

export interface Par {
  /** For North and South. */
  readonly score: number;
  /** The lowest contract that gives it, or `Pass`. A sacrifice is doubled. */
  readonly contract: string;
  readonly declarer: Compass | null;
  readonly tricks: number | null;
}

/** The result if both sides bid with every card in view. The dealer matters when both could make the same contract. */
export function par(table: TrickTable, vulnerable: Vulnerability = 'None', dealer: Compass = 'N'): Par {
  checkOneOf(vulnerable, VULNERABILITIES, 'The vulnerability');
  const first = COMPASS.indexOf(checkOneOf(dealer, COMPASS, 'The dealer'));

  function played(bid: string, side: number): Par {
    const { level, strain } = parseContract(bid);
    const [one, other] = [COMPASS[side]!, COMPASS[side + 2]!];
    const declarer = table[other][strain] > table[one][strain] ? other : one;
    const tricks = table[declarer][strain];
    const contract = tricks < BOOK + level ? `${bid}X` : bid;
    return {
      score: (side === 0 ? 1 : -1) * duplicateScore(contract, isVulnerable(vulnerable, side), tricks),
      contract,
      declarer,
      tricks,
    };
  }

  /** For each side and each bid: how the auction ends once that side has made it. */
  const endings: Par[][] = [[], []];
  function choose(side: number, from: number, ifPassing: Par): Par {
    const sign = side === 0 ? 1 : -1;
    return endings[side]!.slice(from).reduce(
      (best, one) => (sign * one.score > sign * best.score ? one : best),
      ifPassing,
    );
  }
  for (let bid = BIDS.length - 1; bid >= 0; bid--)
    for (const side of [0, 1]) endings[side]![bid] = choose(1 - side, bid + 1, played(BIDS[bid]!, side));
  const passedOut: Par = { score: 0, contract: 'Pass', declarer: null, tricks: null };
  return [3, 2, 1, 0].reduce((ifPassing, turn) => choose((first + turn) % 2, 0, ifPassing), passedOut);
}
