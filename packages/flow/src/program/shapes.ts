import { isObject, mistake } from '../mistakes.js';

/** Each shape of step, with its further keys. A question checks its own. */
export const SHAPES = {
  ask: undefined,
  allAtOnce: ['seats'],
  anyone: ['seats'],
  inTurn: ['from', 'until'],
  eachOther: [],
  as: ['do'],
  repeat: ['until', 'times'],
  if: ['do', 'else'],
  forEach: ['then'],
  play: ['target'],
  event: ['about', 'do'],
  vars: ['do'],
  eachDeal: ['until', 'dealer'],
} as const;
export const KINDS = /* @__PURE__ */ Object.keys(SHAPES) as (keyof typeof SHAPES)[];

/** A function's result is mostly that of an assignment, and only looks like this if it was meant to be run. */
function isStep(value: unknown): boolean {
  if (typeof value !== 'object') return typeof value === 'function';
  if (Array.isArray(value)) return value.length > 0 && isStep(value[0]);
  if (!isObject(value)) return false;
  if (Array.isArray(value.choices) || ('play' in value && 'target' in value)) return true;
  return KINDS.some(
    (kind) => kind in value && (isStep(value[kind]) || isStep(value.do) || isStep(value.then)),
  );
}

/** Throws if a function of the rules has returned a step. */
export function refuseStep(result: unknown, place: string): undefined {
  if (result === undefined || !isStep(result)) return undefined;
  const advice = 'Give it as the `then` of a choice, or make it with `using` or `if`';
  throw mistake(place, `the function returned a step, which would never run. ${advice}`);
}
