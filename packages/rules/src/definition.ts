/** A rule as a file holds it. */
export interface RuleDefinition {
  readonly name: string;
  readonly description?: string;
  /** Higher runs first; ties keep their order. Default 0. */
  readonly priority?: number;
  readonly if: string;
  /** Assignments and calls. */
  readonly then?: readonly string[];
  readonly else?: readonly string[];
  readonly haltAfterThen?: boolean;
  readonly haltAfterElse?: boolean;
  /** Once it has run a statement, the rule is not queued again in that run. */
  readonly once?: boolean;
  /** It wakes itself, and runs all its statements each time, even those such as `+=` and calls. */
  readonly repeat?: boolean;
}

/** The rules for one type of object. */
export interface RuleSetDefinition {
  /** Such as `Order`, or .NET's `Shop.Order, Shop`. */
  readonly type?: string;
  /** False for one plain pass. Default true. */
  readonly chaining?: boolean;
  /** With `decimal`, arithmetic is that of pencil and paper, so 0.7 + 0.1 is 0.8. Default `decimal`. */
  readonly numbers?: 'double' | 'decimal' | undefined;
  /** Matches names and values as a decision table does, whatever their case and type. */
  readonly loose?: boolean | undefined;
  /** Conditions that the rules, and each other, may use by name. */
  readonly conditions?: Readonly<Record<string, string>>;
  readonly rules: readonly RuleDefinition[];
}

/** All that a rule file says, whatever its format. */
export interface RuleFile {
  readonly version: 1;
  readonly sets: readonly RuleSetDefinition[];
}

/** A rule written in TypeScript. Each part is a function, or text as in a file. */
export interface Rule<Facts> extends Omit<RuleDefinition, 'if' | 'then' | 'else'> {
  readonly if: string | ((facts: Facts) => boolean | PromiseLike<boolean>);
  readonly then?: readonly string[] | ((facts: Facts) => void);
  readonly else?: readonly string[] | ((facts: Facts) => void);
}

/** A part of a rule, and an offset in its text. */
export interface Spot {
  readonly part: 'name' | 'if' | 'then' | 'else';
  /** For a place in a named condition, which belongs to no rule. */
  readonly condition?: string;
  readonly statement?: number;
  readonly offset?: number;
}

/** Something in a file that is left out, or likely a slip. */
export interface Warning {
  readonly message: string;
  readonly offset: number;
  readonly rule?: string;
}

/** A file, and a way back from its rules to offsets in its text. */
export interface Reading {
  readonly file: RuleFile;
  readonly warnings?: readonly Warning[];
  readonly locate: (set: number, rule: number, spot: Spot) => number;
}

export const FLAGS = ['haltAfterThen', 'haltAfterElse', 'once', 'repeat'] as const;
export const MAX_FILE_DEPTH = 64;

/** Leaves out defaults and orders the keys, so that equal rules are equal data. */
export function normalRule(rule: RuleDefinition): RuleDefinition {
  const normal: { -readonly [Key in keyof RuleDefinition]?: RuleDefinition[Key] } = { name: rule.name };
  if (rule.description) normal.description = rule.description;
  if (rule.priority) normal.priority = rule.priority;
  normal.if = rule.if;
  if (rule.then?.length) normal.then = rule.then;
  if (rule.else?.length) normal.else = rule.else;
  for (const flag of FLAGS) if (rule[flag]) normal[flag] = true;
  return normal as RuleDefinition;
}

export function normalSet({
  type,
  chaining,
  numbers,
  loose,
  conditions = {},
  rules,
}: RuleSetDefinition): RuleSetDefinition {
  return {
    ...(type && { type }),
    ...(chaining === false && { chaining }),
    ...(numbers && { numbers }),
    ...(loose && { loose }),
    ...(Object.keys(conditions).length > 0 && { conditions: { ...conditions } }),
    rules: rules.map(normalRule),
  };
}

/** Indexes of rules in the order of their first pass. */
export function byPriority(rules: readonly { readonly priority?: number }[]): number[] {
  return [...rules.keys()].sort((a, b) => (rules[b]!.priority ?? 0) - (rules[a]!.priority ?? 0));
}
