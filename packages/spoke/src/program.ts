import { cardSet, type CardSet } from '@cards/deck';
import { decodeText } from '@parlour/core/internal';
import { readAbout, type About } from './about.js';
import type { Image } from './bytecode/image.js';
import { emitProgram } from './bytecode/statements.js';
import { Context, type Observer } from './checker/context.js';
import { checkFile, finishChecking } from './checker/declarations.js';
import type { Routine } from './checker/symbols.js';
import { Faces } from './libraries/cards.js';
import { standardLibraries } from './libraries/standard.js';
import type { Library } from './library.js';
import { parse } from './syntax/parser.js';
import { CompileError, Source, type Problem, type Report } from './syntax/problem.js';
import type { FileSyntax } from './syntax/tree.js';

/** How to compile. */
export interface CompileOptions {
  /** The name that errors give. Default `main.spoke`. */
  readonly file?: string;
  /** More libraries, after the standard ones. */
  readonly libraries?: readonly Library[];
  /** The game's own cards, with their names and art, in place of `About.Cards`. */
  readonly cards?: CardSet;
  /** Marks each statement, so that a machine can step and stop at breakpoints. */
  readonly debug?: boolean;
}

/** A compiled program. Any number of machines may run it. */
export interface Program {
  readonly file: string;
  readonly about: About;
  /** Its own cards, if it has any. */
  readonly cards?: CardSet;
}

const LONGEST_SOURCE = 2_000_000;
const START = { at: 0, end: 0 };
// A symbol of the registry, since the ESM and CommonJS copies of this package may both be loaded.
const IMAGE = Symbol.for('@cards/spoke image');

export function imageOf(program: Program): Image {
  const image = (program as { [IMAGE]?: Image } | undefined)?.[IMAGE];
  if (!image) throw new TypeError("This is not a Spoke program; make one with 'compile'");
  return image;
}

const FACES = Symbol.for('@cards/spoke faces');

export const facesOf = (program: Program): Faces => (program as unknown as { [FACES]: Faces })[FACES];

function findMain(context: Context, file: FileSyntax): Routine | undefined {
  const symbol = context.classes.find(({ name, syntax }) => name === 'Main' && file.classes.includes(syntax));
  const main = symbol?.methods.get('');
  if (!symbol || !main) {
    if (file.doubtful.has('Main')) return undefined;
    const near = file.classes.find(({ name }) => name.text.toLowerCase() === 'main')?.name;
    context.report(
      near ?? START,
      "there is no class 'Main'",
      "a program starts in the 'def ()' of 'class Main'",
    );
  } else if (!symbol.syntax.methods.includes(main.syntax) && !file.doubtful.has('Main()')) {
    context.report(symbol.syntax.name, "'Main' has no constructor", "add 'def ()', where the program starts");
  } else if (main.parameters.length > 0) {
    context.report(
      main.syntax.parameters[0]!.name,
      "the constructor of 'Main' takes nothing",
      "write 'def ()'",
    );
  }
  return main;
}

function checkBindings(library: Library, file: FileSyntax, report: Report): void {
  const declared = [
    ...file.functions.map((syntax) => [syntax.name.text, syntax] as const),
    ...file.classes.flatMap(({ name, methods }) =>
      methods.map((one) => [`${name.text}.${one.name.text}`, one] as const),
    ),
  ];
  for (const [name, { body, name: span }] of declared) {
    if (body.length > 0 || !span.text || Object.hasOwn(library.functions ?? {}, name)) continue;
    report(span, `'${name}' has no body`, `give it one, or put '${name}' in the library's functions`);
  }
}

/** The standard libraries as far as the last one that these texts name, since each stands on those before it. */
function librariesNamedIn(texts: readonly string[], all: readonly Library[]): readonly Library[] {
  const isNamed = ({ source }: Library): boolean =>
    source
      .match(/(?<=^(class|enum|def) )[A-Za-z]\w*/gm)!
      .some((name) => texts.some((text) => text.includes(name)));
  return all.slice(0, all.findLastIndex(isNamed) + 1);
}

/** With an observer, all the standard libraries are read. Without one, only those that the program names. */
export function analyse(
  text: string | Uint8Array,
  { file = 'main.spoke', libraries = [], cards }: CompileOptions,
  observer?: Observer,
): { source: Source; problems: Problem[]; main?: Routine; about?: About; faces?: Faces } {
  if (typeof text !== 'string' && !ArrayBuffer.isView(text))
    throw new TypeError('Spoke source is a string or bytes');
  const decoded = text.length > 4 * LONGEST_SOURCE ? undefined : decodeText(text);
  if (decoded === undefined || decoded.length > LONGEST_SOURCE) {
    const source = new Source(file, '');
    const message = `the file has more than ${LONGEST_SOURCE.toLocaleString('en')} characters`;
    return { source, problems: [source.problem(START, message, 'is it really Spoke?')] };
  }
  const source = new Source(file, decoded);
  const sources = [source];
  const problems = new Map<string, Problem>();
  const report: Report = (span, message, suggestion) => {
    const home = sources.findLast(({ base }) => base <= span.at) ?? source;
    problems.set(`${span.at} ${message}`, home.problem(span, message, suggestion));
  };
  const context = new Context(report, observer);
  const syntax = parse(source, report);
  const about = readAbout(syntax, file, report);
  const faces = new Faces(cards ?? (about.cards && cardSet({ cards: about.cards })));
  const standard = standardLibraries(faces, about.version);
  const texts = [decoded, ...libraries.map((library) => decodeText(library.source))];
  const named = observer ? standard : librariesNamedIn(texts, standard);
  for (const library of [...named, ...libraries]) {
    const last = sources.at(-1)!;
    sources.push(new Source(library.name, decodeText(library.source), last.base + last.text.length + 1));
    const declarations = parse(sources.at(-1)!, report, true);
    checkBindings(library, declarations, report);
    checkFile(context, declarations, library);
  }
  checkFile(context, syntax);
  finishChecking(context);
  const main = findMain(context, syntax);
  // An error may be a library's name misspelt, and then that name should be suggested.
  if (problems.size > 0 && named.length < standard.length)
    return analyse(text, { file, libraries, cards }, { mention() {}, choice() {} });
  return { source, main, about, faces, problems: [...problems.values()].sort((a, b) => a.from - b.from) };
}

/** Every error in a program, in order. Empty if it compiles. */
export function check(source: string | Uint8Array, options: CompileOptions = {}): Problem[] {
  return analyse(source, options).problems;
}

/** Compiles a program, or throws a `CompileError` with all its errors. Bytes may be UTF-8 or UTF-16. */
export function compile(text: string | Uint8Array, options: CompileOptions = {}): Program {
  const { source, problems, main, about, faces } = analyse(text, options);
  if (problems.length > 0 || !main || !about) throw new CompileError(problems);
  const image = emitProgram(source, main, options.debug ?? false);
  const program = { file: source.file, about, ...(faces?.set && { cards: faces.set }) };
  return Object.defineProperties(program, { [IMAGE]: { value: image }, [FACES]: { value: faces } });
}
