// The cards of a hand history, as the replayer searches them and seats their holder.
import type { HandHistory } from '@cards/poker/history';

const actionsOf = ({ fields: { actions } }: HandHistory): string[] =>
  Array.isArray(actions) ? actions.map(String) : [];
const cardsIn = (text: string): string[] => text.toLowerCase().match(/[2-9tjqka][cdhs]/g) ?? [];

/** The known cards of the board, and then those of each player, in lower case. */
export function holdingsOf(history: HandHistory): string[][] {
  const held: Set<string>[] = [new Set()];
  for (const action of actionsOf(history)) {
    const [, dealt, shown, cards] = /^(?:d db|d dh p(\d+)|p(\d+) sm) (\S+)/.exec(action) ?? [];
    for (const card of cardsIn(cards ?? ''))
      (held[Math.min(99, Number(dealt ?? shown ?? 0))] ??= new Set()).add(card);
  }
  return Array.from(held, (cards) => [...(cards ?? [])]);
}

/** A test of holdings, if the word names cards in any order, as `9h9c` does, or a starting hand, as `99` and `aks` do. */
export function testOf(word: string): ((holdings: readonly string[][]) => boolean) | undefined {
  if (/^([2-9tjqka][cdhs]){2,}$/.test(word))
    return (holdings) => holdings.some((held) => cardsIn(word).every((card) => held.includes(card)));
  const [, first, second, suits] = /^([2-9tjqka])([2-9tjqka])([so]?)$/.exec(word) ?? [];
  if (!first) return undefined;
  const fits = (a: string, b: string): boolean =>
    a !== b && a[0] === first && b[0] === second && (!suits || (a[1] === b[1]) === (suits === 's'));
  return (holdings) => holdings.slice(1).some((held) => held.some((a) => held.some((b) => fits(a, b))));
}

/** The player whose history this is: the one that it names, or else the only one whose first cards are all known. */
export function heroOf(history: HandHistory): number {
  const { _hero: hero } = history.fields;
  if (Number.isInteger(hero) && (hero as number) > 0) return (hero as number) - 1;
  const deals = actionsOf(history).flatMap((action) => [...action.matchAll(/^d dh p(\d+) (\S+)/g)]);
  const known = deals.filter(
    ([, player]) => !deals.some(([, other, cards]) => other === player && cards!.includes('?')),
  );
  return new Set(known.map(([, player]) => player)).size === 1 ? Number(known[0]![1]) - 1 : 0;
}
