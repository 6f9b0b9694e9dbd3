/** What the trainer knows of one hand of the present match. It has no `cost` until the draw. */
export interface Tallied {
  readonly hand: number;
  readonly dealt: string;
  readonly cost?: number | undefined;
}

const MOST_KEPT = 5000;

export function readTally(text = '[]'): Tallied[] {
  try {
    return (JSON.parse(text) as Tallied[]).filter(
      ({ hand, cost = 0 }) => Number.isInteger(hand) && Number.isFinite(cost),
    );
  } catch {
    return [];
  }
}

/** The tally up to the hand now showing. A board is not told which match it is in, so other cards mean another. */
export function withHand(tally: readonly Tallied[], now: Tallied): Tallied[] {
  const known = tally.find(({ hand }) => hand === now.hand);
  const isSameMatch = known ? known.dealt === now.dealt : tally.at(-1)?.hand === now.hand - 1;
  return [...(isSameMatch ? tally.filter(({ hand }) => hand < now.hand) : []), now].slice(-MOST_KEPT);
}
