import * as deck from '@cards/deck';
import { cardsIn, moveCards, rankValue, suitOf, type Card, type Piles, type PilesView } from '@cards/deck';
import { IllegalMove, type Game, type Random, type Seat } from '@parlour/core';

/** Three cards to pass, or one to play. */
export type HeartsMove = readonly Card[];

interface Common {
  /** Deals before this one. */
  readonly deals: number;
  readonly totals: readonly number[];
  readonly lastDeal: readonly number[] | null;
  readonly lastTrick: { readonly cards: readonly Card[]; readonly winner: Seat } | null;
  /** Null while cards are being passed. */
  readonly leader: Seat | null;
  readonly isBroken: boolean;
  readonly isOver: boolean;
  /** For each seat, the suits that it has failed to follow. */
  readonly voids: readonly string[];
}
export type HeartsState = Common & {
  readonly piles: Piles;
  readonly passed: readonly HeartsMove[];
  readonly target: number;
};
/** `gave` and `got` are the viewer's own passes. */
export type HeartsView = Common & {
  readonly piles: PilesView;
  readonly seat: Seat | null;
  readonly gave: HeartsMove;
  readonly got: HeartsMove;
};

export const SEATS = [0, 1, 2, 3];
const CARDS = deck.standardDeck();
const open = (name: string): Piles => Object.fromEntries(SEATS.map((seat) => [name + seat, deck.pile()]));
const EMPTY_TABLE = { ...deck.hands(4), ...deck.hands(4, 'pass'), ...open('trick'), ...open('won') };
const START = { totals: [0, 0, 0, 0], lastDeal: null, lastTrick: null, isOver: false };

export const pointsIn = (cards: readonly (Card | null)[]): number =>
  cards.reduce((sum, card) => sum + (card === 'Qs' ? 13 : card?.[1] === 'h' ? 1 : 0), 0);
/** How many seats to the left cards go: left, right, across, and then a deal with no pass. */
export const passOffset = (deals: number): number => [1, 3, 2, 0][deals % 4]!;
const holderOf = (piles: Piles, card: Card): Seat =>
  SEATS.find((seat) => cardsIn(piles, `hand${seat}`).includes(card))!;
const trickOf = (piles: Piles): (Card | undefined)[] =>
  SEATS.map((seat) => cardsIn(piles, `trick${seat}`)[0]);

function dealAnew(deals: number, random: Random): Omit<HeartsState, keyof typeof START | 'target'> {
  const table = { ...EMPTY_TABLE, pack: deck.pile(deck.shuffle(CARDS, random)) };
  const { pack, ...piles } = deck.deal(table, 'pack', Object.keys(deck.hands(4)));
  const leader = passOffset(deals) === 0 ? holderOf(piles, '2c') : null;
  return { deals, piles, leader, isBroken: false, voids: ['', '', '', ''], passed: [[], [], [], []] };
}

/** The cards that a seat may play, and the rule that holds the others back. */
function playable({ piles, leader, isBroken }: HeartsState, seat: Seat): [readonly Card[], string] {
  const hand = cardsIn(piles, `hand${seat}`);
  const led = cardsIn(piles, `trick${leader}`)[0];
  const isFirstTrick = hand.length === 13;
  const rules: [boolean, (card: Card) => boolean, string][] = [
    [!led && isFirstTrick, (card) => card === '2c', 'The two of clubs leads'],
    [!led && !isBroken, (card) => suitOf(card) !== 'h', 'Hearts can’t be led until one has been played'],
    [!!led, (card) => suitOf(card) === suitOf(led!), 'You must follow suit'],
    [isFirstTrick, (card) => pointsIn([card]) === 0, 'No points may be played to the first trick'],
  ];
  const [, allows, reason] = rules.find(([applies, test]) => applies && hand.some(test)) ?? [];
  return [allows ? hand.filter(allows) : hand, reason ?? ''];
}

/** There are 286 ways to pass. These are the ten among the five most dangerous cards. */
function likelyPasses(hand: readonly Card[]): HeartsMove[] {
  const danger = (card: Card): number =>
    rankValue(card) + (suitOf(card) === 's' ? (rankValue(card) > 11 ? 9 : -9) : suitOf(card) === 'h' ? 1 : 0);
  const five = hand.toSorted((a, b) => danger(b) - danger(a)).slice(0, 5);
  return five.flatMap((a, at) =>
    five.slice(at + 1).map((b) => five.filter((card) => card !== a && card !== b)),
  );
}

function pass(state: HeartsState, seat: Seat, cards: HeartsMove): HeartsState {
  const passed = state.passed.with(seat, cards);
  let piles = moveCards(state.piles, `hand${seat}`, `pass${seat}`, cards);
  if (SEATS.some((one) => cardsIn(piles, `pass${one}`).length === 0)) return { ...state, piles, passed };
  for (const one of SEATS)
    piles = moveCards(piles, `pass${one}`, `hand${(one + passOffset(state.deals)) % 4}`, 3);
  return { ...state, piles, passed, leader: holderOf(piles, '2c') };
}

