import { report, section } from '@parlour/tooling/bench';
import { execFileSync } from 'node:child_process';

/** Each run has a process of its own, for its peak of memory. Every card is different. */
function measure(cards: number): { seconds: number; megabytes: number } {
  const program = `
    import { readSheet } from '@cards/workshop';
    import { loadFonts } from '@cards/workshop/node';
    import { printCards } from '@cards/workshop/print';
    const rows = Array.from({ length: ${cards} }, (_, at) =>
      \`Card \${at},\${at % 9},Type \${at % 7},sword,\${at % 5},"Draw \${at} cards, then discard one. If it was Gear, gain 2 [coin]."\`);
    const start = performance.now();
    await printCards(await readSheet(['Name,Cost,Type,Icon,Power,Text', ...rows].join('\\n')), { fonts: loadFonts() });
    console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' }),
  );
}

section('Workshop: from CSV to PDF');
const [few, many] = [measure(500), measure(5000)];
report('500 different cards', few.seconds, 's');
report('5,000', many.seconds, 's');
report('  over 500', many.seconds / few.seconds, '×', { under: 10 });
report('  memory', many.megabytes, 'MB', { under: 500 });
