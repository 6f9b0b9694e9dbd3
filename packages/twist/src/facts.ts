// The objects and names that the rule files see. They answer questions, and decide nothing.
import { TimeSpan, type Host } from '@cards/rules';
import { createRandom, type Random } from '@parlour/core';
import type { Alphabet } from './alphabet.js';
import { Level, type Dictionary } from './dictionary.js';
import { hasLetters, lettersOf } from './letters.js';

/** The part of a game's state that rules read and write. */
export interface Table {
  readonly size: number;
  readonly word: string | null;
  readonly scramble: string;
  readonly found: readonly string[];
  readonly seconds: number;
  readonly score: number;
  readonly roundsPlayed: number;
  readonly hintsTaken: number;
  /** The level up to which words get a blank. */
  readonly blanks: number;
  readonly isPassed: boolean;
  readonly showsWord: boolean;
  readonly isOver: boolean;
}

export const emptyTable = (size: number): Table => ({
  size,
  word: null,
  scramble: '',
  found: [],
  seconds: 0,
  score: 0,
  roundsPlayed: 0,
  hintsTaken: 0,
  blanks: Level.All,
  isPassed: false,
  showsWord: false,
  isOver: false,
});

export class GameFacts {
  _Size: number;
  _Word: string | null;
  _Scramble: string;
  _GuessesMade: string[];
  _TimeLeft: TimeSpan;
  _Score: number;
  _RoundsPlayed: number;
  _HintsTaken: number;
  _Blanks: number;
  _Passed: boolean;
  _ShowWord: boolean;
  _IsOver: boolean;
  /** The round that `Success()` has ended, if it has. */
  declare succeeded?: number;
  readonly startedAt: number;
  declare scramble?: (word: string) => string;

  constructor(table: Table) {
    this.startedAt = table.roundsPlayed;
    this._Size = table.size;
    this._Word = table.word;
    this._Scramble = table.scramble;
    this._GuessesMade = [...table.found];
    this._TimeLeft = TimeSpan.FromSeconds(table.seconds);
    this._Score = table.score;
    this._RoundsPlayed = table.roundsPlayed;
    this._HintsTaken = table.hintsTaken;
    this._Blanks = table.blanks;
    this._Passed = table.isPassed;
    this._ShowWord = table.showsWord;
    this._IsOver = table.isOver;
  }

  get GuessesMade(): string[] {
    return this._GuessesMade;
  }

  HasLetters(text: string): boolean {
    return hasLetters(this._Word ?? '', text);
  }

  // The rest are the names that DmRules' own Guess Word game has.

  get _OriginalWord(): string {
    return this._Word ?? '';
  }

  set _OriginalWord(word: string | null) {
    this._Word = word === '' ? null : word;
  }

  get OriginalWord(): string {
    return this._OriginalWord;
  }

  get _GamesPlayed(): number {
    return this._RoundsPlayed;
  }

  /** A file may count the round itself, as well as call `Success()`. */
  set _GamesPlayed(count: number) {
    this._RoundsPlayed = Math.min(count, (this.succeeded ?? Infinity) + 1);
  }

  get _IsComplete(): boolean {
    return this._Passed;
  }

  set _IsComplete(isComplete: boolean) {
    this._Passed = isComplete;
  }

  Complete(): void {
    this._Passed = true;
  }

  Scramble(): void {
    this._Scramble = this.scramble?.(this._OriginalWord) ?? this._OriginalWord;
  }

  Success(): void {
    this.succeeded ??= this.startedAt;
    this._RoundsPlayed = this.succeeded + 1;
  }

  Failure(): void {
    this._ShowWord = this._IsOver = true;
  }
}

export class HintFacts {
  _Message = '';

  constructor(readonly _Game: GameFacts) {}

  Reject(message: unknown): void {
    this._Message = typeof message === 'string' ? message : 'Refused';
  }
}

export class GuessFacts extends HintFacts {
  _IsCorrect = false;
  _Points = 0;
  /** DmRules' points, which the game adds to the score itself. */
  _Score = 0;

  constructor(
    game: GameFacts,
    readonly _GuessText: string,
  ) {
    super(game);
  }

