// The calls that need no agreement. Each adds what partner has shown to the hand, and bids what the two are worth.
import { BIDS, isLegalCall, parseContract } from '../contract.js';
import { GAME, pointsFor } from '../score.js';
import { lowestBid } from './agreements.js';
import { suitOfBid, type Context } from './context.js';
import { ANY_LENGTH, ANY_STRENGTH, SUIT_LETTERS, type Meaning } from './meaning.js';

/** The points that two hands need between them. */
const NEEDS = {
  compete: 18,
  threeLevel: 21,
  invite: 23,
  game: 25,
  majorGame: 26,
  minorGame: 29,
  askAces: 32,
  slam: 33,
  grand: 37,
};
const FIT = 8;
const [MAJORS, MINORS, SUITS] = [
  [3, 2],
  [1, 0],
  [3, 2, 1, 0],
];

const levelOf = (bid: string | undefined): number => (bid ? Number(bid[0]) : 9);
const holding = (suit: number, least: number): Meaning['lengths'] =>
  SUITS.map((_, at) => (at === suit ? [Math.max(0, least), 13] : ANY_LENGTH));
const isGame = (bid: string): boolean => pointsFor(parseContract(bid), false, 13).contract >= GAME;

class Bidder {
  readonly meanings: Meaning[] = [];
  readonly ourSuits: readonly number[];

  constructor(readonly context: Context) {
    this.ourSuits = SUITS.filter((suit) => !context.theirSuits.includes(suit) || this.partners(suit) >= 4);
  }

  partners(suit: number): number {
    return this.context.partner.lengths[suit]![0];
  }

  mine(suit: number): number {
    return this.context.me.lengths[suit]![0];
  }

  /** The points that this hand needs for a total, and at most those that fall short of a greater one. */
  worth(total: number, below?: number): Meaning['strength'] {
    const shown = this.context.partner.strength[0];
    return [Math.max(0, total - shown), below === undefined ? 40 : below - shown - 1];
  }

  add(name: string, { call, ...rest }: Partial<Meaning>): void {
    if (!call || !isLegalCall(this.context.calls, call)) return;
    const meaning: Meaning = {
      call,
      name,
      measure: 'points',
      strength: ANY_STRENGTH,
      lengths: holding(0, 0),
      ...rest,
    };
    // Partner could not tell a forcing call from the same call made with a weak hand.
    if (this.meanings.some((other) => other.call === call && other.forcing !== meaning.forcing)) return;
    const [least, most] = this.context.me.strength;
    // Points for shape may take a hand a little past what it has shown.
    if (meaning.strength[1] >= least && meaning.strength[0] <= most + 3) this.meanings.push(meaning);
  }

  /** A bid in a suit where the side has so many trumps. A partner who has shown none is counted on for one. */
  inFit(
    name: string,
    suit: number,
    call: string | undefined,
    strength: Meaning['strength'],
    trumps = FIT,
    more: Partial<Meaning> = {},
  ): void {
    if (!this.ourSuits.includes(suit)) return;
    const lengths = holding(suit, trumps - Math.max(1, this.partners(suit)));
    this.add(name, { ...more, call, measure: 'support', trump: suit, strength, lengths });
  }

  lowest(suit: number): string {
    return lowestBid(this.context, SUIT_LETTERS[suit] ?? 'NT')!;
  }
}

function afterBlackwood(bidder: Bidder, aces: readonly number[]): void {
  const enough = [0, 1, 2, 3, 4].filter((own) =>
    aces.some((shown) => own + shown === 3 || own + shown === 4),
  );
  for (const suit of SUITS) {
    const [five, six] = [`5${SUIT_LETTERS[suit]}`, `6${SUIT_LETTERS[suit]}`];
    bidder.inFit('slam', suit, six, ANY_STRENGTH, FIT, { aces: enough });
    bidder.inFit('sign-off', suit, bidder.context.bid === five ? 'pass' : bidder.lowest(suit), ANY_STRENGTH);
  }
}

