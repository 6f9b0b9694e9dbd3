<!-- @component What games and tools share: a title bar, the notices, and a stage whose failure stays inside it. -->
<script lang="ts">
  import { localeOf } from '@parlour/core/internal';
  import { keepFocus, useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { messageOf, type Notices } from './notices.svelte.js';
  import { download } from './store.js';

  interface Props {
    title: string;
    home: string | undefined;
    notices: Notices;
    isFelt?: boolean;
    extras?: Snippet;
    toolbar?: Snippet;
    children: Snippet;
  }
  const { title, home, notices, isFelt = false, extras, toolbar, children }: Props = $props();

  const say = useSay(framePhrases);
</script>

<div class="frame" lang={localeOf(say)}>
  <div class="shell pl-page" {@attach keepFocus}>
    <header>
      {#if home !== undefined}
        <a class="pl-button quiet" href={home} aria-label={say('frame.home')}><Icon name="back" /></a>
      {/if}
      <h1>{title}</h1>
      {@render extras?.()}
    </header>
    {#if toolbar}<nav aria-label={say('frame.toolbar')}>{@render toolbar()}</nav>{/if}
    {#if notices.problem}
      {const { words, file } = $derived(notices.problem)}
      <div class="problem" role="alert">
        <span class="pl-error">{say(words)}</span>
        {#if file}<button class="pl-button" onclick={() => download(file.name, file.text)}>
            {say('storage.download-replaced')}
          </button>{/if}
        <button class="pl-button" onclick={() => (notices.problem = undefined)}>
          {say('frame.dismiss')}
        </button>
      </div>
    {/if}
    <main class={{ 'pl-felt': isFelt }}>
      <svelte:boundary>
        {@render children()}
        {#snippet failed(error, reset)}
          <div class="pl-panel failure" role="alert">
            <p class="pl-error">{say('frame.failed', { title, reason: messageOf(error) })}</p>
            <button class="pl-button" onclick={reset}>{say('frame.retry')}</button>
          </div>
        {/snippet}
      </svelte:boundary>
      <div class="toast" role="status">{notices.toast && say(notices.toast)}</div>
    </main>
    <div class="pl-unseen" aria-live="polite">
      {#each notices.spoken as { id, text } (id)}<p>{text}</p>{/each}
    </div>
  </div>
</div>

<style>
  .frame {
    height: 100%;
    container: frame / size;
  }
  .shell {
    position: relative;
    display: grid;
    grid-template:
      'title tools' auto 'problem problem' auto 'stage stage' minmax(0, 1fr) / minmax(0, 1fr)
      auto;
    height: 100%;
    overflow: hidden;
  }
  header,
  nav {
    display: flex;
    align-items: center;
    padding: 3px 6px;
  }
  header {
    grid-area: title;
    min-height: 46px;
  }
  header a {
    flex: none;
    width: 40px;
    padding: 0;
  }
  h1 {
    flex: 1;
    margin: 0 6px;
    min-width: 0;
    font: 700 1.2rem / 1.1 var(--pl-font-display);
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  nav {
    grid-area: tools;
  }
  .problem {
    grid-area: problem;
    display: flex;
    gap: 1rem;
    align-items: center;
    padding: 0.4rem 0.8rem;
    background: var(--pl-sunken);
  }
  .problem span {
    flex: 1;
  }
  main {
    grid-area: stage;
    position: relative;
    overflow: auto;
    border-top: 1px solid var(--pl-line);
    isolation: isolate;
  }
  main.pl-felt {
    overflow: hidden;
    border-top: 3px solid var(--pl-wood);
  }
  main :global(.failure) {
    width: min(30rem, 92%);
    margin: 15vh auto 0;
    padding: 0.4rem 1.25rem 1.25rem;
  }
  .toast {
    position: absolute;
    z-index: 20;
    inset: auto 0 4.5rem;
    width: fit-content;
    max-width: 90%;
    margin: auto;
    color: #fff;
    background: #111e;
    border-radius: var(--pl-radius);
    pointer-events: none;
  }
  .toast:not(:empty) {
    padding: 0.5rem 1rem;
  }
  @container frame (max-width: 400px) {
    header {
      padding-inline: 2px;
    }
    header :global(.pl-button) {
      flex: none;
      width: 36px;
      min-width: 0;
      padding: 0;
    }
    h1 {
      margin: 0 2px;
      font-size: 1rem;
    }
    h1:first-child {
      margin-left: 10px;
    }
  }
  @container frame (max-width: 600px) {
    .shell {
      grid-template: 'title' auto 'problem' auto 'stage' minmax(0, 1fr) 'tools' auto / minmax(0, 1fr);
    }
    nav {
      padding: 2px 2px max(2px, env(safe-area-inset-bottom));
    }
  }
</style>
