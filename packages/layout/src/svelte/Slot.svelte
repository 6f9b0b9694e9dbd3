<!-- @component The outline of a space, with its sign or words fitted inside. -->
<script lang="ts">
  import type { Box } from '@cards/layout';
  import { boxStyle } from './flights.js';

  const { box, sign = '', isHinted }: { box: Box; sign: string | undefined; isHinted: boolean } = $props();

  // In card widths. A letter is reckoned at 0.7 of its height across, so that the longest word has a line to itself.
  const size = $derived.by(() => {
    const longest = Math.max(...sign.split(/\s+/).map((word) => [...word].length));
    return Math.min(0.45, Math.max(0.12, 1.25 / longest), Math.sqrt(0.85 / sign.length));
  });
</script>

<div
  class={['slot', { hinted: isHinted }]}
  aria-hidden="true"
  data-sign={sign || undefined}
  style={boxStyle(box)}
  style:font-size="{box.width}px"
  style:--size="{size}em"
></div>

<style>
  .slot {
    position: absolute;
    display: grid;
    place-items: center;
    box-sizing: border-box;
    overflow: hidden;
    border: 1.5px solid var(--table-slot, #fff4);
    border-radius: 0.07em;
    background: #0001;
  }
  .slot::after {
    content: attr(data-sign);
    color: var(--table-slot, #fff4);
    font-size: var(--size);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .hinted {
    border-color: var(--table-mark, #ffd35c);
  }
</style>
