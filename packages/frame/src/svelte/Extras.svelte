<!-- @component The buttons beside the title, which show something of the match and change nothing. -->
<script module lang="ts">
  export type Aside = 'log' | 'developer';
</script>

<script lang="ts">
  import type { Game } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import Icon, { type IconName } from './Icon.svelte';
  import type { DialogName } from './Toolbar.svelte';

  interface Props {
    game: Game;
    isDeveloper: boolean;
    aside: Aside | undefined;
    ondialog: (name: DialogName) => void;
  }
  let { game, isDeveloper, aside = $bindable(), ondialog }: Props = $props();

  const say = useSay(framePhrases);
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
