<!--
  @component The 169 kinds of hold'em hand: pairs on the diagonal, suited hands above it and offsuit below.
  Click, drag or press Space to put hands in the range or take them out.
-->
<script lang="ts">
  import { formatRange, parseRange, type Combo } from '@cards/poker';
  import { moveInGrid } from './keys.js';

  interface Props {
    /** Such as `QQ+,AKs`. Text that is not a range is left alone, and can't be painted until it is mended. */
    range?: string;
    /** The weight that is painted, from 0 to 1. */
    weight?: number;
    /** Leaves out the twos to the fives. */
    shortDeck?: boolean;
  }
  let { range = $bindable(''), weight = 1, shortDeck = false }: Props = $props();

  const ORDER = 'AKQJT98765432';
  const ranks = $derived([...ORDER.slice(0, shortDeck ? 9 : 13)]);
  const labels = $derived(
    ranks.flatMap((row, y) =>
      ranks.map((column, x) => (x === y ? row + row : x > y ? `${row}${column}s` : `${column}${row}o`)),
    ),
  );
  const labelOf = ({ cards: [a = '', b = ''] }: Combo): string =>
    a[0]! + b[0]! + (a[0] === b[0] ? '' : a[1] === b[1] ? 's' : 'o');

  const parsed = $derived.by(() => {
    try {
      return parseRange(range, { game: 'holdem' });
    } catch {
      return undefined;
    }
  });
  const isLocked = $derived(!parsed || parsed.some(({ cards }) => cards.length !== 2));
  const combos = $derived(isLocked ? [] : parsed!);
  const shares = $derived.by(() => {
    const sums: Record<string, number> = {};
    for (const combo of combos)
      sums[labelOf(combo)] = (sums[labelOf(combo)] ?? 0) + Math.min(1, combo.weight);
    return labels.map((label) => (sums[label] ?? 0) / (label[2] === 's' ? 4 : label[2] === 'o' ? 12 : 6));
  });

  let focused = $state(0);
  /** The present drag: the weight that it paints, where it began, and the text before it. */
  let stroke: { value: number; first: number; before: string } | undefined;
  const isPainted = (cell: number, value: number): boolean => Math.abs(shares[cell]! - value) < 1e-9;
  const flipped = (cell: number): number => (isPainted(cell, weight) ? 0 : weight);

  function paint(cell: number, value: number): void {
    if (isLocked || isPainted(cell, value)) return;
    const label = labels[cell]!;
    range = formatRange([
      ...combos.filter((combo) => labelOf(combo) !== label),
      ...parseRange(`${label}:${value}`),
    ]);
  }

  function press(event: PointerEvent & { currentTarget: HTMLElement }, cell: number): void {
    if (event.button !== 0) return;
    // A finger is captured by the cell that it lands on, and would enter no other.
    event.currentTarget.releasePointerCapture(event.pointerId);
    stroke = { value: flipped(cell), first: cell, before: range };
    // A finger may be starting to scroll, so it paints only once it lifts or moves sideways.
    if (event.pointerType !== 'touch') drag(cell);
  }

  function drag(cell = stroke?.first): void {
    if (stroke) for (const each of [stroke.first, cell!]) paint(each, stroke.value);
  }

  function cancel(): void {
    if (stroke && range !== stroke.before) range = stroke.before;
    stroke = undefined;
  }
</script>

<svelte:window onpointerup={() => (drag(), (stroke = undefined))} onpointercancel={cancel} />

{#if isLocked}<p>Mend or clear the range, to paint it here.</p>{/if}
<div
  class={['grid', { locked: isLocked }]}
  role="toolbar"
  tabindex="-1"
  aria-label="Range"
  style:--columns={ranks.length}
  onkeydown={(event) => moveInGrid(event, ranks.length)}
>
  {#each labels as label, cell (label)}
    {const share = $derived(shares[cell]!)}
    <button
      class={{ pair: label.length === 2, suited: label[2] === 's' }}
      aria-pressed={share > 0.999 ? true : share > 0 ? 'mixed' : false}
      aria-disabled={isLocked}
      tabindex={cell === focused % labels.length ? 0 : -1}
      style:--share="{100 * share}%"
      onfocus={() => (focused = cell)}
      onpointerdown={(event) => press(event, cell)}
      onpointerenter={() => cell !== stroke?.first && drag(cell)}
      onclick={({ detail }) => detail === 0 && paint(cell, flipped(cell))}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 1px;
    container-type: inline-size;
    touch-action: pan-y;
    user-select: none;
  }
  .locked {
    opacity: 0.4;
  }
  p {
    margin: 0;
  }
  button {
    --fill: light-dark(#f5c33b, #8a6410);
    aspect-ratio: 1;
    padding: 0;
    color: var(--pl-ink);
    background: linear-gradient(to top, var(--fill) var(--share), transparent 0)
      var(--empty, var(--pl-sunken));
    border: 0;
    border-radius: 3px;
    font: 500 calc(35cqw / var(--columns)) / 1 var(--pl-font);
    cursor: pointer;
  }
  button:focus-visible {
    z-index: 1;
  }
  .suited {
    --empty: light-dark(#dde9dc, #1c2b24);
  }
  .pair {
    --empty: light-dark(#cfdcee, #24344b);
    font-weight: 700;
  }
</style>
