<!-- @component A link as a QR code. It is dark on light in any theme, which is what cameras read. -->
<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { encode } from 'uqr';

  const { text }: { text: string } = $props();

  const say = useSay();
  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg
  viewBox="0 0 {size} {size}"
  role="img"
  aria-label={say('The link as a QR code')}
  shape-rendering="crispEdges"
>
  <rect width={size} height={size} fill="#fff" />
  <path d={squares} />
</svg>

<style>
  svg {
    display: block;
    width: 9rem;
    border: 1px solid var(--pl-line);
    border-radius: 8px;
  }
</style>
