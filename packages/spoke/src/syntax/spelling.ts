/** Edits from one word to another, where swapping two neighbours is one edit. */
function distance(a: string, b: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? older[j - 2]! + 1 : Infinity;
      const replaced = previous[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1);
      row.push(Math.min(previous[j]! + 1, row[j - 1]! + 1, replaced, swapped));
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length]!;
}

// These bounds keep a file of ten thousand unknown names quick.
const MOST_CANDIDATES = 300;
const LONGEST_WORD = 40;

/** "did you mean 'x'?" for the nearest of `names`, if one is near. */
export function didYouMean(word: string, names: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  let best: string | undefined;
  let bound = word.length < 3 ? 1 : word.length < 6 ? 2 : 3;
  let tried = 0;
  for (const name of names) {
    if (++tried > MOST_CANDIDATES) break;
    if (name === word || Math.abs(name.length - word.length) >= bound) continue;
    const edits = distance(word.toLowerCase(), name.toLowerCase());
    if (edits < bound) [best, bound] = [name, edits];
  }
  return best && `did you mean '${best}'?`;
}

/** The nearest of `names`, or else a list of them. */
export function suggestAmong(word: string, names: readonly string[]): string {
  const list = names.slice(0, 12).join(', ') + (names.length > 12 ? ', …' : '');
  return didYouMean(word, names) ?? (list ? `it has ${list}` : 'it has none');
}
