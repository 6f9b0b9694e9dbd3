<script lang="ts">
  import Icon from './Icon.svelte';
  import type { Sitting } from './sitting.svelte.js';

  const { sitting }: { sitting: Sitting } = $props();

  const STEP_TIME = 550;
  let isPlaying = $state(true);
  const position = $derived(sitting.now!.match.position);
  const end = $derived(sitting.replayEnd ?? 0);
  const isRunning = $derived(isPlaying && position < end);

  $effect(() => {
    if (!isRunning) return;
    const isAutomatic = sitting.entry.isAutomatic?.(sitting.now!.match.turns[position]?.[1]);
    const timer = setTimeout(() => sitting.seek(position + 1), isAutomatic ? STEP_TIME / 4 : STEP_TIME);
    return () => clearTimeout(timer);
  });

  function stopAt(target: number): void {
    isPlaying = false;
    sitting.seek(Math.min(end, Math.max(0, target)));
  }

  function toggle(): void {
    isPlaying = !isRunning;
    if (position === end) sitting.seek(0);
  }
</script>

<div class="bar" role="group" aria-label="Replay">
  <button class="pl-button quiet icon" aria-label={isRunning ? 'Pause' : 'Play'} onclick={toggle}>
    <Icon name={isRunning ? 'pause' : 'play'} />
  </button>
  <button class="pl-button quiet icon" aria-label="Step back" onclick={() => stopAt(position - 1)}>
    <Icon name="back" />
  </button>
  <button class="pl-button quiet icon" aria-label="Step on" onclick={() => stopAt(position + 1)}>
    <Icon name="forward" />
  </button>
  <input
    type="range"
    aria-label="Move"
    max={end}
    value={position}
    oninput={(event) => stopAt(event.currentTarget.valueAsNumber)}
  />
  <span>{position}/{end}</span>
  <button class="pl-button" onclick={() => sitting.toggleReplay()}>Done</button>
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
