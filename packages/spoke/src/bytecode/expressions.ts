import type { EnumSymbol } from '../checker/symbols.js';
import { isInt, resolve, STRING, type ObjectType, type Type } from '../checker/type.js';
import type { Span } from '../syntax/problem.js';
import type { Expression, ExpressionOf, Field } from '../syntax/tree.js';
import { emitCall, emitCreate, emitIntrinsic } from './calls.js';
import { isComparison, jumpIf } from './conditions.js';
import { inCell, type Frame } from './frame.js';
import { Op } from './opcodes.js';
import { placeOf, UNSETTLED } from './places.js';

const OPERATORS = '+-*/%';
const WITH_CONSTANT = [Op.AddK, Op.AddK, Op.MultiplyK, Op.DivideK, Op.RemainderK];
const BLANKS: Partial<Record<Type['kind'], number | boolean>> = { number: 0, bool: false };

/** A register that holds the value: a variable's own, if nothing can change it before it is used. */
export function operand(frame: Frame, node: Expression): number {
  const variable = node.meaning?.kind === 'variable' && node.meaning.variable;
  if (variable && !inCell(variable) && !variable.isStepped) return frame.registerOf(variable);
  const register = frame.reserve();
  evaluate(frame, node, register);
  return register;
}

/** The number of the constant, if this is a literal. */
export function constantOf(frame: Frame, node: Expression): number | undefined {
  const isLiteral =
    node.kind === 'int' || node.kind === 'float' || node.kind === 'bool' || node.kind === 'string';
  return isLiteral ? frame.out.constant(node.value) : undefined;
}

/** Puts values in consecutive registers, and gives the first. */
export function stack(frame: Frame, nodes: readonly Expression[]): number {
  const base = frame.top;
  for (const node of nodes) evaluate(frame, node, frame.reserve());
  return base;
}

/** `target = left op right`, where the left value is in register `a` already. */
export function emitArithmetic(
  frame: Frame,
  span: Span,
  [left, a]: readonly [Expression, number],
  operator: string,
  right: Expression,
  [type, target]: readonly [Type, number],
): void {
  const index = OPERATORS.indexOf(operator);
  if (isInt(type) && right.kind === 'int' && right.value !== 0) {
    return void frame.emit(
      span,
      WITH_CONSTANT[index]!,
      target,
      a,
      operator === '-' ? -right.value | 0 : right.value,
    );
  }
  const b = operand(frame, right);
  if (resolve(type).kind === 'number')
    frame.emit(span, (isInt(type) ? Op.Add : Op.AddFloat) + index, target, a, b);
  else if (resolve(type) === STRING) {
    const text = (node: Expression, register: number): number => {
      if (resolve(node.type!) === STRING) return register;
      frame.emit(span, Op.Text, frame.top, register);
      return frame.reserve();
    };
    frame.emit(span, Op.Join, target, text(left, a), text(right, b));
  } else frame.fail(span, UNSETTLED);
}

/** `++` or `--`. With no `target` the value is not wanted. */
export function emitStep(frame: Frame, node: ExpressionOf<'step'>, target?: number): void {
  const place = placeOf(frame, node.target);
  const value = place.register ?? frame.reserve();
  place.read(value);
  const result = target === undefined || node.isPrefix ? value : frame.reserve();
  frame.move(node, result, value);
  const one: Expression = { kind: 'int', at: node.at, end: node.end, value: node.by };
  emitArithmetic(frame, node, [node.target, value], '+', one, [node.type!, value]);
  place.write(value);
  if (target !== undefined) frame.move(node, target, result);
}

/** Makes an object. The fields are worked out in the order written, each straight into its slot. */
export function emitObject(
  frame: Frame,
  span: Span,
  type: ObjectType,
  fields: readonly Field[],
  target: number,
): void {
  const base = frame.reserve(fields.length);
  for (const { name, value } of fields) evaluate(frame, value, base + type.slots.get(name.text)! - 1);
  frame.emit(span, Op.NewRecord, target, base, frame.out.objectShape(type).id);
  frame.top = base;
}

function emitItemValue(frame: Frame, node: ExpressionOf<'member'>, symbol: EnumSymbol, target: number): void {
  const { out } = frame;
  const base = stack(frame, [node.object]);
  out.offset = node.name.at;
  out.callByShape(symbol, target, base, () =>
    [...symbol.items.values()].flatMap((item) =>
      item.value ? [[out.itemShape(item).id, item.value] as const] : [],
    ),
  );
}

function emitReference(frame: Frame, node: Expression, target: number): void {
  const { meaning } = node;
  if (meaning?.kind === 'item') frame.load(node, target, frame.out.itemShape(meaning.item));
  else if (meaning?.kind === 'static') frame.out.call(meaning.routine, target, frame.reserve());
  else if (meaning?.kind === 'itemValue' && node.kind === 'member')
    emitItemValue(frame, node, meaning.symbol, target);
  else if (meaning?.kind === 'intrinsic' && 'object' in node) {
    emitIntrinsic(
      frame,
      node,
      meaning.name,
      node.kind === 'index' ? [node.object, node.index] : [node.object],
      target,
    );
  } else placeOf(frame, node).read(target);
}

function emitChoice(frame: Frame, test: Expression, yes: () => void, no: () => void): void {
  const otherwise = jumpIf(frame, test, false);
  yes();
  const done = frame.emit(test, Op.Jump);
  frame.out.land(otherwise);
  no();
  frame.out.land([done]);
}

function emitTruth(frame: Frame, node: Expression, target: number): void {
  const load = (value: boolean) => (): void => frame.load(node, target, value);
  emitChoice(frame, node, load(true), load(false));
}

/** Works a value out into `target`, which is written last, so it may be a variable that the expression reads. */
export function evaluate(frame: Frame, node: Expression, target: number): void {
  const { top } = frame;
  switch (node.kind) {
    case 'int':
    case 'float':
    case 'string':
    case 'bool':
      frame.load(node, target, node.value);
      break;
    case 'null':
    case 'blank':
      frame.load(node, target, BLANKS[resolve(node.type!).kind] ?? null);
      break;
    case 'array':
      frame.emit(node, Op.NewArray, target, stack(frame, node.items), node.items.length);
      break;
    case 'object':
      emitObject(frame, node, node.type as ObjectType, node.fields, target);
      break;
    case 'create':
      emitCreate(frame, node, target);
      break;
    case 'call':
      emitCall(frame, node, target);
      break;
    case 'step':
      emitStep(frame, node, target);
      break;
    case 'choice':
      emitChoice(
        frame,
        node.test,
        () => evaluate(frame, node.yes, target),
        () => evaluate(frame, node.no, target),
      );
      break;
    case 'unary':
      if (node.operator === '!') emitTruth(frame, node, target);
      else {
        const minusOne: Expression = { kind: 'int', at: node.at, end: node.end, value: -1 };
        emitArithmetic(frame, node, [node.operand, operand(frame, node.operand)], '*', minusOne, [
          node.type!,
          target,
        ]);
      }
      break;
    case 'binary': {
      const { operator, left, right } = node;
      if (isComparison(operator) || operator === '&&' || operator === '||') emitTruth(frame, node, target);
      else emitArithmetic(frame, node, [left, operand(frame, left)], operator, right, [node.type!, target]);
      break;
    }
    case 'closure':
      for (const variable of node.routine!.captures)
        frame.move(node, frame.reserve(), frame.registerOf(variable));
      frame.emit(node, Op.NewRecord, target, top, frame.out.closureShape(node.routine!).id);
      break;
    default:
      emitReference(frame, node, target);
  }
  frame.top = top;
}
