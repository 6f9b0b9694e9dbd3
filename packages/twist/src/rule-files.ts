import {
  checkRules,
  readRules,
  RuleBook,
  RuleError,
  formatProblem,
  writeRules,
  type CheckOptions,
  type Problem,
  type RuleSetDefinition,
} from '@cards/rules';
import standard from '../rules/twist.json';
import { Dictionary } from './dictionary.js';
import { emptyTable, GameFacts, GuessFacts, HintFacts, hostFor } from './facts.js';
import { recent } from './recent.js';

const MAX_LENGTH = 100_000;
// Edited rules run on a server's thread too.
const MAX_WORK = 250_000;

const TEN_WORDS = {
  name: 'TenWords',
  description: 'Ten words also pass the round.',
  priority: -10,
  if: 'this._Game.GuessesMade.Count >= 10',
  then: ['this._Game._Passed = true'],
};

/** The text of the standard rules, or of the variant in which ten words also pass a round. */
export function twistRules(
  variant: 'standard' | 'ten-words' = 'standard',
  format: 'json' | 'xml' = 'json',
): string {
  const sets = standard.sets.map((set) =>
    variant === 'ten-words' && set.type === 'Guess' ? { ...set, rules: [TEN_WORDS, ...set.rules] } : set,
  );
  return writeRules({ version: 1, sets }, format);
}

function world(): CheckOptions {
  const game = new GameFacts({ ...emptyTable(6), word: 'sample' });
  const guess = new GuessFacts(game, '');
  return {
    host: hostFor({ dictionary: new Dictionary([]), racks: () => [] }, '', game),
    samples: { Game: game, Guess: guess, SingleGuess: guess, Hint: new HintFacts(game) },
  };
}

/** The type by which a book knows a set: `Guess` may stand in a .NET name such as `Twist.Guess, Twist`. */
export const hasSet = (sets: readonly { readonly type?: string | undefined }[], name: string): boolean =>
  sets.some(({ type = '' }) => type.split(',')[0]!.trim().split('.').at(-1) === name);

/** DmRules' own Guess Word calls its class `SingleGuess`. */
export const guessTypeOf = (sets: Parameters<typeof hasSet>[0]): string =>
  !hasSet(sets, 'Guess') && hasSet(sets, 'SingleGuess') ? 'SingleGuess' : 'Guess';

/** What is wrong with a rule file, in JSON or XML, as rules for this game. */
export function checkTwistRules(text: string): Problem[] {
  const error = (message: string): Problem => ({ severity: 'error', message, line: 1, column: 1 });
  if (text.length > MAX_LENGTH) return [error('the rules are over 100,000 characters')];
  // A decision table is one set, and the game needs two.
  if (/^\s*[^\s[{</]/.test(text)) return [error('the rules must be JSON or XML')];
  const problems = checkRules(text, world());
  if (problems.some(({ severity }) => severity === 'error')) return problems;
  const { sets } = readRules(text);
  const missing = [guessTypeOf(sets), 'Game'].filter((name) => !hasSet(sets, name));
  return [...missing.map((name) => error(`there is no set of the type '${name}'`)), ...problems];
}

function compile(text: string, adapt: (set: RuleSetDefinition) => RuleSetDefinition): RuleBook {
  const problems = checkTwistRules(text).filter(({ severity }) => severity === 'error');
  if (problems.length > 0)
    throw new RuleError(
      problems
        .slice(0, 20)
        .map((one) => formatProblem(one))
        .join('\n'),
      { problems },
    );
  const sets = readRules(text).sets.map(adapt);
  return new RuleBook({ version: 1, sets }, { maxRepeats: 1000, maxWork: MAX_WORK });
}

export const bookOf = /* @__PURE__ */ recent(16, (text) => compile(text, (set) => set));

/** The rules as they ran in a match of version 1: each repeats, and numbers are doubles unless the set says. */
export const firstVersionBookOf = /* @__PURE__ */ recent(16, (text) =>
  compile(text, (set) => ({
    ...set,
    numbers: set.numbers ?? 'double',
    rules: set.rules.map((rule) => ({ ...rule, repeat: true })),
  })),
);
