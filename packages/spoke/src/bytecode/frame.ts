import type { Routine, Variable } from '../checker/symbols.js';
import { CELL, type Value } from '../machine/value.js';
import type { Span } from '../syntax/problem.js';
import type { Assembler } from './assembler.js';
import { Op } from './opcodes.js';

export const inCell = (variable: Variable): boolean => variable.isCaptured && variable.isChanged;

/** The registers of the routine that is being compiled. They are handed out and taken back like a stack. */
export class Frame {
  top = 0;
  size = 1;
  readonly #registers = new Map<Variable, number>();

  constructor(
    readonly out: Assembler,
    readonly routine: Routine,
  ) {}

  reserve(count = 1): number {
    this.size = Math.max(this.size, (this.top += count));
    return this.top - count;
  }

  /** Adds an instruction, to be blamed on `span` if it fails. */
  emit(span: Span, op: number, a?: number, b?: number, c?: number): number {
    this.out.offset = span.at;
    return this.out.emit(op, a, b, c);
  }

  load(span: Span, target: number, value: Value): void {
    if (typeof value === 'number' && value === (value | 0)) this.emit(span, Op.Int, target, value);
    else this.emit(span, Op.Constant, target, this.out.constant(value));
  }

  move(span: Span, target: number, source: number): void {
    if (target !== source) this.emit(span, Op.Move, target, source);
  }

  fail(span: Span, message: string): void {
    this.emit(span, Op.Fail, this.out.constant(message));
  }

  registerOf(variable: Variable): number {
    return this.#registers.get(variable)!;
  }

  /** Makes the value in `register` a variable. A captured one arrives in its cell already. */
  bind(span: Span, variable: Variable, register: number): void {
    const { name, type, home } = variable;
    if (inCell(variable) && home === this.routine) this.emit(span, Op.NewRecord, register, register, CELL.id);
    this.#registers.set(variable, register);
    this.out.local = { name, type, register, inCell: inCell(variable), before: this.out.local };
  }
}
