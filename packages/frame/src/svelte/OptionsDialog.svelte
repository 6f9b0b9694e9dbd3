<script lang="ts">
  import { Dialog, SetupFields } from '@parlour/core/svelte';
  import { untrack } from 'svelte';
  import PreferenceFields from './PreferenceFields.svelte';
  import { getPreferences } from './preferences.svelte.js';
  import type { Sitting } from './sitting.svelte.js';

  const { sitting, onclose }: { sitting: Sitting; onclose: () => void } = $props();

  const preferences = getPreferences();
  const setup = $state(untrack(() => sitting.nextSetup));
  let seed = $state('');
  let fault = $state<string>();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    fault = sitting.start({ ...$state.snapshot(setup), seed: seed.trim() || undefined });
    if (!fault) onclose();
  }
</script>

<Dialog title="Options" {onclose}>
  <form {onsubmit}>
    <SetupFields entry={sitting.entry} bind:seats={setup.seats} bind:options={setup.options}>
      <label>
        <span>Seed<small>The same words give the same deal.</small></span>
        <input class="pl-input" placeholder="Random" autocapitalize="off" maxlength="200" bind:value={seed} />
      </label>
    </SetupFields>
    {#if fault}<div class="pl-error" role="alert">{fault}</div>{/if}
    <button class="pl-button primary">Start a new game</button>
  </form>
  {#if preferences}
    <h3>For every game</h3>
    <PreferenceFields {preferences} />
  {/if}
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.65rem;
  }
  h3 {
    margin: 1.1rem 0 0.4rem;
    padding-top: 0.8rem;
    border-top: 1px solid var(--pl-line);
    font-size: 0.95rem;
  }
</style>
