/** What the board gives either kind of rack. */
export interface RackProps {
  rack: readonly string[];
  disabled?: boolean;
  onguess: (word: string) => void;
  onscramble: () => void;
}

/** A capital, unless that would be two letters, as for ß. */
export const capital = (letter: string): string =>
  letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;

const bare = (letter: string): string => letter.normalize('NFD').replace(/\p{M}/gu, '');

/** The free tile that a key means: that letter, or else that letter with an accent. -1 if there is none. */
export function tileFor(letter: string, rack: readonly string[], taken: readonly number[]): number {
  const exact = rack.findIndex((other, at) => other === letter && !taken.includes(at));
  return exact >= 0 ? exact : rack.findIndex((other, at) => bare(other) === letter && !taken.includes(at));
}

/** For each letter of a new order, the tile that moves there, so that tiles keep their identity. */
export function arrange(tiles: readonly string[], rack: readonly string[]): number[] {
  const order: number[] = [];
  for (const letter of rack) order.push(tileFor(letter, tiles, order));
  return order;
}
