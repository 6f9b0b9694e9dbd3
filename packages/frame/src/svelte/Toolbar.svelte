<script module lang="ts">
  export type DialogName = 'options' | 'rules' | 'share';
</script>

<script lang="ts">
  import Icon, { type IconName } from './Icon.svelte';
  import type { Sitting } from './sitting.svelte.js';

  interface Props {
    sitting: Sitting | undefined;
    isCovered: boolean;
    onnew: () => void;
    ondialog: (name: DialogName) => void;
  }
  const { sitting, isCovered, onnew, ondialog }: Props = $props();

  const hasMoves = $derived((sitting?.replayEnd ?? sitting?.now?.match.position ?? 0) > 0);

  function onkeydown(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).closest?.('input, textarea, [contenteditable]');
    if (!(event.ctrlKey || event.metaKey) || isTyping || isCovered || event.defaultPrevented) return;
    const key = event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    sitting?.seek(key === 'y' || event.shiftKey ? sitting.redoTarget : sitting.undoTarget);
  }
</script>

<svelte:window {onkeydown} />

{#snippet tool(icon: IconName, label: string, isEnabled: boolean, onclick: () => void, isPressed?: boolean)}
  <button class="pl-button quiet" title={label} disabled={!isEnabled} aria-pressed={isPressed} {onclick}>
    <Icon name={icon} /><span>{label}</span>
  </button>
{/snippet}

{@render tool('undo', 'Undo', sitting?.undoTarget !== undefined, () => sitting?.seek(sitting.undoTarget))}
{@render tool('redo', 'Redo', sitting?.redoTarget !== undefined, () => sitting?.seek(sitting.redoTarget))}
{@render tool('new', 'New', !!sitting, onnew)}
{@render tool('restart', 'Restart', hasMoves, () => sitting?.restart())}
{@render tool('play', 'Replay', hasMoves, () => sitting?.toggleReplay(), sitting?.replayEnd !== undefined)}
{@render tool('options', 'Options', !!sitting, () => ondialog('options'))}
{@render tool('rules', 'Rules', true, () => ondialog('rules'))}
{@render tool('share', 'Share', !!sitting?.now, () => ondialog('share'))}

<style>
  button {
    padding: 0 0.65em;
  }
  button[aria-pressed='true'] {
    color: var(--pl-on-accent);
    background: var(--pl-accent);
  }
  @media (max-width: 980px) {
    button {
      flex: 1;
      flex-direction: column;
      gap: 1px;
      min-width: 46px;
      font-size: 0.66rem;
      padding: 3px 2px;
    }
  }
  @media (max-width: 600px) {
    button {
      min-width: 0;
      min-height: 48px;
    }
  }
</style>
