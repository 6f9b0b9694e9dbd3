import { cardToNumber, shuffle, standardDeck } from '@cards/deck';
import { equity, evaluate, strength7, strengths7 } from '@cards/poker';
import { analyseHolds, exactReturn, PAY_TABLES } from '@cards/poker/video';
import { createRandom } from '@parlour/core';
import { bundleSize, rate as bestRate, report, section, time } from '@parlour/tooling/bench';
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const HANDS = 100_000;

/** Many short rounds, so that each library gets some that nothing interrupts. */
const rate = (batch: () => number): Promise<number> => bestRate(batch, { rounds: 60, milliseconds: 8 });

/** What an expression gives in a new process, where nothing is built or compiled yet: the least of five. */
function cold(setup: string, work: string): { milliseconds: number; bytes: number } {
  const script = `${setup}; const bytes = process.memoryUsage().arrayBuffers, start = performance.now(); ${work};
    console.log(JSON.stringify({ milliseconds: performance.now() - start, bytes: process.memoryUsage().arrayBuffers - bytes }))`;
  const run = (): ReturnType<typeof cold> =>
    JSON.parse(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }));
  return Array.from({ length: 5 }, run).sort((a, b) => a.milliseconds - b.milliseconds)[0]!;
}

export async function benchHands(): Promise<void> {
  section('Random seven-card hands, each library on its own card numbers');
  const random = createRandom('bench');
  const hands = Array.from({ length: HANDS }, () => shuffle(standardDeck(), random).slice(0, 7));
  // Results are kept, so that no work can be optimised away.
  let checksum = 0;
  const counted = (sum: number): number => ((checksum ^= sum), HANDS);
  const over = <T>(inputs: readonly T[], value: (input: T) => number): Promise<number> =>
    rate(() => {
      for (const input of inputs) checksum ^= value(input);
      return inputs.length;
    });

  const [tools, phe, twoPlusTwo] = ['@pokertools/evaluator', 'phe', 'poker-evaluator'].map((name) =>
    require(name),
  );
  const { Hand } = require('pokersolver');
  const { DECK } = require('poker-evaluator/lib/constants');
  // At these speeds a call through `over` would be much of the cost, so the fast ones each have a loop.
  const numbers = hands.map((hand) => hand.map(cardToNumber));
  const ourBatch = (): number => {
    let sum = 0;
    for (let index = 0; index < HANDS; index++) {
      const n = numbers[index]!;
      sum ^= strength7(n[0]!, n[1]!, n[2]!, n[3]!, n[4]!, n[5]!, n[6]!);
    }
    return counted(sum);
  };
  const [flat, strengths] = [Uint8Array.from(numbers.flat()), new Int32Array(HANDS)];
  const typedBatch = (): number => counted(strengths7(flat, strengths)[0]!);
  const toolCodes = hands.map((hand) => tools.getCardCodes(hand));
  const pheCodes = hands.map((hand) => phe.cardCodes(hand));
  const [evaluateTools, evaluatePhe] = [tools.evaluate, phe.evaluateCardCodes];
  const toolBatch = (): number => {
    let sum = 0;
    for (let index = 0; index < HANDS; index++) sum ^= evaluateTools(toolCodes[index]);
    return counted(sum);
  };
  // We and the closest peer take turns, so that a slow spell of the machine falls on both.
  let [ours, batched, closest] = [0, 0, 0];
  for (let turn = 0; turn < 8; turn++) {
    ours = Math.max(ours, await rate(ourBatch));
    batched = Math.max(batched, await rate(typedBatch));
    closest = Math.max(closest, await rate(toolBatch));
  }
  const peers = {
    '@pokertools/evaluator': closest,
    phe: await rate(() => {
      let sum = 0;
      for (let index = 0; index < HANDS; index++) sum ^= evaluatePhe(pheCodes[index]);
      return counted(sum);
    }),
    'poker-evaluator': await over(
      hands.map((hand) => hand.map((card) => DECK[card.toLowerCase()])),
      (codes) => twoPlusTwo.evalHand(codes).value,
    ),
    pokersolver: await over(hands.slice(0, 2000), (hand) => Hand.solve(hand).rank),
  };
  report('strength7', ours / 1e6, 'M/s');
  for (const [name, speed] of Object.entries(peers)) report(name, speed / 1e6, 'M/s');
  report('strength7 over the fastest peer', ours / Math.max(...Object.values(peers)), 'times', {
    atLeast: 4,
  });
  report('strengths7, over a typed array', batched / 1e6, 'M/s');
  report('strengths7 over strength7', batched / ours, 'times', { atLeast: 1.5 });
  report('strengths7 over the fastest peer', batched / Math.max(...Object.values(peers)), 'times', {
    atLeast: 6,
  });
  const full = await over(hands, (hand) => evaluate(hand).cards.length);
  report('evaluate, with the best five and the words', full / 1e6, 'M/s');
  report('evaluate over pokersolver', full / peers.pokersolver, 'times', { atLeast: 30 });
  void checksum;

  section('Tables');
  const load = "const poker = require('@cards/poker')";
  report('ready, in a new process', cold(load, 'poker.strength7(0, 1, 2, 3, 4, 5, 6)').milliseconds, 'ms', {
    under: 50,
  });
  const both = cold(load, "poker.evaluate('As Ks'); poker.evaluate('As Ks', { ranking: 'short-deck' })");
  report('size, for the full and the short deck', both.bytes / 1e6, 'MB', { under: 1 });
  report('evaluate, bundled and gzipped', await bundleSize("export { evaluate } from '@cards/poker'"), 'kB');
}

