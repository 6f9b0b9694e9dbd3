<!--
  @component A code editor for Spoke, with highlighting, errors as you type, completion, types on hover and
  breakpoints. It fills its parent.
-->
<script lang="ts">
  import type { Library } from '@cards/spoke';
  import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
  import { indentWithTab } from '@codemirror/commands';
  import { EditorView, keymap } from '@codemirror/view';
  import { CodeEditor } from '@parlour/editor/code';
  import { untrack } from 'svelte';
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

  let editor: CodeEditor;
  let view = $state.raw<EditorView>();

  /** Puts the cursor at a line and column, counted from 1. */
  export function goTo(line: number, column = 1): void {
    editor.goTo(line, column);
  }

  /** Where edits have moved the line of `stoppedAt`. */
  export function stoppedLine(): number | undefined {
    return view && markedLine(view.state);
  }

  const language = untrack(() => [
    debugGutter(breakpoints),
    closeBrackets(),
    spokeLanguage({ libraries }, /^ +(?=[^\s#])/m.exec(source)?.[0]),
    keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab, ...closeBracketsKeymap]),
    EditorView.updateListener.of(({ state, startState }) => {
      const lines = breakpointLines(state);
      if (lines.join() !== breakpointLines(startState).join()) onbreakpoints?.(lines);
    }),
  ]);

  $effect(() => {
    if (!view) return;
    const { doc } = view.state;
    const line = stoppedAt && stoppedAt <= doc.lines ? doc.line(stoppedAt) : undefined;
    const scroll = line ? [EditorView.scrollIntoView(line.from, { yMargin: 80 })] : [];
    view.dispatch({ effects: [markLine.of(stoppedAt), ...scroll] });
  });
</script>

<div>
  <CodeEditor
    bind:this={editor}
    bind:view
    label="Spoke source. F9 sets a breakpoint. Escape and then Tab leaves the editor."
    text={source}
    {language}
    {onchange}
  />
</div>

<style>
  div {
    height: 100%;
    min-height: 0;
  }
  div :global {
    .cm-gutters {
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
    .cm-type {
      padding: 3px 8px;
      font-family: var(--pl-font-mono);
    }
  }
</style>
