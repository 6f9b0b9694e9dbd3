<!-- @component An analogue clock whose hand sweeps once round in a round's time. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';

  interface Props {
    seconds: number;
    fullSeconds: number;
  }
  const { seconds, fullSeconds }: Props = $props();
  const say = useSay();
  const gone = $derived(fullSeconds > 0 ? 1 - seconds / fullSeconds : 1);
</script>

<svg
  viewBox="-50 -50 100 100"
  role="timer"
  aria-label={say('{seconds} seconds left', { seconds })}
  data-seconds={seconds}
  class={{ low: seconds <= 5 }}
>
  <circle r="49" fill="#8a6420" />
  <circle r="46.5" fill="#fffaf0" stroke="#e9c56c" stroke-width="4" />
  <circle class="gone" r="21" pathLength="1" stroke-dasharray="{gone} 1" transform="rotate(-90)" />
  {#each { length: 12 }, mark (mark)}
    <path d="M0-42v{mark % 3 ? 4 : 8}" stroke="#35210c" stroke-width="2" transform="rotate({30 * mark})" />
  {/each}
  <path class="hand" d="M-2.5 6L0-39L2.5 6z" style:rotate="{gone}turn" />
  <circle r="4" fill="#35210c" />
  <text y="29" text-anchor="middle">{seconds}</text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    filter: drop-shadow(0 3px 3px #0007);
  }
  .gone {
    fill: none;
    stroke: #e3d5b5;
    stroke-width: 42;
  }
  .low .gone {
    stroke: #f5b9ac;
  }
  .hand {
    fill: #b3261e;
  }
  text {
    fill: #35210c;
    font: 700 22px var(--pl-font);
  }
  @media (prefers-reduced-motion: no-preference) {
    .hand {
      transition: rotate 0.2s cubic-bezier(0.3, 1.8, 0.6, 1);
    }
  }
</style>
