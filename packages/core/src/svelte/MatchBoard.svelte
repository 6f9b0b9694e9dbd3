<!--
  @component A game's board, played from a match that runs here or on a server. It adds the ending, the cover
  between two people's turns, events for the screen reader, and a guard against double taps. It fills its parent.
-->
<script lang="ts">
  import { matchPhrases, narrate, playerNames } from '@parlour/core';
  import type {
    Game,
    LiveMatch,
    LiveSnapshot,
    MatchSetup,
    MatchSnapshot,
    Playable,
    Shelf,
  } from '@parlour/core';
  import { untrack } from 'svelte';
  import { DoubleTapGuard } from './double-taps.js';
  import Ending from './Ending.svelte';
  import { getHost, provideHost, useSay } from './host.js';
  import Hosted from './Hosted.svelte';

  interface Props {
    match: Playable & Partial<Pick<LiveMatch, 'reveal' | 'noRecord' | 'match' | 'rewind'>>;
    game: Game;
    /** What an entry's `board` loads. */
    board: unknown;
    shelf: Shelf;
    /** True when the board shows the ending itself. */
    showsOutcome?: boolean;
    /** False where the viewer may not deal again. */
    mayPlayAgain?: boolean;
    /** Says something to a screen reader. */
    announce: (message: string) => void;
    newGame?: (setup?: MatchSetup) => void;
    /** The game itself failed. */
    onerror: (error: unknown) => void;
  }
  const { match, game, board, shelf, showsOutcome, mayPlayAgain = true, ...host }: Props = $props();

  const say = useSay(matchPhrases);
  const guard = new DoubleTapGuard();
  let now = $state.raw<MatchSnapshot & Partial<LiveSnapshot>>(untrack(() => match.snapshot));
  $effect.pre(() => match.subscribe((snapshot) => (now = snapshot)));
  const { view, seat, moves, choices, actors, outcome, standings, options, events, log, position } =
    $derived(now);
  const seated = $derived(now.players);
  const players = $derived(playerNames(seated, say));
  const paused = $derived(now.isPaused ?? false);
  let isEndingHeld = $state(false);

  const outer = getHost();
  provideHost({
    get isUnderWay() {
      return position > 0;
    },
  });

  $effect(() => {
    const news = events.map((event) => untrack(() => narrate(event, say))).filter(Boolean);
    if (news.length > 0) untrack(() => host.announce(news.join(' ')));
  });

  function answering<Args extends unknown[], Result>(
    answer: (...args: Args) => Result,
  ): (...args: Args) => Result {
    return (...args) => (guard.spend(), answer(...args));
  }

  function play(move: unknown): boolean {
    match.play($state.snapshot(move)).catch(host.onerror);
    const isMade = match.snapshot.refusal === undefined;
    if (isMade) guard.spend();
    return isMade;
  }
  const reveal = answering(() => match.reveal?.());
  const playAgain = answering(() => (host.newGame ? host.newGame() : match.playAgain().catch(host.onerror)));
  const newGame = answering((setup?: MatchSetup) => host.newGame?.($state.snapshot(setup)));
  const holdEnding = (isHeld: boolean): void => void (isEndingHeld = isHeld);
  const noRecord: LiveMatch['noRecord'] = (reason) => queueMicrotask(() => match.noRecord?.(reason));
  const history = $derived.by(() => {
    const { rewind } = match;
    return rewind && seated.length === 1 ? { record: () => match.match!.save(), rewind } : undefined;
  });
</script>

<div class="stage" tabindex="-1" data-stage {@attach outer.guardsTaps !== false && guard.attach}>
  <!-- A new board for each viewer, so that nothing of the last one's hand is left in the page. -->
  {#key `${now.round} ${seat}`}
    <div class="board" inert={now.handOver !== undefined}>
      <Hosted
        part={board}
        {...{ game, shelf, play, holdEnding, noRecord, history }}
        {view}
        {seat}
        {moves}
        {choices}
        {actors}
        {outcome}
        {standings}
        {options}
        {events}
        {log}
        {position}
        {players}
        {paused}
        say={outer.say}
        announce={host.announce}
        newGame={host.newGame && newGame}
      />
    </div>
  {/key}
  {#if now.handOver !== undefined}
    <section class="cover pl-panel" aria-label={say('cover.show')}>
      <div role="alert"><h2>{say('cover.title', { name: players[now.handOver] })}</h2></div>
      <button class="pl-button primary" onclick={reveal}>{say('cover.show')}</button>
    </section>
  {:else if outcome && !isEndingHeld && now.replayEnd === undefined && !showsOutcome}
    <Ending {outcome} {seat} {players} {standings}>
      {#if mayPlayAgain}<button class="pl-button primary" onclick={playAgain}>
          {say('ending.again')}
        </button>{/if}
    </Ending>
  {/if}
</div>

<style>
  .stage {
    position: relative;
    height: 100%;
    overflow: hidden;
    isolation: isolate;
  }
  .stage.stage:focus-visible {
    outline: none;
  }
  .board {
    position: absolute;
    inset: 0;
  }
  .cover {
    position: absolute;
    z-index: 10;
    inset: auto 0 0;
    display: grid;
    gap: 0.6rem;
    place-content: center;
    width: min(26rem, 100% - 1rem);
    min-height: 30%;
    margin: 0 auto 0.5rem;
    padding: 0.8rem;
    text-align: center;
    box-shadow: var(--pl-shadow);
  }
  h2 {
    margin: 0;
    font: 700 1.4rem var(--pl-font-display);
    overflow-wrap: anywhere;
  }
</style>
