import { cardSet, shoe } from '@cards/deck';
import { cardGame } from '@cards/flow';

// prettier-ignore
const KINDS = ['secret', 'deck', 'discard', 'played', 'spread', 'field', 'won', 'face-down', 'face-up', 'face-up', 'row', 'market', 'box'];
const SHARED = ['face-down', 'face-up', 'row', 'market', 'box'];
const wares = cardSet(
  Object.fromEntries(
    Array.from({ length: 20 }, (_, at) => [`ware-${at}`, { count: 30, cost: at % 7, text: 'Draw a card.' }]),
  ),
);

/** A game of so many piles of any kinds, which asks one question with a choice of each kind. */
export function randomGame(count, seats, random) {
  const piles = { hand: 'hand' };
  for (let at = 1; at < count; at++) {
    const kind = random.pick(at > 8 ? SHARED : KINDS);
    piles[`pile-${at}x`] = { kind, ...(SHARED.includes(kind) && { label: `The long name of pile ${at}` }) };
  }
  const names = Object.keys(piles);
  const anyPile = () => [random.pick(names), random.int(seats)];
  const [several, drawn, first, second] = [anyPile(), anyPile(), anyPile(), anyPile()];
  const sizes = names.map((name) => (piles[name].kind === 'market' ? 4 + random.int(12) : 1 + random.int(5)));
  const questions = [
    [{ card: () => names.flatMap((name) => [0, seats - 1].map((seat) => [name, seat])) }],
    [{ cards: () => several, count: 1 }, { player: 'other' }],
    [{ pile: () => [first, second] }, { number: { min: 0, max: 12 } }],
    [{ draw: () => drawn }, { card: 'hand', target: (table) => table.others }],
    [{ order: 'hand' }],
  ];
  return questions.map((choices) =>
    cardGame({
      id: 'random',
      seats,
      deck: count % 2 ? wares : shoe(12),
      piles,
      look: { resources: () => ({ coin: 3 }) },
      steps: [
        (table) =>
          names.forEach((name, at) => {
            for (const seat of SHARED.includes(piles[name].kind) ? [0] : table.seats)
              table.move('stock', [name, seat], name === 'hand' ? 3 : sizes[at]);
          }),
        { ask: 'Choose', seat: () => 0, choices },
      ],
    }),
  );
}
