<!-- @component The host's choices: the clock, and whether the lobby shows the table. -->
<script lang="ts">
  import type { TableSettings } from '@parlour/client';
  import { CLOCKS } from '@parlour/client/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { CLOCK_NAMES } from './status.js';

  const {
    clock,
    isListed,
    onchange,
  }: TableSettings & { onchange: (change: Partial<TableSettings>) => void } = $props();

  const say = useSay();
</script>

<label>
  {say('Clock')}
  <select class="pl-input" bind:value={() => clock, (clock) => onchange({ clock })}>
    {#each CLOCKS as one (one)}<option value={one}>{say(CLOCK_NAMES[one])}</option>{/each}
  </select>
</label>
<label>
  {say('List it in the lobby, for anybody to join')}
  <input type="checkbox" bind:checked={() => isListed, (isListed) => onchange({ isListed })} />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: 1fr 48%;
    gap: 0.5rem;
    align-items: center;
  }
  input {
    width: 1.4rem;
    height: 1.4rem;
    margin: 0;
  }
</style>