export async function benchOdds(): Promise<void> {
  section('Exact equity, on one thread');
  const ours = await time(() => equity(['AsAh', 'KsKh'], { exact: true }), 50);
  const { TexasHoldem } = require('poker-odds-calc');
  const peer = await time(
    () => new TexasHoldem().exhaustive().addPlayer(['As', 'Ah']).addPlayer(['Ks', 'Kh']).calculate(),
    1,
  );
  report('AsAh v KsKh', ours, 'ms');
  report('poker-odds-calc', peer, 'ms');
  report('over poker-odds-calc', peer / ours, 'times', { atLeast: 500 });
  const exactly = (...hands: string[]): Promise<number> => time(() => equity(hands, { exact: true }), 2);
  report('QQ+,AKs v 22+,A2s+,KTs+,AJo+', await exactly('QQ+,AKs', '22+,A2s+,KTs+,AJo+'), 'ms', {
    under: 5000,
  });
  report('random v random', await exactly('random', 'random'), 'ms', { under: 2000 });
  report(
    'the calculator’s first answer, 40% v 25%,7s6s',
    await time(() => equity(['40%', '25%,7s6s'], { exact: false, trials: 20_000 })),
    'ms',
    { under: 50 },
  );
  report('Omaha, AsAhKsKh v 9d8d7c6c', await exactly('AsAhKsKh', '9d8d7c6c'), 'ms');
  report(
    'a million samples of AA v two random hands',
    await time(() => equity(['AA', 'random', 'random']), 3),
    'ms',
  );

  section('Video poker');
  for (const table of Object.values(PAY_TABLES))
    report(`the return of ${table.name}`, await time(() => exactReturn(table), 1), 'ms', { under: 10_000 });
  report(
    'all 32 holds',
    await time(() => analyseHolds('As Ks Qs 3d 3c', PAY_TABLES['deuces-wild']), 20),
    'ms',
    { under: 20 },
  );
  const first = cold(
    "const video = require('@cards/poker/video')",
    "video.analyseHolds('As Ks Qs 3d 3c', video.PAY_TABLES['deuces-wild'])",
  );
  report('all 32 holds, in a new process', first.milliseconds, 'ms', { under: 20 });
}
