import type { Game } from './game.js';
import { Match } from './match.js';
import type { Shelf } from './plugin.js';
import type { MatchRecord, Turn } from './record.js';
import type { NoRecord, Player } from './snapshot.js';

/** A save, with what a live match needs besides to go on where it stopped. */
export interface StoredMatch extends MatchRecord {
  /** Moves that can be redone. */
  readonly undone?: readonly Turn[];
  readonly players?: readonly Player[];
  readonly noRecord?: NoRecord;
}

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

/** Opens a save, with the moves that were undone ready to be redone. */
export function reopen(
  game: Game,
  save: string | Uint8Array,
): { match: Match; stored: Partial<StoredMatch> } {
  const match = Match.load(game, save);
  const stored = (typeof save === 'string' && parse(save)) || undefined;
  if (!stored?.undone) return { match, stored: stored ?? {} };
  const whole = Match.load(game, { ...stored, moves: [...stored.moves, ...stored.undone] });
  whole.seek(Math.min(match.position, whole.position));
  return { match: whole, stored };
}

/** One game's saves on a shelf that other tabs write to as well. No write replaces work that is kept nowhere else. */
export class Saves {
  readonly #shelf: Shelf;
  /** The stored text as this tab last read or wrote it. */
  #seen: string | undefined;
  #isSeenMine = true;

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

  write(record: StoredMatch): void {
    const old = this.#shelf.get('match');
    if (old !== undefined && (old !== this.#seen || !this.#isSeenMine)) {
      if (!continues(record, parse(old))) this.putAside(old);
      this.takeBack(record);
    }
    const text = JSON.stringify(record);
    if (this.#shelf.set('match', text)) [this.#seen, this.#isSeenMine] = [text, true];
  }

  /** Matches that others replaced, the latest first. */
  get setAside(): string[] {
    return this.#list(asideKey);
  }

  putAside(text: string): void {
    const record = parse(text);
    if (!record) return void this.keep(text);
    const others = this.setAside.filter((other) => !continues(record, parse(other)));
    this.#setList([text, ...others].slice(0, MOST_SET_ASIDE));
  }

  /** Forgets the earlier stages of a match that is being played again. */
  takeBack(record: StoredMatch): void {
    this.#setList(this.setAside.filter((other) => !continues(record, parse(other))));
  }

  /** Saves that could not be opened. */
  get kept(): string[] {
    return this.#list(keptKey);
  }

  keep(text: string): boolean {
    return this.#shelf.set(keptKey(this.kept.length), text);
  }

  #list(keyOf: (index: number) => string): string[] {
    const texts: string[] = [];
    for (let text; (text = this.#shelf.get(keyOf(texts.length))) !== undefined;) texts.push(text);
    return texts;
  }

  #setList(texts: readonly string[]): void {
    const old = this.setAside;
    // From the far end, so that a full shelf stops it before anything has been overwritten.
    for (let index = texts.length - 1; index >= 0; index--) {
      if (texts[index] !== old[index] && !this.#shelf.set(asideKey(index), texts[index]!)) return;
    }
    for (let index = texts.length; index < old.length; index++) this.#shelf.remove(asideKey(index));
  }
}
