import { odds, patience, shippedRules, solve, winnableSeed } from '@cards/patience';
import type { Patience, PatienceMove, WrittenDeal } from '@cards/patience';
import { Match } from '@parlour/core';
import { report, section, time } from '@parlour/tooling/bench';
import { sharedData } from '@parlour/tooling/shared-data';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

// Name the parts to run, or none for those that are quick: freecell, winnable, reference and memory.
// The others are all-freecell and odds.
const asked = process.argv.slice(2);
const wants = (part: string, isQuick = true): boolean =>
  asked.includes(part) || (isQuick && asked.length === 0);
const games = new Map(Object.values(shippedRules).map((rules) => [rules.id, patience(rules)]));
const freeCell = games.get('freecell')!;

function checkWin(match: Match<unknown, PatienceMove>, moves: readonly PatienceMove[]): void {
  for (const move of moves) match.play(0, move);
  if (match.outcome?.winners.length !== 1) throw new Error(`A solution of ${match.game.id} does not win`);
}

/** The numbers of the deals that are not solved, each with its verdict. */
function unsolvedUpTo(last: number): string {
  const found: string[] = [];
  for (let deal = 1; deal <= last; deal++) {
    const { state } = new Match(freeCell, { seed: 1, options: { deal } });
    const { verdict } = solve(freeCell, state, { seconds: Infinity });
    if (verdict !== 'solved') found.push(`${deal} ${verdict}`);
  }
  return found.join(', ');
}

if (wants('freecell')) {
  section('FreeCell deals 1 to 1,000');
  const peer = (): boolean =>
    spawnSync('freecell-solver-range-parallel-solve', ['1', '1000', '500', '-l', 'lg']).status === 0;
  const hasPeer = peer();
  // They take turns of about one length, so that a slow spell of the machine falls on both.
  let [ours, theirs] = [Infinity, Infinity];
  for (let turn = 0; turn < 3; turn++) {
    ours = Math.min(
      ours,
      await time(() => {
        if (unsolvedUpTo(1000)) throw new Error('A deal was not solved');
      }, 1),
    );
    if (hasPeer) theirs = Math.min(theirs, (await time(() => Array.from({ length: 5 }, peer), 1)) / 5);
  }
  report('Parlour', ours, 'ms');
  if (hasPeer) {
    report('fc-solve -l lg', theirs, 'ms');
    report('Parlour over fc-solve', ours / theirs, 'times', { under: 10 });
  } else console.log('  fc-solve is not installed: Debian has it as freecell-solver-bin');
}

if (wants('winnable')) {
  section('Finding a winnable deal, 95th percentile of 200 seeds');
  for (const id of ['klondike', 'klondike-3', 'freecell']) {
    const times: number[] = [];
    for (let seed = 0; seed < 200; seed++)
      times.push(await time(() => winnableSeed(games.get(id)!, `bench ${seed}`), 1));
    report(id, times.sort((a, b) => a - b)[189]!, 'ms', { under: 1000 });
  }
}

const file = wants('reference') && sharedData('patience.jsonl');
if (file) {
  section('The deals that Solvitaire settled');
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const deals: (WrittenDeal & { game: string; verdict: string; ms: number })[] = lines.map((line) =>
    JSON.parse(line),
  );
  let [total, slowest, settled] = [0, 0, 0];
  for (const cards of deals) {
    const game: Patience = games.get(cards.game)!;
    const match = new Match(game, { options: { cards } });
    const start = performance.now();
    const { verdict, moves } = solve(game, match.state);
    const taken = (performance.now() - start) / 1000;
    [total, slowest] = [total + taken, Math.max(slowest, taken)];
    if (verdict === 'unknown') continue;
    if (verdict !== cards.verdict) throw new Error(`Wrong verdict: ${JSON.stringify(cards)}`);
    if (verdict === 'solved') checkWin(match, moves);
    settled++;
  }
  report(`Of ${deals.length}, settled within 10 s each`, (100 * settled) / deals.length, '%', {
    atLeast: 99,
  });
  report('All of them', total, 's', { under: deals.reduce((sum, { ms }) => sum + ms, 0) / 1000 });
  report('The slowest', slowest, 's');
}

if (wants('all-freecell', false)) {
  section('FreeCell deals 1 to 32,000');
  let unsolved = '';
  report('All of them', (await time(() => (unsolved = unsolvedUpTo(32_000)), 1)) / 1000, 's');
  console.log(`  Not solved: ${unsolved}`);
  if (unsolved !== '11982 unsolvable') process.exitCode = 1;
}

if (wants('odds', false)) {
  section('Klondike, drawing three, 1,000 deals');
  const { low, high, unknown } = odds(games.get('klondike-3')!, { deals: 1000 });
  report('Can be won, at least', 100 * low, '%', { under: 81.945 });
  report('Can be won, at most', 100 * high, '%', { atLeast: 81.945 });
  report('Unknown', unknown / 10, '%', { under: 5 });
}

if (wants('memory')) {
  section('Four-suit Spider, until the solver’s memory is full');
  const spider = games.get('spider')!;
  report(
    'Positions',
    solve(spider, new Match(spider, { seed: 1 }).state, { seconds: Infinity }).positions,
    '',
  );
  report('Most memory of this process', process.resourceUsage().maxRSS / 1024, 'MB', { under: 512 });
}
