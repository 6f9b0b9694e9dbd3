import type { Spot } from './definition.js';
import { standardNames, tableOf } from './library.js';
import { hasMember, lookUp, noMember, read } from './members.js';
import { parseRules, type Report } from './parse-rules.js';
import { messageOf, RuleFileError, type Problem } from './problem.js';
import { findUnreachable } from './reach.js';
import { namesOfType, open, type Opened, type RuleSource } from './read.js';
import type { Host } from './run.js';
import { childrenOf, type Expression, type Statement } from './syntax.js';

/** What the checker may know of the world in which the rules will run. */
export interface CheckOptions {
  /** With it, names that the host lacks are errors. */
  readonly host?: Host;
  /** An object like those that the rules will run against. With it, members that it lacks are errors. */
  readonly sample?: object;
  /** For a file of several sets: a sample for each type. */
  readonly samples?: Readonly<Record<string, object>>;
}

const MAX_PROBLEMS = 200;

/** Follows members through the sample, reading but never calling. Gives undefined for a value that it can't know. */
function follow(
  node: Expression | Statement,
  text: string,
  world: { readonly host?: Host; readonly sample?: object },
  complain: (message: string, offset: number) => void,
  isCalled = false,
): unknown {
  if (node.kind === 'literal') return node.value;
  if (node.kind === 'this') return world.sample;
  if (node.kind === 'name') {
    try {
      return world.host ? lookUp(world.host, node.name) : standardNames().get(node.name);
    } catch (error) {
      return complain(messageOf(error), node.start);
    }
  }
  const [target, key] = childrenOf(node).map((child, at) =>
    follow(child, text, world, complain, node.kind === 'call' && at === 0),
  );
  if (node.kind !== 'member' || target === undefined || target === null) return undefined;
  if (Array.isArray(target) && (node.key.kind !== 'literal' || typeof key === 'number')) return target[0];
  if (node.key.kind !== 'literal' || typeof key !== 'string') return undefined;
  const builtIn = tableOf(target)?.get(key);
  if (builtIn && isCalled) return undefined;
  const owner = text.slice(node.target.start, node.target.end);
  if (!builtIn && !hasMember(target, key)) {
    const isEntry = !isCalled && (target instanceof Map || /["']/.test(text[node.key.start]!));
    return isEntry ? undefined : complain(noMember(owner, target, key), node.key.start);
  }
  try {
    const value = read(target, key, owner);
    if (isCalled && (value ?? undefined) !== undefined && typeof value !== 'function') {
      complain(`'${key}' of ${owner} is not a method`, node.key.start);
    }
    return value;
  } catch (error) {
    // A getter of the sample's may throw; that is no fault of the rule's.
    return builtIn ? complain(messageOf(error), node.key.start) : undefined;
  }
}

export function checkOpened(
  { file, place }: Opened,
  { host, sample, samples = {} }: CheckOptions,
): Problem[] {
  const problems: Problem[] = [];
  file.sets.forEach((set, index) => {
    const report: Report = (at, spot, message, severity = 'error') => {
      if (problems.length >= MAX_PROBLEMS * (severity === 'error' ? 2 : 1)) return;
      problems.push({ severity, message, rule: set.rules[at]!.name, ...place(index, at, spot) });
    };
    const type = namesOfType(set).find((name) => Object.hasOwn(samples, name));
    const world = { host, sample: type === undefined ? sample : samples[type] };
    const parsed = [...parseRules(set.rules, report)];
    set.rules.forEach((rule, at) => {
      function visit(node: Expression | Statement | undefined, text: string, spot: Spot): void {
        if (node) follow(node, text, world, (message, offset) => report(at, { ...spot, offset }, message));
      }
      visit(parsed[at]!.if, rule.if, { part: 'if' });
      for (const part of ['then', 'else'] as const) {
        rule[part]?.forEach((text, statement) =>
          visit(parsed[at]![part][statement], text, { part, statement }),
        );
      }
    });
    findUnreachable(set.rules, parsed, report);
  });
  return problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
}

/** Finds syntax errors, unknown members, repeated names and rules that can't be reached, without running any. */
export function checkRules(source: RuleSource, options: CheckOptions = {}): Problem[] {
  try {
    return checkOpened(open(source), options);
  } catch (error) {
    if (error instanceof RuleFileError) return [...error.problems];
    throw error;
  }
}
