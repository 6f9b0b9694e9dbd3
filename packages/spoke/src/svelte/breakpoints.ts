import { statementLines } from '@cards/spoke';
import { RangeSet, StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  gutter,
  GutterMarker,
  keymap,
  lineNumbers,
  type DecorationSet,
} from '@codemirror/view';

class Dot extends GutterMarker {
  override toDOM(): Node {
    return Object.assign(document.createElement('span'), { className: 'cm-breakpoint', textContent: '●' });
  }
}

const toggle = StateEffect.define<number>();

/** Marks the line at which the program stands, or none. */
export const markLine = StateEffect.define<number | undefined>();

// They are kept as positions, so that they move with their lines as the text changes.
const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(before, { changes, effects, state }) {
    let dots = before.map(changes);
    for (const effect of effects) {
      if (!effect.is(toggle)) continue;
      const line = state.doc.lineAt(effect.value);
      const others = dots.update({ filter: (at) => at < line.from || at > line.to });
      dots = others.size < dots.size ? others : dots.update({ add: [new Dot().range(line.from)] });
    }
    return dots;
  },
});

const marked = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { changes, effects, state: { doc } }) {
    const effect = effects.findLast((one) => one.is(markLine));
    if (!effect) return before.map(changes);
    const line: number | undefined = effect.value;
    if (!line || line > doc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: 'cm-stopped' }).range(doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function breakpointLines(state: EditorState): number[] {
  const lines: number[] = [];
  state.field(breakpoints).between(0, state.doc.length, (at) => void lines.push(state.doc.lineAt(at).number));
  return [...new Set(lines)];
}

/** The marked line, wherever edits have moved it. */
export function markedLine(state: EditorState): number | undefined {
  const { value, from } = state.field(marked).iter();
  return value ? state.doc.lineAt(from).number : undefined;
}

/** A line where no statement starts, such as a `def`, gives its breakpoint to the next where one does. */
function toggleAt(view: EditorView, position: number): boolean {
  const { doc } = view.state;
  const { number } = doc.lineAt(position);
  const line = breakpointLines(view.state).includes(number)
    ? number
    : statementLines(doc.toString()).find((one) => one >= number);
  if (line) view.dispatch({ effects: toggle.of(doc.line(line).from) });
  return true;
}

/** Line numbers, where a click sets a breakpoint, as F9 does. */
export function debugGutter(lines: readonly number[]): Extension {
  const domEventHandlers = { click: (view: EditorView, line: { from: number }) => toggleAt(view, line.from) };
  return [
    breakpoints.init(({ doc }) => {
      const present = lines.filter((line) => line >= 1 && line <= doc.lines);
      return RangeSet.of(
        present.map((line) => new Dot().range(doc.line(line).from)),
        true,
      );
    }),
    marked,
    gutter({ class: 'cm-breakpoints', markers: (view) => view.state.field(breakpoints), domEventHandlers }),
    lineNumbers({ domEventHandlers }),
    keymap.of([{ key: 'F9', run: (view) => toggleAt(view, view.state.selection.main.head) }]),
  ];
}
