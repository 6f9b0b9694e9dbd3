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
  return lines;
}

function toggleAt(view: EditorView, position: number): boolean {
  view.dispatch({ effects: toggle.of(position) });
  return true;
}

/** Line numbers, where a click sets a breakpoint, as F9 does. */
export function debugGutter(): Extension {
  const domEventHandlers = { click: (view: EditorView, line: { from: number }) => toggleAt(view, line.from) };
  return [
    breakpoints,
    marked,
    gutter({ class: 'cm-breakpoints', markers: (view) => view.state.field(breakpoints), domEventHandlers }),
    lineNumbers({ domEventHandlers }),
    keymap.of([{ key: 'F9', run: (view) => toggleAt(view, view.state.selection.main.head) }]),
  ];
}
