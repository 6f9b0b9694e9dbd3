<script lang="ts">
  import { Dialog } from '@parlour/core/svelte';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import Calendar from './Calendar.svelte';
  import { readCalendar } from './dailies.js';
  import { messageOf } from './notices.svelte.js';
  import type { OpenGame } from './open-game.svelte.js';
  import { readStatistics } from './statistics.js';

  const { open, locale, onclose }: { open: OpenGame; locale: string | undefined; onclose: () => void } =
    $props();

  const say = useSay(framePhrases);
  const statistics = $derived(readStatistics(open.saves));
  let fault = $state<string>();

  async function openDaily(day: string): Promise<void> {
    fault = await open.openDaily(day).catch(messageOf);
    if (!fault) onclose();
  }
</script>

<Dialog title={say('statistics.title')} {onclose}>
  <dl>
    {#each ['played', 'won', 'streak', 'longest', 'best'] as const as figure (figure)}
      <div data-figure={figure}>
        <dt>{say(`statistics.${figure}`)}</dt>
        <dd>{statistics[figure] ?? '–'}</dd>
      </div>
    {/each}
  </dl>
  {#if open.now.noRecord}<p>{say(`statistics.${open.now.noRecord}`)}</p>{/if}
  {#if open.entry.daily}<Calendar stages={readCalendar(open.saves)} {locale} onchoose={openDaily} />{/if}
  {#if fault}<div class="pl-error" role="alert">{say(fault)}</div>{/if}
</Dialog>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin: 0;
  }
  dl div {
    display: flex;
    flex: 1 1 4.5rem;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 0.5rem 0.2rem;
    background: var(--pl-sunken);
    border-radius: var(--pl-radius);
    text-align: center;
  }
  dt,
  p {
    color: var(--pl-muted);
    font-size: 0.82rem;
  }
  dd {
    margin: 0;
    font: 700 1.6rem var(--pl-font-display);
  }
</style>
