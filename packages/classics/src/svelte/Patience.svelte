<!-- @component The common board of patience, as a file that a standalone build can wrap. -->
<script lang="ts">
  import { PatienceBoard } from '@cards/patience/svelte';
  import type { ComponentProps } from 'svelte';

  const props: ComponentProps<typeof PatienceBoard> = $props();
</script>

<PatienceBoard {...props} />
