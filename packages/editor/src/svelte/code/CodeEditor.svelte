<!-- @component A text with its problems, marked where they stand and listed beneath. It fills its parent. -->
<script lang="ts">
  import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
  import { bracketMatching } from '@codemirror/language';
  import { lintKeymap, setDiagnostics } from '@codemirror/lint';
  import type { Extension } from '@codemirror/state';
  import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
  import { onMount } from 'svelte';
  import { colours, dataLanguage } from './highlighting.js';

  interface Problem {
    readonly message: string;
    readonly severity?: 'error' | 'warning';
    /** Counted from 1. */
    readonly line?: number | undefined;
    readonly column?: number | undefined;
  }
  interface Props {
    label: string;
    /** Another value replaces the text, which can be undone. */
    text: string;
    /** Left out, the language finds its own. */
    problems?: readonly Problem[];
    /** In place of JSON and XML with wrapped lines. It is read once. */
    language?: Extension;
    /** The user has edited the text. */
    onchange?: ((text: string) => void) | undefined;
    view?: EditorView | undefined;
  }
  let { label, text, problems, language, onchange, view = $bindable() }: Props = $props();

  let parent: HTMLElement;
  let isReplacing = false;

  function offsetOf({ state: { doc } }: EditorView, line = 1, column = 1): number {
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return Math.min(from + column - 1, to);
  }

  /** Puts the cursor at a line and column, counted from 1. */
  export function goTo(line?: number, column?: number): void {
    if (!view) return;
    const anchor = offsetOf(view, line, column);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    view.focus();
  }

  onMount(() => {
    const editor = new EditorView({
      parent,
      doc: text,
      extensions: [
        language ?? [dataLanguage, EditorView.lineWrapping],
        lineNumbers(),
        history(),
        highlightSpecialChars(),
        bracketMatching(),
        colours,
        keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && !isReplacing) onchange?.(state.doc.toString());
        }),
      ],
    });
    view = editor;
    return () => editor.destroy();
  });

  $effect(() => {
    if (!view || view.state.doc.eq(view.state.toText(text))) return;
    // Only what differs is replaced, so that the cursor and any marks round it stay.
    const [old, next] = [view.state.doc.toString(), view.state.toText(text).toString()];
    const most = Math.min(old.length, next.length);
    let [from, kept] = [0, 0];
    while (from < most && old[from] === next[from]) from++;
    while (from + kept < most && old.at(-1 - kept) === next.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: next.slice(from, next.length - kept) };
    isReplacing = true;
    view.dispatch({ changes, annotations: isolateHistory.of('full') });
    isReplacing = false;
  });

  $effect(() => {
    const editor = view;
    if (!editor || !problems) return;
    const marks = problems.map(({ severity = 'error', message, line, column }) => {
      const from = offsetOf(editor, line, column);
      const to = column === undefined ? offsetOf(editor, line, Infinity) : editor.state.wordAt(from)?.to;
      return { severity, message, from, to: to ?? from };
    });
    editor.dispatch(setDiagnostics(editor.state, marks));
  });
</script>

<div class="editor">
  <div bind:this={parent}></div>
  <div aria-live="polite">
    {#if problems?.length}
      <ul aria-label="Problems">
        {#each problems as { severity = 'error', message, line, column }, at (at)}
          <li>
            <button class={severity} onclick={() => goTo(line, column)}>
              {line === undefined ? '' : `Line ${line}: `}{severity === 'warning' ? 'warning: ' : ''}{message}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  </div>
</div>

<style>
  .editor {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    min-height: 0;
    color: var(--pl-ink);
    background: var(--pl-surface);
  }
  ul {
    max-height: 7rem;
    margin: 0;
    padding: 0;
    overflow: auto;
    border-top: 1px solid var(--pl-line);
    list-style: none;
  }
  button {
    width: 100%;
    padding: 6px 12px;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 13px;
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .error {
    color: var(--pl-danger);
  }
  .editor :global {
    .cm-editor {
      height: 100%;
      font-size: 13px;
    }
    .cm-editor.cm-focused {
      outline: 2px solid var(--pl-focus);
      outline-offset: -2px;
    }
    .cm-editor .cm-scroller {
      font-family: var(--pl-font-mono);
      font-variant-ligatures: none;
      line-height: 1.5;
    }
    .cm-editor .cm-content {
      caret-color: var(--pl-ink);
      outline: none;
    }
    .cm-editor .cm-gutters {
      color: var(--pl-muted);
      background: var(--pl-paper);
      border-color: var(--pl-line);
    }
    .cm-editor .cm-tooltip,
    .cm-editor .cm-panels {
      max-width: min(560px, 90vw);
      color: var(--pl-ink);
      background: var(--pl-surface);
      border: 1px solid var(--pl-line);
      box-shadow: var(--pl-shadow);
    }
    .cm-editor .cm-tooltip-autocomplete ul li[aria-selected] {
      color: var(--pl-on-accent);
      background: var(--pl-accent);
    }
  }
</style>
