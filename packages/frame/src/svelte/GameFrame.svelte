<!--
  @component One game with all that goes round it: options, new, restart, undo, redo, replay, rules, sharing,
  bots in the other seats, and resume after a reload. It fills its parent.
-->
<script lang="ts">
  import type { BoardProps, GameEntry } from '@parlour/core';
  import { Dialog } from '@parlour/core/svelte';
  import { untrack, type Component } from 'svelte';
  import { messageOf, Notices } from './notices.svelte.js';
  import OptionsDialog from './OptionsDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import Shell from './Shell.svelte';
  import { Sitting } from './sitting.svelte.js';
  import Stage from './Stage.svelte';
  import { download, shelfIn, type TextStorage } from './store.js';
  import Toolbar, { type DialogName } from './Toolbar.svelte';

  interface Props {
    entry: GameEntry;
    /** A deal to open, such as `seed=abc&seats=3`, or a shared `match=…`. */
    query?: string;
    /** Starts a worker that calls `serveBots`. Left out, bots think on the page's thread. */
    botWorker?: () => Worker;
    /** Default: `localStorage`. */
    storage?: TextStorage;
    /** Where the back button goes. Left out, there is none. */
    home?: string;
    /** Called once `query` has been acted on. */
    onopen?: () => void;
  }
  const { entry, query = '', botWorker, storage, home, onopen }: Props = $props();

  const notices = new Notices();
  const shelf = $derived(shelfIn(storage, `shelf:${entry.id}`, notices.report));
  let loaded = $state.raw<{ sitting: Sitting; board: Component<BoardProps> }>();
  let failure = $state('');
  let dialog = $state<DialogName>();
  const close = (): void => (dialog = undefined);

  async function load(game: GameEntry, link: string, isWanted: () => boolean): Promise<void> {
    const [logic, board] = await Promise.all([game.logic(), game.board()]);
    if (!isWanted()) return;
    const sitting = new Sitting(game, logic, shelfIn(storage, `save:${game.id}`, notices.report), notices);
    await sitting.open(link);
    if (!isWanted()) return;
    loaded = { sitting, board: board.default as Component<BoardProps> };
    onopen?.();
  }

  $effect(() => {
    const [game, link] = [entry, query];
    let isWanted = true;
    [loaded, failure] = [undefined, ''];
    untrack(() => load(game, link, () => isWanted)).catch((error) => (failure = messageOf(error)));
    return () => (isWanted = false);
  });

  function newGame(): void {
    const fault = loaded?.sitting.start();
    if (fault) notices.report(fault);
  }
</script>

<Shell title={entry.title} {home} {notices} isFelt>
  {#snippet toolbar()}
    <Toolbar
      sitting={loaded?.sitting}
      isCovered={dialog !== undefined}
      onnew={newGame}
      ondialog={(name) => (dialog = name)}
    />
  {/snippet}

  {#if failure}
    <div class="pl-panel failure" role="alert">
      <p class="pl-error">{entry.title} could not be loaded: {failure}</p>
    </div>
  {:else if loaded?.sitting.unreadable}
    {const { reason, text } = $derived(loaded.sitting.unreadable)}
    <div class="pl-panel failure" role="alert">
      <p class="pl-error">{reason}.</p>
      <p>It is kept, even if you start a new game.</p>
      <button class="pl-button primary" onclick={newGame}>Start a new game</button>
      <button class="pl-button" onclick={() => download(`${entry.id}.json`, text)}>Download the save</button>
    </div>
  {:else if loaded}
    <Stage {...loaded} {notices} {shelf} {botWorker} isCovered={dialog !== undefined} onnew={newGame} />
  {/if}

  {#if dialog === 'rules'}
    <Dialog title="How to play" onclose={close}>
      {#each entry.rules as paragraph, index (index)}<p>{paragraph}</p>{/each}
    </Dialog>
  {:else if dialog === 'options' && loaded}
    <OptionsDialog sitting={loaded.sitting} onclose={close} />
  {:else if dialog === 'share' && loaded}
    <ShareDialog sitting={loaded.sitting} onclose={close} />
  {/if}
</Shell>
