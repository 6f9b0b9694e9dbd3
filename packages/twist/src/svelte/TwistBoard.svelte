<!-- @component The word game, on its 3D board or its plain one, with the rule editor beside it. -->
<script lang="ts">
  import { Match, type BoardProps } from '@parlour/core';
  import { localeOf } from '@parlour/core/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import type { TwistMove, TwistOptions, TwistView } from '@words/twist';
  import { untrack } from 'svelte';
  import MoreDialog from './MoreDialog.svelte';
  import PlainRack from './PlainRack.svelte';
  import Scoreboard from './Scoreboard.svelte';
  import Slots from './Slots.svelte';
  import { Ticker } from './ticker.js';
  import WoodenRack from './WoodenRack.svelte';

  const {
    view,
    seat,
    moves,
    outcome,
    options,
    paused,
    play,
    announce,
    newGame,
    shelf,
    noRecord,
    game,
  }: BoardProps<TwistMove, TwistView, TwistOptions> = $props();
  const say = useSay();

  let isPlain = $state(untrack(() => shelf.get('board') === 'plain'));
  let isEditing = $state(untrack(() => shelf.get('editor') === 'open'));
  let isResting = $state(false);
  let isTyping = $state(false);
  let showsMore = $state(false);
  let best = $state(untrack(() => Number(shelf.get('best')) || 0));

  const phase = $derived(view.phase);
  const round = $derived(view.round);
  const guesses = $derived(view.guesses);
  const rules = $derived(view.rules);
  const mayMove = $derived(moves.length > 0 && !paused && !showsMore);
  const isLive = $derived(mayMove && phase === 'playing' && !isResting);
  const isTicking = $derived(isLive && view.isTimed && !(isEditing && isTyping));
  const Rack = $derived(isPlain ? PlainRack : WoodenRack);
  const found = $derived(view.slots.filter(({ status }) => status === 'found').length);
  const wanted = $derived(view.slots.filter(({ status }) => status !== 'extra').length);
  // The last verdict of a round is kept for the editor, and is no news in the next.
  let staleGuesses = $state(-1);
  const verdict = $derived(guesses === staleGuesses ? null : view.verdict);
  const daily = $derived(
    options.daily
      ? `${say('Daily puzzle, {date}.', { date: new Date(`${options.daily}T12:00`).toLocaleDateString(localeOf(say), { dateStyle: 'medium' }) })} `
      : '',
  );
  const capitals = (word: string): string => word.toLocaleUpperCase(options.language);
  const remark = $derived.by(() => {
    if (!verdict)
      return daily + say('Use all {count} letters to pass the round', { count: view.rack.length });
    const { word, isCorrect, points, message } = verdict;
    return `${capitals(word)}${isCorrect ? ` ${points < 0 ? '' : '+'}${points}` : ''}${message && `: ${say(message)}`}`;
  });
  const headline = $derived(
    say(phase === 'review' ? 'Round {round} passed' : outcome?.winners.length ? 'You win!' : 'Game over', {
      round,
    }),
  );

  const ticker = new Ticker();
  $effect(() => (isTicking ? ticker.start(() => play({ kind: 'tick' })) : undefined));

  $effect(() => {
    const isPlaying = phase === 'playing';
    untrack(() => {
      if (isPlaying) return;
      ticker.reset();
      staleGuesses = guesses;
      if (view.word) announce(say('The word was {word}.', { word: capitals(view.word) }));
      if (outcome && seat !== 'spectator' && view.score > best)
        shelf.set('best', String((best = view.score)));
    });
  });
  $effect(() => {
    if (view.areRulesEdited || options.words !== undefined) noRecord?.('edited');
  });

  const hint = (): boolean => play({ kind: 'hint' });
  function optionsWith(rules: string): TwistOptions {
    const { firstRules: _, ...others } = options;
    return { ...others, rules };
  }

  async function linkFor(rules: string): Promise<string> {
    const match = new Match(game!, { options: optionsWith(rules) });
    return `${location.href.split('#')[0]}#/${game!.id}?match=${await match.toLink()}`;
  }

  function chooseBoard(plain: boolean): void {
    isPlain = plain;
    shelf.set('board', plain ? 'plain' : '3d');
    showsMore = false;
  }
  function edit(isOpen: boolean): void {
    isEditing = isOpen;
    shelf.set('editor', isOpen ? 'open' : 'closed');
    showsMore = isTyping = false;
  }

  /** Waits a moment, so that an Enter meant for a last word does not skip the review. */
  function focusSoon(button: HTMLElement): () => void {
    const timer = setTimeout(() => isTyping || button.focus(), 800);
    return () => clearTimeout(timer);
  }
</script>

