import { distance } from 'fastest-levenshtein';

// These bounds keep a file of ten thousand unknown names quick.
const MOST_CANDIDATES = 300;
const LONGEST_WORD = 64;

const lettersOf = (word: string): string => [...word].sort().join('');

/** Edits from one word to another, where two letters that changed places are one slip. */
function slips(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && lettersOf(a) === lettersOf(b) ? 1 : edits;
}

/** The one of `names` that `word` is most likely a misspelling of, if any is near. Case is free. */
export function nearestName(word: string, names: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  let best: string | undefined;
  let bound = word.length < 3 ? 1 : word.length < 6 ? 2 : 3;
  let tried = 0;
  for (const name of names) {
    if (++tried > MOST_CANDIDATES) break;
    if (name === word || Math.abs(name.length - word.length) >= bound) continue;
    const count = slips(word.toLowerCase(), name.toLowerCase());
    if (count < bound) [best, bound] = [name, count];
  }
  return best;
}

/** Words to end a message with, as in `; did you mean 'trump'?`. Empty if no name is near, or `word` is not text. */
export function suggestion(word: unknown, names: Iterable<string>): string {
  const nearest = typeof word === 'string' && nearestName(word, names);
  return nearest ? `; did you mean '${nearest}'?` : '';
}
