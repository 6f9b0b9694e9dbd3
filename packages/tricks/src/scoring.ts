import type { Card } from '@cards/deck';
import type { Seat, Words } from '@parlour/core';

/** How a deal went for one partnership, or one player. */
export interface Side {
  readonly seats: readonly Seat[];
  readonly tricks: number;
  /** What its players' melds are worth. */
  readonly melds: number;
  /** The card points in its tricks, and the cards themselves. */
  readonly points: number;
  readonly cards: readonly Card[];
  /** Its players' bids added up, or the number that won it the auction. */
  readonly bid: number;
  readonly players: readonly {
    readonly bid: number | null;
    readonly tricks: number;
    readonly isBlind?: boolean;
  }[];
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
  /** The bid that won the auction, if there was one, and whether it was doubled (1) or redoubled (2). */
  readonly contract: string | null;
  readonly doubled: number;
  /** Whether the tricks of a player who bid none help to make the side's contract. */
  readonly nilTricksCount?: boolean;
  readonly pointsOf: (card: Card) => number;
}

/** What a side scores for a deal. Its `words`, if it has any, go into the rules that players read. */
export type Scorer = ((side: Side, deal: Deal) => number) & {
  readonly words?: string;
  /** The lines of arithmetic that are shown for a side. Each is given its `seats`, and its whole score as `points`. */
  readonly explain?: (side: Side, deal: Deal) => readonly Line[];
};

type Line = Exclude<Words, string>;

const saying = (words: string, scorer: Scorer, explain: Scorer['explain']): Scorer =>
  Object.assign(scorer, { words, explain });

const penaltyOf = ({ cards }: Side, { pointsOf }: Deal): number =>
  cards.reduce((sum, card) => sum + Math.max(0, pointsOf(card)), 0);

function shooterIn(deal: Deal): Side | undefined {
  const [shooter, another] = deal.sides.filter((side) => penaltyOf(side, deal) > 0);
  return another ? undefined : shooter;
}

/** A point for each trick past the book. */
export const overBook = (book: number): Scorer =>
  saying(
    `A side scores a point for each trick over ${book}.`,
    ({ tricks }) => Math.max(0, tricks - book),
    ({ tricks }) => [{ phrase: 'sum.book', tricks, book }],
  );

/** Card points count against a side, unless it takes every penalty: then the others get them, or it sheds as many. */
export function shootTheMoon(reward: 'others-gain' | 'shooter-loses' = 'others-gain'): Scorer {
  const effect = reward === 'others-gain' ? 'everyone else gets them instead' : 'they come off your score';
  function score(side: Side, deal: Deal): number {
    const shooter = shooterIn(deal);
    if (!shooter) return side.points;
    const moon = penaltyOf(shooter, deal);
    if (reward === 'shooter-loses') return side === shooter ? side.points - 2 * moon : side.points;
    return side.points + (side === shooter ? -moon : moon);
  }
  return saying(`Take every penalty point, and ${effect}.`, score, (side, deal) => [
    { phrase: side === shooterIn(deal) ? 'sum.moon' : 'sum.points', taken: side.points },
  ]);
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
  function items(side: Side, deal: Deal): (Line & { points: number })[] {
    const { bid, bags, players, seats } = side;
    const [tricks, over] = [towardsContract(side, deal), bagsOf(side, deal)];
    const tens = Math.floor((bags + over) / 10) - Math.floor(bags / 10);
    const lines: (Line & { points: number })[] = [];
    if (bid > 0)
      lines.push({ phrase: 'sum.contract', bid, tricks, points: tricks < bid ? -10 * bid : 10 * bid });
    players.forEach((player, at) => {
      if (player.bid !== 0) return;
      const points = (player.tricks === 0 ? nil : -nil) * (player.isBlind ? 2 : 1);
      lines.push({
        phrase: player.isBlind ? 'sum.blind-nil' : 'sum.nil',
        seat: seats[at],
        tricks: player.tricks,
        points,
      });
    });
    if (over > 0) lines.push({ phrase: 'sum.bags', count: over, all: (bags % 10) + over, points: over });
    if (tens > 0 && tenBags) lines.push({ phrase: 'sum.ten-bags', points: tens * tenBags });
    return lines;
  }
  return saying(words, (side, deal) => items(side, deal).reduce((sum, { points }) => sum + points, 0), items);
}

/** A point a trick, and a bonus for taking just what was bid. */
export function exactBid({ bonus = 10, missesScore = true } = {}): Scorer {
  const words = `An exact bid scores ${bonus}, and 1 a trick. Any other scores ${missesScore ? 'just its tricks' : 'nothing'}.`;
  return saying(
    words,
    ({ tricks, bid }) => (tricks === bid ? tricks + bonus : missesScore ? tricks : 0),
    ({ tricks, bid }) => [{ phrase: tricks === bid ? 'sum.exact' : 'sum.missed', bid, tricks, bonus }],
  );
}

/** The makers score for most of the tricks, and more for all; if they fail, the others do. */
export function makers({ most = 1, all = 2, allAlone = 4, failed = 2 } = {}): Scorer {
  const words = `The makers score ${most} for most of the tricks, and ${all} for all, or ${allAlone} alone. If they fail, the others score ${failed}.`;
  return saying(
    words,
    (side, { sides, tricks }) => {
      const maker = sides.find(({ isMaker }) => isMaker)!;
      if (2 * maker.tricks <= tricks) return side === maker ? 0 : failed;
      if (side !== maker) return 0;
      return side.tricks < tricks ? most : side.isAlone ? allAlone : all;
    },
    (side, { sides, tricks: of, trump: suit }) => {
      const { tricks, isAlone } = sides.find(({ isMaker }) => isMaker)!;
      const isEuchred = 2 * tricks <= of;
      if (!side.isMaker) return isEuchred ? [{ phrase: 'sum.euchre' }] : [];
      return [
        { phrase: tricks < of ? 'sum.makers' : isAlone ? 'sum.march-alone' : 'sum.march', suit, tricks, of },
      ];
    },
  );
}

/** Melds and card points. Melds need a trick to count, and makers who fall short of their bid lose it instead. */
export function meldsAndPoints(): Scorer {
  const words =
    'A side scores its card points, and its melds if it takes a trick. Makers who fall short of their bid score nothing, and lose the bid.';
  const takenBy = ({ tricks, melds, points }: Side): number => (tricks > 0 ? melds + points : 0);
  const isSet = (side: Side): boolean => side.isMaker && takenBy(side) < side.bid;
  return saying(
    words,
    (side) => (isSet(side) ? -side.bid : takenBy(side)),
    (side) => {
      const { melds, points, bid, isMaker, tricks } = side;
      const taken = {
        phrase: tricks > 0 ? 'sum.melds' : 'sum.no-trick',
        melds,
        taken: points,
        points: isSet(side) ? null : takenBy(side),
      };
      return isMaker
        ? [taken, { phrase: isSet(side) ? 'sum.set' : 'sum.made', bid, points: isSet(side) ? -bid : null }]
        : [taken];
    },
  );
}
