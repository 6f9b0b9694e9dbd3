import type { Problem } from '@cards/rules';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** Enough of JSON and of XML to tell keys and tags from what they hold. */
const ruleFiles = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^(<!--.*?-->|\/\/.*)/)) return 'comment';
    if (stream.match(/^("\w+"(?=\s*:)|<\/?\w+|[\w:]+(?==))/)) return 'propertyName';
    if (stream.match(/^"(\\.|[^"\\])*"/)) return 'string';
    if (stream.match(/^(-?\d+|true|false)/)) return 'number';
    stream.next();
    return null;
  },
});

const colours = HighlightStyle.define([
  { tag: [tags.comment, tags.propertyName], color: 'var(--pl-muted)' },
  { tag: tags.string, color: 'var(--pl-accent)' },
  { tag: tags.number, color: 'light-dark(#8a3d00, #ffc27a)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '13px' },
  '.cm-scroller': { fontFamily: 'var(--pl-font-mono)' },
  '.cm-content': { caretColor: 'var(--pl-ink)' },
  '.cm-gutters': { color: 'var(--pl-muted)', background: 'var(--pl-sunken)', border: '0' },
  '.cm-tooltip': { background: 'var(--pl-surface)' },
});

export function createEditor(parent: HTMLElement, doc: string, onchange: (text: string) => void): EditorView {
  return new EditorView({
    parent,
    doc,
    extensions: [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      ruleFiles,
      syntaxHighlighting(colours),
      theme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Rule file', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onchange(state.doc.toString())),
    ],
  });
}

export function replaceText(editor: EditorView, insert: string): void {
  if (insert !== editor.state.doc.toString())
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } });
}

export function markProblems(editor: EditorView, problems: readonly Problem[]): void {
  const { doc } = editor.state;
  const marks = problems.map(({ severity, message, line = 1, column = 1 }) => {
    const from = Math.min(doc.line(Math.min(line, doc.lines)).from + column - 1, doc.length);
    return { severity, message, from, to: editor.state.wordAt(from)?.to ?? from };
  });
  editor.dispatch(setDiagnostics(editor.state, marks));
}
