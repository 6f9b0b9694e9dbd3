import { isInt, resolve } from '../checker/type.js';
import { intrinsicNumber } from '../machine/intrinsics.js';
import type { Span } from '../syntax/problem.js';
import type { Expression } from '../syntax/tree.js';
import { operand } from './expressions.js';
import type { Frame } from './frame.js';
import { Op } from './opcodes.js';

// Floats may be NaN, so `a > b` is `b < a` and never the opposite of `a <= b`.
const GENERAL: Record<string, readonly [op: number, isSwapped: boolean]> = {
  '<': [Op.IfLess, false],
  '>': [Op.IfLess, true],
  '<=': [Op.IfAtMost, false],
  '>=': [Op.IfAtMost, true],
  '==': [Op.IfEqual, false],
  '!=': [Op.IfNotEqual, false],
};
const AGAINST_INT: Record<string, number> = {
  '<': Op.IfLessK,
  '>': Op.IfNotAtMostK,
  '<=': Op.IfAtMostK,
  '>=': Op.IfNotLessK,
  '==': Op.IfEqualK,
  '!=': Op.IfNotEqualK,
};

export const isComparison = (operator: string): boolean => operator in GENERAL;

/** Emits a jump that is taken if comparing `left`, which is in register `a`, with `right` gives `wanted`. */
export function jumpIfCompared(
  frame: Frame,
  span: Span,
  [left, a]: readonly [Expression, number],
  operator: string,
  right: Expression,
  wanted: boolean,
): number {
  const jump = (op: number, x: number, y = 0): number => frame.emit(span, wanted ? op : op ^ 1, x, y);
  if (right.kind === 'int' && isInt(left.type!)) return jump(AGAINST_INT[operator]!, a, right.value);
  const b = operand(frame, right);
  const kinds = [resolve(left.type!).kind, resolve(right.type!).kind];
  if (kinds[0] === 'number' && kinds[1] === 'number') {
    const [op, isSwapped] = GENERAL[operator]!;
    return isSwapped ? jump(op, b, a) : jump(op, a, b);
  }
  const isEquality = operator === '==' || operator === '!=';
  if (isEquality && !kinds.every((kind) => kind === 'object' || kind === 'array')) {
    return jump(operator === '==' ? Op.IfSame : Op.IfNotSame, a, b);
  }
  const base = frame.reserve(2);
  frame.move(span, base, a);
  frame.move(span, base + 1, b);
  frame.emit(span, Op.Intrinsic, base, base, intrinsicNumber(isEquality ? 'equal' : 'string.compare'));
  return isEquality
    ? jump(operator === '==' ? Op.IfTrue : Op.IfFalse, base)
    : jump(AGAINST_INT[operator]!, base);
}

/** Emits the test of a condition, and adds to `jumps` those that are taken if it gives `wanted`. */
export function jumpIf(frame: Frame, node: Expression, wanted: boolean, jumps: number[] = []): number[] {
  const { top } = frame;
  if (node.kind === 'bool') {
    if (node.value === wanted) jumps.push(frame.emit(node, Op.Jump));
  } else if (node.kind === 'unary') jumpIf(frame, node.operand, !wanted, jumps);
  else if (node.kind !== 'binary')
    jumps.push(frame.emit(node, wanted ? Op.IfTrue : Op.IfFalse, operand(frame, node)));
  else if (isComparison(node.operator)) {
    const left = [node.left, operand(frame, node.left)] as const;
    jumps.push(jumpIfCompared(frame, node, left, node.operator, node.right, wanted));
  } else {
    const decisive = node.operator === '||';
    const early = jumpIf(frame, node.left, decisive, decisive === wanted ? jumps : []);
    jumpIf(frame, node.right, wanted, jumps);
    if (early !== jumps) frame.out.land(early);
  }
  frame.top = top;
  return jumps;
}
