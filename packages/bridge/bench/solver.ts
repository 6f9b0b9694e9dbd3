import { formatDeal, solveTable } from '@cards/bridge/solver';
import { shuffle, standardDeck } from '@cards/deck';
import { createRandom } from '@parlour/core';
import { report, section } from '@parlour/tooling/bench';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const [ROUNDS, DEALS_A_ROUND] = [6, 10];

/** Debian's `libdds-dev`, behind a few lines of C++. */
function buildPeer(): string | undefined {
  const [source, folder] = ['dds.cpp', '../.scratch'].map((name) =>
    fileURLToPath(new URL(name, import.meta.url)),
  );
  mkdirSync(folder!, { recursive: true });
  try {
    execFileSync('g++', ['-O2', source!, '-ldds', '-o', `${folder}/dds`], { stdio: 'ignore' });
    return `${folder}/dds`;
  } catch {
    console.log('  DDS is left out: it needs g++ and libdds-dev');
    return undefined;
  }
}

section(`Double-dummy tables of ${ROUNDS * DEALS_A_ROUND} random deals, on one thread, in processor time`);
const [peer, random] = [buildPeer(), createRandom('tables')];
let [ours, theirs] = [0, 0];
// The two take turns, so that a busy machine slows both alike.
for (let round = 0; round < ROUNDS; round++) {
  const deals = Array.from({ length: DEALS_A_ROUND }, () => {
    const cards = shuffle(standardDeck(), random);
    return formatDeal([0, 13, 26, 39].map((start) => cards.slice(start, start + 13)));
  });
  const start = process.cpuUsage();
  for (const deal of deals) solveTable(deal);
  const { user, system } = process.cpuUsage(start);
  ours += (user + system) / 1000;
  if (peer) theirs += Number(execFileSync(peer, { input: `${deals.join('\n')}\n` }));
}
report('solveTable', ours / ROUNDS / DEALS_A_ROUND, 'ms');
if (peer) {
  report('DDS', theirs / ROUNDS / DEALS_A_ROUND, 'ms');
  report('Our time over that of DDS', ours / theirs, '×', { under: 3 });
}
report('Peak memory of the whole process', process.resourceUsage().maxRSS / 1024, 'MB', { under: 256 });
