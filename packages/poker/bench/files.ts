import { readHistories, writeHistories } from '@cards/poker/history';
import { report, section } from '@parlour/tooling/bench';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CASH, STEAL, TOURNAMENT } from '../test/stars-hands.js';

const BIN = fileURLToPath(new URL('../bin/poker.js', import.meta.url));
const AT_EXIT = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Twenty hands: fifteen that end in an all-in on the turn, four steals, and one all-in before the flop. */
const SESSION = [...Array<string>(15).fill(CASH), ...Array<string>(4).fill(STEAL), TOURNAMENT].join('\n\n');

/** Each hand gets a number of its own, since a repeated one is not counted. */
function numbered(text: string): string {
  let number = 0;
  return text.replace(/(Hand #|^hand = )\d+/gm, (_, lead) => `${lead}${++number}`);
}

function runStats(file: string): { seconds: number; megabytes: number } {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', AT_EXIT, BIN, 'stats', file], {
    encoding: 'utf8',
  });
  if (status !== 0 || !/^\d+\n$/.test(stderr)) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, megabytes: (Number(stderr) * 1024) / 1e6 };
}

export function benchFiles(): void {
  const folder = mkdtempSync(join(tmpdir(), 'poker-bench-'));
  const formats = {
    PokerStars: SESSION.replaceAll('\n', '\r\n'),
    PHH: writeHistories(readHistories(SESSION)),
  };
  try {
    for (const [format, text] of Object.entries(formats)) {
      section(`poker stats on a file of ${format}, in a new process`);
      const [few, many] = [25_000, 100_000].map((hands) => {
        writeFileSync(join(folder, 'hands'), numbered(`${text}\n`.repeat(hands / 20)));
        return runStats(join(folder, 'hands'));
      });
      report('100,000 hands', 100_000 / many!.seconds, 'hands/s');
      report('time for each hand, 100,000 over 25,000', many!.seconds / few!.seconds / 4, 'times', {
        under: 1.5,
      });
      report('most memory', many!.megabytes, 'MB', { under: 500 });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
