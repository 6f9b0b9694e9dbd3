<!-- @component The board of an open game, with its replay bar, and the log or the developer's panel beside it. -->
<script lang="ts">
  import type { MatchSetup, Shelf } from '@parlour/core';
  import { MatchBoard, MatchLog } from '@parlour/core/svelte';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import DeveloperPanel from './DeveloperPanel.svelte';
  import { messageOf, type Notices } from './notices.svelte.js';
  import type { OpenGame } from './open-game.svelte.js';
  import { getPreferences } from './preferences.svelte.js';
  import ReplayBar from './ReplayBar.svelte';
  import { playSound } from './sounds.js';
  import { untrack } from 'svelte';

  interface Props {
    open: OpenGame;
    board: unknown;
    notices: Notices;
    shelf: Shelf;
    isCovered: boolean;
    aside: 'log' | 'developer' | undefined;
    newGame: (setup?: MatchSetup) => void;
  }
  const { open, board, notices, shelf, isCovered, aside, newGame }: Props = $props();

  const say = useSay(framePhrases);
  const preferences = getPreferences();
  const { live, entry } = $derived(open);
  const { refusal, seat, position, replayEnd, noRecord, round } = $derived(open.now);
  let visibilityState = $state<DocumentVisibilityState>();
  const isPaused = $derived(isCovered || visibilityState === 'hidden');
  const wake = (): void => live.setPaused(isPaused);

  $effect(() => {
    void isPaused;
    untrack(wake);
  });
  $effect(() => live.setSpeed(Number(preferences?.values.pace || 1) || 0));
  $effect(() => notices.remark(refusal?.reason ?? ''));
  // What was said to one person may name their cards.
  $effect.pre(() => {
    void seat;
    notices.hush();
  });

  // Where there are no preferences, sounds could not be turned off.
  const isAudible = $derived(preferences?.values.sound === '');
  let heard = untrack(() => ({ round, position, refusal, noRecord }));
  $effect(() => {
    const [last, { outcome }] = [heard, untrack(() => open.now)];
    heard = { round, position, refusal, noRecord };
    if (round !== last.round) return;
    if (noRecord === 'aided' && !last.noRecord) notices.remark('statistics.aided');
    if (!isAudible) return;
    if (refusal && refusal !== last.refusal) playSound('refusal');
    else if (position > last.position)
      playSound(outcome?.winners.some((one) => one === seat) ? 'win' : 'move');
  });

  const onerror = (error: unknown): void =>
    notices.report({ phrase: 'frame.failed', title: say(entry.title), reason: messageOf(error) });
</script>

<svelte:document bind:visibilityState />
<svelte:window
  onfocus={wake}
  onkeydowncapture={wake}
  onpointermovecapture={wake}
  onpointerdowncapture={wake}
/>

<div class="stage" data-position={position}>
  <div class="board">
    <MatchBoard
      match={live}
      game={live.game}
      {board}
      {shelf}
      {newGame}
      {onerror}
      hint={open.hint}
      showsOutcome={entry.showsOutcome}
      announce={notices.announce}
    />
  </div>
  {#if aside}
    <aside class="pl-page" aria-label={say(aside === 'log' ? 'log.title' : 'preferences.developer')}>
      {#if aside === 'log'}<MatchLog log={open.now.log} />{:else}<DeveloperPanel {open} />{/if}
    </aside>
  {/if}
  {#if replayEnd !== undefined && aside !== 'developer'}<div class="replay"><ReplayBar {open} /></div>{/if}
</div>

<style>
  .stage {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'board aside' minmax(0, 1fr) 'replay replay' auto / minmax(0, 1fr) auto;
  }
  .board {
    grid-area: board;
  }
  .replay {
    grid-area: replay;
  }
  aside {
    grid-area: aside;
    width: min(20rem, 36cqw);
    padding: 0.5rem 0.75rem;
    overflow: auto;
  }
  @container frame (max-width: 600px) {
    .stage {
      grid-template: 'board' minmax(0, 1fr) 'aside' auto 'replay' auto / minmax(0, 1fr);
    }
    aside {
      width: auto;
      height: 28cqh;
    }
  }
</style>
