<!-- @component The board of a sitting, with its bots, its replay and its ending. -->
<script lang="ts">
  import { paceOf, type BoardProps, type MatchSetup, type Shelf } from '@parlour/core';
  import { Ending } from '@parlour/core/svelte';
  import type { Component } from 'svelte';
  import { messageOf, type Notices } from './notices.svelte.js';
  import { Opponents, playerNames } from './opponents.js';
  import { getPreferences } from './preferences.svelte.js';
  import ReplayBar from './ReplayBar.svelte';
  import { PLAYER, type Sitting } from './sitting.svelte.js';

  interface Props {
    sitting: Sitting;
    board: Component<BoardProps>;
    notices: Notices;
    shelf: Shelf;
    botWorker: (() => Worker) | undefined;
    isCovered: boolean;
    onnew: () => void;
  }
  const { sitting, board: Board, notices, shelf, botWorker, isCovered, onnew }: Props = $props();

  const preferences = getPreferences();
  let isEndingHeld = $state(false);
  let visibilityState = $state<DocumentVisibilityState>();

  const isReplay = $derived(sitting.replayEnd !== undefined);
  const paused = $derived(isCovered || isReplay || visibilityState === 'hidden');
  const seats = $derived(sitting.now!.match.seats);
  const players = $derived(playerNames(seats));
  const seen = $derived.by(() => {
    const { match } = sitting.now!;
    const { actors, outcome, options } = match;
    return { view: match.view(PLAYER), moves: isReplay ? [] : match.moves(PLAYER), actors, outcome, options };
  });

  const opponents = $derived(new Opponents(sitting.entry, botWorker));
  $effect(() => {
    const hired = opponents;
    return () => hired.dismiss();
  });

  $effect(() => {
    const { match } = sitting.now!;
    const seat = match.actors.find((actor) => actor !== PLAYER);
    if (seat === undefined || paused) return;
    let isWanted = true;
    const pace = paceOf(sitting.entry, match.moves(seat)) * (Number(preferences?.values.pace || 1) || 0);
    Promise.all([opponents.choose(match, seat), new Promise((done) => setTimeout(done, pace))]).then(
      ([move]) => isWanted && sitting.play(seat, move),
      (error) => isWanted && notices.report(`The bot in seat ${seat + 1} failed: ${messageOf(error)}`),
    );
    return () => (isWanted = false);
  });

  const play = (move: unknown): boolean => sitting.play(PLAYER, $state.snapshot(move));

  function newGame(setup?: MatchSetup): void {
    const fault = sitting.start($state.snapshot(setup));
    if (fault) notices.report(fault);
  }
</script>

<svelte:document bind:visibilityState />

<div class="stage" data-position={sitting.now!.match.position}>
  <div class="board">
    {#key sitting.round}
      <Board
        view={seen.view}
        moves={seen.moves}
        actors={seen.actors}
        outcome={seen.outcome}
        options={seen.options}
        seat={PLAYER}
        announce={notices.announce}
        holdEnding={(isHeld) => (isEndingHeld = isHeld)}
        {players}
        {paused}
        {play}
        {newGame}
        {shelf}
      />
    {/key}
    {#if seen.outcome && !isEndingHeld && !isReplay && !sitting.entry.showsOutcome}
      <Ending outcome={seen.outcome} seat={PLAYER} {players}>
        <button class="pl-button primary" onclick={onnew}>Play again</button>
      </Ending>
    {/if}
  </div>
  {#if isReplay}<ReplayBar {sitting} />{/if}
</div>

<style>
  .stage {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .board {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
  }
</style>
