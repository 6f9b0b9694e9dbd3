<!-- @component Edits the rules of a running game, and shows the trace of its last guess. -->
<script lang="ts">
  import { formatProblem, readRules, writeRules, type Problem } from '@cards/rules';
  import type { EditorView } from '@codemirror/view';
  import type { Shelf } from '@parlour/core';
  import { decodeText } from '@parlour/core/internal';
  import { checkTwistRules, twistRules, type Verdict } from '@words/twist';
  import { untrack } from 'svelte';
  import { createEditor, markProblems, replaceText } from './code-editor.js';

  interface Props {
    /** The rules in force. */
    rules: string;
    verdict: Verdict | null;
    /** Keeps the draft. */
    shelf?: Shelf;
    /** Given each new text that has no error. */
    onapply: (text: string) => void;
    /** Starts a game by these rules. */
    onstart?: (text: string) => void;
    /** Says whether the cursor is in the text. */
    ontyping?: (isTyping: boolean) => void;
    onclose: () => void;
  }
  const { rules, verdict, shelf, onapply, onstart, ontyping, onclose }: Props = $props();

  const PAUSE = 600;
  let editor = $state.raw<EditorView>();
  let text = $state(untrack(() => rules));
  let draft = $state(untrack(() => shelf?.get('draft')));
  let problems = $state.raw<readonly Problem[]>([]);
  let picker = $state<HTMLInputElement>();
  /** Whether the text has changes of the player's that are not yet kept, and the last text put in force from here. */
  let isOwn = false;
  let applied: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const isBroken = $derived(problems.some(({ severity }) => severity === 'error'));
  const format = $derived(text.trimStart().startsWith('<') ? 'xml' : 'json');
  const other = $derived(format === 'xml' ? 'json' : 'xml');
  const status = $derived(
    text === rules
      ? 'These rules are in force.'
      : isBroken
        ? 'The last good rules stay in force.'
        : 'Not in force yet.',
  );

  function settle(): void {
    clearTimeout(timer);
    problems = checkTwistRules(text);
    if (editor) markProblems(editor, problems);
    if (isOwn) shelf?.set('draft', (draft = text));
    isOwn = false;
    if (!isBroken && text !== rules) onapply((applied = text));
  }
  /** Only what the player has typed or opened becomes their draft. */
  function load(next: string, isTheirs = false): void {
    settle();
    replaceText(editor!, next);
    isOwn = isTheirs;
    settle();
  }
  function convert(): void {
    settle();
    if (!isBroken) load(writeRules(readRules(text), other));
  }
  function start(): void {
    settle();
    if (!isBroken) onstart?.(text);
  }
  async function open(): Promise<void> {
    const file = picker?.files?.[0];
    // Enough of a huge file for the checker to refuse it.
    if (file) load(decodeText(new Uint8Array(await file.slice(0, 500_000).arrayBuffer())), true);
    picker!.value = '';
  }
  function save(): void {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement('a'), { href, download: `twist.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }

  function mount(parent: HTMLElement): () => void {
    const made = createEditor(
      parent,
      untrack(() => text),
      (next) => {
        [text, isOwn] = [next, true];
        clearTimeout(timer);
        timer = setTimeout(settle, PAUSE);
      },
    );
    editor = made;
    return () => {
      clearTimeout(timer);
      made.destroy();
    };
  }

  function show(next: string): void {
    if (editor) replaceText(editor, next);
    isOwn = false;
  }

  // Another tab's draft is taken up, so that the next change here builds on it.
  $effect(() =>
    shelf?.watch?.((key) => key === 'draft' && text === draft && show((draft = shelf.get('draft') ?? text))),
  );

  // Undo and replay change the rules from outside. The editor's own edits must not come back to it: the player has typed on.
  $effect(() => {
    const [, inForce] = [editor, rules];
    if (inForce !== applied) untrack(() => show(inForce));
    applied = undefined;
  });
</script>

<section aria-label="Rule editor">
  <div class="bar">
    <button class="pl-button" onclick={() => load(twistRules('standard', format))}>Standard</button>
    <button class="pl-button" onclick={() => load(twistRules('ten-words', format))}>Ten-word variant</button>
    {#if draft && draft !== text}<button class="pl-button" onclick={() => load(draft!)}>My draft</button>{/if}
    <button class="pl-button" onclick={convert}>As {other.toUpperCase()}</button>
    <button class="pl-button" onclick={() => picker?.click()}>Open</button>
    <button class="pl-button" onclick={save}>Save</button>
    {#if onstart}<button class="pl-button" onclick={start} title="Start a game by these rules">
        New game
      </button>{/if}
    <button class="pl-button quiet" onclick={onclose}>Close</button>
    <input type="file" hidden onchange={open} bind:this={picker} />
  </div>
  <div
    class="code"
    onfocusin={() => ontyping?.(true)}
    onfocusout={() => queueMicrotask(() => editor?.dom.isConnected && (ontyping?.(false), settle()))}
    {@attach mount}
  ></div>
  <div class="status" role="status">
    {#each problems.slice(0, 2) as problem, at (at)}<p class="pl-error">{formatProblem(problem)}</p>{/each}
    <p>{status}</p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="trace" role="group" aria-label="Trace of the last guess" tabindex="0">
    {#each verdict?.trace.split('\n') ?? ['Make a guess to see what each rule does with it.'] as line, at (at)}
      <p class={{ rule: !line.startsWith(' '), fired: /^\S.*: fired/.test(line) }}>{line}</p>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 5fr) auto minmax(0, 3fr) / minmax(0, 1fr);
    height: 100%;
    color: var(--pl-ink);
    background: var(--pl-surface);
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 6px;
    border-bottom: 1px solid var(--pl-line);
  }
  .bar button {
    flex: 1 0 auto;
    min-height: 32px;
    padding: 0 0.6em;
    font-size: 0.8rem;
  }
  p {
    margin: 0;
  }
  /* A steady height, so that the text does not move as problems come and go. */
  .status {
    padding: 4px 10px;
    border-block: 1px solid var(--pl-line);
    font-size: 0.85rem;
    height: 4.4em;
    overflow: auto;
  }
  .trace {
    padding: 6px 10px;
    overflow: auto;
    color: var(--pl-muted);
    background: var(--pl-paper);
    font: 12px/1.5 var(--pl-font-mono);
  }
  .trace p {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .rule {
    color: var(--pl-ink);
    font-weight: 700;
  }
  .fired {
    color: var(--pl-accent);
  }
</style>
