import { decodeText } from '@parlour/core/internal';

interface Affix {
  readonly isPrefix: boolean;
  readonly combines: boolean;
  readonly strip: string;
  readonly add: string;
  readonly condition: RegExp;
}

/** What a Hunspell `.aff` file says of how to read its `.dic`. */
export interface Affixes {
  readonly encoding: string;
  readonly language: string | undefined;
  /** The words that one line's stem and flags stand for: none if it is forbidden, or only a part of compounds. */
  formsOf(stem: string, flags: string): string[];
}

function conditionOf(pattern: string, isPrefix: boolean, line: number): RegExp {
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

function applied({ isPrefix, strip, add, condition }: Affix, word: string): string[] {
  if (!condition.test(word) || !(isPrefix ? word.startsWith(strip) : word.endsWith(strip))) return [];
  return [isPrefix ? add + word.slice(strip.length) : word.slice(0, word.length - strip.length) + add];
}

/** Reads the encoding, the language, and one level of prefixes and suffixes. Compounds are not made. */
export function readAffixes(source: string | Uint8Array): Affixes {
  const set = /^SET\s+(\S+)/m.exec(decodeText(source))?.[1] ?? 'ISO8859-1';
  const encoding = set.replace(/^microsoft-/i, '');
  const lines = decodeText(source, encoding)
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const setting = (name: string): string | undefined => lines.find(([key]) => key === name)?.[1];
  const aliases = lines.filter(([key]) => key === 'AF').map(([, flags]) => flags!);
  const flagPattern = { long: /../gu, num: /\d+/g }[setting('FLAG') ?? ''] ?? /./gu;
  const [barred, notAlone] = [['FORBIDDENWORD', 'ONLYINCOMPOUND'].map(setting), setting('NEEDAFFIX')];

  const classes = new Map<string, { combines: boolean; affixes: Affix[] }>();
  lines.forEach(([key, flag = '', strip = '', add = '', pattern = '.'], index) => {
    if (key !== 'PFX' && key !== 'SFX') return;
    const known = classes.get(key + flag);
    if (!known) return void classes.set(key + flag, { combines: strip === 'Y', affixes: [] });
    const [isPrefix, plain] = [
      key === 'PFX',
      (text: string): string => text.replace(/\/.*/, '').replace(/^0$/, ''),
    ];
    known.affixes.push({
      isPrefix,
      combines: known.combines,
      strip: plain(strip),
      add: plain(add),
      condition: conditionOf(pattern, isPrefix, index + 1),
    });
  });

  return {
    encoding,
    language: setting('LANG')?.replace('_', '-'),
    formsOf(stem, written) {
      const flags: string[] =
        (aliases.length > 0 && written ? (aliases[Number(written)] ?? '') : written).match(flagPattern) ?? [];
      if (flags.some((flag) => barred.includes(flag))) return [];
      const [prefixes, suffixes] = ['PFX', 'SFX'].map((key) =>
        flags.flatMap((flag) => classes.get(key + flag)?.affixes ?? []),
      ) as [Affix[], Affix[]];
      const both = suffixes
        .flatMap((suffix) => (suffix.combines ? applied(suffix, stem) : []))
        .flatMap((word) => prefixes.flatMap((prefix) => (prefix.combines ? applied(prefix, word) : [])));
      return [
        ...(flags.includes(notAlone!) ? [] : [stem]),
        ...[...prefixes, ...suffixes].flatMap((affix) => applied(affix, stem)),
        ...both,
      ];
    },
  };
}
