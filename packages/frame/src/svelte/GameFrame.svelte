<!--
  @component One game with all that goes round it: people and bots in any seat, options, undo, replay, a log,
  scores, statistics, sharing, and resume after a reload. It fills its parent.
-->
<script lang="ts">
  import { createSay, voiceOf } from '@parlour/core';
  import type { GameEntry, LiveSnapshot, MatchSetup, Phrases } from '@parlour/core';
  import { Dialog, ScoreSheet } from '@parlour/core/svelte';
  import { provideHost, useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import { untrack } from 'svelte';
  import Extras, { type Aside } from './Extras.svelte';
  import { Language } from './language.svelte.js';
  import { messageOf, Notices } from './notices.svelte.js';
  import { OpenGame } from './open-game.svelte.js';
  import OptionsDialog from './OptionsDialog.svelte';
  import { getPreferences } from './preferences.svelte.js';
  import ReviewDialog from './ReviewDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import Shell from './Shell.svelte';
  import Stage from './Stage.svelte';
  import StatisticsDialog from './StatisticsDialog.svelte';
  import { download, pluginShelf, type TextStorage } from './store.js';
  import Toolbar, { type DialogName } from './Toolbar.svelte';

  interface Props {
    /** One of a plugin's `games`. */
    entry: GameEntry;
    /** A deal to open, such as `seed=abc&seats=3`, or a shared `match=…`. */
    query?: string;
    /** Starts a worker that calls `serveBots`. Left out, bots think on the page's thread. */
    botWorker?: () => Worker;
    /** Default: `localStorage`. */
    storage?: TextStorage;
    /** Where the back button goes. Left out, there is none. */
    home?: string;
    /** Words in place of those of the frame, the table, the cards and the game. */
    phrases?: Phrases;
    /** Fixes the language. Default: the player's choice, or else the browser's; with `phrases`, `en`. */
    locale?: string;
    /** Offers the developer's panel. */
    developer?: boolean;
    /** Called once `query` has been acted on. */
    onopen?: () => void;
    /** Called with each new snapshot of the match. */
    onchange?: (snapshot: LiveSnapshot) => void;
  }
  const {
    entry,
    query = '',
    botWorker,
    storage,
    home,
    phrases,
    locale,
    developer,
    onopen,
    onchange,
  }: Props = $props();

  const notices = new Notices();
  const preferences = getPreferences();
  const shelf = $derived(pluginShelf(storage, entry.id, notices));
  let loaded = $state.raw<{ open: OpenGame; board: unknown }>();
  const open = $derived(loaded?.open);
  let failure = $state('');
  let dialog = $state<DialogName>();
  let aside = $state<Aside>();
  const close = (): void => (dialog = undefined);

  const players = $derived(open?.now.players ?? []);
  const language = new Language(() => ({
    plugins: preferences?.plugins ?? [{ games: [entry] }],
    phrases,
    locale,
  }));
  const voice = $derived({
    ...voiceOf(open?.live.game ?? {}, { players }, language.voice),
    context: entry.id,
  });
  const speak = $derived(createSay(voice));
  provideHost({ say: (...words) => speak(...words) });
  const say = useSay(framePhrases);

  async function load(game: GameEntry, link: string, signal: AbortSignal): Promise<void> {
    const [logic, board] = await Promise.all([game.logic(), game.board()]);
    if (signal.aborted) return;
    const opened = new OpenGame(game, logic, { notices, storage, botWorker });
    signal.addEventListener('abort', () => opened.close());
    await opened.follow(link);
    if (signal.aborted) return;
    loaded = { open: opened, board: board.default };
    onopen?.();
  }

  $effect(() => {
    const [game, link, leaving] = [entry, query, new AbortController()];
    [loaded, failure] = [undefined, ''];
    untrack(() => load(game, link, leaving.signal)).catch((error) => (failure = messageOf(error)));
    return () => leaving.abort();
  });

  $effect(() => {
    const now = open?.now;
    if (now) untrack(() => onchange?.(now));
  });

  function newGame(setup?: MatchSetup): void {
    const fault = open?.start(setup);
    if (fault) notices.report(fault);
  }
</script>

{#if language.isReady}
  <Shell title={say(entry.title)} {home} {notices} isFelt>
    {#snippet extras()}
      {#if open}
        {const isDeveloper = $derived(developer || Boolean(preferences?.values.developer))}
        <Extras {open} {isDeveloper} bind:aside ondialog={(name) => (dialog = name)} />
      {/if}
    {/snippet}
    {#snippet toolbar()}
      <Toolbar
        {open}
        isCovered={dialog !== undefined}
        onnew={() => newGame()}
        ondialog={(name) => (dialog = name)}
      />
    {/snippet}

    {#if failure}
      <div class="pl-panel failure" role="alert">
        <p class="pl-error">{say('frame.not-loaded', { title: say(entry.title), reason: failure })}</p>
      </div>
    {:else if open?.now.unreadable}
      {const { reason, text } = $derived(open.now.unreadable)}
      <div class="pl-panel failure" role="alert">
        <p class="pl-error">{say('storage.unreadable', { reason })}</p>
        <p>{say('storage.kept')}</p>
        <button class="pl-button primary" onclick={() => newGame()}>{say('frame.start')}</button>
        <button class="pl-button" onclick={() => download(`${entry.id}.json`, text)}>
          {say('storage.download')}
        </button>
      </div>
    {:else if loaded}
      <Stage {...loaded} {notices} {shelf} {aside} {newGame} isCovered={dialog !== undefined} />
    {/if}

    {#if dialog === 'rules'}
      <Dialog title={say('frame.how-to-play')} onclose={close}>
        {#each entry.rules as paragraph, index (index)}<p>{say(paragraph)}</p>{/each}
      </Dialog>
    {:else if dialog === 'new'}
      <Dialog title={say('leave.title')} onclose={close}>
        <p>{say('leave.text')}</p>
        <button class="pl-button primary" onclick={close}>{say('leave.stay')}</button>
        <button class="pl-button" onclick={() => (close(), newGame())}>{say('frame.start')}</button>
      </Dialog>
    {:else if dialog === 'options' && open}
      <OptionsDialog {open} onclose={close} />
    {:else if dialog === 'share' && open}
      <ShareDialog {open} onclose={close} />
    {:else if dialog === 'review' && open}
      <ReviewDialog {open} onclose={close} />
    {:else if dialog === 'statistics' && open}
      <StatisticsDialog {open} locale={language.tag} onclose={close} />
    {:else if dialog === 'scores' && open?.now.standings}
      <Dialog title={say('scores.title')} onclose={close}>
        <ScoreSheet standings={open.now.standings} players={voice.players} />
      </Dialog>
    {/if}
  </Shell>
{/if}
