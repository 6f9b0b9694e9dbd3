<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import { untrack } from 'svelte';
  import Icon from './Icon.svelte';
  import type { OpenGame } from './open-game.svelte.js';

  const { open }: { open: OpenGame } = $props();

  const STEP_TIME = 550;
  const say = useSay(framePhrases);
  let isPlaying = $state(true);
  const { position, replayEnd: end = 0 } = $derived(open.now);
  const isRunning = $derived(isPlaying && position < end);

  $effect(() => {
    if (!isRunning) return;
    const next = position + 1;
    const isAutomatic = open.entry.isAutomatic?.(open.live.match.turns[position]?.[1]);
    const pause = untrack(() => Math.max(0, ...open.now.events.map((event) => event.pause ?? 0)));
    const timer = setTimeout(() => open.live.replay(next), (isAutomatic ? STEP_TIME / 4 : STEP_TIME) + pause);
    return () => clearTimeout(timer);
  });

  function stopAt(target: number): void {
    isPlaying = false;
    open.live.replay(target);
  }

  function toggle(): void {
    isPlaying = !isRunning;
    if (position === end) open.live.replay(0);
  }
</script>

<div class="bar" role="group" aria-label={say('frame.replay')}>
  <button
    class="pl-button quiet icon"
    aria-label={say(isRunning ? 'replay.pause' : 'replay.play')}
    onclick={toggle}
  >
    <Icon name={isRunning ? 'pause' : 'play'} />
  </button>
  <button class="pl-button quiet icon" aria-label={say('replay.back')} onclick={() => stopAt(position - 1)}>
    <Icon name="back" />
  </button>
  <button class="pl-button quiet icon" aria-label={say('replay.on')} onclick={() => stopAt(position + 1)}>
    <Icon name="forward" />
  </button>
  <input
    type="range"
    aria-label={say('replay.move')}
    max={end}
    value={position}
    oninput={(event) => stopAt(event.currentTarget.valueAsNumber)}
  />
  <span>{position}/{end}</span>
  <button class="pl-button" onclick={() => open.live.replay()}>{say('replay.done')}</button>
</div>

<style>
  .bar {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 4px 8px;
    color: var(--pl-ink);
    background: var(--pl-sunken);
    font-variant-numeric: tabular-nums;
  }
  .icon {
    width: 38px;
    padding: 0;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  span {
    margin: 0 4px;
  }
</style>
