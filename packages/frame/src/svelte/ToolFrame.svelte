<!-- @component A tool's page, with a title bar and storage of its own. It fills its parent. -->
<script lang="ts">
  import type { Plugin, ToolEntry, ToolProps } from '@parlour/core';
  import type { Component } from 'svelte';
  import { messageOf, Notices } from './notices.svelte.js';
  import { urlOf } from './route.js';
  import Shell from './Shell.svelte';
  import { shelfIn, type TextStorage } from './store.js';

  interface Props {
    entry: ToolEntry;
    /** For tools that work with other plugins' games or layouts. */
    plugins?: readonly Plugin[];
    /** What follows the tool's id in the URL. */
    path?: string;
    /** Default: `localStorage`. */
    storage?: TextStorage;
    /** Where the back button goes. Left out, there is none. */
    home?: string;
  }
  const { entry, plugins = [], path = '', storage, home }: Props = $props();

  const notices = new Notices();
  const shelf = $derived(shelfIn(storage, `shelf:${entry.id}`, notices.report));
  const page = $derived(entry.page());
  const linkTo = (to: string): string => urlOf(to ? `${entry.id}/${to}` : entry.id);
</script>

<Shell title={entry.title} {home} {notices}>
  {#await page then module}
    {const Page = $derived(module.default as Component<ToolProps>)}
    <Page {plugins} {path} {linkTo} {shelf} announce={notices.announce} />
  {:catch error}
    <div class="pl-panel failure" role="alert">
      <p class="pl-error">{entry.title} could not be loaded: {messageOf(error)}</p>
    </div>
  {/await}
</Shell>
