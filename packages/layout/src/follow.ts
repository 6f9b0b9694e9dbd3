import type { Card, PilesView } from '@cards/deck';

/** A place in a pile, counted from the bottom. */
export interface Spot {
  readonly pile: string;
  readonly index: number;
}

interface Entry extends Spot {
  readonly card: Card | null;
}

const entriesOf = (piles: PilesView): Entry[] =>
  Object.entries(piles).flatMap(([pile, cards]) => cards.map((card, index) => ({ pile, index, card })));

/**
 * Where each card of `after` was in `before`, or undefined if it is new to the table. A card that is seen
 * in both is known by its face. A hidden one has nothing to follow it by, so it is taken to have stayed in
 * its pile if it can, and else to have come from the top of a pile that lost one.
 */
export function followCards(before: PilesView, after: PilesView): Map<string, (Spot | undefined)[]> {
  const origins = new Map(
    Object.entries(after).map(([pile, cards]) => [pile, cards.map((): Spot | undefined => undefined)]),
  );
  const left = new Set(entriesOf(before));
  let waiting = entriesOf(after);

  function pairBy(keyOf: (entry: Entry) => string | null, needsHidden: boolean, topFirst = false): void {
    const groups = new Map<string, Entry[]>();
    // Searched from the end of each list, so the likeliest origin goes last.
    for (const old of topFirst ? left : [...left].reverse()) {
      const key = keyOf(old);
      if (key !== null) (groups.get(key) ?? groups.set(key, []).get(key)!).push(old);
    }
    waiting = waiting.filter((entry) => {
      const key = keyOf(entry);
      const group = (key !== null && groups.get(key)) || [];
      const at = group.findLastIndex((old) => !needsHidden || old.card === null || entry.card === null);
      if (at < 0) return true;
      const [old] = group.splice(at, 1) as [Entry];
      left.delete(old);
      origins.get(entry.pile)![entry.index] = { pile: old.pile, index: old.index };
      return false;
    });
  }

  pairBy(({ pile, card }) => card && `${card} ${pile}`, false);
  pairBy(({ card }) => card, false);
  pairBy(({ pile, index, card }) => (card === null ? `${index} ${pile}` : null), true);
  pairBy(({ pile, card }) => (card === null ? pile : null), true);
  pairBy(({ pile, index }) => `${index} ${pile}`, true);
  // What remains was dealt: round the piles, a card to each.
  waiting.sort((a, b) => a.index - b.index);
  pairBy(() => '', true, true);
  return origins;
}
