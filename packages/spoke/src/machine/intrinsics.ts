import type { Processor } from './processor.js';
import { areEqual, Fault, OVERHEAD, showValue, type Heap, type Shape, type Value } from './value.js';

export const NO_VALUE = 'this has no value yet; give it one before it is used';

export function badIndex(index: number, length: number, of = 'an array'): Fault {
  const range = length === 0 ? 'it is empty' : `its indexes go from 0 to ${length - 1}`;
  return new Fault(`there is no index ${index} in ${of} of length ${length}; ${range}`);
}

function present<T extends Value>(value: Value): T {
  if (value === null) throw new Fault(NO_VALUE);
  return value as T;
}

function text(processor: Processor, value: Value): string {
  const string = present<string>(value);
  const copied = Math.min(processor.unread, string.length);
  processor.unread -= copied;
  processor.allocated += copied >> 3;
  processor.fuel -= copied >> 3;
  return string;
}

function find(processor: Processor, array: Heap, item: Value): number {
  if (typeof item !== 'string' && !Array.isArray(item)) {
    const slot = array.indexOf(item, 1);
    processor.spend(slot < 0 ? array.length : slot);
    return Math.max(slot - 1, -1);
  }
  for (let i = 1; i < array.length; i++) {
    processor.fuel -= 3;
    if (areEqual(array[i]!, item, processor)) return i - 1;
  }
  return -1;
}

function search(processor: Processor, whole: Value, part: Value): number {
  const [haystack, needle] = [text(processor, whole), text(processor, part)];
  // The worst case, since the engine's search can be made to take it.
  processor.spend((haystack.length / 8) * (1 + needle.length / 64));
  return haystack.indexOf(needle);
}

function takeOut(processor: Processor, array: Heap, index: number): Value {
  if (index < 0 || index >= array.length - 1) throw badIndex(index, array.length - 1);
  processor.spend((array.length - index) >> 1);
  return array.splice(index + 1, 1)[0]!;
}

const PRINT_COST = 200;

type Intrinsic = (processor: Processor, a: Value, b: Value, c: Value) => Value;

const BY_NAME: Record<string, Intrinsic> = {
  print(processor, value) {
    const line = typeof value === 'string' ? value : showValue(value, processor.longestString);
    processor.spend(PRINT_COST + line.length * (typeof value === 'string' ? 1 : 8));
    processor.print(line);
    return null;
  },
  equal: (processor, a, b) => areEqual(a, b, processor),
  'enum.name': (_, item) => present<Shape>(item).name,
  'enum.index': (_, item) => present<Shape>(item).size,
  'array.addRange'(processor, a, b) {
    const [array, items] = [present<Heap>(a), present<Heap>(b)];
    const { length } = items;
    processor.allocate(length);
    for (let i = 1; i < length; i++) array.push(items[i]!);
    return null;
  },
  'array.remove'(processor, a, item) {
    const array = present<Heap>(a);
    // Of two equal cards from two decks, the very one that was named should go.
    const itself = Array.isArray(item) ? array.indexOf(item) - 1 : -1;
    processor.spend(itself < 0 ? array.length : itself);
    const index = itself >= 0 ? itself : find(processor, array, item);
    if (index >= 0) takeOut(processor, array, index);
    return index >= 0;
  },
  'array.removeAt': (processor, array, index) => takeOut(processor, present(array), index as number),
  'array.insert'(processor, a, b, item) {
    const [array, index] = [present<Heap>(a), b as number];
    if (index < 0 || index >= array.length) throw badIndex(index, array.length - 1);
    processor.allocate(1);
    processor.spend((array.length - index) >> 1);
    array.splice(index + 1, 0, item);
    return null;
  },
  'array.contains': (processor, array, item) => find(processor, present(array), item) >= 0,
  'array.indexOf': (processor, array, item) => find(processor, present(array), item),
  'array.clear'(_, array) {
    present<Heap>(array).length = 1;
    return null;
  },
  'array.copy'(processor, a) {
    const array = present<Heap>(a);
    processor.allocate(array.length + OVERHEAD);
    return array.slice() as Heap;
  },
  'string.length': (_, string) => present<string>(string).length,
  'string.at'(processor, a, index) {
    const string = text(processor, a);
    const character = string[index as number];
    if (character === undefined) throw badIndex(index as number, string.length, 'a string');
    return character;
  },
  'string.substring'(processor, a, b, c) {
    const [string, start, end] = [text(processor, a), b as number, c as number];
    if (start >= 0 && start <= end && end <= string.length) return string.slice(start, end);
    throw new Fault(`there is no part from ${start} to ${end} in a string of length ${string.length}`);
  },
  'string.indexOf': search,
  'string.contains': (processor, whole, part) => search(processor, whole, part) >= 0,
  'string.compare'(processor, a, b) {
    const [first, second] = [text(processor, a), text(processor, b)];
    processor.spend(Math.min(first.length, second.length) >> 3);
    return first < second ? -1 : first === second ? 0 : 1;
  },
};

export const INTRINSICS = /* @__PURE__ */ Object.values(BY_NAME);
const NAMES = /* @__PURE__ */ Object.keys(BY_NAME);

export const intrinsicNumber = (name: string): number => NAMES.indexOf(name);
