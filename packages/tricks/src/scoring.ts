import type { Card } from '@cards/deck';

/** How a deal went for one partnership, or one player. */
export interface Side {
  readonly tricks: number;
  /** The card points in its tricks, and the cards themselves. */
  readonly points: number;
  readonly cards: readonly Card[];
  /** Its players' bids added up. */
  readonly bid: number;
  readonly players: readonly { readonly bid: number | null; readonly tricks: number }[];
  /** Its tricks over contracts in earlier deals. */
  readonly bags: number;
  /** Whether it called trumps, and played them with one hand. */
  readonly isMaker: boolean;
  readonly isAlone: boolean;
}

export interface Deal {
  readonly sides: readonly Side[];
  /** How many tricks there were. */
  readonly tricks: number;
  readonly trump: string | null;
  /** Whether the tricks of a player who bid none help to make the side's contract. */
  readonly nilTricksCount?: boolean;
  readonly pointsOf: (card: Card) => number;
}

/** What a side scores for a deal. Its `words`, if it has any, go into the rules that players read. */
export type Scorer = ((side: Side, deal: Deal) => number) & { readonly words?: string };

const saying = (words: string, scorer: Scorer): Scorer => Object.assign(scorer, { words });

/** A point for each trick past the book. */
export const overBook = (book: number): Scorer =>
  saying(`A side scores a point for each trick over ${book}.`, ({ tricks }) => Math.max(0, tricks - book));

/** Card points count against a side, unless it takes every penalty: then the others get them, or it sheds as many. */
export function shootTheMoon(reward: 'others-gain' | 'shooter-loses' = 'others-gain'): Scorer {
  const effect = reward === 'others-gain' ? 'everyone else gets them instead' : 'they come off your score';
  return saying(`Take every penalty point, and ${effect}.`, (side, { sides, pointsOf }) => {
    const penaltyOf = ({ cards }: Side): number =>
      cards.reduce((sum, card) => sum + Math.max(0, pointsOf(card)), 0);
    const [shooter, another] = sides.filter((one) => penaltyOf(one) > 0);
    if (!shooter || another) return side.points;
    const moon = penaltyOf(shooter);
    if (reward === 'shooter-loses') return side === shooter ? side.points - 2 * moon : side.points;
    return side.points + (side === shooter ? -moon : moon);
  });
}

/** The tricks that count towards a side's contract. */
const towardsContract = ({ tricks, players }: Side, { nilTricksCount }: Deal): number =>
  nilTricksCount ? tricks : players.reduce((sum, player) => sum + (player.bid === 0 ? 0 : player.tricks), 0);

/** A side's tricks over its contract, and those of a failed nil. */
export function bagsOf(side: Side, deal: Deal): number {
  const counted = towardsContract(side, deal);
  return Math.max(0, counted - side.bid) + side.tricks - counted;
}

/** Ten a trick for a contract, made or failed; one for each bag, with a penalty for every ten; and nils apart. */
export function contract({ nil = 100, tenBags = -100 } = {}): Scorer {
  const words = `A side’s bids win 10 a trick if they are made, and lose as much if not. Each extra trick scores 1${tenBags ? `, but every ten of those cost ${-tenBags}` : ''}. A nil wins or loses ${nil}.`;
  return saying(words, (side, deal) => {
    const { bid, bags, players } = side;
    const nils = players.reduce(
      (sum, player) => sum + (player.bid !== 0 ? 0 : player.tricks === 0 ? nil : -nil),
      0,
    );
    const over = bagsOf(side, deal);
    const made = towardsContract(side, deal) < bid ? -10 * bid : 10 * bid;
    return nils + made + over + tenBags * (Math.floor((bags + over) / 10) - Math.floor(bags / 10));
  });
}

/** A point a trick, and a bonus for taking just what was bid. */
export function exactBid({ bonus = 10, missesScore = true } = {}): Scorer {
  const words = `An exact bid scores ${bonus}, and 1 a trick. Any other scores ${missesScore ? 'just its tricks' : 'nothing'}.`;
  return saying(words, ({ tricks, bid }) => (tricks === bid ? tricks + bonus : missesScore ? tricks : 0));
}

/** The makers score for most of the tricks, and more for all; if they fail, the others do. */
export function makers({ most = 1, all = 2, allAlone = 4, failed = 2 } = {}): Scorer {
  const words = `The makers score ${most} for most of the tricks, and ${all} for all, or ${allAlone} alone. If they fail, the others score ${failed}.`;
  return saying(words, (side, { sides, tricks }) => {
    const maker = sides.find(({ isMaker }) => isMaker)!;
    if (2 * maker.tricks <= tricks) return side === maker ? 0 : failed;
    if (side !== maker) return 0;
    return side.tricks < tricks ? most : side.isAlone ? allAlone : all;
  });
}
