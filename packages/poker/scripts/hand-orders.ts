// Writes src/ranges/hand-orders.ts: `npx tsx scripts/hand-orders.ts`. It takes a quarter of an hour.
import { writeFileSync } from 'node:fs';
import { DECK, RANK_LETTERS } from '../src/hands/cards.js';
import { equity } from '../src/odds/equity.js';
import { omahaShapes } from '../src/ranges/percentiles.js';

const TRIALS = 20_000;

const classes = [...RANK_LETTERS].flatMap((high, rank) => [
  high + high,
  ...[...RANK_LETTERS.slice(0, rank)].flatMap((low) => [`${high}${low}s`, `${high}${low}o`]),
]);
const holdem = classes
  .map((name) => ({ name, share: equity([name, 'random'], { exact: true }).equities[0]! }))
  .sort((a, b) => b.share - a.share);

const omaha = Array.from(omahaShapes().values(), ({ cards, count }) => {
  const hand = cards.map((card) => DECK[card]!);
  return { count, share: equity([hand, 'random'], { exact: false, trials: TRIALS }).equities[0]!, place: 0 };
});
let before = 0;
for (const shape of omaha.toSorted((a, b) => b.share - a.share)) {
  shape.place = Math.floor((200 * (before + shape.count / 2)) / 270_725);
  before += shape.count;
}

writeFileSync(
  new URL('../src/ranges/hand-orders.ts', import.meta.url),
  `// Written by scripts/hand-orders.ts.

/** The classes of hold'em, by their exact equity against a random hand. */
export const HOLDEM_ORDER: string =
  '${holdem.map(({ name }) => name).join(' ')}';

/** A byte for each of \`omahaShapes\`, in Base64: its place from 0 to 199, by a sample of ${TRIALS} deals. */
export const OMAHA_HALF_PERCENTS: string =
  '${Buffer.from(omaha.map(({ place }) => place)).toString('base64')}';
`,
);
