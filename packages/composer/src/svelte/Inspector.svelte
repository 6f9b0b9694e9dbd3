<!-- @component The list of a table's parts, and the fields of the chosen one. -->
<script lang="ts">
  import { countSeats } from '@cards/layout';
  import { DECKS, OWN_DECK } from './decks.js';
  import type { Drafts } from './drafts.svelte.js';
  import { duplicatePart, nestPart } from './edits.js';
  import { FIELDS, TABLE_FIELDS, type Field } from './fields.js';
  import {
    isWithin,
    keyOf,
    kindOf,
    listParts,
    partAt,
    rectangleOf,
    replacePart,
    setFields,
    titleOf,
    type Path,
  } from './parts.js';
  import { fitTo, setSeats } from './seating.js';
  import type { Supplies } from './supplies.svelte.js';

  const { drafts, supplies }: { drafts: Drafts; supplies: Supplies } = $props();

  const { layout } = $derived(drafts.draft);
  const path = $derived(drafts.chosen);
  const parts = $derived(listParts(layout));
  const pathOf = (key: string): Path => parts.find((one) => keyOf(one.path) === key)!.path;

  function valueOf({ key }: Field): string {
    const [outer, inner] = key.split('.') as [string, string?];
    const holder = inner ? rectangleOf(layout, path) : partAt(layout, path);
    return String((holder as unknown as Record<string, unknown>)[inner ?? outer] ?? '');
  }

  function set(field: Field, control: HTMLInputElement | HTMLSelectElement): void {
    const { key, kind } = field;
    const entered = control.value;
    let value: unknown = entered === '' && key !== 'text' ? undefined : entered;
    if (kind === 'number' && entered !== '') value = Number(entered);
    if (Array.isArray(kind)) value = kind.find((choice) => String(choice) === entered);
    const inner = key.split('.')[1];
    const fields = inner
      ? { dimensions: { ...rectangleOf(layout, path), [inner]: value } }
      : { [key]: value };
    drafts.change({ layout: setFields(layout, path, fields) });
    if (drafts.fault) control.value = valueOf(field);
  }

  const hasRules = $derived(drafts.draft.rules !== undefined);

  async function setRules(rules: string | undefined): Promise<void> {
    await supplies.load({ deck: 'standard', rules }).catch((error) => (drafts.fault = error.message));
    const game = supplies.rulesOf({ rules });
    drafts.change({ rules, layout: game ? fitTo(layout, game) : layout });
  }

  function setHandSize({ valueAsNumber }: HTMLInputElement): void {
    drafts.change({ handSize: Math.min(104, Math.max(0, Math.round(valueAsNumber) || 0)) });
  }
</script>

{#snippet options(listed: typeof parts)}
  {#each listed as one (keyOf(one.path))}
    <option value={keyOf(one.path)}>{'\u2003'.repeat(one.path.length)}{titleOf(one.path, one.part)}</option>
  {/each}
{/snippet}

<div class="fields">
  <label class="wide">
    <span>Part</span>
    <select
      class="pl-input"
      value={keyOf(path)}
      onchange={(event) => (drafts.chosen = pathOf(event.currentTarget.value))}
    >
      {@render options(parts)}
    </select>
  </label>

  {#if path.length === 0}
    <label class="wide">
      <span>Name</span>
      <input
        class="pl-input"
        maxlength="80"
        value={drafts.draft.name}
        onchange={(event) => drafts.change({ name: event.currentTarget.value })}
      />
    </label>
    <label>
      <span>Seats</span>
      <select
        class="pl-input"
        value={countSeats(layout)}
        onchange={(event) => drafts.change({ layout: setSeats(layout, Number(event.currentTarget.value)) })}
      >
        {#each { length: 11 }, seats (seats)}<option value={seats}>{seats || 'None'}</option>{/each}
      </select>
    </label>
    <label>
      <span>Deck</span>
      <select
        class="pl-input"
        disabled={hasRules}
        value={hasRules ? '' : drafts.draft.deck}
        onchange={(event) => drafts.change({ deck: event.currentTarget.value })}
      >
        {#if hasRules}<option value="">The game’s own</option>{/if}
        {#each Object.entries(DECKS) as [name, { title }] (name)}<option value={name}>{title}</option>{/each}
        {#each supplies.sets as { id, title } (id)}<option value={OWN_DECK + id}>{title}</option>{/each}
      </select>
    </label>
    <label>
      <span>Rules</span>
      <select
        class="pl-input"
        value={drafts.draft.rules ?? ''}
        onchange={(event) => setRules(event.currentTarget.value || undefined)}
      >
        <option value="">Free play</option>
        {#each supplies.rules as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
    </label>
    <label>
      <span>Cards to a hand</span>
      <input
        class="pl-input"
        type="number"
        min="0"
        disabled={hasRules}
        placeholder="The game’s own"
        value={hasRules ? '' : drafts.draft.handSize}
        onchange={(event) => setHandSize(event.currentTarget)}
      />
    </label>
  {:else}
    <label class="wide">
      <span>Inside</span>
      <select
        class="pl-input"
        value={keyOf(path.slice(0, -1))}
        onchange={(event) => drafts.edit(nestPart(layout, path, pathOf(event.currentTarget.value)))}
      >
        {@render options(parts.filter((one) => kindOf(one.path) === 'areas' && !isWithin(one.path, path)))}
      </select>
    </label>
  {/if}

  {#each path.length === 0 ? TABLE_FIELDS : FIELDS[kindOf(path)] as field (keyOf(path) + field.key)}
    <label>
      <span>{field.label}</span>
      {#if typeof field.kind === 'string'}
        <input
          class="pl-input"
          type={field.kind}
          step="any"
          placeholder="default"
          value={valueOf(field)}
          onchange={(event) => set(field, event.currentTarget)}
        />
      {:else}
        <select class="pl-input" value={valueOf(field)} onchange={(event) => set(field, event.currentTarget)}>
          <option value="">default</option>
          {#each field.kind as choice (choice)}
            <option value={String(choice)}>
              {typeof choice === 'string' ? choice : choice ? 'yes' : 'no'}
            </option>
          {/each}
        </select>
      {/if}
    </label>
  {/each}

  {#if path.length > 0}
    <div class="wide buttons">
      <button class="pl-button" onclick={() => drafts.edit(duplicatePart(layout, path))}>Duplicate</button>
      <button
        class="pl-button"
        onclick={() => drafts.edit([replacePart(layout, path, () => []), path.slice(0, -1)])}
      >
        Remove
      </button>
    </div>
  {:else}
    <p class="wide">
      Drag a part to move it, its square to resize it and its circle to turn it; hold Alt for no snapping. By
      keyboard: arrows move, Shift and arrows resize, [ and ] turn, Delete removes.
    </p>
  {/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35rem 0.5rem;
    font-size: 0.88rem;
  }
  label {
    display: grid;
  }
  span,
  p {
    margin: 0;
    color: var(--pl-muted);
    font-size: 0.78rem;
  }
  .pl-input {
    width: 100%;
    min-height: 34px;
    padding-block: 0.2em;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .buttons {
    display: flex;
    gap: 0.5rem;
    margin-top: 0.4rem;
  }
</style>
