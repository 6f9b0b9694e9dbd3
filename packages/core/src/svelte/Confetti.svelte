<!-- @component One shower of confetti over its positioned parent. It shows nothing under reduced motion. -->
<script lang="ts">
  interface Props {
    /** How many pieces fall. */
    pieces?: number;
  }
  const { pieces = 90 }: Props = $props();
  const colours = ['#ffd35c', '#e5484d', '#fffdf8', '#5b9df9', '#7fd4a6'];
</script>

<div class="confetti" aria-hidden="true">
  {#each { length: pieces }, index (index)}
    <i
      style:left="{Math.random() * 100}%"
      style:background={colours[index % colours.length]}
      style:animation-delay="{Math.random() * 1.4}s"
      style:animation-duration="{2 + Math.random() * 1.6}s"
      style:--drift="{Math.random() * 30 - 15}cqw"
    ></i>
  {/each}
</div>

<style>
  .confetti {
    position: absolute;
    inset: 0;
    z-index: 5;
    overflow: hidden;
    pointer-events: none;
    container-type: size;
  }
  i {
    position: absolute;
    top: -20px;
    width: 8px;
    height: 14px;
    animation: fall ease-in both;
  }
  @keyframes fall {
    to {
      transform: translate(var(--drift), calc(100cqh + 40px)) rotate3d(1, 2, 1, 900deg);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .confetti {
      display: none;
    }
  }
</style>
