import { Op } from '../bytecode/opcodes.js';
import { showType } from '../checker/type.js';
import type { Place } from '../syntax/problem.js';
import { badIndex, NO_VALUE } from './intrinsics.js';
import type { Processor } from './processor.js';
import { Fault, showValue, type Heap, type Shape } from './value.js';

/** A call that has not returned yet. */
export interface StackFrame extends Place {
  readonly name: string;
  /** The line itself. */
  readonly text: string;
}

/** A variable as a debugger shows it. */
export interface Watch {
  readonly name: string;
  readonly type: string;
  /** Cut short if it is long. */
  readonly value: string;
  /** The fields or items inside it. */
  readonly parts: () => readonly Omit<Watch, 'type'>[];
}

const TRACE_ENDS = 6;

/** A program failed while it ran. The message ends in the Spoke stack trace. */
export class RunError extends Error {
  override readonly name = 'RunError';

  constructor(
    readonly reason: string,
    /** The innermost call first. */
    readonly trace: readonly StackFrame[],
    options?: ErrorOptions,
  ) {
    const where = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;
    const lines = trace.map((frame) => `    at ${frame.name} (${where(frame)})`);
    const hidden = lines.length - 2 * TRACE_ENDS;
    if (hidden > 1) lines.splice(TRACE_ENDS, hidden, `    … ${hidden} more`);
    super([trace[0] ? `${where(trace[0])}: ${reason}` : reason, ...lines].join('\n'), options);
  }
}

/** Why the interpreter would not carry out the instruction before `pc`. */
export function diagnose({ image, registers, pc, base, longestString }: Processor): Fault {
  const [op, a, b, c] = image.code.subarray(pc - 4, pc) as unknown as [number, number, number, number];
  const subject = registers[base + b];
  switch (op) {
    case Op.Fail:
      return new Fault(image.constants[a] as string);
    case Op.Divide:
    case Op.Remainder:
    case Op.DivideFloat:
    case Op.RemainderFloat:
      return new Fault('division by zero; test the divisor first');
    case Op.EachNext:
      return new Fault("the array's length changed while this loop walked it; walk over its copy() instead");
    case Op.Join:
      if (subject === null || registers[base + c] === null) break;
      return new Fault(
        `a string has more than ${longestString.toLocaleString('en')} characters; does it grow for ever?`,
      );
    case Op.Item:
    case Op.SetItem:
    case Op.SetItemK:
      if (subject === null) break;
      return badIndex(registers[base + c] as number, (subject as Heap).length - 1);
    case Op.CallByShape:
      if (subject === null) break;
      return new Fault(`the item '${(subject as Shape).name}' has no value; give it one in its enum`);
  }
  return new Fault(NO_VALUE);
}

/** The program's own frames, innermost first, each as the number of its instruction and its base. */
function framesOf({ image, frames, framesUsed, pc, base }: Processor): [instruction: number, base: number][] {
  // Just after a call the instruction before `pc` is the header, which has no place of its own.
  const all: [number, number][] = [
    [Math.max(0, image.code[pc - 4] === Op.Header ? pc / 4 : pc / 4 - 1), base],
  ];
  for (let i = framesUsed - 2; i >= 2; i -= 2) all.push([frames[i]! / 4 - 1, frames[i + 1]!]);
  return all.filter(([instruction]) => image.offsets[instruction]! <= image.source.text.length);
}

export function traceOf(processor: Processor): StackFrame[] {
  const { source, offsets, functions } = processor.image;
  const described = new Map<number, StackFrame>();
  return framesOf(processor).map(([instruction]) => {
    if (!described.has(instruction)) {
      const at = offsets[instruction]!;
      const { file, line, column, text } = source.problem({ at, end: at }, '', '');
      const name = functions.findLast(({ entry }) => entry <= instruction * 4)?.name ?? 'Main';
      described.set(instruction, { name, file, line, column, text });
    }
    return described.get(instruction)!;
  });
}

const SHOWN = 120;

function watch(name: string, value: Heap[number]): Omit<Watch, 'type'> {
  const parts = (): Omit<Watch, 'type'>[] => {
    if (!Array.isArray(value) || value[0].kind === 'closure') return [];
    if (value[0].kind === 'array') return value.slice(1, 1001).map((item, i) => watch(String(i), item));
    return value[0].fields.map(([field, slot]) => watch(field, value[slot]!));
  };
  return { name, value: showValue(value, SHOWN), parts };
}

export function variablesOf(processor: Processor, level: number): Watch[] {
  const [instruction, base] = framesOf(processor)[level] ?? [-1, 0];
  const found = new Map<string, Watch>();
  for (let local = processor.image.locals[instruction]; local; local = local.before) {
    const held = processor.registers[base + local.register]!;
    const value = local.inCell ? (held as Heap)[1]! : held;
    if (!found.has(local.name))
      found.set(local.name, { ...watch(local.name, value), type: showType(local.type) });
  }
  return [...found.values()].reverse();
}
