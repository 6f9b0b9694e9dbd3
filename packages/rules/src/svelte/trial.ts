import {
  checkRules,
  formatTrace,
  readFacts,
  readRules,
  RuleBook,
  RuleError,
  type Problem,
  type Step,
} from '@cards/rules';
import { Regex } from '@cards/rules/regex';

export interface Trial {
  readonly ruleProblems: readonly Problem[];
  readonly factProblems: readonly Problem[];
  readonly types: readonly string[];
  readonly trace: readonly Step[];
  /** Each member of the result as JSON, and whether the rules changed it. */
  readonly result?: readonly { readonly name: string; readonly json: string; readonly isChanged: boolean }[];
  readonly failure?: string;
}

// The page runs the rules as they are typed, so a loop must end before the typist notices.
const OPTIONS = { host: { Regex }, maxRepeats: 500, maxWork: 1_000_000, onWarning: () => {} };
const BIG_RESULT = 200_000;

function toJson(value: unknown): string {
  let size = 0;
  return JSON.stringify(
    value,
    (_, part: unknown) => {
      if ((size += typeof part === 'string' ? part.length + 1 : 1) > BIG_RESULT)
        throw new RangeError('The result is too large to show');
      return part;
    },
    1,
  ).replace(/\n */g, ' ');
}

export function tryRules(rules: string, factsText: string, wanted: string): Trial {
  const ruleProblems = checkRules(rules, { host: OPTIONS.host });
  const trial = { ruleProblems, factProblems: [], types: [], trace: [] };
  let facts;
  try {
    facts = readFacts(factsText);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { ...trial, factProblems: error.problems, failure: 'Mend the facts to see a result.' };
  }
  if (ruleProblems.some(({ severity }) => severity === 'error'))
    return { ...trial, failure: 'Mend the rules to see a result.' };
  const types = readRules(rules).sets.map(({ type = '' }) => type);
  try {
    const before = new Map(Object.entries(facts).map(([name, value]) => [name, toJson(value)]));
    const set = new RuleBook(rules, OPTIONS).sets[Math.max(0, types.indexOf(wanted))];
    const trace = set?.run(facts, { trace: true, now: new Date() }).trace ?? [];
    const result = Object.entries(facts).map(([name, value]) => {
      const json = toJson(value);
      return { name, json, isChanged: json !== before.get(name) };
    });
    return {
      ...trial,
      types,
      trace,
      result: result.sort((a, b) => Number(b.isChanged) - Number(a.isChanged)),
    };
  } catch (error) {
    return {
      ...trial,
      types,
      trace: error instanceof RuleError ? error.trace : [],
      failure: (error as Error).message,
    };
  }
}

/** What a step saw and what it changed, a line for each. */
export function detailsOf(step: Step): { seen: string[]; changed: string[] } {
  const linesOf = (part: Partial<Step>): string[] =>
    formatTrace([{ ...step, condition: '', values: {}, changes: [], ...part }])
      .split('\n  ')
      .slice(1);
  return {
    seen: linesOf({ values: step.values }),
    changed: linesOf({ changes: step.changes }).map((line) => line.replace(' -> ', ' → ')),
  };
}
