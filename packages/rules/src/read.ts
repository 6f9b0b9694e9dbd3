import { decodeText } from '@parlour/core/internal';
import type { Reading, RuleFile, RuleSetDefinition } from './definition.js';
import { readJson } from './json.js';
import { Fault, loadError, messageOf, type Problem } from './problem.js';
import { isTable, readTable } from './table.js';
import { readXml } from './xml.js';

/** JSON, DmRules XML or a decision table in CSV, as text or as the bytes of a file; or rules that have been read. */
export type RuleSource = string | Uint8Array | RuleFile;

const MAX_LENGTH = 16 * 2 ** 20;

type Place = Pick<Problem, 'line' | 'column'>;

export function placesIn(text: string): (offset: number) => Place {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    const at = Math.max(0, Math.min(offset, text.length));
    let line = 0;
    for (let step = 2 ** 24; step > 0; step >>= 1) if ((starts[line + step] ?? Infinity) <= at) line += step;
    return { line: line + 1, column: at - starts[line]! + 1 };
  };
}

export function textOrRefusal(decode: () => string, fileName: string | undefined): string {
  try {
    return decode();
  } catch (error) {
    throw loadError([{ severity: 'error', message: messageOf(error) }], fileName);
  }
}

export interface Opened {
  readonly file: RuleFile;
  readonly warnings: readonly Problem[];
  readonly place: (...spot: Parameters<Reading['locate']>) => Place;
}

/** A declaration that can be read as ASCII is not in UTF-16, though .NET often writes that it is. */
function declaredEncoding(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  return /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf|unicode|ucs)([^"']+)/i.exec(head)?.[1];
}

/** The text of a rule file, in the encoding that is given, or else that its XML declaration names. */
export const decodeRules = (source: string | Uint8Array, encoding?: string): string =>
  decodeText(source, encoding ?? (typeof source === 'string' ? undefined : declaredEncoding(source)));

export function open(source: RuleSource, fileName?: string, encoding?: string): Opened {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    return { file: open(JSON.stringify(source) ?? '', fileName).file, warnings: [], place: () => ({}) };
  }
  const refusal = (message: string, place?: Place): Error =>
    loadError([{ severity: 'error', message, ...place }], fileName);
  if (source.length > MAX_LENGTH) throw refusal('the file is over 16 MB');
  const text = textOrRefusal(() => decodeRules(source, encoding), fileName);
  if (!/\S/.test(text)) throw refusal('the file is empty');
  const placeOf = placesIn(text);
  try {
    const reader = text.trimStart().startsWith('<') ? readXml : isTable(text) ? readTable : readJson;
    const { file, locate, warnings = [] } = reader(text);
    return {
      file,
      warnings: warnings
        .slice(0, 200)
        .map(({ offset, ...rest }) => ({ severity: 'warning', ...rest, ...placeOf(offset) })),
      place: (...spot) => placeOf(locate(...spot)),
    };
  } catch (fault) {
    throw fault instanceof Fault ? refusal(fault.message, placeOf(fault.offset)) : fault;
  }
}

/** Reads JSON, DmRules XML or CSV as plain data, without parsing its expressions. Throws a `RuleError`. */
export function readRules(source: RuleSource, { encoding }: { readonly encoding?: string } = {}): RuleFile {
  return open(source, undefined, encoding).file;
}

/** `Shop.Order, Shop` answers to that, to `Shop.Order` and to `Order`. */
export function namesOfType({ type = '' }: Pick<RuleSetDefinition, 'type'>): string[] {
  const full = type.split(',')[0]!.trim();
  return [type, full, full.slice(full.lastIndexOf('.') + 1)];
}

export function pickSet<Set extends Pick<RuleSetDefinition, 'type'>>(
  sets: readonly Set[],
  type?: string,
): Set {
  const exact = sets.filter((set) => set.type === type);
  const found =
    type === undefined
      ? sets
      : exact.length > 0
        ? exact
        : sets.filter((set) => namesOfType(set).includes(type));
  if (found.length === 1) return found[0]!;
  const types = sets.map((set) => `'${set.type ?? ''}'`).join(', ') || 'none';
  const fault =
    type === undefined ? 'Name the type of the set' : `${found.length || 'No'} sets are for '${type}'`;
  throw new RangeError(`${fault}; the file has ${types}`);
}
