import { build } from 'esbuild';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';

const show = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Starts a group of figures, and names the machine. */
export function section(title: string): void {
  console.log(`\n${title}  [${cpus()[0]?.model}, Node ${process.versions.node}]`);
}

/**
 * Operations a second: the best of several rounds after a warm-up, since noise only ever slows a round.
 * `batch` does some work and returns how many operations that was.
 */
export async function rate(
  batch: () => number | Promise<number>,
  { rounds = 5, milliseconds = 300 } = {},
): Promise<number> {
  let best = 0;
  for (let round = 0; round <= rounds; round++) {
    const start = performance.now();
    let operations = 0;
    do {
      const done = batch();
      operations += typeof done === 'number' ? done : await done;
    } while (performance.now() - start < milliseconds);
    if (round > 0) best = Math.max(best, (1000 * operations) / (performance.now() - start));
  }
  return best;
}

/** Milliseconds for one call of `work`: the best of `rounds`. */
export async function time(work: () => unknown, rounds = 5): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

/** Prints a figure, and whether it meets its goal. A missed goal makes the run exit non-zero. */
export function report(
  name: string,
  value: number,
  unit: string,
  goal?: { readonly atLeast: number } | { readonly under: number },
): void {
  let verdict = '';
  if (goal) {
    const met = 'atLeast' in goal ? value >= goal.atLeast : value < goal.under;
    const bound = 'atLeast' in goal ? `at least ${show(goal.atLeast)}` : `under ${show(goal.under)}`;
    verdict = `${met ? 'met' : 'MISSED'}: ${bound}`;
    if (!met) process.exitCode = 1;
  }
  console.log(`  ${name.padEnd(56)} ${show(value).padStart(13)} ${unit.padEnd(10)} ${verdict}`.trimEnd());
}

/** Kilobytes (1,000 bytes) of a snippet once bundled, minified and gzipped, resolved from the working directory. */
export async function bundleSize(source: string): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    tsconfigRaw: {},
  });
  return gzipSync(outputFiles[0]!.contents, { level: 9 }).length / 1000;
}
