import type { OptionsOf } from '@parlour/core';
import type { Spelt } from './alphabet.js';
import type { Spelling } from './english.js';
import type { Table } from './facts.js';

export const TWIST_OPTIONS = {
  letters: { kind: 'number', whole: true, min: 6, max: 8, presets: [6, 7, 8], default: 6 },
  spelling: { kind: 'choice', choices: ['american', 'british'], default: 'american' },
  timed: { kind: 'toggle', label: 'Against the clock', default: true },
  /** The text of a rule file, in place of the standard rules. */
  rules: { kind: 'text', hidden: true },
  /** Set in a save from before rules were decimal and applied once, so that it replays as it was played. */
  firstRules: { kind: 'toggle', hidden: true, once: true },
  /** The text of a word list, in place of English. */
  words: { kind: 'text', hidden: true },
  /** A tag such as `tr` or `cy`. It decides letter case, and which digraphs are one tile. */
  language: { kind: 'text', hidden: true },
  /** Makes é and e one letter, but leaves those that the language counts as letters of their own. */
  sameAccents: { kind: 'toggle', hidden: true },
  /** The date of a daily puzzle. Its racks are never mere plurals. */
  daily: { kind: 'text', hidden: true, once: true },
} as const;

/** How to set up a game. */
export type TwistOptions = OptionsOf<typeof TWIST_OPTIONS>;

/** What a player, or the clock, can do. */
export type TwistMove =
  | { readonly kind: 'guess'; readonly word: string }
  /** A second goes by. */
  | { readonly kind: 'tick' }
  | { readonly kind: 'scramble' }
  | { readonly kind: 'hint' }
  /** Runs the clock down, in an untimed game too. */
  | { readonly kind: 'finish' }
  /** Leaves the review of a round for the next. */
  | { readonly kind: 'begin' }
  /** Puts another rule file in force. It is a move so that the match still replays. */
  | { readonly kind: 'rules'; readonly text: string };

/** What the rules made of a guess. */
export interface Verdict {
  readonly word: string;
  readonly isCorrect: boolean;
  readonly points: number;
  readonly message: string;
  /** The engine's trace as text, without the scrambled word. */
  readonly trace: string;
}

/** A round: what the rules see, and what the clock and the hints need besides. */
export interface Round extends Table {
  readonly fullSeconds: number;
  /** How many letters of each word hints have shown. */
  readonly hinted: readonly (readonly [word: string, letters: number])[];
}

/** The whole truth of a game. */
export interface TwistState {
  /** The secret from which racks are drawn. */
  readonly deal: string;
  readonly spelling: Spelling;
  readonly words: string | null;
  readonly spelt?: Spelt;
  readonly isDaily?: boolean;
  readonly rules: string;
  readonly firstRules?: true;
  readonly isTimed: boolean;
  readonly round: Round;
  /** The round that has just ended, until the player begins the next. */
  readonly review: Round | null;
  readonly verdict: Verdict | null;
  readonly guesses: number;
}

/** A place for one word. */
export interface Slot {
  /** An empty string for each letter that is still hidden. */
  readonly letters: readonly string[];
  /** `extra` is a word that was found, but is too rare to have had a blank. */
  readonly status: 'blank' | 'found' | 'extra' | 'missed';
}

/** What a player or a spectator sees. */
export interface TwistView {
  readonly phase: 'playing' | 'review' | 'over';
  /** Counted from 1. */
  readonly round: number;
  readonly rack: readonly string[];
  readonly slots: readonly Slot[];
  readonly score: number;
  readonly isPassed: boolean;
  readonly isTimed: boolean;
  readonly seconds: number;
  readonly fullSeconds: number;
  /** The scrambled word, once it may be shown. */
  readonly word: string | null;
  readonly verdict: Verdict | null;
  /** How many guesses the game has had, right or wrong. */
  readonly guesses: number;
  readonly rules: string;
  /** True unless they are the standard ones. */
  readonly areRulesEdited?: boolean;
}
