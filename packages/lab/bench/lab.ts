import { report, section } from '@parlour/tooling/bench';
import { execFileSync } from 'node:child_process';

/** Each run has a process of its own, for its peak of memory. */
function measure(matches: number, threads: number): { rate: number; megabytes: number } {
  const settings = JSON.stringify({ matches, threads, set: { deals: 1 } });
  const program = `
    import { playtestFile } from '@parlour/lab/node';
    const start = performance.now();
    await playtestFile('games.js#euchre', ${settings});
    console.log(JSON.stringify({ rate: ${1000 * matches} / (performance.now() - start), megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', program], {
      cwd: import.meta.dirname,
      encoding: 'utf8',
    }),
  );
}

section('The lab: deals of Euchre by normal bots');
const [one, two, few] = [measure(20_000, 1), measure(20_000, 2), measure(2000, 2)];
report('One thread', one.rate, 'matches/s');
report('Two threads over one', two.rate / one.rate, '×', { atLeast: 1.6 });
report('Memory for 20,000 matches', two.megabytes, 'MB');
report('  over that for 2,000', two.megabytes / few.megabytes, '×', { under: 1.1 });
