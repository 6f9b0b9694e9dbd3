<!-- @component The stepping buttons, the stack, the variables and what has been printed. -->
<script lang="ts">
  import type { StackFrame } from '@cards/spoke';
  import type { Picture, Session, Variable } from './session.js';
  import Variables from './Variables.svelte';

  interface Props {
    picture: Pick<Picture, 'status' | 'stack' | 'output'>;
    inspect: (level: number, path: readonly string[]) => Promise<Variable[]>;
    ongo?: (how: Parameters<Session['go']>[0]) => void;
    /** Starts again, paused at the first statement. */
    onstepfromstart?: () => void;
    onframe?: (frame: StackFrame) => void;
  }
  const { picture, inspect, ongo, onstepfromstart, onframe }: Props = $props();

  const STEPS = [
    ['over', 'Step over'],
    ['into', 'Step into'],
    ['out', 'Step out'],
  ] as const;

  // A call that was chosen holds only until the program moves on.
  let chosen = $state.raw<StackFrame>();
  const level = $derived(Math.max(0, picture.stack.indexOf(chosen!)));
  const isPaused = $derived(picture.status === 'paused');

  const inspectHere = $derived.by(() => {
    const at = picture && level;
    return (path: readonly string[]): Promise<Variable[]> => inspect(at, path);
  });

  let output = $state<HTMLElement>();
  $effect(() => {
    if (picture.output.length > 0) output?.scrollTo({ top: output.scrollHeight });
  });
</script>

<div class="debugger">
  <div class="steps" role="group" aria-label="Debugger">
    <button class="pl-button primary" disabled={!isPaused} onclick={() => ongo?.('on')}>Continue</button>
    {#each STEPS as [how, label] (how)}
      <button class="pl-button" disabled={!isPaused} onclick={() => ongo?.(how)}>{label}</button>
    {/each}
    <button class="pl-button" onclick={onstepfromstart}>Step from start</button>
  </div>
  <section class="stack" aria-label="Stack">
    <h2>Stack</h2>
    {#each picture.stack as frame, index (index)}
      <button aria-current={index === level} onclick={() => onframe?.((chosen = frame))}>
        {frame.name} <span>line {frame.line}</span>
      </button>
    {/each}
  </section>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section class="variables" aria-label="Variables" tabindex="0">
    <h2>Variables</h2>
    <Variables inspect={inspectHere} />
  </section>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section class="output" aria-label="Output" tabindex="0" bind:this={output}>
    <h2>Output</h2>
    <pre>{picture.output.join('\n')}</pre>
  </section>
</div>

<style>
  .debugger {
    display: grid;
    grid-template:
      'steps steps' auto
      'stack variables' minmax(0, 1fr)
      'output variables' minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    gap: 1px;
    height: 100%;
    background: var(--pl-line);
  }
  .steps {
    display: flex;
    grid-area: steps;
    flex-wrap: wrap;
    gap: 4px;
    padding: 5px 8px;
    background: var(--pl-paper);
  }
  .pl-button {
    min-height: 32px;
    padding: 0 0.6em;
    font-size: 0.8rem;
  }
  section {
    padding: 0 8px 4px;
    overflow: auto;
    background: var(--pl-surface);
    font: 12px/1.5 var(--pl-font-mono);
    outline-offset: -3px;
  }
  .variables {
    grid-area: variables;
  }
  h2 {
    position: sticky;
    top: 0;
    margin: 0;
    padding: 4px 0 1px;
    color: var(--pl-muted);
    background: inherit;
    font: 600 0.72rem var(--pl-font);
  }
  pre {
    margin: 0;
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .stack button {
    display: block;
    width: 100%;
    padding: 3px 4px;
    color: inherit;
    background: none;
    border: 0;
    border-radius: 4px;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }
  .stack button[aria-current='true'] {
    background: var(--pl-sunken);
  }
  .stack span {
    color: var(--pl-muted);
    white-space: nowrap;
  }
</style>
