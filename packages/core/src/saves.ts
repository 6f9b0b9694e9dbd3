import type { Shelf } from './plugin.js';
import type { MatchRecord } from './record.js';
import type { StoredMatch } from './stored-match.js';

const MOST_SET_ASIDE = 20;
const asideKey = (index: number): string => (index === 0 ? 'previous' : `previous-${index + 1}`);
const keptKey = (index: number): string => `kept-${index + 1}`;

function parse(text: string | undefined): StoredMatch | undefined {
  try {
    const stored = JSON.parse(text ?? '');
    return Array.isArray(stored.moves) ? stored : undefined;
  } catch {
    return undefined;
  }
}

const dealOf = ({ seed, seats, options }: MatchRecord): string => JSON.stringify([seed, seats, options]);
const lineOf = ({ moves, undone = [] }: StoredMatch): string =>
  JSON.stringify([...moves, ...undone]).slice(0, -1);

/** Whether `later` has all that `earlier` has, so that nothing is lost with it. */
const continues = (later: StoredMatch, earlier: StoredMatch | undefined): boolean =>
  earlier !== undefined && dealOf(later) === dealOf(earlier) && lineOf(later).startsWith(lineOf(earlier));

/** One game's saves on a shelf that other tabs write to as well. No write replaces work that is kept nowhere else. */
export class Saves {
  readonly #shelf: Shelf;
  /** The stored text as this tab last read or wrote it. */
  #seen: string | undefined;
  #isSeenMine = true;
  /** Saves that the shelf had no room for. Until it has, nothing is written over the stored match. */
  #unsavedAside: string[] | undefined;
  readonly #unsavedKept: string[] = [];

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  /** The match to go on with: that of this seed if it is still here, and else the latest. */
  read(seed?: string): string | undefined {
    this.#seen = this.#shelf.get('match');
    const isWanted = (text: string | undefined): boolean => seed !== undefined && parse(text)?.seed === seed;
    const own = isWanted(this.#seen) ? undefined : this.setAside.find(isWanted);
    this.#isSeenMine = own === undefined;
    return own ?? this.#seen;
  }

  /** What another tab has since made of this same deal, if anything. */
  news(record: MatchRecord): string | undefined {
    const text = this.#shelf.get('match');
    const stored = text === this.#seen ? undefined : parse(text);
    if (!stored || dealOf(stored) !== dealOf(record)) return undefined;
    this.#isSeenMine = true;
    return (this.#seen = text);
  }

  /** `isTakenBack` says that the match was among those set aside, where it need not stay once it is written. */
  write(record: StoredMatch, isTakenBack = false): void {
    const old = this.#shelf.get('match');
    const isAnothers = old !== undefined && (old !== this.#seen || !this.#isSeenMine);
    if (isAnothers && !continues(record, parse(old))) this.putAside(old);
    const text = JSON.stringify(record);
    if (!this.#flush() || !this.#shelf.set('match', text)) return;
    [this.#seen, this.#isSeenMine] = [text, true];
    if (isAnothers || isTakenBack)
      this.#setList(this.setAside.filter((other) => !continues(record, parse(other))));
  }

  /** Matches that others replaced, the latest first. */
  get setAside(): string[] {
    return this.#unsavedAside ?? this.#list(asideKey);
  }

  putAside(text: string): void {
    const record = parse(text);
    if (!record) return this.keep(text);
    const others = this.setAside.filter((other) => !continues(record, parse(other)));
    this.#unsavedAside = [text, ...others].slice(0, MOST_SET_ASIDE);
    this.#flush();
  }

  /** Saves that could not be opened. */
  get kept(): string[] {
    return this.#list(keptKey);
  }

  keep(text: string): void {
    if (!this.#unsavedKept.includes(text)) this.#unsavedKept.push(text);
    this.#flush();
  }

  /** False if there is still no room. */
  #flush(): boolean {
    while (this.#unsavedKept.length > 0) {
      if (!this.#shelf.set(keptKey(this.kept.length), this.#unsavedKept[0]!)) return false;
      this.#unsavedKept.shift();
    }
    if (this.#unsavedAside && !this.#setList(this.#unsavedAside)) return false;
    this.#unsavedAside = undefined;
    return true;
  }

  #list(keyOf: (index: number) => string): string[] {
    const texts: string[] = [];
    for (let text; (text = this.#shelf.get(keyOf(texts.length))) !== undefined;) texts.push(text);
    return texts;
  }

  /** Writes the whole list, or else leaves it as it was. */
  #setList(texts: readonly string[]): boolean {
    const old = this.#list(asideKey);
    const changed = [...texts.keys()].filter((index) => texts[index] !== old[index]);
    for (const [done, index] of changed.entries()) {
      if (this.#shelf.set(asideKey(index), texts[index]!)) continue;
      // Undone in reverse, each step has the room that it had before.
      for (const undo of changed.slice(0, done).reverse()) {
        if (undo < old.length) this.#shelf.set(asideKey(undo), old[undo]!);
        else this.#shelf.remove(asideKey(undo));
      }
      return false;
    }
    for (let index = texts.length; index < old.length; index++) this.#shelf.remove(asideKey(index));
    return true;
  }
}
