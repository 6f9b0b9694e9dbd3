import * as deck from '@cards/deck';
import { cardsIn, rankOf, suitOf, type Card, type Piles, type PilesView } from '@cards/deck';
import { IllegalMove, type Game, type Outcome, type Seat } from '@parlour/core';

export type Move = Card | 'draw';

export interface Table<Cards> {
  readonly piles: Cards;
  readonly seats: number;
  readonly turn: Seat;
}

const emptyTable = (seats: number): Piles => ({
  stock: deck.pile([], 'faceDown'),
  discard: deck.pile(),
  ...deck.hands(seats),
});

function matchingCards({ piles }: Table<Piles>, seat: Seat): Card[] {
  const top = cardsIn(piles, 'discard').at(-1)!;
  return cardsIn(piles, `hand${seat}`).filter(
    (card) => suitOf(card) === suitOf(top) || rankOf(card) === rankOf(top),
  );
}

function outcome({ piles, seats }: Table<Piles>): Outcome | undefined {
  const counts = Array.from({ length: seats }, (_, seat) => cardsIn(piles, `hand${seat}`).length);
  const fewest = Math.min(...counts);
  if (fewest > 0 && cardsIn(piles, 'stock').length > 0) return undefined;
  return { winners: [...counts.keys()].filter((seat) => counts[seat] === fewest) };
}

export const game: Game<Table<Piles>, Move, Table<PilesView>> = {
  id: 'my-game',
  version: 1,
  seats: { min: 2, max: 5 },

  setup(_options, seats, random) {
    const stock = deck.pile(deck.shuffle(deck.standardDeck(), random), 'faceDown');
    const dealt = deck.deal({ ...emptyTable(seats), stock }, 'stock', Object.keys(deck.hands(seats)), 5);
    return { piles: deck.draw(dealt, 'stock', 'discard'), seats, turn: 0 };
  },

  actors: (state) => (outcome(state) ? [] : [state.turn]),
  moves: (state, seat) => [...matchingCards(state, seat), 'draw'],

  play(state, seat, move) {
    const [hand, turn] = [`hand${seat}`, (seat + 1) % state.seats];
    if (move === 'draw') return { ...state, turn, piles: deck.draw(state.piles, 'stock', hand) };
    if (!matchingCards(state, seat).includes(move)) throw new IllegalMove('Match the suit or the rank');
    return { ...state, turn, piles: deck.moveCards(state.piles, hand, 'discard', [move]) };
  },

  view: (state, viewer) => ({ ...state, piles: deck.viewPiles(state.piles, viewer) }),
  outcome,

  // This is all that the search bot needs.
  guess: (view, random) => ({
    ...view,
    piles: deck.guessPiles(view.piles, deck.standardDeck(), emptyTable(view.seats), random),
  }),
};
