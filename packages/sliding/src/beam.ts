import { neighboursOn, stepsBetween, type Board } from './board.js';

interface Node {
  /** One character to a tile, which makes the board its own key. */
  readonly tiles: string;
  readonly blank: number;
  readonly estimate: number;
  readonly parent?: Node;
}

const FIRST_WIDTH = 40;

/** Tiles that are in their own line but out of order must step out of it and back: two moves for each that has to. */
function conflicts(homes: number[]): number {
  const runs = homes.map(() => 1);
  for (let at = 1; at < homes.length; at++) {
    for (let before = 0; before < at; before++)
      if (homes[before]! < homes[at]!) runs[at] = Math.max(runs[at]!, runs[before]! + 1);
  }
  return 2 * (homes.length - Math.max(0, ...runs));
}

/** A short solution of a small solvable board: at each depth, only the most promising boards are kept. */
export function beamSolution(board: Board): number[] {
  const { width, height } = board;
  const neighbours = neighboursOn(board);
  const remembered = new Map<number, number>();

  /** Lines are the rows, and then the columns. */
  function lineCost(tiles: string, line: number): number {
    const isRow = line < height;
    const [start, step, length] = isRow ? [line * width, 1, width] : [line - height, width, height];
    let key = line;
    for (let at = 0; at < 4; at++) key = 16 * key + (at < length ? tiles.charCodeAt(start + at * step) : 0);
    let cost = remembered.get(key);
    if (cost === undefined) {
      const homes = Array.from({ length }, (_, at) => tiles.charCodeAt(start + at * step) - 1);
      cost = conflicts(
        homes.filter(
          (home) => home >= 0 && (isRow ? Math.floor(home / width) === line : home % width === start),
        ),
      );
      remembered.set(key, cost);
    }
    return cost;
  }

  function moved(parent: Node, from: number): Node {
    const { tiles: old, blank } = parent;
    const [low, high] = from < blank ? [from, blank] : [blank, from];
    const tiles = old.slice(0, low) + old[high] + old.slice(low + 1, high) + old[low] + old.slice(high + 1);
    const home = old.charCodeAt(from) - 1;
    // Only the tile's own line across the move can gain or lose a conflict.
    const line = high - low === 1 ? height + (home % width) : Math.floor(home / width);
    const change =
      stepsBetween(width, blank, home) -
      stepsBetween(width, from, home) +
      lineCost(tiles, line) -
      lineCost(old, line);
    return { tiles, blank: from, estimate: parent.estimate + change, parent };
  }

  const tiles = String.fromCharCode(...board.tiles);
  let estimate = board.tiles.reduce(
    (sum, tile, at) => sum + (tile ? stepsBetween(width, at, tile - 1) : 0),
    0,
  );
  for (let line = 0; line < width + height; line++) estimate += lineCost(tiles, line);

  // A beam can run into dead ends alone. A wider one is then tried, which in the end is a full search.
  for (let kept = FIRST_WIDTH; ; kept *= 4) {
    const seen = new Set([tiles]);
    let beam: Node[] = [{ tiles, blank: board.tiles.indexOf(0), estimate }];
    while (beam[0] && beam[0].estimate > 0) {
      const next: Node[][] = [];
      for (const node of beam) {
        for (const from of neighbours[node.blank]!) {
          if (from === node.parent?.blank) continue;
          const child = moved(node, from);
          (next[child.estimate] ??= []).push(child);
        }
      }
      beam = [];
      for (const node of next.flat())
        if (seen.size < seen.add(node.tiles).size && beam.push(node) === kept) break;
    }
    const moves: number[] = [];
    for (let node = beam[0]; node?.parent; node = node.parent)
      moves.push(node.parent.tiles.charCodeAt(node.blank));
    if (beam[0]) return moves.reverse();
  }
}
