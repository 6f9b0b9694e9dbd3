<!-- Mount it to open it. -->
<script>
  import '@parlour/core/theme.css';
  import { Dialog } from '@parlour/core/svelte';

  let isOpen = $state(false);
</script>

<div class="pl-page">
  <button class="pl-button" onclick={() => (isOpen = true)}>Rules</button>
  {#if isOpen}<Dialog title="How to play" onclose={() => (isOpen = false)}>
      <p>Follow suit if you can. The highest card takes the trick.</p>
    </Dialog>{/if}
</div>
