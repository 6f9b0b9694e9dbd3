<script module lang="ts">
  export type DialogName = 'new' | 'options' | 'rules' | 'share' | 'scores' | 'statistics' | 'review';
</script>

<script lang="ts">
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import Icon, { type IconName } from './Icon.svelte';
  import type { OpenGame } from './open-game.svelte.js';

  interface Props {
    open: OpenGame | undefined;
    isCovered: boolean;
    onnew: () => void;
    ondialog: (name: DialogName) => void;
  }
  const { open, isCovered, onnew, ondialog }: Props = $props();

  const say = useSay(framePhrases);
  const now = $derived(open?.now);
  const isReplay = $derived(now?.replayEnd !== undefined);
  const hasMoves = $derived((now?.replayEnd ?? now?.position ?? 0) > 0);

  /** On a phone the labels share one row, so their size follows their length. */
  const letters = $derived(
    ['undo', 'redo', 'new', 'restart', 'replay', 'options', 'rules', 'share']
      .map((name) => say(`frame.${name}`))
      .join('').length,
  );

  function onkeydown(event: KeyboardEvent): void {
    const isTyping = (event.composedPath()[0] as Element).closest?.('input, textarea, [contenteditable]');
    if (!(event.ctrlKey || event.metaKey) || isTyping || isCovered || event.defaultPrevented) return;
    const key = event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) open?.live.redo();
    else open?.live.undo();
  }
</script>

<svelte:window {onkeydown} />

{#snippet tool(icon: IconName, name: string, isEnabled: unknown, onclick: () => void, isPressed?: boolean)}
  {const label = $derived(say(`frame.${name}`))}
  <button
    class={['pl-button quiet', { long: letters > 50 }]}
    style:--letters={letters}
    title={label}
    disabled={!isEnabled}
    aria-pressed={isPressed}
    {onclick}
  >
    <Icon name={icon} /><span>{label}</span>
  </button>
{/snippet}

{#if open?.left}{@render tool('undo', 'go-back', true, () => open.load(open.left!))}
{:else}{@render tool('undo', 'undo', now?.canUndo, () => open?.live.undo())}{/if}
{@render tool('redo', 'redo', now?.canRedo, () => open?.live.redo())}
{@render tool('new', 'new', open, () => (open?.isUnfinished ? ondialog('new') : onnew()))}
{@render tool('restart', 'restart', hasMoves, () => open?.restart())}
{@render tool('play', 'replay', hasMoves, () => open?.live.replay(isReplay ? undefined : 0), isReplay)}
{@render tool('options', 'options', open, () => ondialog('options'))}
{@render tool('rules', 'rules', true, () => ondialog('rules'))}
{@render tool('share', 'share', now && !now.unreadable, () => ondialog('share'))}

<style>
  button {
    padding: 0 0.65em;
  }
  button[aria-pressed='true'] {
    color: var(--pl-on-accent);
    background: var(--pl-accent);
  }
  /* A language with longer words would leave no room for the title. */
  @container frame (1240px < width < 1560px) {
    .long {
      flex-direction: column;
      gap: 1px;
      font-size: 0.75rem;
    }
  }
  @container frame (max-width: 1240px) {
    button {
      flex: 1 1 auto;
      flex-direction: column;
      gap: 1px;
      min-width: 46px;
      font-size: 0.66rem;
      padding: 3px 2px;
    }
  }
  @container frame (max-width: 600px) {
    button {
      font-size: clamp(7.5px, (100cqw - 44px) / (0.63 * var(--letters)), min(0.66rem, 2.9cqw));
      min-width: 0;
      min-height: 48px;
      padding-inline: 1px;
      border-inline-width: 0;
    }
    span {
      min-width: 2.6em;
      line-height: 1.1;
      white-space: normal;
      overflow-wrap: anywhere;
      hyphens: auto;
    }
  }
</style>
