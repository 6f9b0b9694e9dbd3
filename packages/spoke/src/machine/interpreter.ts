// The hot loop. It has this shape for speed: the state is in locals, cases are literal numbers so that the
// engine builds a jump table, and whatever is rare leaves the loop. A tree-walking model in the tests checks it.
import type { Op } from '../bytecode/opcodes.js';
import { INTRINSICS } from './intrinsics.js';
import type { Processor } from './processor.js';
import { ARRAY, OVERHEAD, type Heap, type Shape, type Value } from './value.js';

function gather(shape: Shape, r: Value[], first: number, count: number): Heap {
  switch (count) {
    case 0:
      return [shape];
    case 1:
      return [shape, r[first]!];
    case 2:
      return [shape, r[first]!, r[first + 1]!];
    case 3:
      return [shape, r[first]!, r[first + 1]!, r[first + 2]!];
  }
  const record: Heap = [shape, r[first]!, r[first + 1]!, r[first + 2]!, r[first + 3]!];
  for (let i = 4; i < count; i++) record.push(r[first + i]!);
  return record;
}

function select(table: ReadonlyMap<number, number>, receiver: Value): number {
  if (receiver === null) return -1;
  const shape = (Array.isArray(receiver) ? receiver[0] : receiver) as Shape;
  return table.get(shape.id) ?? table.get(-1) ?? -1;
}

/**
 * Runs a slice. True means that the processor only needs tending. False means that the instruction before `pc`
 * was not carried out: it is the host's, or it stops the program, or it failed.
 */
