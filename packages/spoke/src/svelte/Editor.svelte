<!--
  @component A code editor for Spoke, with highlighting, errors as you type, completion, types on hover and
  breakpoints. It fills its parent.
-->
<script lang="ts">
  import type { Library } from '@cards/spoke';
  import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
  import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from '@codemirror/commands';
  import { bracketMatching } from '@codemirror/language';
  import { lintKeymap } from '@codemirror/lint';
  import { EditorView, highlightSpecialChars, keymap } from '@codemirror/view';
  import { onMount } from 'svelte';
  import { breakpointLines, debugGutter, markedLine, markLine } from './breakpoints.js';
  import { spokeLanguage } from './language.js';

  interface Props {
    /** The program. Another value replaces the text, which can be undone. */
    source: string;
    /** The host's own libraries. */
    libraries?: readonly Library[];
    /** The line at which the program stands. */
    stoppedAt?: number;
    /** The lines that have breakpoints at first. */
    breakpoints?: readonly number[];
    /** The text has been edited. */
    onchange?: (source: string) => void;
    /** The lines that have breakpoints have changed. */
    onbreakpoints?: (lines: number[]) => void;
  }
  const { source, libraries, stoppedAt, breakpoints = [], onchange, onbreakpoints }: Props = $props();

  let parent: HTMLElement;
  let view = $state.raw<EditorView>();

  /** Puts the cursor at a line and column, counted from 1. */
  export function goTo(line: number, column = 1): void {
    if (!view) return;
    const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    const anchor = Math.min(from + column - 1, to);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    view.focus();
  }

  /** Where edits have moved the line of `stoppedAt`. */
  export function stoppedLine(): number | undefined {
    return view && markedLine(view.state);
  }

  onMount(() => {
    const label = 'Spoke source. F9 sets a breakpoint. Escape and then Tab leaves the editor.';
    const editor = new EditorView({
      parent,
      doc: source,
      extensions: [
        debugGutter(breakpoints),
        history(),

        highlightSpecialChars(),
        bracketMatching(),
        closeBrackets(),
        spokeLanguage({ libraries }, /^ +(?=[^\s#])/m.exec(source)?.[0]),
        keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state, startState }) => {
          if (docChanged) onchange?.(state.doc.toString());
          const lines = breakpointLines(state);
          if (lines.join() !== breakpointLines(startState).join()) onbreakpoints?.(lines);
        }),
      ],
    });
    view = editor;
    return () => editor.destroy();
  });

  $effect(() => {
    if (!view || view.state.doc.eq(view.state.toText(source))) return;
    // Only what differs is replaced, so that the breakpoints round it stay.
    const [old, text] = [view.state.doc.toString(), view.state.toText(source).toString()];
    const most = Math.min(old.length, text.length);
    let [from, kept] = [0, 0];
    while (from < most && old[from] === text[from]) from++;
    while (from + kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    view.dispatch({ changes, annotations: isolateHistory.of('full') });
  });

  $effect(() => {
    if (!view) return;
    const { doc } = view.state;
    const line = stoppedAt && stoppedAt <= doc.lines ? doc.line(stoppedAt) : undefined;
    const scroll = line ? [EditorView.scrollIntoView(line.from, { yMargin: 80 })] : [];
    view.dispatch({ effects: [markLine.of(stoppedAt), ...scroll] });
  });
</script>

<div class="editor" bind:this={parent}></div>

<style>
  .editor {
    height: 100%;
    min-height: 0;
    color: var(--pl-ink);
    background: var(--pl-surface);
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
    .cm-editor .cm-scroller,
    .cm-type {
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
      cursor: pointer;
    }
    .cm-breakpoints {
      width: 16px;
      color: var(--pl-danger);
      text-align: end;
    }
    .cm-stopped {
      background: light-dark(#ffeeb0, #463b12);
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
    .cm-type {
      padding: 3px 8px;
    }
  }
</style>
