<!-- @component The tray of tiles, as large as its parent allows. It reports a click, a swipe or an arrow key as the tile to slide. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { isSolved, movableTiles, type Board } from '@puzzles/sliding';

  interface Props {
    /** The position to show. */
    board: Board;
    /** The URL of a picture to cut into the tiles. */
    picture?: string;
    /** A tile to point out. */
    hint?: number;
    /** Whether the arrow keys work wherever the focus is. */
    keys?: boolean;
    /** The player wants this tile slid. */
    onslide?: (tile: number) => void;
  }
  const { board, picture, hint, keys = true, onslide }: Props = $props();
  const say = useSay();

  const SWIPE = 18;
  const { width, height, tiles } = $derived(board);
  const movable = $derived(movableTiles(board));
  const columnOf = (place: number): number => place % width;
  const rowOf = (place: number): number => Math.floor(place / width);

  let press: { readonly x: number; readonly y: number; readonly tile: number; wasSwipe: boolean } | undefined;

  /** Slides the tile under the finger if it goes that way, and else the one next to the blank that does. */
  function push(across: number, down: number, touched = 0): void {
    const blank = tiles.indexOf(0);
    const goes = (place: number): boolean =>
      Math.sign(columnOf(blank) - columnOf(place)) === across &&
      Math.sign(rowOf(blank) - rowOf(place)) === down;
    const place = [tiles.indexOf(touched), blank - across - down * width].find(
      (one) => tiles[one] && goes(one),
    );
    if (place !== undefined) onslide?.(tiles[place]!);
  }

  function onpointerdown({ clientX: x, clientY: y, target }: PointerEvent): void {
    press = { x, y, tile: Number((target as HTMLElement).closest('button')?.value ?? 0), wasSwipe: false };
  }

  function onpointermove({ clientX, clientY, buttons }: PointerEvent): void {
    if (!press || press.wasSwipe || buttons === 0) return;
    const [dx, dy] = [clientX - press.x, clientY - press.y];
    if (Math.hypot(dx, dy) < SWIPE) return;
    press.wasSwipe = true;
    if (Math.abs(dx) > Math.abs(dy)) push(Math.sign(dx), 0, press.tile);
    else push(0, Math.sign(dy), press.tile);
  }

  function onclick(event: MouseEvent, tile: number): void {
    if (!(press?.wasSwipe && event.detail > 0) && movable.includes(tile)) onslide?.(tile);
  }

  function onkeydown(event: KeyboardEvent): void {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (
      !keys ||
      !way ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      (event.target as Element).closest?.('input, textarea, select')
    )
      return;
    event.preventDefault();
    push(way[0]!, way[1]!);
  }
</script>

<svelte:window {onkeydown} />

<div class="room">
  <div
    class={['tray', { pictured: picture, solved: isSolved(board) }]}
    role="group"
    aria-label={say('Tiles. An arrow key slides one that way, into the blank.')}
    style:--across={width}
    style:--down={height}
    {onpointerdown}
    {onpointermove}
  >
    {#each { length: tiles.length - 1 }, index (index)}
      {const tile = index + 1}
      {const home = $derived(board.goal?.indexOf(tile) ?? index)}
      {const place = $derived(tiles.indexOf(tile))}
      <button
        value={tile}
        class={{ home: place === home, hinted: tile === hint, movable: movable.includes(tile) }}
        tabindex="-1"
        aria-label={say('Tile {tile}, row {row}, column {column}', {
          tile,
          row: rowOf(place) + 1,
          column: columnOf(place) + 1,
        })}
        style:translate="{100 * columnOf(place)}% {100 * rowOf(place)}%"
        onclick={(event) => onclick(event, tile)}
      >
        <span class="face">
          {#if picture}
            <img
              src={picture}
              alt=""
              draggable="false"
              style:left="{-100 * columnOf(home)}%"
              style:top="{-100 * rowOf(home)}%"
            />
          {/if}
          <span class="number">{tile}</span>
        </span>
      </button>
    {/each}
    {#if picture && isSolved(board)}<img class="whole" src={picture} alt={say('The finished puzzle')} />{/if}
  </div>
</div>

<style>
  .room {
    display: grid;
    place-items: center;
    height: 100%;
    container-type: size;
  }
  .tray {
    --cell: min((100cqw - 28px) / var(--across), (100cqh - 28px) / var(--down), 190px);
    position: relative;
    box-sizing: content-box;
    width: calc(var(--cell) * var(--across));
    height: calc(var(--cell) * var(--down));
    border: 10px solid var(--pl-wood);
    border-radius: 14px;
    background: #2b1a0d;
    box-shadow: var(--pl-shadow);
    touch-action: none;
    user-select: none;
  }
  button {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--cell);
    height: var(--cell);
    padding: calc(var(--cell) * 0.02);
    border: 0;
    background: none;
    transition: translate 130ms ease-out;
  }
  .movable {
    cursor: pointer;
  }
  .face {
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    overflow: hidden;
    border-radius: 9%;
    color: #3a2410;
    background: var(--pl-wood-light);
    box-shadow:
      inset 0 2px 0 #fff6,
      inset 0 -3px 0 #0003;
    font: 700 calc(var(--cell) * 0.44) / 1 var(--pl-font);
  }
  .home .face {
    background: #fbf0d5;
  }
  .hinted {
    z-index: 1;
  }
  .hinted .face {
    outline: 4px solid #2f7df6;
    outline-offset: -2px;
  }
  img {
    position: absolute;
    width: calc(100% * var(--across));
    height: calc(100% * var(--down));
    object-fit: cover;
  }
  .whole {
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .pictured .face {
    border-radius: 3%;
  }
  .pictured .number {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0.2em 0.3em;
    color: #fff;
    background: #000b;
    border-bottom-right-radius: 5px;
    font-size: max(10px, 0.32em);
  }
  @media (prefers-reduced-motion: reduce) {
    button {
      transition: none;
    }
  }
</style>
