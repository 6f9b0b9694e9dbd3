import type { Routine } from '../checker/symbols.js';
import { NOTHING, resolve } from '../checker/type.js';
import type { Source, Span } from '../syntax/problem.js';
import type { Statement, StatementOf } from '../syntax/tree.js';
import { Assembler } from './assembler.js';
import { jumpIf, jumpIfCompared } from './conditions.js';
import { constantOf, emitArithmetic, emitObject, emitStep, evaluate, operand, stack } from './expressions.js';
import { countingOf } from './counting.js';
import { Frame, inCell } from './frame.js';
import type { Image } from './image.js';
import { Op } from './opcodes.js';
import { placeOf } from './places.js';

const isConstructor = (routine: Routine): boolean => !routine.outer && !routine.syntax.name.text;

function markLine(frame: Frame, span: Span): void {
  if (frame.out.isDebug && !frame.routine.library) frame.emit(span, Op.Line);
}

function emitBlock(frame: Frame, body: readonly Statement[], prepare?: () => void): void {
  const { top, out } = frame;
  const { local } = out;
  prepare?.();
  for (const statement of body) emitStatement(frame, statement);
  frame.top = top;
  out.local = local;
}

function emitDeclaration(frame: Frame, { declares, value }: StatementOf<'assign'>): void {
  const register = frame.reserve();
  if (value.kind === 'closure' && inCell(declares!)) {
    // The closure may capture its own name, so the cell has to come first.
    frame.load(value, register, null);
    frame.bind(value, declares!, register);
    frame.emit(value, Op.SetField, operand(frame, value), register, 1);
  } else {
    evaluate(frame, value, register);
    frame.bind(value, declares!, register);
  }
  frame.top = register + 1;
}

function emitAssignment(frame: Frame, node: StatementOf<'assign'>): void {
  const { target, operator, value } = node;
  const constant = target.kind === 'index' && !operator ? constantOf(frame, value) : undefined;
  if (target.kind === 'index' && constant !== undefined) {
    frame.emit(target, Op.SetItemK, constant, operand(frame, target.object), operand(frame, target.index));
    return;
  }
  const place = placeOf(frame, target);
  if (!operator) {
    if (place.register === undefined) place.write(operand(frame, value));
    else evaluate(frame, value, place.register);
    return;
  }
  const before = place.register === undefined ? frame.reserve() : operand(frame, target);
  if (place.register === undefined) place.read(before);
  const after = place.register ?? before;
  emitArithmetic(frame, node, [target, before], operator, value, [node.combined!, after]);
  place.write(after);
}

function emitIf(frame: Frame, { branches, otherwise }: StatementOf<'if'>): void {
  const done: number[] = [];
  branches.forEach(({ test, body }, i) => {
    if (i > 0) markLine(frame, test);
    const skip = jumpIf(frame, test, false);
    emitBlock(frame, body);
    if (otherwise || i < branches.length - 1) done.push(frame.emit(test, Op.Jump));
    frame.out.land(skip);
  });
  if (otherwise) emitBlock(frame, otherwise);
  frame.out.land(done);
}

function emitSwitch(frame: Frame, { value, cases }: StatementOf<'switch'>): void {
  const { out } = frame;
  const subject = [value, operand(frame, value)] as const;
  const { top } = frame;
  const entries = cases.map(({ values }) =>
    values.map((one) => {
      const jump = jumpIfCompared(frame, one, subject, '==', one, true);
      frame.top = top;
      return jump;
    }),
  );
  const done: number[] = [];
  (entries[cases.findIndex((one) => one.isDefault)] ?? done).push(frame.emit(value, Op.Jump));
  cases.forEach(({ body }, i) => {
    out.land(entries[i]!);
    emitBlock(frame, body);
    done.push(frame.emit(value, Op.Jump));
  });
  out.land(done);
}

