<!-- @component What has happened in a match, the latest move first. -->
<script lang="ts">
  import { narrate, type LoggedEvent } from '@parlour/core';
  import { matchPhrases } from '@parlour/core/internal';
  import { useSay } from './host.js';

  interface Props {
    /** A snapshot's `log`. */
    log: readonly LoggedEvent[];
  }
  const { log }: Props = $props();

  const say = useSay(matchPhrases);
  const lines = $derived(
    log
      .map(({ event }) => narrate(event, say))
      .filter(Boolean)
      .reverse(),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ul tabindex="0" aria-label={say('log.title')}>
  {#each lines as line, index (index)}<li>{line}</li>{:else}<li>{say('log.empty')}</li>{/each}
</ul>

<style>
  ul {
    max-height: 100%;
    margin: 0;
    padding: 0;
    overflow: auto;
    font-size: 0.88rem;
    list-style: none;
  }
  li {
    padding: 0.25rem 0;
    border-top: 1px solid var(--pl-line);
    overflow-wrap: anywhere;
  }
</style>
