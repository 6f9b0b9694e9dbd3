const isAscii = (text: string): boolean => !/[^ -~]/.test(text);

/** One form for a word, whatever its case and however its accents were typed. */
export function fold(text: string): string {
  const lower = text.trim().toLowerCase();
  return isAscii(lower) ? lower : lower.replaceAll('i\u0307', 'i').normalize();
}

/** The tiles of a text: each letter with its accents, in lower case. */
export function lettersOf(text: string): string[] {
  const word = fold(text);
  return isAscii(word) ? word.split('') : (word.replaceAll('ς', 'σ').match(/\P{M}\p{M}*/gu) ?? []);
}

/** Whether `rack` has every letter of `word`, counting repeats. */
export function hasLetters(rack: string, word: string): boolean {
  const left = lettersOf(rack);
  return lettersOf(word).every((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1));
}
