import type { Candidate } from './checker/context.js';
import { resolve, showType } from './checker/type.js';
import { analyse, type CompileOptions } from './program.js';

/** A name, as an editor shows it. */
export interface NameInfo {
  readonly name: string;
  readonly kind: Candidate['kind'];
  /** Such as `int Total` or `add(int points): int`. */
  readonly signature: string;
}

function describe({ name, kind, type, parameters }: Candidate): NameInfo {
  const known = type && resolve(type);
  if (!known || kind === 'class' || kind === 'enum') {
    return { name, kind, signature: kind === 'method' ? `${name}(value)` : `${kind} ${name}` };
  }
  if (!parameters || known.kind !== 'closure') return { name, kind, signature: `${showType(known)} ${name}` };
  const list = parameters.map((parameter, i) => `${showType(known.parameters[i]!)} ${parameter}`).join(', ');
  const result = resolve(known.result).kind === 'nothing' ? '' : `: ${showType(known.result)}`;
  return { name, kind, signature: `${name}(${list})${result}` };
}

function mentionAt(
  source: string,
  offset: number,
  options: CompileOptions,
): [Candidate, number, number] | undefined {
  let found: [Candidate, number, number] | undefined;
  analyse(source, options, {
    mention: ({ at, end }, candidate) =>
      void (at <= offset && offset <= end && (found = [candidate, at, end])),
    choice() {},
  });
  return found;
}

/** The name at an offset, with its inferred type. It works in a program that has errors. */
export function nameAt(
  source: string,
  offset: number,
  options: CompileOptions = {},
): (NameInfo & { readonly from: number; readonly to: number }) | undefined {
  const found = mentionAt(source, offset, options);
  return found && { ...describe(found[0]), from: found[1], to: found[2] };
}

/** Where the name at an offset is declared, if that is in the program and not in a library. */
export function definitionAt(
  source: string,
  offset: number,
  options: CompileOptions = {},
): { readonly from: number; readonly to: number } | undefined {
  const home = mentionAt(source, offset, options)?.[0].home;
  return home && home.at >= 0 && home.end <= source.length ? { from: home.at, to: home.end } : undefined;
}

/** The lines on which statements start, in order. Only these can hold a breakpoint. */
export function statementLines(source: string, options: CompileOptions = {}): number[] {
  const starts: number[] = [];
  const read = analyse(source, options, {
    mention() {},
    choice() {},
    statement: ({ at }) => void starts.push(at),
  });
  return [...new Set(starts.map((at) => read.source.lineOf(at)))].sort((a, b) => a - b);
}

/** Closes the brackets that are open at the end of a half-written line. */
function closers(line: string): string {
  const open: string[] = [];
  for (const char of line.replace(/"(\\.|[^"\\])*"|#.*/g, '')) {
    if ('([{'.includes(char)) open.unshift(')]}'['([{'.indexOf(char)]!);
    else if (')]}'.includes(char)) open.shift();
  }
  return open.join('');
}

/** The names that may be written at an offset: members after a dot, and otherwise all that is in reach. */
export function completionsAt(source: string, offset: number, options: CompileOptions = {}): NameInfo[] {
  const [before, after] = [source.slice(0, offset), source.slice(offset)];
  const rest = /^.*/.exec(after)![0];
  const open = closers(before.slice(before.lastIndexOf('\n') + 1) + rest);
  // A letter at the cursor makes `card.` a member that the checker will look up. The later tries finish the line.
  for (const ending of new Set(['', open, `=0${open}`])) {
    let candidates: Candidate[] | undefined;
    analyse(
      `${before}x${ending[0] === '=' ? ending + rest : rest + ending}${after.slice(rest.length)}`,
      options,
      {
        mention() {},
        choice: ({ at, end }, list) => void (at <= offset && offset < end && (candidates = [...list()])),
      },
    );
    if (candidates)
      return [...new Map(candidates.toReversed().map((one) => [one.name, describe(one)])).values()].reverse();
  }
  return [];
}
