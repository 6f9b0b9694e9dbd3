<!--
  @component A game's board, played from a match that runs here or on a server. It adds the ending, the cover
  between two people's turns, events for the screen reader, and a guard against double taps. It fills its parent.
-->
<script lang="ts">
  import { createSay, narrate, voiceOf } from '@parlour/core';
  import { matchPhrases, playerNames } from '@parlour/core/internal';
  import type {
    Game,
    LiveMatch,
    LiveSnapshot,
    MatchSetup,
    MatchSnapshot,
    Playable,
    Shelf,
  } from '@parlour/core';
  import { hasContext, untrack } from 'svelte';
  import { DoubleTapGuard } from './double-taps.js';
  import Ending from './Ending.svelte';
  import { getHost, HOST, provideHost, useSay } from './host.js';
  import Hosted from './Hosted.svelte';

  interface Props {
    /** A `LiveMatch`, or a table on a server. */
    match: Playable & Partial<Pick<LiveMatch, 'reveal' | 'noRecord' | 'match' | 'rewind' | 'hold'>>;
    /** Its rules. Default: a `LiveMatch`'s own. */
    game?: Game;
    /** A component that takes `BoardProps`, such as `CardBoard`, or a `Mountable`. */
    board: unknown;
    /** Where the board keeps its settings. Default: nowhere. */
    shelf?: Shelf;
    /** True when the board shows the ending itself. */
    showsOutcome?: boolean;
    /** A move for the board to point out. */
    hint?: unknown;
    /** False where the viewer may not deal again. */
    mayPlayAgain?: boolean;
    /** Says something to a screen reader. Default: a live region of its own. */
    announce?: (message: string) => void;
    /** Starts another match, when the board or the ending asks for one. */
    newGame?: (setup?: MatchSetup) => void;
    /** The game itself failed. Default: `reportError`. */
    onerror?: (error: unknown) => void;
  }
  let spoken = $state('');
  const {
    match,
    game = (match as LiveMatch).game,
    board,
    shelf = { get: () => undefined, set: () => true, remove: () => {} },
    showsOutcome,
    hint,
    mayPlayAgain = true,
    announce = (message) => (spoken = message),
    onerror = (error) => reportError(error),
    ...host
  }: Props = $props();

  let now = $state.raw<MatchSnapshot & Partial<LiveSnapshot>>(untrack(() => match.snapshot));
  $effect.pre(() => match.subscribe((snapshot) => (now = snapshot)));
  const speak = $derived(createSay(voiceOf(game, now)));
  if (!hasContext(HOST)) provideHost({ say: (...words) => speak(...words) });
  const say = useSay(matchPhrases);
  const guard = new DoubleTapGuard();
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
    if (news.length > 0) untrack(() => announce(news.join(' ')));
  });

  /** Where a game does not say why it ended, the last things that happened do. */
  const lastWords = $derived.by(() => {
    const latest = outcome && seated.length > 1 ? log.filter((one) => one.position === position) : [];
    const sentences = latest.map(({ event }) => narrate(event, say)).filter(Boolean);
    // The lines of a sheet have no full stops of their own.
    return sentences
      .slice(-2)
      .map((text) => text.replace(/(?<=[\p{L}\p{N}])$/u, '.'))
      .join(' ');
  });

  function answering<Args extends unknown[], Result>(
    answer: (...args: Args) => Result,
  ): (...args: Args) => Result {
    return (...args) => (guard.spend(), answer(...args));
  }

  function play(move: unknown, how?: { isRepeatable?: boolean }): boolean {
    match.play($state.snapshot(move)).catch(onerror);
    const isMade = match.snapshot.refusal === undefined;
    if (isMade && !how?.isRepeatable) guard.spend();
    return isMade;
  }
  const reveal = answering(() => match.reveal?.());
  const playAgain = answering(() => (host.newGame ? host.newGame() : match.playAgain().catch(onerror)));
  const newGame = answering((setup?: MatchSetup) => host.newGame?.($state.snapshot(setup)));
  const holdEnding = (isHeld: boolean): void => void (isEndingHeld = isHeld);
  const holdPlay = (isHeld: boolean): void => match.hold?.(isHeld);
  const isAttended = $derived(
    now.replayEnd === undefined &&
      (seat !== 'spectator' || (match.hold && seated.some(({ kind }) => kind === 'person'))),
  );
  const isCovered = $derived(now.handOver !== undefined && !isEndingHeld);
  const noRecord: LiveMatch['noRecord'] = (reason) => queueMicrotask(() => match.noRecord?.(reason));
  const history = $derived.by(() => {
    const { rewind } = match;
    return rewind && seated.length === 1 ? { record: () => match.match!.save(), rewind } : undefined;
  });
</script>

<div class="stage" tabindex="-1" data-stage {@attach outer.guardsTaps !== false && guard.attach}>
  <!-- A new board for each viewer, so that nothing of the last one's hand is left in the page. -->
  {#key `${now.round} ${seat}`}
    <div class="board" inert={isCovered}>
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
        {hint}
        holdPlay={isAttended ? holdPlay : undefined}
        say={outer.say}
        {announce}
        newGame={host.newGame && newGame}
      />
    </div>
  {/key}
  {#if isCovered}
    <section class="cover pl-panel" aria-label={say('cover.show')}>
      <div role="alert"><h2>{say('cover.title', { name: players[now.handOver!] })}</h2></div>
      <button class="pl-button primary" onclick={reveal}>{say('cover.show')}</button>
    </section>
  {:else if outcome && !isEndingHeld && now.replayEnd === undefined && !showsOutcome}
    <Ending {outcome} reason={lastWords} {seat} {players} {standings}>
      {#if mayPlayAgain}<button class="pl-button primary" onclick={playAgain}>
          {say('ending.again')}
        </button>{/if}
    </Ending>
  {/if}
  <div class="pl-unseen" aria-live="polite">{spoken}</div>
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
