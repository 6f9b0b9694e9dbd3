<!-- @component Chooses, adds, opens, downloads, shares, renames and removes drafts. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Drafts, Texts } from './drafts.svelte.js';
  import FileOpener from './FileOpener.svelte';

  interface Props {
    drafts: Drafts;
    /** Of a downloaded file, without the point. */
    ending: string;
    /** What New starts with. Left out, the tool has its own way to start. */
    starter?: readonly [name: string, texts: Texts];
    /** A tool's path: a draft's name, or `share/` and a packed draft. */
    path?: string;
    linkTo?: (path: string) => string;
    /** The link to share, where there is no `linkTo`. */
    share?: (() => Promise<string>) | undefined;
    decode?: (bytes: Uint8Array, encoding?: string) => string;
    /** In place of opening a text file, for a tool that takes other kinds too. */
    onpick?: () => void;
    /** The tool's own buttons. */
    children?: Snippet;
  }
  const { drafts, ending, starter, path = '', linkTo, share, decode, onpick, children }: Props = $props();

  let opener: FileOpener;
  let asking = $state<'link' | 'name' | 'delete'>();
  let link = $state('');
  let isCopied = $state(false);
  let newName = $state('');
  let fault = $state('');

  const names = $derived(drafts.names.includes(drafts.name) ? drafts.names : [...drafts.names, drafts.name]);
  const named = (to: string): string | undefined =>
    drafts.names.find((name) => name === to || encodeURIComponent(name) === to);

  function download(): void {
    const href = URL.createObjectURL(new Blob([drafts.texts.text], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: `${drafts.name}.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }

  async function showLink(): Promise<void> {
    try {
      link = await (share?.() ?? drafts.pack().then((packed) => linkTo!(`share/${packed}`)));
    } catch (error) {
      return void (fault = (error as Error).message);
    }
    [asking, isCopied, fault] = ['link', false, ''];
    // Without leave to use the clipboard, the link is still there to be copied by hand.
    await navigator.clipboard?.writeText(link).then(
      () => (isCopied = true),
      () => {},
    );
  }

  let isUnpacking = $state(false);
  async function follow(to: string): Promise<void> {
    const [name, packed] = [named(to), /^share\/(.*)/.exec(to)?.[1]];
    if (name !== undefined && name !== drafts.name) drafts.open(name);
    if (packed === undefined) return;
    isUnpacking = true;
    await drafts.openPacked(packed).catch((error: Error) => (fault = error.message));
    isUnpacking = false;
  }

  $effect(() => drafts.follow());
  $effect.pre(() => {
    const to = path;
    untrack(() => follow(to));
  });
  $effect(() => {
    void drafts.opened;
    [asking, fault] = [undefined, ''];
  });
  // A link holds a draft as it was shared, so the address goes on to name the one that is being edited.
  $effect(() => {
    const { name } = drafts;
    if (isUnpacking || fault || !linkTo || untrack(() => !path || named(path) === name)) return;
    history.replaceState(history.state, '', linkTo(encodeURIComponent(name)));
    dispatchEvent(new HashChangeEvent('hashchange'));
  });

  const select = (field: HTMLInputElement): void => field.select();
</script>

<div class="bar" role="group" aria-label="Drafts">
  <select
    class="pl-input"
    aria-label="Draft"
    value={drafts.name}
    onchange={(event) => drafts.open(event.currentTarget.value)}
  >
    {#each names as name (name)}<option value={name}>{name}</option>{/each}
  </select>
  {#if starter}<button class="pl-button" onclick={() => drafts.add(...starter)}>New</button>{/if}
  <button class="pl-button" onclick={onpick ?? (() => opener.pick())}>Open</button>
  <button class="pl-button" onclick={download}>Download</button>
  {#if share || linkTo}<button class="pl-button" onclick={showLink}>Share</button>{/if}
  {#if drafts.isOwn}
    <button class="pl-button" onclick={() => ([asking, newName] = ['name', drafts.name])}>Rename</button>
    <button class="pl-button" onclick={() => (asking = 'delete')}>Delete</button>
  {:else if drafts.isEditedExample}
    <button class="pl-button" title="Your changes are kept as a draft" onclick={() => drafts.revert()}>
      Revert
    </button>
  {/if}
  {@render children?.()}
  <FileOpener bind:this={opener} {decode} onopen={(stem, text) => drafts.add(stem, { text })} />
  {#if fault}<p class="row pl-error" role="alert">{fault}</p>{/if}
  {#if asking === 'link'}
    <div class="row">
      <p role="status">The link holds the whole draft.{isCopied ? ' It has been copied.' : ''}</p>
      <input class="pl-input" aria-label="Link" readonly value={link} {@attach select} />
      <button class="pl-button" onclick={() => (asking = undefined)}>Done</button>
    </div>
  {:else if asking === 'name'}
    <form
      class="row"
      onsubmit={(event) => (event.preventDefault(), drafts.rename(newName), (asking = undefined))}
    >
      <input class="pl-input" aria-label="Name" maxlength="40" bind:value={newName} {@attach select} />
      <button class="pl-button primary">Keep this name</button>
    </form>
  {:else if asking === 'delete'}
    <div class="row">
      <p role="alert">Delete “{drafts.name}”? This can’t be undone.</p>
      <button class="pl-button primary" onclick={() => (asking = undefined)}>Keep it</button>
      <button class="pl-button" onclick={() => drafts.remove()}>Delete it</button>
    </div>
  {/if}
</div>

<style>
  .bar,
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    font-size: 0.82rem;
  }
  .bar {
    padding: 5px 8px;
  }
  .row,
  p {
    flex-basis: 100%;
    margin: 0;
  }
  .bar :global(:is(.pl-button, .pl-input)) {
    min-height: 34px;
    padding: 0 0.5em;
    font-size: inherit;
  }
  .bar > :global(select),
  input {
    flex: 1 1 5.5rem;
    width: 5.5rem;
  }
</style>