<div class="twist pl-felt" data-phase={phase}>
  <div class={['halves', { isEditing }]}>
    <div class="table">
      <div class="game">
        <Scoreboard {view} {isPlain} />
        <div class={['words', { isResting }]}>
          <Slots language={options.language} slots={view.slots} latest={verdict?.word} />
        </div>
        {#if phase !== 'playing'}
          <div class="pl-panel card">
            <h2>{headline}</h2>
            {#if view.word}<p>
                {say('The word was')} <strong translate="no">{capitals(view.word)}</strong>.
              </p>{/if}
            <p>
              {daily}{say('{found} of {wanted} words found.', { found, wanted })}{outcome
                ? ` ${say('Score {score}; best {best}.', { score: view.score, best })}`
                : ''}
            </p>
            {#if phase === 'review'}
              <button
                class="pl-button primary"
                disabled={!mayMove}
                onclick={() => play({ kind: 'begin' })}
                {@attach focusSoon}
              >
                {say('Next round')}
              </button>
            {:else if newGame}
              <button class="pl-button primary" onclick={() => newGame()} {@attach focusSoon}>
                {say('Play again')}
              </button>
            {/if}
          </div>
        {:else if isResting}
          <div class="pl-panel card">
            <h2>{say('Paused')}</h2>
            <button class="pl-button primary" onclick={() => (isResting = false)} {@attach focusSoon}>
              {say('Resume')}
            </button>
          </div>
        {:else}
          {#key guesses}
            <p class={['remark', verdict && (verdict.isCorrect ? 'right' : 'wrong')]}>{remark}</p>
          {/key}
          <Rack
            language={options.language}
            rack={view.rack}
            disabled={!isLive}
            onguess={(word) => play({ kind: 'guess', word })}
            onscramble={() => play({ kind: 'scramble' })}
          />
        {/if}
        <div class="actions">
          {#if phase === 'playing'}
            <button
              class="pl-button quiet"
              disabled={!isLive || !moves.some(({ kind }) => kind === 'hint')}
              onclick={hint}
            >
              {say('Hint')}
            </button>
            {#if view.isTimed}
              <button class="pl-button quiet" disabled={!isLive} onclick={() => (isResting = true)}>
                {say('Pause')}
              </button>
            {/if}
            <button
              class={['pl-button', view.isPassed ? 'primary' : 'quiet']}
              disabled={!isLive}
              onclick={() => play({ kind: 'finish' })}
            >
              {say(view.isPassed ? 'End round' : 'Give up')}
            </button>
          {/if}
          <button class="pl-button quiet wide" onclick={() => edit(!isEditing)}>
            {say(isEditing ? 'Hide rules' : 'Edit rules')}
          </button>
          <button class="pl-button quiet" onclick={() => (showsMore = true)}>{say('More')}</button>
        </div>
      </div>
    </div>
    {#if isEditing}
      <div class="editor">
        {#await import('./RuleEditor.svelte') then { default: RuleEditor }}
          <RuleEditor
            {rules}
            {shelf}
            verdict={view.verdict}
            onapply={(text) => moves.length > 0 && play({ kind: 'rules', text })}
            onstart={newGame && ((text) => newGame({ options: optionsWith(text) }))}
            share={game && location.hash.startsWith(`#/${game.id}`) ? linkFor : undefined}
            ontyping={(typing) => (isTyping = typing)}
            onclose={() => edit(false)}
          />
        {:catch}
          <p role="alert">{say('The editor could not be loaded.')}</p>
        {/await}
      </div>
    {/if}
  </div>
</div>

{#if showsMore}
  <MoreDialog
    areRulesEdited={view.areRulesEdited}
    {options}
    {isPlain}
    {newGame}
    onboard={chooseBoard}
    onedit={() => edit(true)}
    onclose={() => (showsMore = false)}
  />
{/if}

<style>
  .twist,
  .table {
    position: relative;
    container-type: size;
    height: 100%;
    overflow: hidden;
  }
  .halves {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .isEditing {
    grid-template-columns: minmax(0, 1fr) min(46%, 40rem);
  }
  .editor {
    min-height: 0;
  }
  .game {
    display: flex;
    flex-direction: column;
    gap: clamp(2px, 1.3cqh, 12px);
    max-width: 54rem;
    height: 100%;
    margin: auto;
    padding: 10px 8px 6px;
    box-sizing: border-box;
  }
  .words {
    flex: 1 1 0;
    min-height: 0;
  }
  .isResting {
    visibility: hidden;
  }
  .remark {
    margin: 0;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
    flex: none;
  }
  .right {
    color: var(--pl-gold);
  }
  .wrong {
    color: #ffd9d2;
  }
  .card {
    display: grid;
    gap: 4px;
    width: min(100%, 24rem);
    margin: 0 auto;
    padding: 12px 16px;
    text-align: center;
    box-sizing: border-box;
  }
  .card h2 {
    margin: 0;
    font: 700 1.4rem var(--pl-font-display);
  }
  .card p {
    margin: 0;
  }
  .card button {
    margin-top: 6px;
  }
  .actions {
    display: flex;
    gap: 4px;
    justify-content: center;
  }
  @container (max-width: 760px) {
    .isEditing {
      grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
  @container (max-width: 460px) {
    .wide {
      display: none;
    }
  }
  @container (max-height: 380px) and (max-width: 560px) {
    .words {
      display: none;
    }
    .game {
      justify-content: space-between;
    }
  }
  @container (max-height: 420px) and (min-width: 561px) {
    .game {
      max-width: none;
      padding-right: 45%;
      justify-content: space-between;
    }
    .words {
      position: absolute;
      inset: 8px 8px 8px 56%;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .wrong {
      animation: shake 0.3s;
    }
  }
  @keyframes shake {
    25% {
      translate: -8px;
    }
    70% {
      translate: 8px;
    }
  }
</style>
