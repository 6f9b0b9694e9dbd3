import { SaveError } from '@parlour/core';
import type { Processor } from './processor.js';
import { ARRAY, isHeap, isShape, type Heap, type Value } from './value.js';

/** A number is four times an int, a record's index (+1) or a shape's (+2). Other numbers are text in a list. */
type Word = number | string | boolean | null | readonly [string];

/** A stopped program, as plain JSON. It holds every secret of the program. */
export interface Snapshot {
  readonly format: 1;
  /** The fingerprint of the program's code. */
  readonly program: string;
  readonly status: 'ready' | 'waiting' | 'paused' | 'done';
  readonly seed: string;
  readonly draws: number;
  readonly players: readonly string[];
  /** The address and base of each frame, the running one last. */
  readonly frames: readonly number[];
  /** The names of the values that the host keeps. */
  readonly kept: readonly string[];
  /** Each record as its length and then its words. The first holds the kept values and the registers. */
  readonly heap: readonly Word[];
}

export function writeMemory(processor: Processor): Pick<Snapshot, 'frames' | 'kept' | 'heap'> {
  const { kept, registers, frames, framesUsed, pc, base } = processor;
  const indexes = new Map<Value[], number>([
    [[...kept.values()].concat(registers.slice(0, processor.top)), 0],
  ]);
  const heap: Word[] = [];
  for (const record of indexes.keys()) {
    heap.push(record.length);
    for (const value of record) {
      if (typeof value === 'number') {
        heap.push(Object.is(value, value | 0) ? value * 4 : [Object.is(value, -0) ? '-0' : String(value)]);
      } else if (isHeap(value)) {
        let index = indexes.get(value);
        if (index === undefined) indexes.set(value, (index = indexes.size));
        heap.push(index * 4 + 1);
      } else heap.push(isShape(value) ? value.id * 4 + 2 : value);
    }
  }
  return { frames: [...frames.subarray(0, framesUsed), pc, base], kept: [...kept.keys()], heap };
}

function ensure(holds: unknown): asserts holds {
  if (!holds) throw new SaveError('damaged', 'The saved program is damaged');
}

const isListOf = (list: unknown, type: string): boolean =>
  Array.isArray(list) && list.every((item) => typeof item === type);

export function checkSnapshot(saved: unknown, fingerprint: string): Snapshot {
  const snapshot = saved as Snapshot;
  ensure(typeof snapshot?.format === 'number');
  if (snapshot.format > 1)
    throw new SaveError('newer', 'The saved program is from a newer release; update to open it');
  ensure(typeof snapshot.program === 'string' && typeof snapshot.seed === 'string');
  if (snapshot.program !== fingerprint) {
    throw new SaveError('other-game', 'The save is of another program, or of this one before it was changed');
  }
  ensure(
    ['ready', 'waiting', 'paused', 'done'].includes(snapshot.status) && Number.isInteger(snapshot.draws),
  );
  ensure(isListOf(snapshot.players, 'string') && isListOf(snapshot.kept, 'string'));
  ensure(isListOf(snapshot.frames, 'number') && Array.isArray(snapshot.heap));
  return snapshot;
}

export function readMemory(processor: Processor, { frames, kept, heap }: Snapshot): void {
  const { shapes, code } = processor.image;
  const records: Value[][] = [];
  for (let at = 0; at < heap.length; at += (heap[at] as number) + 1) {
    const length = heap[at] as number;
    ensure(Number.isInteger(length) && length > 0 && at + length < heap.length);
    records.push([ARRAY]);
  }
  let at = 0;
  for (const record of records) {
    for (let i = 0, length = heap[at++] as number; i < length; i++) {
      const word = heap[at++];
      let value: Value | undefined;
      if (typeof word !== 'number') value = word && typeof word === 'object' ? Number(word[0]) : word;
      else if ((word & 3) === 0) value = (word / 4) | 0;
      else
        value =
          (word & 3) === 1
            ? word > 1
              ? (records[(word - 1) / 4] as Heap)
              : undefined
            : shapes[(word - 2) / 4];
      ensure(value !== undefined);
      record[i] = value;
    }
    const [shape] = record;
    ensure(
      record === records[0] ||
        (isShape(shape) && (shape.kind === 'array' || shape.size === record.length - 1)),
    );
  }
  const [roots] = records;
  ensure(roots && frames.length >= 2 && frames.length % 2 === 0);
  ensure(
    frames.every(
      (word, i) => word >= 0 && (i % 2 ? word < roots.length : word % 4 === 0 && word <= code.length),
    ),
  );
  processor.registers.length = 0;
  roots.forEach((value, i) =>
    i < kept.length ? processor.kept.set(kept[i]!, value) : processor.registers.push(value),
  );
  processor.frames = new Int32Array(frames.length + 32);
  processor.frames.set(frames);
  processor.framesUsed = frames.length - 2;
  [processor.pc, processor.base] = frames.slice(-2) as [number, number];
  // What it holds counts as freshly allocated, or saving at each question would hide growth from the limit.
  processor.allocated = heap.reduce<number>(
    (words, word) => words + 1 + (typeof word === 'string' ? word.length >> 3 : 0),
    8 * records.length,
  );
}
