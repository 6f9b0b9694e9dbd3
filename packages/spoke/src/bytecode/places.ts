import type { Routine } from '../checker/symbols.js';
import type { Expression } from '../syntax/tree.js';
import { operand } from './expressions.js';
import { inCell, type Frame } from './frame.js';
import { Op } from './opcodes.js';

/** Something that can be read and written, with its object and index worked out once. */
export interface Place {
  /** Set for a plain variable, which instructions can use directly. */
  readonly register?: number;
  read(target: number): void;
  write(source: number): void;
}

/** Stands for code whose types were never settled: no value of such a type is ever made, so it can only meet null. */
export const UNSETTLED = 'this has no value yet';

export function placeOf(frame: Frame, node: Expression): Place {
  const { meaning } = node;
  const span = node.kind === 'member' ? node.name : node;
  const through = (get: number, set: number, object: number, key: number): Place => ({
    read: (target) => frame.emit(span, get, target, object, key),
    write: (source) => frame.emit(span, set, source, object, key),
  });
  if (meaning?.kind === 'variable') {
    const register = frame.registerOf(meaning.variable);
    if (inCell(meaning.variable)) return through(Op.Field, Op.SetField, register, 1);
    return {
      register,
      read: (target) => frame.move(span, target, register),
      write: (source) => frame.move(span, register, source),
    };
  }
  if (meaning?.kind === 'field' && meaning.self) {
    return through(Op.Field, Op.SetField, frame.registerOf(meaning.self), meaning.slot);
  }
  const object = 'object' in node ? operand(frame, node.object) : 0;
  if (node.kind === 'index') return through(Op.Item, Op.SetItem, object, operand(frame, node.index));
  if (meaning?.kind === 'field') return through(Op.Field, Op.SetField, object, meaning.slot);
  if (meaning?.kind !== 'property') {
    const fail = (): void => frame.fail(span, UNSETTLED);
    return { read: fail, write: fail };
  }
  const access = (routine: Routine, register: number, isWrite: boolean): void => {
    const base = frame.reserve(2);
    frame.emit(span, Op.MoveSelf, base, object);
    if (isWrite) frame.move(span, base + 1, register);
    frame.out.call(routine, isWrite ? base : register, base);
    frame.top = base;
  };
  return {
    read: (target) => access(meaning.get, target, false),
    write: (source) => access(meaning.set!, source, true),
  };
}
