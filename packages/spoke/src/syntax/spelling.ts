import { nearestName } from '@parlour/core/internal';

/** "did you mean 'x'?" for the nearest of `names`, if one is near. */
export function didYouMean(word: string, names: Iterable<string>): string | undefined {
  const best = nearestName(word, names);
  return best && `did you mean '${best}'?`;
}

/** The nearest of `names`, or else a list of them. */
export function suggestAmong(word: string, names: readonly string[]): string {
  const list = names.slice(0, 12).join(', ') + (names.length > 12 ? ', …' : '');
  return didYouMean(word, names) ?? (list ? `it has ${list}` : 'it has none');
}