function emitWalk(frame: Frame, node: StatementOf<'each' | 'apply'>): void {
  const walk = stack(frame, [node.array]);
  frame.reserve(2);
  const closure = node.kind === 'apply' ? stack(frame, [node.closure]) : 0;
  frame.emit(node, Op.EachStart, walk);
  const base = node.kind === 'apply' ? frame.reserve() : 0;
  const item = frame.reserve(2);
  const next = frame.emit(node, Op.EachNext, walk, item);
  if (node.kind === 'apply') {
    frame.move(node, base, closure);
    frame.move(node, item + 1, walk + 2);
    frame.emit(node.closure, Op.CallClosure, base, base);
  } else {
    emitBlock(frame, node.body, () => {
      if (node.names.length > 1) frame.move(node, item + 1, walk + 2);
      node.variables!.forEach((variable, i) => frame.bind(node, variable, item + i));
    });
  }
  frame.emit(node, Op.Loop, 0, 0, next);
  frame.out.land([next]);
}

function emitWhile(frame: Frame, node: StatementOf<'while'>, start: number): void {
  const { out } = frame;
  const done = jumpIf(frame, node.test, false);
  // A debugger stops at the test and at the step, so it needs them apart.
  const counting = out.isDebug ? undefined : countingOf(node);
  if (counting) {
    const operands = [counting.counter, counting.step, counting.end].map((part) => operand(frame, part));
    const body = out.code.length;
    emitBlock(frame, node.body.slice(0, -1));
    frame.emit(node, Op.Count, ...operands);
    frame.emit(node, Op.Loop, Number(counting.includesEnd), 0, body);
  } else {
    emitBlock(frame, node.body);
    frame.emit(node, Op.Loop, 0, 0, start);
  }
  out.land(done);
}

function emitStatement(frame: Frame, node: Statement): void {
  const { top, out } = frame;
  const start = out.code.length;
  markLine(frame, node);
  switch (node.kind) {
    case 'assign':
      if (node.declares) return emitDeclaration(frame, node);
      emitAssignment(frame, node);
      break;
    case 'expression':
      if (node.value.kind === 'step') emitStep(frame, node.value);
      else stack(frame, [node.value]);
      break;
    case 'return':
      // Register 0 is a constructor's new object. Nobody looks at what another routine gives without a value.
      frame.emit(node, Op.Return, node.value ? operand(frame, node.value) : 0);
      break;
    case 'if':
      emitIf(frame, node);
      break;
    case 'while':
      if (resolve(node.test.type!).kind !== 'array') emitWhile(frame, node, start);
      else emitWalk(frame, { ...node, kind: 'each', array: node.test, names: [], variables: [] });
      break;
    case 'each':
    case 'apply':
      emitWalk(frame, node);
      break;
    case 'switch':
      emitSwitch(frame, node);
  }
  frame.top = top;
}

/** Register 0 holds `this` or the closure, if there is one. The parameters follow. */
function emitRoutine(frame: Frame): number {
  const { routine, out } = frame;
  const { syntax, self, outer, owner } = routine;
  const { name } = syntax;
  out.local = undefined;
  const first = self || outer ? 1 : 0;
  frame.reserve(first + routine.parameters.length);
  if (owner && isConstructor(routine)) emitObject(frame, name, owner.type, owner.syntax.fields, 0);
  if (self) frame.bind(name, self, 0);
  [...routine.captures].forEach((variable, i) => {
    frame.emit(name, Op.Field, frame.top, 0, i + 1);
    frame.bind(name, variable, frame.reserve());
  });
  routine.parameters.forEach((variable, i) => frame.bind(name, variable, first + i));
  emitBlock(frame, syntax.body);
  if (resolve(routine.type.result) === NOTHING) frame.emit(name, Op.Return, 0);
  else frame.fail(name, `${outer ? 'this closure' : `'${routine.name}'`} ended without returning a value`);
  return frame.size;
}

/** The bytecode of a checked program that starts at `main`. */
export function emitProgram(source: Source, main: Routine, isDebug: boolean): Image {
  const out = new Assembler(source, isDebug);
  out.offset = main.syntax.name.at;
  out.call(main, 0, 0);
  out.emit(Op.Halt);
  for (const routine of out.wanted) out.define(routine, () => emitRoutine(new Frame(out, routine)));
  return out.link();
}
