<!-- @component The insides of a match: its state, and any viewer's view, choices and events, at any position. -->
<script lang="ts">
  import type { Player, Viewer } from '@parlour/core';
  import { playerNames } from '@parlour/core/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import { untrack } from 'svelte';
  import type { OpenGame } from './open-game.svelte.js';

  const { open }: { open: OpenGame } = $props();

  const say = useSay(framePhrases);
  const { live, now } = $derived(open);
  const round = $derived(now.round);
  let chosen = $state<Viewer>(0);
  const viewer = $derived(chosen === 'spectator' || chosen < now.players.length ? chosen : 0);
  const end = $derived(now.replayEnd ?? now.position);
  let people = $state.raw<readonly Player[]>([]);
  const areBotsPlaying = $derived(now.players.every(({ kind }) => kind === 'bot'));

  $effect(() => {
    void round;
    untrack(() => live.noRecord('watched'));
  });

  const parts = $derived.by(() => {
    const { view, moves, choices } = live.seenBy(viewer);
    const events = live.eventsFor(viewer, now.position - 1).map(({ event }) => event);
    return Object.entries({ events, choices, moves, view, state: live.match.state });
  });

  function letBotsPlay(): void {
    if (!areBotsPlaying) people = now.players;
    live.setPlayers(areBotsPlaying ? people : now.players.map(() => 'bot'));
  }

  /** A list of plain values stays on one line, so that a pile reads as one. */
  function pretty(value: unknown, indent = ''): string {
    const isFlat =
      typeof value !== 'object' || Object.values(value ?? {}).every((item) => Object(item) !== item);
    if (isFlat) return JSON.stringify(value ?? null);
    const [opening, closing] = Array.isArray(value) ? '[]' : '{}';
    const lines = Object.entries(value!).map(
      ([key, item]) => `${indent}  ${opening === '{' ? `${key}: ` : ''}${pretty(item, `${indent}  `)}`,
    );
    return [opening, ...lines, indent + closing].join('\n');
  }
</script>

<div class="panel">
  <label>
    {say('developer.viewer')}
    <select class="pl-input" bind:value={chosen}>
      {#each playerNames(now.players, say) as name, seat (seat)}<option value={seat}>{name}</option>{/each}
      <option value="spectator">{say('developer.spectator')}</option>
    </select>
  </label>
  <label>
    {say('developer.time')}
    <input
      type="range"
      max={end}
      value={now.position}
      oninput={({ currentTarget: { valueAsNumber: position } }) =>
        live.replay(position < end ? position : undefined)}
    />
    {now.position}/{end}
  </label>
  <button class="pl-button" aria-pressed={areBotsPlaying} onclick={letBotsPlay}>
    {say('developer.bots')}
  </button>
  {#each parts as [name, value] (name)}
    <details data-part={name}>
      <summary>{say(`developer.${name}`)}</summary>
      <pre>{pretty(value)}</pre>
    </details>
  {/each}
</div>

<style>
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    font-size: 0.88rem;
  }
  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  label > * {
    flex: 1;
    min-width: 0;
  }
  summary {
    font-weight: 600;
    cursor: pointer;
  }
  pre {
    margin: 0.2rem 0 0;
    font: 0.75rem/1.35 var(--pl-font-mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
