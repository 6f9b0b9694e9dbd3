<!-- @component Variables as a tree. The parts of one are fetched when it is opened. -->
<script lang="ts">
  import type { Variable } from './session.js';
  import Variables from './Variables.svelte';

  interface Props {
    /** A new function makes it fetch again. */
    inspect: (path: readonly string[]) => Promise<Variable[]>;
    path?: readonly string[];
  }
  const { inspect, path = [] }: Props = $props();

  let variables = $state.raw<Variable[]>([]);
  let opened = $state.raw<string[]>([]);

  $effect(() => {
    let isWanted = true;
    void inspect(path).then((found) => isWanted && (variables = found));
    return () => (isWanted = false);
  });

  function toggle(name: string): void {
    opened = opened.includes(name) ? opened.filter((other) => other !== name) : [...opened, name];
  }
</script>

{#snippet line({ name, type, value }: Variable)}
  {#if type}<span class="type">{type}</span>{/if}
  <b>{name}</b> = {value}
{/snippet}

<ul>
  {#each variables as variable (variable.name)}
    {const isOpen = $derived(variable.hasParts && opened.includes(variable.name))}
    <li data-variable={[...path, variable.name].join('.')}>
      {#if variable.hasParts}
        <button aria-expanded={isOpen} onclick={() => toggle(variable.name)}>{@render line(variable)}</button>
      {:else}
        <div title={variable.value}>{@render line(variable)}</div>
      {/if}
      {#if isOpen}<Variables {inspect} path={[...path, variable.name]} />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0 0 0 14px;
    list-style: none;
  }
  button,
  div {
    display: block;
    width: calc(100% + 14px);
    margin-left: -14px;
    padding: 3px 0 3px 14px;
    overflow: hidden;
    color: inherit;
    background: none;
    border: 0;
    font: inherit;
    text-align: start;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  button {
    cursor: pointer;
  }
  button::before {
    display: inline-block;
    width: 14px;
    margin-left: -14px;
    content: '▸' / '';
  }
  button[aria-expanded='true']::before {
    content: '▾' / '';
  }
  .type {
    color: var(--pl-muted);
  }
</style>
