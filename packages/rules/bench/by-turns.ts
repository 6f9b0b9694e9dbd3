import { rate } from '@parlour/tooling/bench';

/** The best rate of each engine. They take turns, so that a busy moment does not fall on one alone. */
export async function byTurns<Input>(
  inputs: readonly Input[],
  ...engines: ((input: Input) => unknown)[]
): Promise<number[]> {
  const best = engines.map(() => 0);
  for (let turn = 0; turn < 6; turn++) {
    for (const [at, run] of engines.entries()) {
      const batch = (): number => (inputs.forEach(run), inputs.length);
      best[at] = Math.max(best[at]!, await rate(batch, { rounds: 3, milliseconds: 50 }));
    }
  }
  return best;
}
