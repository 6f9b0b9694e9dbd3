import { neighboursOn, stepsBetween, swapped, type Board } from './board.js';

interface Node {
  /** One character to a tile, which makes the board its own key. */
  readonly tiles: string;
  readonly blank: number;
  readonly estimate: number;
  readonly parent?: Node;
}

const FIRST_WIDTH = 40;

/** A short solution of a small solvable board: at each depth, only the most promising boards are kept. */
export function beamSolution(board: Board, firstWidth = FIRST_WIDTH): number[] {
  const { width, height } = board;
  const neighbours = neighboursOn(board);
  const rows = board.tiles.map((_, at) => Math.floor(at / width));
  const columns = board.tiles.map((_, at) => height + (at % width));

  /**
   * Tiles that are in their own line but out of order must step out of it and back: two moves for each that
   * has to. Lines are the rows, and then the columns.
   */
  function lineCost(tiles: string, line: number): number {
    const isRow = line < height;
    const lines = isRow ? rows : columns;
    const step = isRow ? 1 : width;
    const end = isRow ? (line + 1) * width : tiles.length;
    let cost = 0;
    // Patience sorting, with a bit for the top of each pile. A tile that starts no pile is out of order.
    for (let tops = 0, at = isRow ? line * width : line - height; at < end; at += step) {
      const home = tiles.charCodeAt(at) - 1;
      if (home < 0 || lines[home] !== line) continue;
      const above = tops & (-1 << home);
      if (above !== 0) cost += 2;
      tops ^= (above & -above) | (1 << home);
    }
    return cost;
  }

  function moved(parent: Node, from: number): Node {
    const { tiles: old, blank } = parent;
    const tiles = swapped(old, from, blank);
    const home = old.charCodeAt(from) - 1;
    // Only the tile's own line across the move can gain or lose a conflict.
    const across = Math.abs(from - blank) === 1 ? columns : rows;
    const line = across[home]!;
    const now = across[blank]! - line;
    const was = across[from]! - line;
    let change = now * now < was * was ? -1 : 1;
    if (now === 0 || was === 0) change += lineCost(tiles, line) - lineCost(old, line);
    return { tiles, blank: from, estimate: parent.estimate + change, parent };
  }

  const tiles = String.fromCharCode(...board.tiles);
  let estimate = board.tiles.reduce(
    (sum, tile, at) => sum + (tile ? stepsBetween(width, at, tile - 1) : 0),
    0,
  );
  for (let line = 0; line < width + height; line++) estimate += lineCost(tiles, line);

  // A beam can run into dead ends alone. A wider one is then tried, which in the end is a full search.
  for (let kept = firstWidth; ; kept *= 4) {
    const seen = new Set([tiles]);
    let beam: Node[] = [{ tiles, blank: board.tiles.indexOf(0), estimate }];
    while (beam[0] && beam[0].estimate > 0) {
      const next: Node[][] = [];
      // A move takes at most three off the estimate.
      const least = beam[0].estimate - 3;
      for (const node of beam) {
        for (const from of neighbours[node.blank]!) {
          if (from === node.parent?.blank) continue;
          const child = moved(node, from);
          (next[child.estimate - least] ??= []).push(child);
        }
      }
      beam = [];
      for (const node of ([] as Node[]).concat(...next.filter(Boolean)))
        if (seen.size < seen.add(node.tiles).size && beam.push(node) === kept) break;
    }
    const moves: number[] = [];
    for (let node = beam[0]; node?.parent; node = node.parent)
      moves.push(node.parent.tiles.charCodeAt(node.blank));
    if (beam[0]) return moves.reverse();
  }
}
