<!-- @component The buttons beside the title, which show something of the match and change nothing. -->
<script module lang="ts">
  export type Aside = 'log' | 'developer';
</script>

<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import Icon, { type IconName } from './Icon.svelte';
  import type { OpenGame } from './open-game.svelte.js';
  import { hasFinishedDeal } from './review.js';
  import type { DialogName } from './Toolbar.svelte';

  interface Props {
    open: OpenGame;
    isDeveloper: boolean;
    aside: Aside | undefined;
    ondialog: (name: DialogName) => void;
  }
  let { open, isDeveloper, aside = $bindable(), ondialog }: Props = $props();

  const say = useSay(framePhrases);
  const { game } = $derived(open.live);
  const toggle = (name: Aside): void => void (aside = aside === name ? undefined : name);
</script>

{#snippet extra(icon: IconName, phrase: string, onclick: () => void, isPressed?: boolean)}
  <button
    class={['pl-button', { quiet: !isPressed }]}
    title={say(phrase)}
    aria-label={say(phrase)}
    aria-pressed={isPressed}
    {onclick}
  >
    <Icon name={icon} />
  </button>
{/snippet}

{#if isDeveloper}{@render extra(
    'code',
    'preferences.developer',
    () => toggle('developer'),
    aside === 'developer',
  )}{/if}
{#if open.reviewedSeats.length > 0 && hasFinishedDeal(game, open.now)}
  {@render extra('review', 'review.title', () => ondialog('review'))}
{/if}
{#if open.hasAdviser && !open.now.outcome}
  <button
    class="pl-button quiet"
    title={say('hint.title')}
    aria-label={say('hint.title')}
    disabled={open.now.moves.length === 0}
    onclick={() => open.askForHint(say)}
  >
    <Icon name="hint" />
  </button>
{/if}
{#if game.events}{@render extra('log', 'log.title', () => toggle('log'), aside === 'log')}{/if}
{#if game.standings && game.seats.max > 1}{@render extra('scores', 'scores.title', () =>
    ondialog('scores'),
  )}{/if}
{@render extra('statistics', 'statistics.title', () => ondialog('statistics'))}

<style>
  button {
    flex: none;
    width: 38px;
    padding: 0;
  }
</style>
