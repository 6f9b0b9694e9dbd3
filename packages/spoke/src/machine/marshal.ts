import type { Image } from '../bytecode/image.js';
import { resolve, showType, type Type } from '../checker/type.js';
import { ARRAY, Fault, isHeap, OVERHEAD, isShape, type Heap, type Meter, type Value } from './value.js';

const DEEPEST = 200;
const tooDeep = (): Fault =>
  new Fault(`a value nested more than ${DEEPEST} deep can't pass to or from the host`);

/** A copy of a value for the host. A closure becomes null. */
export function toHost(whole: Value, meter?: Meter): unknown {
  let copies: Map<Heap, unknown> | undefined;
  const copy = (value: Value, depth: number): unknown => {
    if (typeof value === 'string') meter?.spend(value.length >> 3);
    if (!isHeap(value)) return isShape(value) ? value.name : value;
    const made = (copies ??= new Map()).get(value);
    if (made) return made;
    if (depth > DEEPEST) throw tooDeep();
    meter?.spend(4 * value.length + 20);
    const [shape] = value;
    if (shape.kind === 'closure') return null;
    if (shape.kind === 'array') {
      const items: unknown[] = [];
      copies.set(value, items);
      for (let i = 1; i < value.length; i++) items.push(copy(value[i]!, depth + 1));
      return items;
    }
    const object: Record<string, unknown> = {};
    copies.set(value, object);
    for (const [name, slot] of shape.fields) {
      // Assigning to `__proto__` would set the prototype, unless the object has that field of its own.
      if (name === '__proto__') Object.defineProperty(object, name, { enumerable: true, writable: true });
      object[name] = copy(value[slot]!, depth + 1);
    }
    return object;
  };
  return copy(whole, 0);
}

/** The host's value as a Spoke value of a type, and the words that it takes. Throws a `TypeError` if it is not one. */
export function fromHost(whole: unknown, wanted: Type, what: string, { shapeOf }: Image): [Value, number] {
  let words = 0;
  const copy = (value: unknown, expected: Type, path: string, depth: number): Value => {
    const type = resolve(expected);
    if (depth > DEEPEST) throw tooDeep();
    words += typeof value === 'string' ? 1 + (value.length >> 3) : typeof value === 'object' ? OVERHEAD : 1;
    if (type.kind === 'nothing') return null;
    if (type.kind === 'number') {
      if (typeof value === 'number' && type.isFloat) return value;
      if (typeof value === 'number' && value === (value | 0)) return value | 0;
    } else if (type.kind === 'bool') {
      if (typeof value === 'boolean') return value;
    } else if (value === null || (type.kind === 'string' && typeof value === 'string')) return value;
    else if (type.kind === 'enum' && type.symbol.items.has(value as string)) {
      return shapeOf.get(type.symbol.items.get(value as string)!)!;
    } else if (type.kind === 'array' && Array.isArray(value)) {
      const array: Heap = [ARRAY];
      for (let i = 0; i < value.length; i++)
        array.push(copy(value[i], type.item, `${path}[${i}]`, depth + 1));
      return array;
    } else if (type.kind === 'object' && typeof value === 'object') {
      const record: Heap = [shapeOf.get(type)!];
      for (const name of type.slots.keys()) {
        const field = Object.hasOwn(value, name) ? (value as Record<string, unknown>)[name] : undefined;
        record.push(copy(field, type.fields.get(name)!, `${path}.${name}`, depth + 1));
      }
      return record;
    }
    const given = typeof value === 'number' || value === null ? value : typeof value;
    throw new TypeError(`${path} must be ${showType(type)}, not ${given}`);
  };
  return [copy(whole, wanted, what, 0), words];
}
