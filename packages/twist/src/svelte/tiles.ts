import { lettersOf } from '@words/twist';

/** What the board gives either kind of rack. */
export interface RackProps {
  rack: readonly string[];
  /** For the letters' case. */
  language?: string | undefined;
  disabled?: boolean;
  onguess: (word: string) => void;
  onscramble: () => void;
}

/** A capital, unless that would be two letters, as for ß. */
export function capital(letter: string, language?: string): string {
  const upper = letter.toLocaleUpperCase(language);
  return upper.length === letter.length ? upper : letter;
}

const bare = (letter: string): string => letter.normalize('NFD').replace(/\p{M}/gu, '');

/** The free tile that a key means: that letter, or else that letter with an accent. -1 if there is none. */
export function tileFor(letter: string, rack: readonly string[], taken: readonly number[]): number {
  const exact = rack.findIndex((other, at) => other === letter && !taken.includes(at));
  return exact >= 0 ? exact : rack.findIndex((other, at) => bare(other) === letter && !taken.includes(at));
}

/** The tiles that spell what has been typed. The last letter may be only the start of a digraph's tile. */
export function tilesFor(typed: string, rack: readonly string[]): number[] | undefined {
  const taken: number[] = [];
  for (let rest = typed; rest !== '';) {
    const isFree = (tile: string, at: number): boolean => tile.length > 1 && !taken.includes(at);
    const [letter] = lettersOf(rest) as [string];
    const whole = rack.findIndex((tile, at) => isFree(tile, at) && rest.startsWith(tile));
    const single = tileFor(letter, rack, taken);
    const begun = rack.findIndex((tile, at) => isFree(tile, at) && tile.startsWith(rest));
    const tile = [whole, single, begun].find((at) => at >= 0);
    if (tile === undefined) return undefined;
    rest = rest.slice(tile === single && whole < 0 ? letter.length : rack[tile]!.length);
    taken.push(tile);
  }
  return taken;
}

/** For each letter of a new order, the tile that moves there, so that tiles keep their identity. */
export function arrange(tiles: readonly string[], rack: readonly string[]): number[] {
  const order: number[] = [];
  for (const letter of rack) order.push(tileFor(letter, tiles, order));
  return order;
}
