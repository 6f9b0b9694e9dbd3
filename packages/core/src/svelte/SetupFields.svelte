<!-- @component The controls for a game's seats and options, as its manifest lists them. Put it in a form. -->
<script lang="ts">
  import type { GameEntry } from '@parlour/core';
  import { matchPhrases } from '@parlour/core/internal';
  import type { Snippet } from 'svelte';
  import { useSay } from './host.js';

  interface Props {
    /** The game's entry, or just these two fields of it. */
    entry: Pick<GameEntry, 'seats' | 'options'>;
    /** The number of players. Bind to it. */
    seats: number | undefined;
    /** A number that is left blank is taken out. */
    options: Record<string, unknown>;
    /** More rows, each a label that holds a span and a control. */
    children?: Snippet;
  }
  let { entry, seats = $bindable(), options = $bindable(), children }: Props = $props();

  const say = useSay(matchPhrases);

  function set(key: string, value: unknown): void {
    options = Object.fromEntries(
      Object.entries({ ...options, [key]: value }).filter(([, one]) => one !== null),
    );
  }
</script>

<div class="fields">
  {#if entry.seats && entry.seats.max > entry.seats.min}
    {const { min, max } = $derived(entry.seats)}
    <label>
      <span>{say('setup.players')}</span>
      <select class="pl-input" bind:value={seats}>
        {#each { length: max - min + 1 }, index (index)}<option value={min + index}>
            {min + index}
          </option>{/each}
      </select>
    </label>
  {/if}
  {#each entry.options ?? [] as field (field.key)}
    {const { key } = $derived(field)}
    <label>
      <span>
        {say(field.label)}{#if field.help}<small>{say(field.help)}</small>{/if}
      </span>
      {#if field.kind === 'choice'}
        <select class="pl-input" bind:value={() => options[key], (value) => set(key, value)}>
          {#each field.choices as { value, label } (value)}<option {value}>{say(label)}</option>{/each}
        </select>
      {:else if field.kind === 'toggle'}
        <input type="checkbox" bind:checked={() => options[key] === true, (value) => set(key, value)} />
      {:else}
        <input
          class="pl-input"
          type="number"
          min={field.min}
          max={field.max}
          required={field.default !== undefined}
          bind:value={() => options[key] ?? null, (value) => set(key, value)}
        />
      {/if}
    </label>
  {/each}
  {@render children?.()}
</div>

<style>
  .fields {
    display: grid;
    gap: 0.65rem;
  }
  .fields :global(label) {
    display: grid;
    grid-template-columns: 1fr 48%;
    gap: 0.8rem;
    align-items: center;
  }
  .fields :global(small) {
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
</style>
