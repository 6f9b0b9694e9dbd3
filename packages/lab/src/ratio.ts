/** A measured value, with the interval that holds the true one 95 times in 100. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/**
 * Sums from which a mean and its error follow. Matches that share a deal are not independent, so each deal adds one
 * amount `x` with its weight `n`. Sums of separate runs can be added together.
 */
export type Ratio = [deals: number, x: number, n: number, xx: number, xn: number, nn: number];

export const Z95 = 1.96;

export const ratioOf = (x: number, n: number): Ratio => [1, x, n, x * x, x * n, n * n];

function errorOf([deals, x, n, xx, xn, nn]: Ratio): number {
  if (deals < 2) return Infinity;
  const mean = x / n;
  return Math.sqrt((Math.max(0, xx - 2 * mean * xn + mean * mean * nn) * deals) / (deals - 1)) / n;
}

/** Student's t for a normal quantile, by the first terms of Fisher's series. */
const widened = (z: number, deals: number): number =>
  z + (z ** 3 + z) / (4 * deals) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * deals ** 2);

/** With fewer than two deals, the interval is the value alone. */
export function meanOf(ratio: Ratio | undefined): Estimate {
  if (!ratio?.[2]) return { value: 0, low: 0, high: 0 };
  const value = ratio[1] / ratio[2];
  const margin = ratio[0] < 2 ? 0 : widened(Z95, ratio[0] - 1) * errorOf(ratio);
  return { value, low: value - margin, high: value + margin };
}

/** Wilson's interval, for as many independent matches as would give the error that was measured. */
export function shareOf(ratio: Ratio | undefined): Estimate {
  if (!ratio?.[2]) return { value: 0, low: 0, high: 1 };
  const value = Math.min(1, Math.max(0, ratio[1] / ratio[2]));
  const variance = errorOf(ratio) ** 2;
  const size = variance > 1e-12 && variance < Infinity ? (value * (1 - value)) / variance : ratio[0];
  const pull = Z95 ** 2 / size;
  const middle = (value + pull / 2) / (1 + pull);
  const margin = (Z95 * Math.sqrt((value * (1 - value) + pull / 4) / size)) / (1 + pull);
  return {
    value,
    low: Math.max(0, Math.min(value, middle - margin)),
    high: Math.min(1, Math.max(value, middle + margin)),
  };
}

/** Whether a mean differs from `usual`, when it is one of so many that are all being looked at. */
export function standsOut(ratio: Ratio | undefined, usual: number, among: number, risk = 0.05): boolean {
  if (!ratio?.[2] || ratio[0] < 10) return false;
  // Abramowitz and Stegun's 26.2.23 gives the quantile, for Bonferroni's share of the risk.
  const t = Math.sqrt(-2 * Math.log(risk / among / 2));
  const z =
    t -
    (2.515517 + 0.802853 * t + 0.010328 * t * t) / (1 + 1.432788 * t + 0.189269 * t * t + 0.001308 * t ** 3);
  return Math.abs(ratio[1] / ratio[2] - usual) > Math.max(1e-9, widened(z, ratio[0] - 1) * errorOf(ratio));
}
