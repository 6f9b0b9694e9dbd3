<!-- @component A month of a game's daily deals. Any day up to today can be played. -->
<script lang="ts">
  import { dailySeed } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import type { DailyStage } from './dailies.js';
  import Icon from './Icon.svelte';

  interface Props {
    stages: Readonly<Record<string, DailyStage>>;
    locale: string | undefined;
    onchoose: (day: string) => void;
  }
  const { stages, locale = 'en', onchoose }: Props = $props();

  const say = useSay(framePhrases);
  const today = new Date();
  let monthsBack = $state(0);
  const dateOf = (day: number): Date => new Date(today.getFullYear(), today.getMonth() - monthsBack, day);
  const days = $derived(
    Array.from({ length: 31 }, (_, at) => dateOf(at + 1)).filter((date, at) => date.getDate() === at + 1),
  );
  /** Weeks start on Monday. */
  const blanks = $derived((dateOf(1).getDay() + 6) % 7);
</script>

<section aria-label={say('calendar.title')}>
  <header>
    <h3>
      {say('calendar.month', {
        month: dateOf(1).toLocaleDateString(locale, { month: 'long', year: 'numeric' }),
      })}
    </h3>
    <button class="pl-button quiet" aria-label={say('calendar.earlier')} onclick={() => monthsBack++}>
      <Icon name="back" />
    </button>
    <button
      class="pl-button quiet"
      aria-label={say('calendar.later')}
      disabled={monthsBack === 0}
      onclick={() => monthsBack--}
    >
      <Icon name="forward" />
    </button>
  </header>
  <div>
    {#each { length: 7 }, column (column)}
      <span aria-hidden="true">
        {dateOf(1 - blanks + column).toLocaleDateString(locale, { weekday: 'narrow' })}
      </span>
    {/each}
    {#each days as date, at (at)}
      {const day = $derived(dailySeed(date))}
      {const stage = $derived(stages[day] ?? 'new')}
      <button
        class={['pl-button', stage, { primary: stage === 'won' }]}
        style:grid-column-start={at === 0 ? blanks + 1 : undefined}
        disabled={date > today}
        aria-current={day === dailySeed(today) ? 'date' : undefined}
        aria-label={say('calendar.day', {
          date: date.toLocaleDateString(locale, { dateStyle: 'long' }),
          words: `gallery.daily-${stage}`,
        })}
        onclick={() => onchoose(day)}
      >
        {at + 1}{#if stage !== 'new'}<small>{say(`calendar.${stage}`)}</small>{/if}
      </button>
    {/each}
  </div>
</section>

<style>
  header {
    display: flex;
    align-items: center;
    margin-top: 0.6rem;
  }
  h3 {
    flex: 1;
    margin: 0;
    font-size: 0.95rem;
  }
  div {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    text-align: center;
  }
  span {
    color: var(--pl-muted);
    font-size: 0.8rem;
  }
  div button {
    gap: 1px;
    min-height: 36px;
    padding: 0;
  }
  .begun,
  .ended {
    background: var(--pl-sunken);
  }
  [aria-current] {
    border: 2px solid var(--pl-focus);
  }
</style>