function slams(bidder: Bidder): void {
  const { bid, isOurs } = bidder.context;
  const mayAsk = isOurs && !bid!.endsWith('NT') && BIDS.indexOf(bid!) < BIDS.indexOf('4NT');
  bidder.add('slam', { call: '7NT', measure: 'hcp', strength: bidder.worth(NEEDS.grand + 1) });
  for (const suit of SUITS) {
    if (mayAsk)
      bidder.inFit('blackwood', suit, '4NT', bidder.worth(NEEDS.askAces + (suit < 2 ? 1 : 0)), FIT, {
        forcing: 'round',
      });
    else if (levelOf(bid) < 6)
      bidder.inFit('slam', suit, `6${SUIT_LETTERS[suit]}`, bidder.worth(NEEDS.slam + 1));
  }
  if (levelOf(bid) < 6)
    bidder.add('slam', { call: '6NT', measure: 'hcp', strength: bidder.worth(NEEDS.slam) });
}

function games(bidder: Bidder): void {
  const { partner, isOurs, theirSuits: stops } = bidder.context;
  const strength = bidder.worth(NEEDS.game, NEEDS.slam);
  for (const suit of MAJORS)
    bidder.inFit('game', suit, `4${SUIT_LETTERS[suit]}`, bidder.worth(NEEDS.majorGame, NEEDS.slam + 1));
  // With the points for game, look for a major that partner may have before settling for no-trumps.
  for (const suit of MAJORS) {
    const isNew = bidder.mine(suit) < 4;
    const call = isNew ? bidder.lowest(suit) : `3${SUIT_LETTERS[suit]}`;
    const mayFit =
      partner.lengths[suit]![1] >= 3 && bidder.partners(suit) < 3 && bidder.ourSuits.includes(suit);
    if (
      mayFit &&
      partner.hasBid &&
      levelOf(call) <= 3 &&
      bidder.mine(suit) < 5 &&
      (isOurs || levelOf(call) === 3)
    )
      bidder.add('natural', { call, strength, lengths: holding(suit, 5), forcing: 'game' });
  }
  bidder.add('game', { call: '3NT', measure: 'hcp', strength, stops });
  for (const suit of MINORS)
    bidder.inFit('game', suit, `5${SUIT_LETTERS[suit]}`, bidder.worth(NEEDS.minorGame, NEEDS.slam + 1));
}

function invitations(bidder: Bidder): void {
  const { partner, theirSuits: stops } = bidder.context;
  if (partner.strength[1] - partner.strength[0] < 2 || partner.last?.name === 'invite') return;
  for (const suit of MAJORS)
    bidder.inFit('invite', suit, `3${SUIT_LETTERS[suit]}`, bidder.worth(NEEDS.invite + 1, NEEDS.majorGame));
  bidder.add('invite', {
    call: '2NT',
    measure: 'hcp',
    strength: bidder.worth(NEEDS.invite, NEEDS.game),
    stops,
  });
}

