// For the host's own reading of library objects, which needs their identity and can't afford a copy.
import { isHeap, type Heap, type Value } from './value.js';

export const slotOf = (record: Heap, name: string): number => record[0].slots.get(name)!;

export const fieldOf = <T extends Value = Value>(record: Heap, name: string): T =>
  record[slotOf(record, name)] as T;

/** An array's items, of which any may be null. An array that is null has none. */
export const listOf = <T extends Value = Heap>(array: Value): (T | null)[] =>
  array === null ? [] : ((array as Heap).slice(1) as T[]);

export const itemsOf = (array: Value): Heap[] => listOf(array).filter((item) => item !== null);

/** Copies values and all that they reach. `copies` then gives the copy of each record. */
export function copyValues(values: readonly Value[], copies: Map<Heap, Heap>): Value[] {
  const roots = values.slice();
  const pending: Value[][] = [roots];
  for (let record = pending.pop(); record; record = pending.pop()) {
    for (let slot = 0; slot < record.length; slot++) {
      const value = record[slot];
      if (!isHeap(value)) continue;
      let copy = copies.get(value);
      if (!copy) {
        copies.set(value, (copy = value.slice() as Heap));
        pending.push(copy);
      }
      record[slot] = copy;
    }
  }
  return roots;
}
