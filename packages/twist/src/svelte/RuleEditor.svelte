<!-- @component Edits the rules of a running game, and shows the trace of its last guess. -->
<script lang="ts">
  import { decodeRules, readRules, writeRules, type Problem } from '@cards/rules';
  import type { Shelf } from '@parlour/core';
  import { CodeEditor } from '@parlour/editor/code';
  import { DraftBar, Drafts } from '@parlour/editor/drafts';
  import { checkTwistRules, twistRules, type Verdict } from '@words/twist';
  import { untrack } from 'svelte';

  interface Props {
    /** The rules in force. */
    rules: string;
    verdict: Verdict | null;
    /** Keeps the drafts. */
    shelf?: Shelf;
    /** Given each new text that has no error. */
    onapply: (text: string) => void;
    /** Starts a game by these rules. */
    onstart?: (text: string) => void;
    /** Gives a link to a game by these rules. */
    share?: ((text: string) => Promise<string>) | undefined;
    /** Says whether the cursor is in the text. */
    ontyping?: (isTyping: boolean) => void;
    onclose: () => void;
  }
  const { rules, verdict, shelf, onapply, onstart, share, ontyping, onclose }: Props = $props();

  const PAUSE = 600;
  const drafts = untrack(
    () =>
      new Drafts(shelf, {
        examples: { Standard: { text: twistRules() }, 'Ten-word variant': { text: twistRules('ten-words') } },
        copyName: 'My rules',
        formerKeys: { draft: ['My draft', 'text'] },
      }),
  );
  const { text } = $derived(drafts.texts);
  let problems = $state.raw<readonly Problem[]>([]);
  /** The last text put in force from here. */
  let applied: string | undefined;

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
    problems = checkTwistRules(text);
    if (!isBroken && text !== rules) onapply((applied = text));
  }

  function convert(): void {
    settle();
    if (!isBroken)
      drafts.add(`${drafts.name} as ${other.toUpperCase()}`, { text: writeRules(readRules(text), other) });
  }

  function start(): void {
    settle();
    if (!isBroken) onstart?.(text);
  }

  // Undo and replay change the rules from outside. The editor's own edits must not come back to it: the player has typed on.
  $effect.pre(() => {
    const inForce = rules;
    if (inForce !== applied) untrack(() => drafts.showing('Rules in force', { text: inForce }));
    applied = undefined;
  });

  $effect(() => {
    void text;
    const timer = setTimeout(settle, PAUSE);
    return () => clearTimeout(timer);
  });
</script>

<section aria-label="Rule editor">
  <DraftBar {drafts} ending={format} decode={decodeRules} share={share && (() => share(text))}>
    <button class="pl-button" onclick={convert}>As {other.toUpperCase()}</button>
    {#if onstart}<button class="pl-button" onclick={start} title="Start a game by these rules">
        New game
      </button>{/if}
    <button class="pl-button quiet" onclick={() => (settle(), onclose())}>Close</button>
  </DraftBar>
  <div
    class="code"
    onfocusin={() => ontyping?.(true)}
    onfocusout={({ currentTarget }) =>
      queueMicrotask(() => currentTarget.isConnected && (ontyping?.(false), settle()))}
  >
    {#key drafts.opened}
      <CodeEditor label="Rule file" {text} {problems} onchange={(next) => drafts.write(next)} />
    {/key}
  </div>
  <p class="status" role="status">{status}</p>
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
    grid-template: auto minmax(8rem, 5fr) auto minmax(2rem, 3fr) / minmax(0, 1fr);
    height: 100%;
    overflow-y: auto;
    color: var(--pl-ink);
    background: var(--pl-surface);
  }
  .code {
    border-top: 1px solid var(--pl-line);
  }
  p {
    margin: 0;
  }
  .status {
    padding: 4px 10px;
    border-block: 1px solid var(--pl-line);
    font-size: 0.85rem;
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
