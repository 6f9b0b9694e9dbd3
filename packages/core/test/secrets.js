import { IllegalMove } from '@parlour/core';

const seen = ({ cards, owner }, viewer) => (owner === viewer ? cards : null);

/** Two players lay their three cards face down in turn, and the higher last card wins. */
export const secrets = {
  id: 'secrets',
  version: 1,
  seats: { min: 2, max: 2 },
  setup(_options, _seats, random) {
    const deck = ['2c', '3c', '4c', '5c', '6c', '7c'];
    const take = () => deck.splice(random.int(deck.length), 1)[0];
    const hands = [0, 1].map((owner) => ({
      cards: [take(), take(), take()],
      visibility: 'faceUpIfOwned',
      owner,
    }));
    return { hands, laid: { cards: [], visibility: 'faceDown' } };
  },
  actors: ({ laid }) => (laid.cards.length < 6 ? [laid.cards.length % 2] : []),
  moves: ({ hands }, seat) => hands[seat].cards,
  choices: ({ hands }, seat) => [{ kind: 'cards', from: 'hand', cards: hands[seat].cards }],
  play({ hands, laid }, seat, card) {
    if (!hands[seat].cards.includes(card)) throw new IllegalMove('Say a card of your hand');
    const hand = { ...hands[seat], cards: hands[seat].cards.filter((one) => one !== card) };
    return { hands: hands.with(seat, hand), laid: { ...laid, cards: [...laid.cards, card] } };
  },
  view: ({ hands, laid }, viewer) => ({
    hand: seen(hands[viewer] ?? hands[0], viewer),
    laid: laid.cards.length,
  }),
  events: ({ seat, move }, viewer) => [
    { kind: 'laid', seat, pause: 300, ...(viewer === seat && { card: move }) },
  ],
  standings: ({ hands }) => ({ totals: hands.map(({ cards }) => 3 - cards.length) }),
  outcome: ({ laid: { cards } }) =>
    cards.length < 6 ? undefined : { winners: [cards[4] > cards[5] ? 0 : 1] },
};

/** Two tabs' shelves over one storage. Each hears of the other's writes a moment later. */
export function sharedShelves() {
  const items = new Map();
  const listeners = [[], []];
  return [0, 1].map((tab) => ({
    get: (key) => items.get(key),
    set(key, text) {
      items.set(key, text);
      setTimeout(() => listeners[1 - tab].forEach((listener) => listener(key)));
      return true;
    },
    remove: (key) => items.delete(key),
    watch: (listener) => (listeners[tab].push(listener), () => {}),
  }));
}