export function interpret(processor: Processor): boolean {
  const { registers: r, frames, image } = processor;
  const { code, constants, shapes, tables } = image;
  const lastBase = r.length - image.largestFrame;
  const lastFrame = Math.min(frames.length, 2 * processor.limits.depth + 1) | 0;
  let pc = processor.pc | 0;
  let base = processor.base | 0;
  let used = processor.framesUsed | 0;
  let fuel = processor.fuel | 0;
  let allocated = 0;
  let goesOn = false;
  run: for (;;) {
    const op = code[pc]!;
    const a = code[pc + 1]!;
    const b = code[pc + 2]!;
    pc = (pc + 4) | 0;
    switch (op) {
      case 0 satisfies Op['Move']:
        r[base + a] = r[base + b]!;
        continue;
      case 1 satisfies Op['MoveSelf']:
        if ((r[base + a] = r[base + b]!) === null) break run;
        continue;
      case 2 satisfies Op['Int']:
        r[base + a] = b;
        continue;
      case 3 satisfies Op['Constant']:
        r[base + a] = constants[b]!;
        continue;
      case 4 satisfies Op['Add']:
        r[base + a] = ((r[base + b] as number) + (r[base + code[pc - 1]!] as number)) | 0;
        continue;
      case 5 satisfies Op['Subtract']:
        r[base + a] = ((r[base + b] as number) - (r[base + code[pc - 1]!] as number)) | 0;
        continue;
      case 6 satisfies Op['Multiply']:
        r[base + a] = Math.imul(r[base + b] as number, r[base + code[pc - 1]!] as number);
        continue;
      case 7 satisfies Op['Divide']: {
        const divisor = r[base + code[pc - 1]!] as number;
        if (divisor === 0) break run;
        r[base + a] = ((r[base + b] as number) / divisor) | 0;
        continue;
      }
      case 8 satisfies Op['Remainder']: {
        const divisor = r[base + code[pc - 1]!] as number;
        if (divisor === 0) break run;
        r[base + a] = ((r[base + b] as number) % divisor) | 0;
        continue;
      }
      case 9 satisfies Op['AddK']:
        r[base + a] = ((r[base + b] as number) + code[pc - 1]!) | 0;
        continue;
      case 10 satisfies Op['MultiplyK']:
        r[base + a] = Math.imul(r[base + b] as number, code[pc - 1]!);
        continue;
      case 11 satisfies Op['DivideK']:
        r[base + a] = ((r[base + b] as number) / code[pc - 1]!) | 0;
        continue;
      case 12 satisfies Op['RemainderK']:
        r[base + a] = ((r[base + b] as number) % code[pc - 1]!) | 0;
        continue;
      case 13 satisfies Op['AddFloat']:
        r[base + a] = (r[base + b] as number) + (r[base + code[pc - 1]!] as number);
        continue;
      case 14 satisfies Op['SubtractFloat']:
        r[base + a] = (r[base + b] as number) - (r[base + code[pc - 1]!] as number);
        continue;
      case 15 satisfies Op['MultiplyFloat']:
        r[base + a] = (r[base + b] as number) * (r[base + code[pc - 1]!] as number);
        continue;
      case 16 satisfies Op['DivideFloat']: {
        const divisor = r[base + code[pc - 1]!] as number;
        if (divisor === 0) break run;
        r[base + a] = (r[base + b] as number) / divisor;
        continue;
      }
      case 17 satisfies Op['RemainderFloat']: {
        const divisor = r[base + code[pc - 1]!] as number;
        if (divisor === 0) break run;
        r[base + a] = (r[base + b] as number) % divisor;
        continue;
      }
      case 18 satisfies Op['Join']: {
        const left = r[base + b] as string | null;
        const right = r[base + code[pc - 1]!] as string | null;
        if (left === null || right === null) break run;
        const length = left.length + right.length;
        if (length > processor.longestString) break run;
        r[base + a] = left + right;
        allocated += 4;
        fuel -= 12;
        if (length > 256) {
          processor.allocated += length >> 3;
          processor.unread = Math.min(processor.unread + length, 2 ** 29);
        }
        continue;
      }
      case 19 satisfies Op['Text']: {
        const value = r[base + b]!;
        if (value === null) break run;
        r[base + a] = typeof value === 'object' ? (value as Shape).name : `${value}`;
        fuel -= 30;
        continue;
      }
      case 20 satisfies Op['IfTrue']:
        if (r[base + a] === true) pc = code[pc - 1]!;
        continue;
      case 21 satisfies Op['IfFalse']:
        if (r[base + a] !== true) pc = code[pc - 1]!;
        continue;
      case 22 satisfies Op['IfLess']:
        if ((r[base + a] as number) < (r[base + b] as number)) pc = code[pc - 1]!;
        continue;
      case 23 satisfies Op['IfNotLess']:
        if (!((r[base + a] as number) < (r[base + b] as number))) pc = code[pc - 1]!;
        continue;
      case 24 satisfies Op['IfAtMost']:
        if ((r[base + a] as number) <= (r[base + b] as number)) pc = code[pc - 1]!;
        continue;
      case 25 satisfies Op['IfNotAtMost']:
        if (!((r[base + a] as number) <= (r[base + b] as number))) pc = code[pc - 1]!;
        continue;
      case 26 satisfies Op['IfEqual']:
        if (r[base + a] === r[base + b]) pc = code[pc - 1]!;
        continue;
      case 27 satisfies Op['IfNotEqual']:
        if (r[base + a] !== r[base + b]) pc = code[pc - 1]!;
        continue;
      case 28 satisfies Op['IfLessK']:
        if ((r[base + a] as number) < b) pc = code[pc - 1]!;
        continue;
      case 29 satisfies Op['IfNotLessK']:
        if ((r[base + a] as number) >= b) pc = code[pc - 1]!;
        continue;
      case 30 satisfies Op['IfAtMostK']:
        if ((r[base + a] as number) <= b) pc = code[pc - 1]!;
        continue;
      case 31 satisfies Op['IfNotAtMostK']:
        if ((r[base + a] as number) > b) pc = code[pc - 1]!;
        continue;
      case 32 satisfies Op['IfEqualK']:
        if ((r[base + a] as number) === b) pc = code[pc - 1]!;
        continue;
      case 33 satisfies Op['IfNotEqualK']:
        if ((r[base + a] as number) !== b) pc = code[pc - 1]!;
        continue;
      case 34 satisfies Op['IfSame']:
      case 35 satisfies Op['IfNotSame']: {
        const value = r[base + a];
        if (typeof value === 'string') fuel -= value.length >> 3;
        if ((value === r[base + b]) === (op === (34 satisfies Op['IfSame']))) pc = code[pc - 1]!;
        if (fuel < 0) break;
        continue;
      }
      case 36 satisfies Op['Jump']:
        pc = code[pc - 1]!;
        continue;
      case 37 satisfies Op['Loop']: {
        const start = code[pc - 1]!;
        fuel -= (pc - start) >> 2;
        pc = start;
        if (fuel < 0) break;
        continue;
      }
      case 38 satisfies Op['EachStart']: {
        const array = r[base + a] as Heap | null;
        if (array === null) break run;
        r[base + a + 1] = array.length;
        r[base + a + 2] = -1;
        continue;
      }
      case 39 satisfies Op['EachNext']: {
        const array = r[base + a] as Heap;
        if (array.length !== r[base + a + 1]) break run;
        const index = (r[base + a + 2] as number) + 1;
        if (index + 1 < array.length) {
          r[base + a + 2] = index;
          r[base + b] = array[index + 1]!;
        } else pc = code[pc - 1]!;
        continue;
      }
      case 40 satisfies Op['Field']: {
        const record = r[base + b] as Heap | null;
        if (record === null) break run;
        r[base + a] = record[code[pc - 1]!]!;
        continue;
      }
      case 41 satisfies Op['SetField']: {
        const record = r[base + b] as Heap | null;
        if (record === null) break run;
        record[code[pc - 1]!] = r[base + a]!;
        continue;
      }
      case 42 satisfies Op['Item']: {
        const array = r[base + b] as Heap | null;
        const slot = (r[base + code[pc - 1]!] as number) + 1;
        if (array === null || !(slot > 0 && slot < array.length)) break run;
        r[base + a] = array[slot]!;
        continue;
      }
      case 43 satisfies Op['SetItem']: {
        const array = r[base + b] as Heap | null;
        const slot = (r[base + code[pc - 1]!] as number) + 1;
        if (array === null || !(slot > 0 && slot < array.length)) break run;
        array[slot] = r[base + a]!;
        continue;
      }
      case 44 satisfies Op['Length']: {
        const array = r[base + b] as Heap | null;
        if (array === null) break run;
        r[base + a] = array.length - 1;
        continue;
      }
      case 45 satisfies Op['Append']: {
        const array = r[base + b] as Heap | null;
        if (array === null) break run;
        array.push(r[base + a]!);
        allocated++;
        continue;
      }
      case 46 satisfies Op['NewRecord']: {
        const shape = shapes[code[pc - 1]!]!;
        r[base + a] = gather(shape, r, base + b, shape.size);
        allocated += shape.size + OVERHEAD;
        fuel -= 4;
        continue;
      }
      case 47 satisfies Op['NewArray']:
        r[base + a] = gather(ARRAY, r, base + b, code[pc - 1]!);
        allocated += code[pc - 1]! + OVERHEAD;
        fuel -= 4;
        continue;
      case 48 satisfies Op['Call']:
        frames[used++] = pc;
        frames[used++] = base;
        base += b;
        pc = code[pc - 1]!;
        if ((fuel -= code[pc - 3]!) < 0 || base > lastBase || used >= lastFrame) break;
        continue;
      case 49 satisfies Op['CallClosure']: {
        const closure = r[base + b] as Heap | null;
        if (closure === null) break run;
        frames[used++] = pc;
        frames[used++] = base;
        base += b;
        pc = closure[0].entry;
        if ((fuel -= code[pc - 3]!) < 0 || base > lastBase || used >= lastFrame) break;
        continue;
      }
      case 50 satisfies Op['CallByShape']: {
        const entry = select(tables[code[pc - 1]!]!, r[base + b]!);
        if (entry < 0) break run;
        frames[used++] = pc;
        frames[used++] = base;
        base += b;
        pc = entry;
        if ((fuel -= code[pc - 3]!) < 0 || base > lastBase || used >= lastFrame) break;
        continue;
      }
      case 51 satisfies Op['Return']: {
        const result = r[base + a]!;
        base = frames[--used]!;
        pc = frames[--used]!;
        r[base + code[pc - 3]!] = result;
        continue;
      }
      case 52 satisfies Op['Intrinsic']: {
        const first = base + b;
        // It may fail, and then the stack trace needs these.
        processor.pc = pc;
        processor.base = base;
        processor.framesUsed = used;
        processor.fuel = fuel - 4;
        r[base + a] = INTRINSICS[code[pc - 1]!]!(processor, r[first]!, r[first + 1]!, r[first + 2]!);
        fuel = processor.fuel | 0;
        if (fuel < 0) break;
        continue;
      }
      case 54 satisfies Op['Line']:
        if (processor.isWatched) break run;
        continue;
      default:
        break run;
    }
    goesOn = true;
    break;
  }
  processor.pc = pc;
  processor.base = base;
  processor.framesUsed = used;
  processor.fuel = fuel;
  processor.allocated += allocated;
  return goesOn;
}
