<!-- @component Some tables, each a link that says what is played there, how, and by whom. -->
<script lang="ts">
  import type { TableSummary } from '@parlour/client';
  import { findGame, type ToolProps } from '@parlour/core';
  import { titleOf } from '@parlour/core/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { CLOCK_NAMES, nameOf, optionsInWords } from './status.js';

  interface Props extends Pick<ToolProps, 'plugins' | 'linkTo'> {
    title: string;
    tables: readonly TableSummary[];
    onforget?: (id: string) => void;
  }
  const { title, tables, plugins, linkTo, onforget }: Props = $props();

  const say = useSay();

  function stateOf({ waitsForMe, status, occupants }: TableSummary): string {
    if (waitsForMe) return say('Your turn');
    if (status !== 'waiting') return say(status === 'over' ? 'Finished' : 'Under way');
    return say('{count} {count|seat|seats} free', {
      count: occupants.filter(({ kind }) => kind === 'empty').length,
    });
  }
</script>

<ul aria-label={title}>
  {#each tables as table (table.id)}
    {const entry = $derived(findGame(plugins, table.game))}
    {const names = $derived(
      table.occupants.flatMap((one, seat) => (one.kind === 'empty' ? [] : nameOf(one, seat, say))),
    )}
    <li>
      <a href={linkTo(table.id)}>
        <b>{entry ? say(titleOf(entry)) : table.game}</b>
        <span class={{ mine: table.waitsForMe }}>{stateOf(table)}</span>
        <bdi>{say('{names}', { names })}</bdi>
        <small>
          {say(CLOCK_NAMES[table.clock])}
          {#await entry?.logic() then game}
            {#each optionsInWords(game ?? {}, table.options, say, entry?.defaults ?? {}) as option (option)}{` · ${option}`}{/each}
          {/await}
        </small>
      </a>
      {#if onforget && (table.status === 'over' || table.seat === undefined)}
        <button class="pl-button quiet" onclick={() => onforget(table.id)}>{say('Hide')}</button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--pl-line);
  }
  a {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    padding: 0.5rem 0.3rem;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--pl-sunken);
  }
  bdi,
  small {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }
  span,
  small {
    color: var(--pl-muted);
    font-size: 0.85rem;
  }
  .mine {
    padding: 1px 0.6em;
    color: var(--pl-on-accent);
    background: var(--pl-accent);
    border-radius: 1em;
    font-weight: 600;
  }
</style>
