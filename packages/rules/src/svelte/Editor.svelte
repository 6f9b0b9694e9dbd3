<!-- @component A text with its problems, marked where they stand and listed beneath. -->
<script lang="ts">
  import { formatProblem, type Problem } from '@cards/rules';
  import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
  import { setDiagnostics } from '@codemirror/lint';
  import { Decoration, EditorView, keymap, lineNumbers, MatchDecorator, ViewPlugin } from '@codemirror/view';
  import { onMount } from 'svelte';

  interface Props {
    label: string;
    text: string;
    problems: readonly Problem[];
    onchange: (text: string) => void;
  }
  const { label, text, problems, onchange }: Props = $props();

  let parent: HTMLElement;
  let editor = $state.raw<EditorView>();

  const keys = new MatchDecorator({
    regexp: /"\w+"(?=:)|<\/?\w+/g,
    decoration: Decoration.mark({ class: 'key' }),
  });
  const theme = EditorView.theme({
    '&': { height: '100%', fontSize: '13px' },
    '.cm-scroller': { fontFamily: 'var(--pl-font-mono)' },
    '.cm-content': { caretColor: 'var(--pl-ink)' },
    '.cm-gutters': { color: 'var(--pl-muted)', background: 'var(--pl-sunken)', border: '0' },
    '.cm-tooltip': { background: 'var(--pl-surface)' },
    '.key': { color: 'var(--pl-accent)' },
  });

  onMount(() => {
    editor = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        theme,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onchange(state.doc.toString())),
        ViewPlugin.define(
          (view) => ({
            marks: keys.createDeco(view),
            update(change) {
              this.marks = keys.updateDeco(change, this.marks);
            },
          }),
          { decorations: ({ marks }) => marks },
        ),
      ],
    });
    return () => editor?.destroy();
  });

  function offsetOf({ state: { doc } }: EditorView, { line = 1, column = 1 }: Problem): number {
    return Math.min(doc.line(Math.min(line, doc.lines)).from + column - 1, doc.length);
  }

  function goTo(problem: Problem): void {
    editor?.dispatch({ selection: { anchor: offsetOf(editor, problem) }, scrollIntoView: true });
    editor?.focus();
  }

  $effect(() => {
    if (editor && text !== editor.state.doc.toString())
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text } });
  });

  $effect(() => {
    const view = editor;
    if (!view) return;
    const marks = problems.map((problem) => {
      const from = offsetOf(view, problem);
      return {
        severity: problem.severity,
        message: problem.message,
        from,
        to: view.state.wordAt(from)?.to ?? from,
      };
    });
    view.dispatch(setDiagnostics(view.state, marks));
  });
</script>

<div class="editor">
  <div class="text" bind:this={parent}></div>
  <ul aria-label="Problems in the {label.toLowerCase()}" hidden={problems.length === 0}>
    {#each problems as problem, at (at)}
      <li>
        <button class={problem.severity} onclick={() => goTo(problem)}>{formatProblem(problem)}</button>
      </li>
    {/each}
  </ul>
</div>

<style>
  .editor {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .text {
    flex: 1;
    min-height: 0;
  }
  ul {
    max-height: 35%;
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
    cursor: pointer;
  }
  .error {
    color: var(--pl-danger);
  }
</style>
