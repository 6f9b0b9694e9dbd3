<script lang="ts">
  import { Dialog } from '@parlour/core/svelte';
  import { untrack } from 'svelte';
  import PreferenceFields from './PreferenceFields.svelte';
  import { getPreferences } from './preferences.svelte.js';
  import type { Sitting } from './sitting.svelte.js';

  const { sitting, onclose }: { sitting: Sitting; onclose: () => void } = $props();

  const preferences = getPreferences();
  const { entry } = $derived(sitting);
  const setup = $state(untrack(() => sitting.nextSetup));
  let seed = $state('');
  let fault = $state<string>();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    // A number field that was left blank gives null.
    const chosen = Object.entries($state.snapshot(setup.options)).filter(
      ([, value]) => (value ?? null) !== null,
    );
    fault = sitting.start({
      options: Object.fromEntries(chosen),
      seats: setup.seats,
      seed: seed.trim() || undefined,
    });
    if (!fault) onclose();
  }
</script>

<Dialog title="Options" {onclose}>
  <form {onsubmit}>
    {#if entry.seats && entry.seats.max > entry.seats.min}
      {const { min, max } = $derived(entry.seats)}
      <label>
        <span>Players</span>
        <select class="pl-input" bind:value={setup.seats}>
          {#each { length: max - min + 1 }, index (index)}<option value={min + index}>
              {min + index}
            </option>{/each}
        </select>
      </label>
    {/if}
    {#each entry.options ?? [] as field (field.key)}
      <label>
        <span>
          {field.label}{#if field.help}<small>{field.help}</small>{/if}
        </span>
        {#if field.kind === 'choice'}
          <select class="pl-input" bind:value={setup.options[field.key]}>
            {#each field.choices as { value, label } (value)}<option {value}>{label}</option>{/each}
          </select>
        {:else if field.kind === 'toggle'}
          <input type="checkbox" bind:checked={setup.options[field.key] as boolean} />
        {:else}
          <input
            class="pl-input"
            type="number"
            min={field.min}
            max={field.max}
            required={field.default !== undefined}
            bind:value={setup.options[field.key]}
          />
        {/if}
      </label>
    {/each}
    <label>
      <span>Seed<small>The same words give the same deal.</small></span>
      <input class="pl-input" placeholder="Random" autocapitalize="off" maxlength="200" bind:value={seed} />
    </label>
    {#if fault}<p class="pl-error" role="alert">{fault}</p>{/if}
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
  label {
    display: grid;
    grid-template-columns: 1fr 48%;
    gap: 0.8rem;
    align-items: center;
  }
  small {
    display: block;
    color: var(--pl-muted);
    font-size: 0.78rem;
    line-height: 1.25;
  }
  [type='checkbox'] {
    width: 22px;
    height: 22px;
    margin: 6px 0;
  }
  p {
    margin: 0;
  }
  h3 {
    margin: 1.1rem 0 0.4rem;
    padding-top: 0.8rem;
    border-top: 1px solid var(--pl-line);
    font-size: 0.95rem;
  }
</style>
