<!-- @component A cribbage board: a lane for each side, out along the top and home along the bottom. The back peg marks the score before. -->
<script lang="ts">
  import { flowPhrases } from '@cards/flow';
  import { useSay } from '@parlour/core/internal/svelte';

  interface Props {
    /** A score for each side. */
    totals: readonly number[];
    /** What each side is called. */
    names: readonly string[];
    /** The last hole. Default 121. */
    target?: number;
  }
  const { totals, names, target = 121 }: Props = $props();

  const COLOURS = ['#1459c7', '#c8202b', '#137a36', '#222'];
  const [STEP, GAP, LANE, EDGE] = [6, 3, 7, 16];
  const say = useSay(flowPhrases);
  const street = $derived(Math.ceil((target - 1) / 2));
  const across = (hole: number): number => EDGE + hole * STEP + Math.floor(hole / 5) * GAP;
  const width = $derived(across(street - 1) + 10);
  const height = $derived(2 * totals.length * LANE + 10);

  function spotOf(score: number, side: number): { x: number; y: number } {
    const y = 6.5 + side * LANE;
    if (score <= 0) return { x: 6, y };
    if (score >= target) return { x: 6, y: height - y };
    return score <= street ? { x: across(score - 1), y } : { x: across(2 * street - score), y: height - y };
  }

  let last: { front: number; back: number }[] = [];
  const pegs = $derived(
    (last = totals.map((front, side) => {
      const was = last[side] ?? { front, back: front };
      return front === was.front ? was : { front, back: Math.min(front, was.front) };
    })),
  );
  const holes = $derived(
    totals
      .flatMap((_, side) => Array.from({ length: target + 1 }, (_, score) => spotOf(score, side)))
      .map(({ x, y }) => `M${x} ${y}h0`),
  );
  const label = $derived(
    totals.map((count, side) => say('board.pegs', { name: names[side], count })).join('. '),
  );
</script>

<svg viewBox="0 0 {width} {height}" role="img" aria-label={label}>
  <rect {width} {height} rx="6" fill="var(--pl-wood-light, #e6c48f)" />
  <path d={holes.join('')} stroke="#5a3a1c" stroke-width="2.2" stroke-linecap="round" />
  {#each pegs as { front, back }, side (side)}
    {#each [back, front] as score, place (place)}
      {const { x, y } = $derived(spotOf(score, side))}
      <circle
        r="3.2"
        fill={COLOURS[side]}
        stroke="#fff"
        stroke-width="0.8"
        opacity={place ? 1 : 0.5}
        style:translate="{x}px {y}px"
      />
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: min(100%, var(--pegs-width, 36rem));
    margin: auto;
  }
  @media (prefers-reduced-motion: no-preference) {
    circle {
      transition: translate 400ms;
    }
  }
</style>
