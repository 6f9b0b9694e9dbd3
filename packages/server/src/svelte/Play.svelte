<!-- @component A game's own board, played from the server's match. -->
<script lang="ts">
  import {
    createSay,
    narrate,
    voiceOf,
    type Game,
    type GameEntry,
    type MatchSnapshot,
    type Shelf,
    type Words,
  } from '@parlour/core';
  import { Dialog, MatchBoard, MatchLog, ScoreSheet } from '@parlour/core/svelte';
  import { getHost, provideHost } from '@parlour/core/internal/svelte';
  import type { OnlineTable, TallyRow } from '@parlour/client';
  import { wordsOf } from '@parlour/client/internal';
  import { untrack } from 'svelte';
  import { nameOf } from './status.js';
  import Tally from './Tally.svelte';

  interface Props {
    entry: GameEntry;
    game: Game;
    board: unknown;
    match: OnlineTable['match'];
    mayPlayAgain: boolean;
    showsScores: boolean;
    tally: readonly TallyRow[] | undefined;
    shelf: Shelf;
    announce: (message: string) => void;
    remark: (message: string) => void;
  }
  let {
    entry,
    game,
    board,
    match: online,
    tally,
    mayPlayAgain,
    showsScores = $bindable(),
    shelf,
    announce,
    remark,
  }: Props = $props();

  const outer = getHost();
  const withBotsNamed = (snapshot: MatchSnapshot): MatchSnapshot => ({
    ...snapshot,
    players: snapshot.players.map((one, seat) =>
      one.kind === 'bot' ? { ...one, name: nameOf({ kind: 'bot', name: '' }, seat, outer.say) } : one,
    ),
  });
  const match: OnlineTable['match'] = {
    get snapshot() {
      return withBotsNamed(online.snapshot);
    },
    subscribe: (listener) => online.subscribe((snapshot) => listener(withBotsNamed(snapshot))),
    play: (move) => online.play(move),
    playAgain: () => online.playAgain(),
  };

  let now = $state.raw(untrack(() => match.snapshot));
  $effect.pre(() => match.subscribe((snapshot) => (now = snapshot)));
  const refusal: { reason: string; words?: Words } | undefined = $derived(now.refusal);
  $effect(() => remark(untrack(() => say)(refusal?.words ?? refusal?.reason ?? '')));

  const voice = $derived(voiceOf(game, now, outer.voice));
  const say = $derived(createSay(voice));
  provideHost({ say: (...words) => say(...words) });

  /** What this viewer saw of the move that followed a position, and how many moves have come after it. */
  export function movesSince(position: number): string {
    const told = now.log
      .filter((one) => one.position === position + 1)
      .map(({ event }) => narrate(event, say));
    const move = told.find(Boolean) ?? say('Move {number}.', { number: position + 1 });
    const count = now.position - position - 1;
    return count > 0
      ? say('{move} The {count|move|moves} after it will be undone too ({count}).', { move, count })
      : move;
  }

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
    onerror={(error) => remark(say(wordsOf(error)))}
  />
</div>
{#if showsScores}
  <Dialog title={say('Scores and log')} onclose={() => (showsScores = false)}>
    {#if tally}<Tally rows={tally} />{/if}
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
