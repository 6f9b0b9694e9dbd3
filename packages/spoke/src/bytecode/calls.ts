import type { MethodCall, Routine } from '../checker/symbols.js';
import { intrinsicNumber } from '../machine/intrinsics.js';
import type { Span } from '../syntax/problem.js';
import type { Expression, ExpressionOf } from '../syntax/tree.js';
import { constantOf, evaluate, operand, stack } from './expressions.js';
import type { Frame } from './frame.js';
import { Op } from './opcodes.js';
import { UNSETTLED } from './places.js';

export function emitIntrinsic(
  frame: Frame,
  span: Span,
  name: string,
  args: readonly Expression[],
  target: number,
): void {
  // The commonest ones have instructions of their own.
  const direct = (): number[] => args.map((arg) => operand(frame, arg));
  if (name === 'array.length') frame.emit(span, Op.Length, target, ...direct());
  else if (name === 'array.elementAt') frame.emit(span, Op.Item, target, ...direct());
  else if (name === 'array.add') {
    const constant = constantOf(frame, args[1]!);
    if (constant === undefined) frame.emit(span, Op.Append, ...direct().reverse());
    else frame.emit(span, Op.AppendK, constant, operand(frame, args[0]!));
  } else if (name === 'array.setElement') {
    const [array, index, item] = direct();
    frame.emit(span, Op.SetItem, item, array, index);
  } else {
    const base = stack(frame, args);
    if (args.length === 0) frame.load(span, frame.reserve(), '');
    frame.emit(span, Op.Intrinsic, target, base, intrinsicNumber(name));
  }
}

function emitMethodCall(frame: Frame, node: ExpressionOf<'call'>, call: MethodCall, target: number): void {
  const { out } = frame;
  const callee = node.callee as ExpressionOf<'member'>;
  const base = frame.reserve();
  const self = call.self ? frame.registerOf(call.self) : operand(frame, callee.object);
  frame.emit(callee.name, Op.MoveSelf, base, self);
  frame.top = base + 1;
  stack(frame, node.args);
  out.offset = callee.name.at;
  const { rivals } = call;
  if (!rivals) return out.call(call.routine, target, base);
  out.callByShape(rivals, target, base, () => [
    [-1, rivals[0]!],
    ...rivals.map((rival) => [out.objectShape(rival.owner!.type).id, rival] as const),
  ]);
}

export function emitCall(frame: Frame, node: ExpressionOf<'call'>, target: number): void {
  const { meaning, callee, args } = node;
  const span = 'name' in callee ? callee.name : node;
  if (meaning?.kind === 'method') emitMethodCall(frame, node, meaning, target);
  else if (meaning?.kind === 'static') {
    // A library's static method may be called on an instance, which is then only worked out.
    if (callee.kind === 'member' && callee.object.type) stack(frame, [callee.object]);
    const base = stack(frame, args);
    frame.out.offset = span.at;
    frame.out.call(meaning.routine, target, base);
  } else if (meaning?.kind === 'intrinsic') {
    emitIntrinsic(
      frame,
      span,
      meaning.name,
      callee.kind === 'member' ? [callee.object, ...args] : args,
      target,
    );
  } else if (meaning) frame.emit(span, Op.CallClosure, target, stack(frame, [callee, ...args]));
  else {
    // What it is called on may be a call that never returns, and that has to be run.
    evaluate(frame, callee.kind === 'member' ? callee.object : callee, frame.reserve());
    frame.fail(span, UNSETTLED);
  }
}

export function emitCreate(frame: Frame, node: ExpressionOf<'create'>, target: number): void {
  const { routine } = node.meaning as { readonly routine: Routine };
  const base = frame.reserve();
  stack(frame, node.args);
  frame.out.offset = node.at;
  frame.out.call(routine, node.fields.length > 0 ? base : target, base);
  for (const { name, value } of node.fields) {
    frame.top = base + 1;
    frame.emit(name, Op.SetField, operand(frame, value), base, routine.owner!.type.slots.get(name.text));
  }
  if (node.fields.length > 0) frame.move(node, target, base);
}
