import { check, completionsAt, KEYWORDS, nameAt, type CompileOptions } from '@cards/spoke';
import {
  autocompletion,
  completionKeymap,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { indentService, indentUnit, StreamLanguage } from '@codemirror/language';
import { linter } from '@codemirror/lint';
import { Prec, type Extension } from '@codemirror/state';
import { hoverTooltip, keymap } from '@codemirror/view';

const CONSTANTS = ['true', 'false', 'null', 'this'];
const PRIMITIVES = ['int', 'float', 'string', 'bool'];
const ICONS = {
  variable: 'variable',
  field: 'property',
  method: 'method',
  class: 'class',
  enum: 'enum',
  item: 'constant',
};

const tokens = StreamLanguage.define({
  name: 'spoke',
  languageData: { commentTokens: { line: '#' }, closeBrackets: { brackets: ['(', '[', '{', '"'] } },
  token(stream) {
    if (stream.eatSpace()) return null;
    if (stream.match(/^#.*/)) return 'comment';
    if (stream.match(/^"(\\.|[^"\\])*"?/)) return 'string';
    if (stream.match(/^\d+(\.\d+)?([eE][+-]?\d+)?/)) return 'number';
    const before = stream.string.slice(Math.max(0, stream.pos - 8), stream.pos);
    if (!stream.match(/^[\p{L}_][\p{L}\p{M}\p{N}_]*/u)) return stream.next() ? 'punctuation' : null;
    const word = stream.current();
    if (!before.endsWith('.')) {
      if (CONSTANTS.includes(word)) return 'atom';
      if (KEYWORDS.includes(word) || word === 'Enum') return 'keyword';
      if (PRIMITIVES.includes(word) || /\b(class|[eE]num|create|type) $/.test(before)) return 'typeName';
    }
    return stream.peek() === '(' ? 'variableName.function' : 'variableName';
  },
});

const OPENS_BLOCK = /^\s*(class|enum|Enum|def|if|else|switch|case)\b|=>\s*(\|\(.*\))?\s*$/;

const indentation = indentService.of((context, position) => {
  const above = context.lineAt(position, -1);
  return context.lineIndent(above.from, -1) + (OPENS_BLOCK.test(above.text) ? context.unit : 0);
});

function complete(context: CompletionContext, options: CompileOptions): CompletionResult | null {
  const word = context.matchBefore(/[\p{L}\p{N}_]*/u)!;
  const line = context.state.doc.lineAt(word.from);
  const before = line.text.slice(0, word.from - line.from);
  const isInText = /["#]/.test(before.replace(/"(\\.|[^"\\])*"/g, ''));
  const isMember = /\.$/.test(before) && !/\b\d+\.$/.test(before);
  if (isInText || /^\d/.test(word.text) || !(word.text || isMember || context.explicit)) return null;
  const names = completionsAt(context.state.doc.toString(), context.pos, options);
  const found = names.map(({ name, kind, signature }) => ({
    label: name,
    type: ICONS[kind],
    detail: signature,
  }));
  const keywords = isMember ? [] : KEYWORDS.map((label) => ({ label, type: 'keyword', boost: -1 }));
  return { from: word.from, options: [...found, ...keywords], validFor: /^[\p{L}\p{N}_]*$/u };
}

/** Highlighting, indenting, errors, completion and types on hover. */
export function spokeLanguage(options: CompileOptions, usesSpaces: string | undefined): Extension {
  return [
    tokens,
    indentation,
    indentUnit.of(usesSpaces ?? '\t'),
    linter(
      ({ state }) =>
        check(state.doc.toString(), options)
          .filter(({ to }) => to <= state.doc.length)
          .slice(0, 200)
          .map(({ from, to, message, suggestion }) => ({
            from,
            to,
            severity: 'error',
            message: `${message}; ${suggestion}`,
          })),
      { delay: 250 },
    ),
    autocompletion({ override: [(context) => complete(context, options)], defaultKeymap: false }),
    // Enter always starts a line. Tab takes a completion.
    Prec.highest(keymap.of(completionKeymap.filter(({ key }) => key !== 'Enter'))),
    hoverTooltip(({ state }, position) => {
      const info = nameAt(state.doc.toString(), position, options);
      if (!info) return null;
      const dom = Object.assign(document.createElement('div'), {
        className: 'cm-type',
        textContent: info.signature,
      });
      return { pos: info.from, end: info.to, above: true, create: () => ({ dom }) };
    }),
  ];
}
