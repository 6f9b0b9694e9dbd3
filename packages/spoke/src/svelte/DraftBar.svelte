<!-- @component Chooses, adds, opens, downloads, shares and removes drafts. -->
<script lang="ts">
  import { decodeText, packLink } from '@parlour/core/internal';
  import { Dialog } from '@parlour/core/svelte';
  import { STARTER, type Drafts } from './drafts.js';

  interface Props {
    drafts: Drafts;
    name: string;
    source: string;
    linkTo: (path: string) => string;
    /** Another draft is wanted. Its text comes too, since a full shelf may not have kept it. */
    onopen?: (name: string, text: string) => void;
    onrevert?: (text: string) => void;
    onfault?: (message: string) => void;
  }
  const { drafts, name, source, linkTo, onopen, onrevert, onfault }: Props = $props();

  const LARGEST_FILE = 2_000_000;
  let picker: HTMLInputElement;
  let link = $state('');
  let isCopied = $state(false);
  let isDeleting = $state(false);
  const original = $derived(drafts.original(name));
  const names = $derived(drafts.names.includes(name) ? drafts.names : [...drafts.names, name]);

  const open = (chosen: string): void => onopen?.(chosen, drafts.read(chosen));
  const add = (stem: string, text: string): void => onopen?.(drafts.add(stem, text), text);

  async function upload(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_FILE) onfault?.(`${file.name} is over 2 MB, so it was not opened.`);
    else add(file.name.replace(/\.\w+$/, ''), decodeText(new Uint8Array(await file.arrayBuffer())));
    picker.value = '';
  }

  function download(): void {
    const href = URL.createObjectURL(new Blob([source], { type: 'text/plain' }));
    Object.assign(document.createElement('a'), { href, download: `${name}.spoke` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }

  async function share(): Promise<void> {
    isCopied = false;
    link = linkTo(`share/${await packLink(source)}`);
    // Without leave to use the clipboard, the link is still there to be copied by hand.
    await navigator.clipboard?.writeText(link).then(
      () => (isCopied = true),
      () => {},
    );
  }

  function remove(): void {
    isDeleting = false;
    drafts.remove(name);
    open(drafts.current);
  }
</script>

<div class="bar" role="group" aria-label="Drafts">
  <select
    class="pl-input"
    aria-label="Draft"
    value={name}
    onchange={(event) => open(event.currentTarget.value)}
  >
    {#each names as other (other)}<option value={other}>{other}.spoke</option>{/each}
  </select>
  <button class="pl-button" onclick={() => add('my-game', STARTER)}>New</button>
  <button class="pl-button" onclick={() => picker.click()}>Open</button>
  <button class="pl-button" onclick={download}>Download</button>
  <button class="pl-button" onclick={share}>Share</button>
  {#if original === undefined}
    <button class="pl-button" onclick={() => (isDeleting = true)}>Delete</button>
  {:else}
    <button class="pl-button" disabled={source === original} onclick={() => onrevert?.(original)}>
      Revert
    </button>
  {/if}
  <input type="file" accept=".spoke,.txt" hidden bind:this={picker} onchange={upload} />
</div>

{#if link}
  <Dialog title="Share this program" onclose={() => (link = '')}>
    <p>The link holds the whole program.{isCopied ? ' It has been copied.' : ''}</p>
    <input
      class="pl-input link"
      aria-label="Link"
      readonly
      value={link}
      onfocus={(event) => event.currentTarget.select()}
    />
  </Dialog>
{:else if isDeleting}
  <Dialog title="Delete {name}.spoke?" onclose={() => (isDeleting = false)}>
    <p>This can't be undone.</p>
    <button class="pl-button" onclick={() => (isDeleting = false)}>Keep it</button>
    <button class="pl-button primary" onclick={remove}>Delete it</button>
  </Dialog>
{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 5px 8px;
    border-bottom: 1px solid var(--pl-line);
  }
  .bar > * {
    min-height: 34px;
    font-size: 0.82rem;
  }
  .bar > button {
    padding: 0 0.5em;
  }
  select {
    flex: 1 1 60px;
    width: 60px;
  }
  .link {
    width: 100%;
  }
</style>
