/** Says what a record is. An enum's item is a shape by itself, with no record. */
export class Shape {
  /** Where a closure's code starts. */
  entry = 0;
  readonly slots: ReadonlyMap<string, number>;

  constructor(
    readonly id: number,
    readonly kind: 'array' | 'cell' | 'object' | 'closure' | 'item',
    readonly name: string,
    /** The number of slots, or an item's index. */
    readonly size: number,
    /** An object's fields as declared, each with its slot. */
    readonly fields: readonly (readonly [string, number])[] = [],
  ) {
    this.slots = new Map(fields);
  }
}

/**
 * An array, object, closure or shared variable: its shape, and then its slots. One layout for all keeps the
 * interpreter's loads monomorphic. Fields go by number, so no name of a program ever meets a JavaScript property.
 */
export type Heap = [Shape, ...Value[]];
export type Value = number | string | boolean | null | Shape | Heap;

export const ARRAY = /* @__PURE__ */ new Shape(0, 'array', '', 0);
export const CELL = /* @__PURE__ */ new Shape(1, 'cell', '', 1);

export const isHeap = (value: Value | undefined): value is Heap => Array.isArray(value);

/** Not `instanceof`, since the CommonJS copy of this package may have compiled what the ESM copy runs. */
export const isShape = (value: Value | undefined): value is Shape =>
  typeof value === 'object' && value !== null && !isHeap(value);

/** Counts the steps that work outside the interpreter's loop is worth, and throws when none are left. */
export interface Meter {
  spend(steps: number): void;
}

/** A run-time error that has no stack trace yet. */
export class Fault extends Error {}

/** Objects and arrays are equal when their contents are; closures only when they are one closure. */
export function areEqual(first: Value, second: Value, meter: Meter): boolean {
  if (typeof first === 'string') meter.spend(first.length >> 4);
  if (first === second) return true;
  if (!isHeap(first) || !isHeap(second)) return false;
  const pending = [first, second];
  let seen: Map<Heap, Set<Heap>> | undefined;
  for (let visits = 0; pending.length > 0; visits++) {
    const b = pending.pop()!;
    const a = pending.pop()!;
    if (a.length !== b.length || a[0].kind === 'closure') return false;
    meter.spend(a.length + (seen ? 100 : 4));
    // Most comparisons end soon. A long one may be going round a cycle, so from then on pairs are remembered.
    if (visits > 200) {
      const partners = (seen ??= new Map()).get(a) ?? new Set();
      if (partners.has(b)) continue;
      seen.set(a, partners.add(b));
    }
    for (let i = 1; i < a.length; i++) {
      const x = a[i]!;
      const y = b[i]!;
      if (typeof x === 'string') meter.spend(x.length >> 4);
      if (x === y) continue;
      if (!isHeap(x) || !isHeap(y)) return false;
      pending.push(x, y);
    }
  }
  return true;
}

const DEEPEST_SHOWN = 32;

/** A value as it would be written. It is cut short with `…` at a cycle, and after about `room` characters. */
export function showValue(whole: Value, room: number): string {
  const path: Heap[] = [];
  const show = (value: Value): string => {
    if (!isHeap(value)) {
      const text =
        typeof value === 'string'
          ? JSON.stringify(value.length > room ? `${value.slice(0, Math.max(room, 0))}…` : value)
          : String(isShape(value) ? value.name : value);
      room -= text.length;
      return text;
    }
    const [shape] = value;
    room -= 4 + shape.name.length;
    if (shape.kind === 'closure') return 'closure';
    if (path.length > DEEPEST_SHOWN || path.includes(value)) return '…';
    path.push(value);
    const parts: string[] = [];
    for (let i = 1; i < value.length && parts.at(-1) !== '… '; i++) {
      const [name, slot] = shape.fields[i - 1] ?? ['', i];
      room -= name.length + 2;
      parts.push(room < 0 ? '… ' : (name && `${name}=`) + show(value[slot]!));
    }
    path.pop();
    const inside = parts.join(', ').trimEnd();
    return shape.kind === 'array' ? `[${inside}]` : `${shape.name}{${inside}}`;
  };
  return show(whole);
}

/** What a record costs beyond its slots, in words. */
export const OVERHEAD = 8;

/** The words of memory that can be reached from `roots`, and the number of records. It stops soon after `enough`. */
export function measure(roots: Value[], enough: number): { words: number; records: number } {
  const seen = new Set<Value[]>([roots]);
  let words = 0;
  for (const record of seen) {
    words += record.length + OVERHEAD;
    for (let i = 0; i < record.length && words + seen.size <= enough; i++) {
      const value = record[i];
      if (typeof value === 'string') words += value.length >> 3;
      else if (isHeap(value)) seen.add(value);
    }
    if (words + seen.size > enough) return { words: words + seen.size, records: seen.size };
  }
  return { words, records: seen.size };
}
