<!-- @component A game's own board, played from the server's match. -->
<script lang="ts">
  import { createSay, voiceOf, type Game, type GameEntry, type Shelf } from '@parlour/core';
  import { Dialog, MatchBoard, MatchLog, ScoreSheet } from '@parlour/core/svelte';
  import { getHost, provideHost } from '@parlour/core/internal/svelte';
  import type { OnlineTable } from '@parlour/client';
  import { untrack } from 'svelte';

  interface Props {
    entry: GameEntry;
    game: Game;
    board: unknown;
    match: OnlineTable['match'];
    mayPlayAgain: boolean;
    showsScores: boolean;
    shelf: Shelf;
    announce: (message: string) => void;
    remark: (message: string) => void;
  }
  let {
    entry,
    game,
    board,
    match,
    mayPlayAgain,
    showsScores = $bindable(),
    shelf,
    announce,
    remark,
  }: Props = $props();

  let now = $state.raw(untrack(() => match.snapshot));
  $effect.pre(() => match.subscribe((snapshot) => (now = snapshot)));
  const refusal = $derived(now.refusal);
  $effect(() => remark(refusal?.reason ?? ''));

  const outer = getHost();
  const voice = $derived(voiceOf(game, now, outer.voice));
  const say = $derived(createSay(voice));
  provideHost({ say: (...words) => say(...words) });

  const boardShelf = $derived<Shelf>({
    get: (key) => shelf.get(`${entry.id}:${key}`),
    set: (key, text) => shelf.set(`${entry.id}:${key}`, text),
    remove: (key) => shelf.remove(`${entry.id}:${key}`),
  });
</script>

<div class="pl-felt">
  <MatchBoard
    {match}
    {game}
    {board}
    {mayPlayAgain}
    {announce}
    shelf={boardShelf}
    showsOutcome={entry.showsOutcome}
    onerror={(error) => remark((error as Error).message)}
  />
</div>
{#if showsScores}
  <Dialog title="Scores and log" onclose={() => (showsScores = false)}>
    {#if now.standings}<ScoreSheet standings={now.standings} players={voice.players} />{/if}
    <div class="log"><MatchLog log={now.log} /></div>
  </Dialog>
{/if}

<style>
  .log {
    height: 30vh;
    margin-top: 0.6rem;
  }
</style>
