<!-- @component What games and tools share: a title bar, the notices, and a stage whose failure stays inside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { messageOf, type Notices } from './notices.svelte.js';

  interface Props {
    title: string;
    home: string | undefined;
    notices: Notices;
    isFelt?: boolean;
    toolbar?: Snippet;
    children: Snippet;
  }
  const { title, home, notices, isFelt = false, toolbar, children }: Props = $props();
</script>

<div class="shell pl-page">
  <header>
    {#if home !== undefined}
      <a class="pl-button quiet" href={home} aria-label="All games"><Icon name="back" /></a>
    {/if}
    <h1>{title}</h1>
  </header>
  {#if toolbar}<nav aria-label="Game">{@render toolbar()}</nav>{/if}
  {#if notices.problem}
    <div class="problem" role="alert">
      <span class="pl-error">{notices.problem}</span>
      <button class="pl-button" onclick={() => (notices.problem = '')}>Dismiss</button>
    </div>
  {/if}
  <main class={{ 'pl-felt': isFelt }}>
    <svelte:boundary>
      {@render children()}
      {#snippet failed(error, reset)}
        <div class="pl-panel failure" role="alert">
          <p class="pl-error">{title} failed: {messageOf(error)}</p>
          <button class="pl-button" onclick={reset}>Try again</button>
        </div>
      {/snippet}
    </svelte:boundary>
    <div class="toast" role="status">{notices.toast}</div>
  </main>
  <div class="pl-unseen" aria-live="polite">
    {#each notices.spoken as { id, text } (id)}<p>{text}</p>{/each}
  </div>
</div>

<style>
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
    width: 40px;
    padding: 0;
  }
  h1 {
    margin: 0 6px;
    overflow: hidden;
    font: 700 1.2rem var(--pl-font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  nav {
    grid-area: tools;
  }
  .problem {
    grid-area: problem;
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.4rem 0.8rem;
    background: var(--pl-sunken);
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
  @media (max-width: 600px) {
    .shell {
      grid-template: 'title' auto 'problem' auto 'stage' minmax(0, 1fr) 'tools' auto / minmax(0, 1fr);
    }
    nav {
      padding: 2px 2px max(2px, env(safe-area-inset-bottom));
    }
  }
</style>