function score(state: HeartsState, random: Random): HeartsState {
  const taken = SEATS.map((seat) => pointsIn(cardsIn(state.piles, `won${seat}`)));
  // Whoever takes all 26 has shot the moon, and the others are given them.
  const lastDeal = taken.includes(26) ? taken.map((points) => 26 - points) : taken;
  const totals = state.totals.map((total, seat) => total + lastDeal[seat]!);
  const isOver = Math.max(...totals) >= state.target;
  return { ...state, totals, lastDeal, isOver, ...(!isOver && dealAnew(state.deals + 1, random)) };
}

function playCard(state: HeartsState, seat: Seat, card: Card, random: Random): HeartsState {
  const [allowed, reason] = playable(state, seat);
  if (!allowed.includes(card)) throw new IllegalMove(reason);
  let piles = moveCards(state.piles, `hand${seat}`, `trick${seat}`, [card]);
  const cards = trickOf(piles);
  const led = suitOf(cards[state.leader!]!);
  const voids = suitOf(card) === led ? state.voids : state.voids.with(seat, state.voids[seat] + led);
  const next = { ...state, piles, voids, isBroken: state.isBroken || suitOf(card) === 'h' };
  if (!cards.every((one) => one !== undefined)) return next;

  const ranks = cards.map((one) => (suitOf(one) === led ? rankValue(one) : 0));
  const winner = ranks.indexOf(Math.max(...ranks));
  for (const one of SEATS) piles = moveCards(piles, `trick${one}`, `won${winner}`);
  const taken = { ...next, piles, leader: winner, lastTrick: { cards, winner } };
  return cardsIn(piles, 'hand0').length > 0 ? taken : score(taken, random);
}

/** Hearts for four. The game ends when a score reaches `target`: 100 unless set, and 1 for a single deal. */
export const hearts: Game<HeartsState, HeartsMove, HeartsView, { readonly target?: number }> = {
  id: 'hearts',
  version: 1,
  seats: { min: 4, max: 4 },

  setup({ target = 100 }, _seats, random) {
    if (!(target >= 1 && target <= 1000))
      throw new RangeError(`Hearts is played to between 1 and 1000, not ${target}`);
    return { ...START, target, ...dealAnew(0, random) };
  },

  actors({ piles, leader, isOver }) {
    if (isOver) return [];
    if (leader === null) return SEATS.filter((seat) => cardsIn(piles, `pass${seat}`).length === 0);
    return [(leader + trickOf(piles).filter(Boolean).length) % 4];
  },

  moves: (state, seat) =>
    state.leader === null
      ? likelyPasses(cardsIn(state.piles, `hand${seat}`))
      : playable(state, seat)[0].map((card) => [card]),

  play(state, seat, cards, random) {
    const [count, hand] = [state.leader === null ? 3 : 1, cardsIn(state.piles, `hand${seat}`)];
    if (
      !Array.isArray(cards) ||
      cards.length !== count ||
      hand.filter((card) => cards.includes(card)).length !== count
    ) {
      throw new IllegalMove(count === 3 ? 'Pass three cards of your hand' : 'Play one card of your hand');
    }
    return count === 3 ? pass(state, seat, cards) : playCard(state, seat, cards[0], random);
  },

  view({ piles, passed, target, ...common }, viewer) {
    const seat = viewer === 'spectator' ? null : viewer;
    const gave = seat === null ? [] : passed[seat]!;
    const got =
      seat === null || common.leader === null ? [] : passed[(seat + 4 - passOffset(common.deals)) % 4]!;
    return { ...common, piles: deck.viewPiles(piles, viewer), seat, gave, got };
  },

  guess({ piles, seat, gave, got, ...common }, random) {
    const [self, offset] = [seat ?? 0, passOffset(common.deals)];
    const mayHold = (name: string, card: Card): boolean =>
      gave.includes(card)
        ? name === `hand${(self + offset) % 4}`
        : !common.voids[Number(name.at(-1))]!.includes(suitOf(card));
    const passed = SEATS.map((one) => (one === self ? gave : (one + offset) % 4 === self ? got : []));
    const guessed = deck.guessPiles(piles, CARDS, EMPTY_TABLE, random, mayHold);
    // A guessed game ends with this deal, so that a search stops there.
    return { ...common, piles: guessed, passed, target: 1 };
  },

  outcome({ totals, isOver }) {
    if (!isOver) return undefined;
    const winners = SEATS.filter((seat) => totals[seat] === Math.min(...totals));
    return {
      winners,
      scores: totals.map((total) => 0 - total),
      summary: `The lowest score was ${Math.min(...totals)}.`,
    };
  },
};
