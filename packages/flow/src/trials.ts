const [FEWEST_DEALS, MOST_DEALS, USUAL_DEALS] = [4, 2000, 100];
/** A move is dropped once it trails the best by this many standard errors. */
const HOPELESS = 2.5;

export interface Trials<Move> {
  /** The first is played unless another is convincingly better. */
  readonly moves: readonly Move[];
  /** Imagines a deal, and gives what any move is worth in it. */
  readonly imagine: () => (move: Move) => number;
  /** The lead, in standard errors, that overrules the first move. */
  readonly convincing: number;
  /** Milliseconds. */
  readonly time?: number | undefined;
  /** Default: as many as fit in the time, or 100 if there is none. */
  readonly deals?: number | undefined;
}

/** By how many standard errors one move's results beat another's, over the same deals. */
function margin(results: readonly number[], others: readonly number[]): number {
  let [sum, squares] = [0, 0];
  results.forEach((result, deal) => {
    sum += result - others[deal]!;
    squares += (result - others[deal]!) ** 2;
  });
  return sum === 0 ? 0 : sum / Math.sqrt(Math.max(1e-9, squares - sum ** 2 / results.length));
}

/** Tries each move in the same imagined deals, drops the hopeless ones on the way, and gives the best. */
export function bestByTrials<Move>({ moves, imagine, convincing, time, deals }: Trials<Move>): Move {
  const start = performance.now();
  let rivals = moves.map((move) => ({ move, results: [] as number[], sum: 0 }));
  const usual = rivals[0]!;
  let best = usual;

  const most = deals ?? (time === undefined ? USUAL_DEALS : MOST_DEALS);
  for (let count = 1; count <= most && rivals.length > 1; count++) {
    const worthOf = imagine();
    for (const rival of rivals) rival.sum += rival.results[rival.results.push(worthOf(rival.move)) - 1]!;
    best = rivals.reduce((leader, rival) => (rival.sum > leader.sum ? rival : leader));
    if (count >= 16 && count % 8 === 0) {
      rivals = rivals.filter((rival) => rival === usual || margin(best.results, rival.results) < HOPELESS);
    }
    // It stops if two more deals would not fit, which leaves room for one that is slow.
    const spent = performance.now() - start;
    if (time !== undefined && spent + (2 * spent) / count + 1 > time) break;
  }
  const isConvinced = best.results.length >= FEWEST_DEALS && margin(best.results, usual.results) > convincing;
  return (isConvinced ? best : usual).move;
}
