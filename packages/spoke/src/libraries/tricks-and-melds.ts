import { createDeck, type Card } from '@cards/deck';
import { cribbageScore, deadwood, meldKind, meldsIn, peggingScore } from '@cards/melds';
import { trickJudge, type TrickJudge } from '@cards/tricks';
import type { HostCall, Library } from '../library.js';
import { capital, toCard, type SpokeCard } from './cards.js';
import source from './tricks-and-melds.spoke?raw';

type Cards = readonly (SpokeCard | null)[] | null;

interface TrickRules {
  readonly trump: string | null;
  readonly bowers: boolean;
  readonly ranks: string | null;
}

function facesOf(cards: Cards): Card[] {
  if (!cards || cards.includes(null)) throw new Error('one of these cards has no value yet');
  return cards.map((card) => toCard(card!));
}

/** Copies are told apart, so that each can be found again. */
function numbered(cards: Cards): Card[] {
  const copies = new Map<Card, number>();
  return facesOf(cards).map((face) => {
    const copy = copies.set(face, (copies.get(face) ?? 0) + 1).get(face)!;
    return copy === 1 ? face : `${face}#${copy}`;
  });
}

const judges = /* @__PURE__ */ new Map<string, TrickJudge>();
const MOST_JUDGES = 64;

function judgeOf(call: HostCall, { trump, bowers, ranks: order }: TrickRules): TrickJudge {
  if (!/^[2-9TJQKA]{1,13}$/.test(order ?? '') || new Set(order).size < order!.length)
    throw new Error(`'ranks' lists ranks from low to high, each once, like "9JQKTA"`);
  call.spend(2000);
  const key = `${trump} ${bowers} ${order}`;
  if (judges.size > MOST_JUDGES) judges.clear();
  if (!judges.has(key)) {
    const ranks = [...order!];
    judges.set(key, trickJudge(createDeck({ ranks }), trump && trump[0]!.toLowerCase(), { ranks, bowers }));
  }
  return judges.get(key)!;
}

const MOST_IN_HAND = 16;

/** The work doubles with each card, at worst. */
function handOf(call: HostCall, cards: Cards): [hand: Card[], placesOf: (some: readonly Card[]) => number[]] {
  const hand = numbered(cards);
  if (hand.length > MOST_IN_HAND)
    throw new Error(`melds are found among ${MOST_IN_HAND} cards at most, not ${hand.length}`);
  call.spend(2000 + (10 << hand.length));
  return [hand, (some) => some.map((card) => hand.indexOf(card))];
}

export const TRICKS_AND_MELDS: Library = {
  name: 'TricksAndMelds',
  source,
  functions: {
    _playable(call, rules: TrickRules, hand: Cards, trick: Cards) {
      const faces = facesOf(hand);
      const playable = new Set(judgeOf(call, rules).playable(faces, facesOf(trick)));
      return [...faces.keys()].filter((place) => playable.has(faces[place]!));
    },
    _winner(call, rules: TrickRules, trick: Cards) {
      if (trick?.length === 0) throw new Error('an empty trick has no winner');
      return judgeOf(call, rules).winner(facesOf(trick));
    },
    _melds(call, cards: Cards) {
      const [hand, placesOf] = handOf(call, cards);
      return meldsIn(hand).map(placesOf);
    },
    _deadwood(call, cards: Cards) {
      const [hand, placesOf] = handOf(call, cards);
      const { points, melds, unmatched } = deadwood(hand);
      return { points, melds: melds.map(placesOf), unmatched: placesOf(unmatched) };
    },
    'Melds.kindOf': (call, cards: Cards) => capital(meldKind(handOf(call, cards)[0]) ?? 'none'),
    'Melds.cribbageScore'(call, hand: Cards, starter: SpokeCard | null, crib: boolean) {
      call.spend(2000);
      return cribbageScore(facesOf(hand), facesOf([starter])[0]!, { crib }).points;
    },
    'Melds.peggingScore': (call, played: Cards) => peggingScore(handOf(call, played)[0]).points,
  },
};
