// Reads a Hunspell `.aff` file.
import { decodeText } from '@parlour/core/internal';

export interface Affix {
  readonly flag: string;
  /** Whether a prefix and a suffix may be used together. */
  readonly combines: boolean;
  readonly strip: string;
  readonly add: string;
  readonly condition: RegExp | undefined;
  /** Further affixes that it allows, and marks such as `NEEDAFFIX`. */
  readonly flags: readonly string[];
}

export interface AffixFile {
  readonly encoding: string;
  readonly prefixes: ReadonlyMap<string, readonly Affix[]>;
  readonly suffixes: ReadonlyMap<string, readonly Affix[]>;
  /** The value of a line such as `LANG de_DE`: empty for one with no value, and undefined for none. */
  setting(name: string): string | undefined;
  flagsIn(written: string): readonly string[];
  /** From the spelling of the `.dic` to that of its readers, and back. */
  toOutput(word: string): string;
  fromInput(word: string): string;
}

const escaped = (text: string): string => text.replace(/[$()*+?\\{|}.^[\]]/g, '\\$&');

function conditionOf(pattern: string, isPrefix: boolean, line: number): RegExp | undefined {
  if (pattern === '.') return undefined;
  const source = pattern.replace(/[$()*+?\\{|}-]/g, '\\$&');
  try {
    return new RegExp(isPrefix ? `^${source}` : `${source}$`);
  } catch (cause) {
    throw new RangeError(
      `Line ${line} of the .aff file has the condition '${pattern}', which can't be read`,
      { cause },
    );
  }
}

/** An `ICONV` or `OCONV` table. The longest pattern at each place wins. */
function converter(rows: readonly (readonly string[])[]): (word: string) => string {
  const table = new Map(rows.filter((row) => row.length > 2).map(([, from, to]) => [from!, to!]));
  if (table.size === 0) return (word) => word;
  const patterns = [...table.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(patterns.map(escaped).join('|'), 'g');
  return (word) => word.replace(pattern, (found) => table.get(found)!);
}

export function readAffixFile(source: string | Uint8Array, named?: string): AffixFile {
  // The line that names the encoding is ASCII, so any encoding of single bytes will find it.
  const head = typeof source === 'string' ? source : decodeText(source, 'windows-1252');
  const set = /^\s*SET\s+(\S+)/m.exec(head)?.[1] ?? 'ISO8859-1';
  const encoding = named ?? set.replace(/^microsoft-/i, '').replace(/^TIS620-2533$/i, 'tis-620');
  const lines = decodeText(source, encoding)
    .split('\n')
    .map((line) => line.trim().split(/[ \t]+/));
  const rows = (name: string): string[][] => lines.filter(([key]) => key === name);
  const setting = (name: string): string | undefined => rows(name).map(([, value = '']) => value)[0];

  const aliases = rows('AF').map(([, flags]) => flags!);
  const flagPattern = { long: /../gu, num: /\d+/g }[setting('FLAG') ?? ''] ?? /./gu;
  const flagsIn = (written: string): string[] =>
    (aliases.length > 0 && written ? (aliases[Number(written)] ?? '') : written).match(flagPattern) ?? [];

  const classes = { PFX: new Map<string, Affix[]>(), SFX: new Map<string, Affix[]>() };
  const combining = new Set<string>();
  lines.forEach(([key, flag = '', strip = '', addition = '', pattern = '.'], index) => {
    if (key !== 'PFX' && key !== 'SFX') return;
    if (/^[YN]$/.test(strip) && /^\d+$/.test(addition) && (!classes[key].has(flag) || addition !== '0')) {
      if (strip === 'Y') combining.add(key + flag);
      return void classes[key].set(flag, classes[key].get(flag) ?? []);
    }
    const [add = '', flags = ''] = addition.split(/\/(.*)/);
    classes[key].get(flag)?.push({
      flag,
      combines: combining.has(key + flag),
      strip: strip === '0' ? '' : strip,
      add: add === '0' ? '' : add,
      condition: conditionOf(pattern, key === 'PFX', index + 1),
      flags: flagsIn(flags),
    });
  });

  return {
    encoding,
    prefixes: classes.PFX,
    suffixes: classes.SFX,
    setting,
    flagsIn,
    toOutput: converter(rows('OCONV')),
    fromInput: converter(rows('ICONV')),
  };
}
