<!-- @component The controls for a game's seats and options. Put it in a form. -->
<script lang="ts">
  import type { Game } from '@parlour/core';
  import { matchPhrases, optionFields } from '@parlour/core/internal';
  import { untrack, type Snippet } from 'svelte';
  import { useSay } from './host.js';

  interface Props {
    /** The game, or just these two fields of it. */
    game: Pick<Game, 'seats' | 'options'>;
    /** The number of players. Bind to it. */
    seats: number | undefined;
    /** The values that are set. One that is absent shows its default, and one that is left blank is taken out. */
    options: Record<string, unknown>;
    /** More rows, each a label that holds a span and a control. */
    children?: Snippet;
  }
  let { game, seats = $bindable(), options = $bindable(), children }: Props = $props();

  const say = useSay(matchPhrases);

  function set(key: string, value: unknown): void {
    options = Object.fromEntries(
      Object.entries({ ...options, [key]: value }).filter(([, one]) => one !== null),
    );
  }
</script>

<div class="fields">
  {#if game.seats.max > game.seats.min}
    {const { min, max } = $derived(game.seats)}
    <label>
      <span>{say('setup.players')}</span>
      <select class="pl-input" bind:value={seats}>
        {#each { length: max - min + 1 }, index (index)}<option value={min + index}>
            {min + index}
          </option>{/each}
      </select>
    </label>
  {/if}
  {#each optionFields(game) as field (field.key)}
    {const { key, list } = $derived(field)}
    {const value = $derived(options[key] ?? field.default ?? null)}
    <label>
      <span>
        {say(field.label)}{#if field.help}<small>{say(field.help)}</small>{/if}
      </span>
      {#if list}
        <select class="pl-input" bind:value={() => value, (chosen) => set(key, chosen)}>
          {#if field.default === undefined}<option value={null}></option>{/if}
          {#each list as item (item.value)}<option value={item.value}>{say(item.label)}</option>{/each}
          {#if value !== null && !list.some((item) => item.value === value)}
            <option {value}>{typeof value === 'object' ? say('setup.own') : value}</option>
          {/if}
        </select>
      {:else if field.kind === 'toggle'}
        <input type="checkbox" bind:checked={() => value === true, (isOn) => set(key, isOn)} />
      {:else if field.kind === 'number'}
        <input
          class="pl-input"
          type="number"
          min={field.min}
          max={field.max}
          step={field.whole ? 1 : 'any'}
          placeholder={field.default?.toString()}
          value={untrack(() => value)}
          oninput={({ currentTarget: input }) => set(key, input.value === '' ? null : input.valueAsNumber)}
        />
      {:else}
        <input
          class="pl-input"
          bind:value={() => value ?? '', (text) => set(key, text === '' && !field.default ? null : text)}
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
