<!-- @component Asks for notifications of one's turn. A browser allows them only on a secure address. -->
<script lang="ts">
  import type { Shelf } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';

  const { shelf }: { shelf: Shelf } = $props();

  const say = useSay();
  const isPossible = isSecureContext && 'Notification' in window;
  let isOn = $derived(isPossible && shelf.get('notify') === 'yes' && Notification.permission === 'granted');
  let isBlocked = $state(false);

  async function choose(isWanted: boolean): Promise<void> {
    isOn = isWanted;
    isBlocked = isWanted && (await Notification.requestPermission()) !== 'granted';
    isOn = isWanted && !isBlocked;
    shelf.set('notify', isOn ? 'yes' : 'no');
  }
</script>

{#if isPossible}
  <label>
    <input type="checkbox" bind:checked={() => isOn, choose} />{say('Notify me when it is my turn')}
  </label>
  {#if isBlocked}<div class="pl-error" role="alert">
      {say('This browser blocks notifications from this site.')}
    </div>{/if}
{/if}

<style>
  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 2rem;
    font-size: 0.9rem;
  }
</style>
