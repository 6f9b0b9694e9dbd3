// The hot loop. It has this shape for speed: the state is in locals, cases are literal numbers so that the
// engine builds a jump table, instructions that allocate or call out have a second switch so that the first keeps
// its state in registers, and whatever is rare leaves the loop. A tree-walking model in the tests checks it.
import type { Fused, Instruction } from '../bytecode/instruction.js';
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

const LARGE = 2 ** 14;

/** The engine grows an array by half, and a large one to fresh pages each time. This has it double instead. */
function reserve(array: Heap): void {
  const { length } = array;
  if ((length & (length - 1)) !== 0) return;
  array.length = 2 * length;
  array.length = length;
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
  const { instructions, shapes, tables } = image;
  const lastBase = r.length - image.largestFrame;
  const lastFrame = Math.min(frames.length, 2 * processor.limits.depth + 1) | 0;
  let next = instructions[processor.pc >> 2]!;
  let base = processor.base | 0;
  let used = processor.framesUsed | 0;
  let fuel = processor.fuel | 0;
  let allocated = 0;
  let goesOn = false;
  let loopEnd = 0;
  run: {
    tending: for (;;) {
      let now: Instruction;
      plain: for (;;) {
        now = next;
        next = now.next;
        switch (now.op) {
          case 0 satisfies Op['Move']:
            r[base + now.a] = r[base + now.b]!;
            continue;
          case 1 satisfies Op['MoveSelf']:
            if ((r[base + now.a] = r[base + now.b]!) === null) break run;
            continue;
          case 2 satisfies Op['Int']:
            r[base + now.a] = now.b;
            continue;
          case 3 satisfies Op['Constant']:
            r[base + now.a] = now.constant;
            continue;
          case 4 satisfies Op['Add']:
            r[base + now.a] = ((r[base + now.b] as number) + (r[base + now.c] as number)) | 0;
            continue;
          case 5 satisfies Op['Subtract']:
            r[base + now.a] = ((r[base + now.b] as number) - (r[base + now.c] as number)) | 0;
            continue;
          case 6 satisfies Op['Multiply']:
            r[base + now.a] = Math.imul(r[base + now.b] as number, r[base + now.c] as number);
            continue;
          case 7 satisfies Op['Divide']: {
            const divisor = r[base + now.c] as number;
            if (divisor === 0) break run;
            r[base + now.a] = ((r[base + now.b] as number) / divisor) | 0;
            continue;
          }
          case 8 satisfies Op['Remainder']: {
            const divisor = r[base + now.c] as number;
            if (divisor === 0) break run;
            r[base + now.a] = ((r[base + now.b] as number) % divisor) | 0;
            continue;
          }
          case 9 satisfies Op['AddK']:
            r[base + now.a] = ((r[base + now.b] as number) + now.c) | 0;
            continue;
          case 10 satisfies Op['MultiplyK']:
            r[base + now.a] = Math.imul(r[base + now.b] as number, now.c);
            continue;
          case 11 satisfies Op['DivideK']:
            r[base + now.a] = ((r[base + now.b] as number) / now.c) | 0;
            continue;
          case 12 satisfies Op['RemainderK']:
            r[base + now.a] = ((r[base + now.b] as number) % now.c) | 0;
            continue;
          case 13 satisfies Op['AddFloat']:
            r[base + now.a] = (r[base + now.b] as number) + (r[base + now.c] as number);
            continue;
          case 14 satisfies Op['SubtractFloat']:
            r[base + now.a] = (r[base + now.b] as number) - (r[base + now.c] as number);
            continue;
          case 15 satisfies Op['MultiplyFloat']:
            r[base + now.a] = (r[base + now.b] as number) * (r[base + now.c] as number);
            continue;
          case 16 satisfies Op['DivideFloat']: {
            const divisor = r[base + now.c] as number;
            if (divisor === 0) break run;
            r[base + now.a] = (r[base + now.b] as number) / divisor;
            continue;
          }
          case 20 satisfies Op['IfTrue']:
            if (r[base + now.a] === true) next = now.target;
            continue;
          case 64 satisfies Fused['ItemIfFalse']: {
            const array = r[base + now.b] as Heap | null;
            const slot = (r[base + now.c] as number) + 1;
            if (array === null || !(slot > 0 && slot < array.length)) break run;
            r[base + now.a] = array[slot]!;
            now = next;
            next = now.next;
          }
          // falls through
          case 21 satisfies Op['IfFalse']:
            if (r[base + now.a] !== true) next = now.target;
            continue;
          case 22 satisfies Op['IfLess']:
            if ((r[base + now.a] as number) < (r[base + now.b] as number)) next = now.target;
            continue;
          case 23 satisfies Op['IfNotLess']:
            if (!((r[base + now.a] as number) < (r[base + now.b] as number))) next = now.target;
            continue;
          case 24 satisfies Op['IfAtMost']:
            if ((r[base + now.a] as number) <= (r[base + now.b] as number)) next = now.target;
            continue;
          case 25 satisfies Op['IfNotAtMost']:
            if (!((r[base + now.a] as number) <= (r[base + now.b] as number))) next = now.target;
            continue;
          case 26 satisfies Op['IfEqual']:
            if (r[base + now.a] === r[base + now.b]) next = now.target;
            continue;
          case 27 satisfies Op['IfNotEqual']:
            if (r[base + now.a] !== r[base + now.b]) next = now.target;
            continue;
          case 28 satisfies Op['IfLessK']:
            if ((r[base + now.a] as number) < now.b) next = now.target;
            continue;
          case 29 satisfies Op['IfNotLessK']:
            if ((r[base + now.a] as number) >= now.b) next = now.target;
            continue;
          case 30 satisfies Op['IfAtMostK']:
            if ((r[base + now.a] as number) <= now.b) next = now.target;
            continue;
          case 31 satisfies Op['IfNotAtMostK']:
            if ((r[base + now.a] as number) > now.b) next = now.target;
            continue;
          case 32 satisfies Op['IfEqualK']:
            if ((r[base + now.a] as number) === now.b) next = now.target;
            continue;
          case 33 satisfies Op['IfNotEqualK']:
            if ((r[base + now.a] as number) !== now.b) next = now.target;
            continue;
          case 36 satisfies Op['Jump']:
            next = now.target;
            continue;
          case 37 satisfies Op['Loop']:
            next = now.target;
            if ((fuel = (fuel - now.cost) | 0) >= 0) continue;
            loopEnd = now.address + 4;
            break tending;
          case 39 satisfies Op['EachNext']: {
            const array = r[base + now.a] as Heap;
            if (array.length !== r[base + now.a + 1]) break run;
            const index = (r[base + now.a + 2] as number) + 1;
            if (index + 1 < array.length) {
              r[base + now.a + 2] = index;
              r[base + now.b] = array[index + 1]!;
            } else next = now.target;
            continue;
          }
          case 40 satisfies Op['Field']: {
            const record = r[base + now.b] as Heap | null;
            if (record === null) break run;
            r[base + now.a] = record[now.c]!;
            continue;
          }
          case 41 satisfies Op['SetField']: {
            const record = r[base + now.b] as Heap | null;
            if (record === null) break run;
            record[now.c] = r[base + now.a]!;
            continue;
          }
          case 42 satisfies Op['Item']: {
            const array = r[base + now.b] as Heap | null;
            const slot = (r[base + now.c] as number) + 1;
            if (array === null || !(slot > 0 && slot < array.length)) break run;
            r[base + now.a] = array[slot]!;
            continue;
          }
          case 43 satisfies Op['SetItem']: {
            const array = r[base + now.b] as Heap | null;
            const slot = (r[base + now.c] as number) + 1;
            if (array === null || !(slot > 0 && slot < array.length)) break run;
            array[slot] = r[base + now.a]!;
            continue;
          }
          case 44 satisfies Op['Length']: {
            const array = r[base + now.b] as Heap | null;
            if (array === null) break run;
            r[base + now.a] = array.length - 1;
            continue;
          }
          case 61 satisfies Fused['AddKCall']:
            r[base + now.a] = ((r[base + now.b] as number) + now.c) | 0;
            now = next;
          // falls through
          case 48 satisfies Op['Call']:
            frames[used] = now.address + 4;
            frames[used + 1] = base;
            used = (used + 2) | 0;
            base = (base + now.b) | 0;
            next = now.target;
            if ((fuel = (fuel - now.cost) | 0) < 0 || base > lastBase || used >= lastFrame) break tending;
            continue;
          case 49 satisfies Op['CallClosure']: {
            const closure = r[base + now.b] as Heap | null;
            if (closure === null) break run;
            const header = instructions[(closure[0].entry >> 2) - 1]!;
            frames[used] = now.address + 4;
            frames[used + 1] = base;
            used = (used + 2) | 0;
            base = (base + now.b) | 0;
            next = header.next;
            if ((fuel = (fuel - header.a) | 0) < 0 || base > lastBase || used >= lastFrame) break tending;
            continue;
          }
          case 62 satisfies Fused['AddReturn']:
            r[base + now.a] = ((r[base + now.b] as number) + (r[base + now.c] as number)) | 0;
            now = next;
          // falls through
          case 51 satisfies Op['Return']: {
            const result = r[base + now.a]!;
            used = (used - 2) | 0;
            base = frames[used + 1]!;
            const call = instructions[(frames[used]! >> 2) - 1]!;
            r[base + call.a] = result;
            next = call.next;
            continue;
          }
          case 63 satisfies Fused['SetItemKCount']: {
            const array = r[base + now.b] as Heap | null;
            const slot = (r[base + now.c] as number) + 1;
            if (array === null || !(slot > 0 && slot < array.length)) break run;
            array[slot] = now.constant;
            now = next;
            next = now.next;
          }
          // falls through
          case 58 satisfies Op['Count']: {
            const count = ((r[base + now.a] as number) + (r[base + now.b] as number)) | 0;
            const loop = next;
            r[base + now.a] = count;
            if (count - loop.a >= (r[base + now.c] as number)) next = loop.next;
            else if (fuel > 0) {
              // It does the work of the `Loop` that follows, unless that has to stop.
              fuel = (fuel - loop.cost) | 0;
              next = loop.target;
            }
            continue;
          }
          case 59 satisfies Op['SetItemK']: {
            const array = r[base + now.b] as Heap | null;
            const slot = (r[base + now.c] as number) + 1;
            if (array === null || !(slot > 0 && slot < array.length)) break run;
            array[slot] = now.constant;
            continue;
          }
          default:
            break plain;
        }
      }
      switch (now.op) {
        case 17 satisfies Op['RemainderFloat']: {
          const divisor = r[base + now.c] as number;
          if (divisor === 0) break run;
          r[base + now.a] = (r[base + now.b] as number) % divisor;
          continue;
        }
        case 18 satisfies Op['Join']: {
          const left = r[base + now.b] as string | null;
          const right = r[base + now.c] as string | null;
          if (left === null || right === null) break run;
          const length = left.length + right.length;
          if (length > processor.longestString) break run;
          r[base + now.a] = left + right;
          allocated += 4;
          fuel -= 12;
          if (length > 256) {
            processor.allocated += length >> 3;
            processor.unread = Math.min(processor.unread + length, 2 ** 29);
          }
          continue;
        }
        case 19 satisfies Op['Text']: {
          const value = r[base + now.b]!;
          if (value === null) break run;
          r[base + now.a] = typeof value === 'object' ? (value as Shape).name : `${value}`;
          fuel -= 30;
          continue;
        }
        case 34 satisfies Op['IfSame']:
        case 35 satisfies Op['IfNotSame']: {
          const value = r[base + now.a];
          if (typeof value === 'string') fuel -= value.length >> 3;
          if ((value === r[base + now.b]) === (now.op === (34 satisfies Op['IfSame']))) next = now.target;
          if (fuel < 0) break tending;
          continue;
        }
        case 45 satisfies Op['Append']: {
          const array = r[base + now.b] as Heap | null;
          if (array === null) break run;
          if (array.push(r[base + now.a]!) >= LARGE) reserve(array);
          allocated++;
          continue;
        }
        case 60 satisfies Op['AppendK']: {
          const array = r[base + now.b] as Heap | null;
          if (array === null) break run;
          if (array.push(now.constant) >= LARGE) reserve(array);
          allocated++;
          continue;
        }
        case 46 satisfies Op['NewRecord']: {
          const shape = shapes[now.c]!;
          r[base + now.a] = gather(shape, r, base + now.b, shape.size);
          allocated += shape.size + OVERHEAD;
          fuel -= 4;
          continue;
        }
        case 47 satisfies Op['NewArray']:
          r[base + now.a] = gather(ARRAY, r, base + now.b, now.c);
          allocated += now.c + OVERHEAD;
          fuel -= 4;
          continue;
        case 50 satisfies Op['CallByShape']: {
          const entry = select(tables[now.c]!, r[base + now.b]!);
          if (entry < 0) break run;
          const header = instructions[(entry >> 2) - 1]!;
          frames[used++] = now.address + 4;
          frames[used++] = base;
          base = (base + now.b) | 0;
          next = header.next;
          if ((fuel = (fuel - header.a) | 0) < 0 || base > lastBase || used >= lastFrame) break tending;
          continue;
        }
        case 52 satisfies Op['Intrinsic']: {
          const first = base + now.b;
          // It may fail, and then the stack trace needs these.
          processor.pc = next.address;
          processor.base = base;
          processor.framesUsed = used;
          processor.fuel = fuel - 4;
          r[base + now.a] = INTRINSICS[now.c]!(processor, r[first]!, r[first + 1]!, r[first + 2]!);
          fuel = processor.fuel | 0;
          if (fuel < 0) break tending;
          continue;
        }
        case 54 satisfies Op['Line']:
          if (processor.isWatched) break run;
          continue;
        case 38 satisfies Op['EachStart']: {
          const array = r[base + now.a] as Heap | null;
          if (array === null) break run;
          r[base + now.a + 1] = array.length;
          r[base + now.a + 2] = -1;
          continue;
        }
        default:
          break run;
      }
    }
    goesOn = true;
  }
  processor.loopEnd = loopEnd;
  processor.pc = next.address;
  processor.base = base;
  processor.framesUsed = used;
  processor.fuel = fuel;
  processor.allocated += allocated;
  return goesOn;
}
