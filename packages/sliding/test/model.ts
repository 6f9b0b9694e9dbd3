/** Every solvable board of a size with its distance, by breadth-first search. It shares no code with the package. */
export function distances(
  width,
  height,
  goal = Array.from({ length: width * height }, (_, at) => (at + 1) % (width * height)),
) {
  const found = new Map([[goal.join(), 0]]);
  for (const [key, distance] of found) {
    const tiles = key.split(',');
    const blank = tiles.indexOf('0');
    tiles.forEach((tile, at) => {
      if (!touches(width, at, blank)) return;
      const next = tiles.with(blank, tile).with(at, '0').join();
      if (!found.has(next)) found.set(next, distance + 1);
    });
  }
  return found;
}

const touches = (width, a, b) =>
  Math.abs(a - b) === width || (Math.abs(a - b) === 1 && Math.max(a, b) % width !== 0);

/** Whether the moves, each of one step, lead to the goal. */
export function reachesGoal({ width, tiles: start }, moves) {
  const tiles = [...start];
  for (const tile of moves) {
    const [blank, at] = [tiles.indexOf(0), tiles.indexOf(tile)];
    if (at < 0 || !touches(width, at, blank)) return false;
    [tiles[blank], tiles[at]] = [tile, 0];
  }
  return tiles.every((tile, at) => tile === (at + 1) % tiles.length);
}

export function* orders(items) {
  if (items.length === 0) yield [];
  for (const item of items)
    for (const rest of orders(items.filter((other) => other !== item))) yield [item, ...rest];
}
