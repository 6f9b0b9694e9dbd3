// The words that a Hunspell stem stands for: with a prefix, and up to two suffixes. Compounds are not made.
import type { Affix, AffixFile } from './affix-file.js';

/** An affix, and the least by which a word grows with it and any that follow it. */
interface Sized extends Affix {
  readonly growth: number;
}

const LETTERS = /^[\p{L}\p{M}·]*$/u;
const least = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.min(a, b), 0);
const growthOf = ({ add, strip }: Affix): number => add.length - strip.length;

/**
 * A real list stands for many millions of forms, and few are short enough for a game. So each class of affixes
 * is sorted by growth, and is left at the first that would make the word too long.
 */
export class Inflector {
  readonly #prefixes: Map<string, Sized[]>;
  readonly #suffixes: Map<string, Sized[]>;
  readonly #byLastLetter = new Map<string, Sized[]>();
  readonly #longest: number;
  readonly #mayStripAll: boolean;
  readonly #marks: Record<'needsAffix' | 'onlyInCompound' | 'circumfix' | 'forbidden', string>;

  constructor(file: AffixFile, longest: number) {
    const mark = (name: string): string => file.setting(name) ?? '';
    this.#marks = {
      needsAffix: mark('NEEDAFFIX') || mark('PSEUDOROOT'),
      onlyInCompound: mark('ONLYINCOMPOUND'),
      circumfix: mark('CIRCUMFIX'),
      forbidden: mark('FORBIDDENWORD'),
    };
    this.#longest = longest;
    this.#mayStripAll = file.setting('FULLSTRIP') !== undefined;
    this.#prefixes = this.#sized(file.prefixes);
    this.#suffixes = this.#sized(file.suffixes);
  }

  isForbidden(flags: readonly string[]): boolean {
    return flags.includes(this.#marks.forbidden);
  }

  formsOf(stem: string, flags: readonly string[]): string[] {
    if (flags.includes(this.#marks.onlyInCompound)) return [];
    const forms = flags.includes(this.#marks.needsAffix) ? [] : [stem];
    const prefixes: Sized[] = [];
    for (const flag of flags) for (const prefix of this.#prefixes.get(flag) ?? []) prefixes.push(prefix);
    const room = this.#longest - least(prefixes.map(({ growth }) => growth));

    const addWith = (word: string, suffixes: readonly Affix[], prefix?: Affix): void => {
      const form = prefix ? this.#prefixed(word, prefix) : word;
      if (form !== undefined && form.length <= this.#longest && this.#isWhole(prefix, suffixes))
        forms.push(form);
    };
    const addAll = (word: string, suffixes: readonly Affix[]): void => {
      addWith(word, suffixes);
      if (!suffixes[0]!.combines) return;
      for (const prefix of prefixes) if (prefix.combines) addWith(word, suffixes, prefix);
      for (const suffix of suffixes)
        for (const flag of suffix.flags)
          for (const prefix of this.#prefixes.get(flag) ?? [])
            if (prefix.combines) addWith(word, suffixes, prefix);
    };

    for (const prefix of prefixes) {
      addWith(stem, [], prefix);
      if (prefix.combines)
        this.#eachSuffixed(
          stem,
          prefix.flags,
          room,
          (word, suffix) => suffix.combines && addWith(word, [suffix], prefix),
        );
    }
    this.#eachSuffixed(stem, flags, room, (word, first) => {
      addAll(word, [first]);
      this.#eachSuffixed(word, first.flags, room, (longer, second) => addAll(longer, [first, second]));
    });
    return forms;
  }

  #sized(classes: AffixFile['prefixes']): Map<string, Sized[]> {
    const shrinking = new Map([...classes].map(([flag, affixes]) => [flag, least(affixes.map(growthOf))]));
    const isUsable = ({ add, flags }: Affix): boolean =>
      !flags.includes(this.#marks.onlyInCompound) && !this.isForbidden(flags) && LETTERS.test(add);
    const sized = (affix: Affix): Sized => ({
      ...affix,
      growth: growthOf(affix) + least(affix.flags.map((flag) => shrinking.get(flag) ?? 0)),
    });
    return new Map(
      [...classes].map(([flag, affixes]) => [
        flag,
        affixes
          .filter(isUsable)
          .map(sized)
          .sort((a, b) => a.growth - b.growth),
      ]),
    );
  }

  #fits(word: string, { strip, condition }: Affix): boolean {
    return (word.length > strip.length || this.#mayStripAll) && (condition?.test(word) ?? true);
  }

  #prefixed(word: string, prefix: Affix): string | undefined {
    if (word.length + growthOf(prefix) > this.#longest || !word.startsWith(prefix.strip)) return undefined;
    return this.#fits(word, prefix) ? prefix.add + word.slice(prefix.strip.length) : undefined;
  }

  /** Most of a class is for words that end in other letters. */
  #suffixesFor(flag: string, last: string): Sized[] {
    let found = this.#byLastLetter.get(last + flag);
    if (!found) {
      found = (this.#suffixes.get(flag) ?? []).filter(({ strip }) => strip === '' || strip.endsWith(last));
      this.#byLastLetter.set(last + flag, found);
    }
    return found;
  }

  #eachSuffixed(
    word: string,
    flags: readonly string[],
    room: number,
    visit: (word: string, suffix: Affix) => void,
  ): void {
    for (const flag of flags) {
      for (const suffix of this.#suffixesFor(flag, word.at(-1) ?? '')) {
        if (word.length + suffix.growth > room) break;
        if (word.endsWith(suffix.strip) && this.#fits(word, suffix))
          visit(word.slice(0, word.length - suffix.strip.length) + suffix.add, suffix);
      }
    }
  }

  /** An affix may need another, and the halves of a circumfix need each other. */
  #isWhole(prefix: Affix | undefined, suffixes: readonly Affix[]): boolean {
    const { needsAffix, circumfix } = this.#marks;
    const has = (affix: Affix | undefined, mark: string): boolean => affix?.flags.includes(mark) ?? false;
    if (has(prefix, circumfix) !== suffixes.some((suffix) => has(suffix, circumfix))) return false;
    return [prefix, ...suffixes].some((affix) => affix && !has(affix, needsAffix));
  }
}