function partScores(bidder: Bidder): void {
  const { bid, isOurs, isForced, isGameForced, theirSuits: stops } = bidder.context;
  const top = isGameForced ? undefined : NEEDS.majorGame;
  const present = isOurs ? suitOfBid(bid!) : -1;
  const mayPass = !isForced && !isGameForced;
  if (present >= 0 && mayPass) bidder.inFit('content', present, 'pass', bidder.worth(0, top));
  for (const suit of SUITS) {
    const call = bidder.lowest(suit);
    if (suit === present && mayPass) continue;
    if (levelOf(call) <= 2)
      bidder.inFit('fit', suit, call, bidder.worth(isOurs ? 0 : NEEDS.compete - 2, top));
    else if (levelOf(call) === 3) {
      if (!mayPass || !isOurs || present >= 0 || suit >= 2)
        bidder.inFit(
          'fit',
          suit,
          call,
          bidder.worth(isOurs && bid![0] === '2' && present < 0 ? 0 : NEEDS.threeLevel + 1, top),
        );
      if (!isOurs) bidder.inFit('compete', suit, call, bidder.worth(NEEDS.compete - 2, top), FIT + 1);
    } else if (levelOf(call) === 4 && !isOurs)
      bidder.inFit(
        'compete',
        suit,
        call,
        bidder.worth(suit >= 2 ? NEEDS.compete : NEEDS.invite, top),
        FIT + 2,
      );
  }
  for (const suit of bidder.ourSuits) {
    const call = bidder.lowest(suit);
    if (suit === present || levelOf(call) > (mayPass ? 2 : 3)) continue;
    const strength = bidder.worth(isOurs ? 0 : NEEDS.compete, top);
    if (bidder.mine(suit) < 6) bidder.add('natural', { call, strength, lengths: holding(suit, 6) });
    if (bidder.mine(suit) < 4 && bidder.partners(suit) < 3 && levelOf(call) <= 2 && (!mayPass || !isOurs))
      bidder.add('natural', {
        call,
        strength,
        lengths: holding(suit, mayPass ? 5 : 4),
        ...(mayPass && { good: suit }),
      });
  }
  // Seven trumps will do, if no better home is in sight.
  if (present >= 0 && mayPass) bidder.inFit('content', present, 'pass', bidder.worth(0, top), FIT - 1);
  bidder.add('notrump', {
    call: '1NT',
    measure: 'hcp',
    strength: bidder.worth(isOurs ? NEEDS.compete : NEEDS.compete + 1, NEEDS.invite),
    stops,
  });
  for (const suit of present >= 0 ? SUITS : []) {
    const call = bidder.lowest(suit);
    if (bidder.partners(suit) >= 4 && levelOf(call) <= Math.max(2, levelOf(bid)))
      bidder.inFit('preference', suit, call, bidder.worth(0, top), FIT - 1);
  }
}

function doubles(bidder: Bidder): void {
  const { bid } = bidder.context;
  const suit = suitOfBid(bid!);
  if (levelOf(bid) >= 4 || suit < 0)
    bidder.add('penalty', { call: 'X', measure: 'hcp', strength: bidder.worth(NEEDS.invite) });
  else if (levelOf(bid) >= 2)
    bidder.add('penalty', {
      call: 'X',
      measure: 'hcp',
      strength: bidder.worth(NEEDS.threeLevel + 1),
      lengths: holding(suit, 4),
      good: suit,
    });
}

/** For a hand that must bid and has nothing to say. */
function lastResorts(bidder: Bidder): void {
  const notrump = bidder.lowest(-1);
  if (levelOf(notrump) <= 3) return bidder.add('waiting', { call: notrump });
  for (const trumps of [FIT, FIT - 1, FIT - 2])
    for (const suit of SUITS)
      if (levelOf(bidder.lowest(suit)) <= 5)
        bidder.inFit('preference', suit, bidder.lowest(suit), ANY_STRENGTH, trumps);
}

export function naturalCalls(context: Context): Meaning[] {
  const { bid, isOurs, isForced, isGameForced, isDoubled, me, partner } = context;
  const bidder = new Bidder(context);
  const hasDecided =
    me.last?.name === 'aces' ||
    partner.last?.name === 'penalty' ||
    (me.last?.name === 'preempt' && !isForced);
  if (partner.last?.name === 'aces') afterBlackwood(bidder, partner.last.aces!);
  else if (bid && (me.hasBid || partner.hasBid) && !hasDecided) {
    slams(bidder);
    if (isOurs && bid === '3NT') {
      for (const suit of MAJORS)
        if (bidder.partners(suit) >= 4) bidder.inFit('game', suit, `4${SUIT_LETTERS[suit]}`, ANY_STRENGTH);
    } else if (!isOurs || !isGame(bid)) {
      games(bidder);
      if (!isGameForced) invitations(bidder);
      if (!isOurs) doubles(bidder);
      partScores(bidder);
      if (isForced || (isGameForced && isOurs && !isDoubled)) lastResorts(bidder);
    }
  }
  bidder.add('nothing', { call: 'pass' });
  return bidder.meanings;
}