  get _ErrorText(): string {
    return this._Message;
  }

  set _ErrorText(message: string | null) {
    this._Message = message ?? '';
  }
}

export function ensure(holds: boolean, member: string, wanted: string): void {
  if (!holds) throw new TypeError(`${member} must be ${wanted}`);
}

/** Edited rules may assign anything, and a state must stay plain JSON that a board can draw. */
export function tableOf(facts: GameFacts): Table {
  const isText = (value: unknown): boolean => typeof value === 'string' && value.length <= 64;
  for (const name of ['_Size', '_Score', '_RoundsPlayed', '_HintsTaken', '_Blanks'] as const) {
    ensure(Number.isFinite(facts[name]), name, 'a number');
  }
  for (const name of ['_Passed', '_ShowWord', '_IsOver'] as const) {
    ensure(typeof facts[name] === 'boolean', name, 'true or false');
  }
  const { _Word: word, _Scramble: scramble, _GuessesMade: found } = facts;
  ensure(word === null || (isText(word) && lettersOf(word).length <= 8), '_Word', 'null, or up to 8 letters');
  const isScramble =
    isText(scramble) && (word === null || (hasLetters(word, scramble) && hasLetters(scramble, word)));
  ensure(isScramble, '_Scramble', 'the letters of _Word');
  ensure(
    Array.isArray(found) && found.length <= 5000 && found.every(isText),
    '_GuessesMade',
    'a list of words',
  );
  ensure(
    facts._TimeLeft instanceof TimeSpan && Number.isFinite(facts._TimeLeft.TotalSeconds),
    '_TimeLeft',
    'a TimeSpan',
  );
  return {
    size: facts._Size + 0,
    word,
    scramble,
    found,
    seconds: Math.max(0, Math.ceil(facts._TimeLeft.TotalSeconds)),
    score: facts._Score + 0,
    roundsPlayed: facts._RoundsPlayed + 0,
    hintsTaken: facts._HintsTaken + 0,
    blanks: Math.min(facts._Blanks + 0, Level.All),
    isPassed: facts._Passed,
    showsWord: facts._ShowWord,
    isOver: facts._IsOver,
  };
}

export interface Words {
  readonly alphabet?: Alphabet;
  readonly dictionary: Dictionary;
  /** The words that may be set. */
  readonly racks: (size: number, level: number) => readonly string[];
}

const MOST_DRAWS = 500;

/** Draws depend on the deal and the round alone, so all who play a seed get the same racks, whatever their moves. */
export function hostFor({ dictionary, racks }: Words, deal: string, game: GameFacts): Host {
  const streams = new Map<unknown, Random>();
  let draws = 0;
  function random(): Random {
    if (++draws > MOST_DRAWS)
      throw new RangeError(`rules may set or scramble ${MOST_DRAWS} words in a move at most`);
    const round = Number(game._RoundsPlayed);
    if (!streams.has(round)) streams.set(round, createRandom(`${deal}/${round}`));
    return streams.get(round)!;
  }
  const DictUtil = Object.freeze({
    IsWord: (text: string) => dictionary.has(text),
    IsWordInList: (text: string) => dictionary.has(text),
    LevelOf: (text: string) => dictionary.levelOf(text) ?? null,
    FindGuessWord(size: number, level: number): string {
      ensure([6, 7, 8].includes(size), 'The size of a rack', '6, 7 or 8');
      ensure([1, 2, 3, 4].includes(level), 'The level', 'Level.One, Two, Three or All');
      const words = racks(size, level);
      const start = words.length > 0 ? random().int(words.length) : 0;
      for (let step = 0; step < words.length; step++) {
        const word = words[(start + step) % words.length]!;
        if (dictionary.scramble(word, random()) !== undefined) return word;
      }
      throw new RangeError(`the list has no word of ${size} letters to scramble`);
    },
    Scramble(word: string): string {
      ensure(
        typeof word === 'string' && lettersOf(word).length <= 8,
        'A word to scramble',
        'up to 8 letters',
      );
      return dictionary.scramble(word, random()) ?? word;
    },
  });
  game.scramble = DictUtil.Scramble;
  return { DictUtil, Level };
}
