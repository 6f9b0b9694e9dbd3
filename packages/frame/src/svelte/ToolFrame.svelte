<!-- @component A tool's page, with a title bar and storage of its own. It fills its parent. -->
<script lang="ts">
  import type { Plugin, ToolEntry, ToolWorker } from '@parlour/core';
  import { Hosted } from '@parlour/core/svelte';
  import { useSay } from '@parlour/core/internal/svelte';
  import { WorkerTask } from '@parlour/core/worker';
  import { framePhrases } from '@parlour/frame';
  import { getLanguage } from './language.svelte.js';
  import LanguageChoice from './LanguageChoice.svelte';
  import { messageOf, Notices } from './notices.svelte.js';
  import { urlOf } from './route.js';
  import Shell from './Shell.svelte';
  import { pluginShelf, type TextStorage } from './store.js';

  interface Props {
    /** One of a plugin's `tools`. */
    entry: ToolEntry;
    /** For tools that work with other plugins' games or layouts. */
    plugins?: readonly Plugin[];
    /** What follows the tool's id in the URL. */
    path?: string;
    /** Default: `localStorage`. */
    storage?: TextStorage;
    /** Where the back button goes. Left out, there is none. */
    home?: string;
    /** Starts a worker that calls `serveBots`. Left out, a tool's long jobs run on the page's thread. */
    botWorker?: (() => Worker) | undefined;
  }
  const { entry, plugins = [], path = '', storage, home, botWorker }: Props = $props();

  const say = useSay(framePhrases);
  const language = getLanguage();
  const notices = new Notices();
  const shelf = $derived(pluginShelf(storage, entry.id, notices));
  const page = $derived(entry.page());
  const linkTo = (to: string): string => urlOf(to ? `${entry.id}/${to}` : entry.id);

  function startWorker(): ToolWorker {
    const task = new WorkerTask<{ work(id: string, job: unknown, report: unknown): unknown }>(botWorker!);
    return { run: (job, report) => task.call('work', entry.id, job, report), stop: () => task.stop() };
  }
</script>

<Shell title={say(entry.title)} {home} {notices}>
  {#snippet extras()}
    {#if entry.isForPlayers && language?.isFree}<LanguageChoice {language} />{/if}
  {/snippet}
  {#await page then module}
    <Hosted
      part={module.default}
      {plugins}
      {path}
      {linkTo}
      {shelf}
      worker={botWorker && startWorker}
      announce={notices.announce}
    />
  {:catch error}
    <div class="pl-panel failure" role="alert">
      <p class="pl-error">{say('frame.not-loaded', { title: say(entry.title), reason: messageOf(error) })}</p>
    </div>
  {/await}
</Shell>
