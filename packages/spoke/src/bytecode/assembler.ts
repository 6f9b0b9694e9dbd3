import type { ClassSymbol, Item, Routine } from '../checker/symbols.js';
import { resolve, type ObjectType, type Type } from '../checker/type.js';
import { ARRAY, CELL, isShape, Shape, type Value } from '../machine/value.js';
import type { Source } from '../syntax/problem.js';
import type { HostBinding, Image, Local } from './image.js';
import { decode } from './instruction.js';
import { Op } from './opcodes.js';

function fingerprintOf(code: readonly number[], text: string): string {
  let low = 0x811c9dc5;
  let high = code.length;
  const mix = (word: number): void => {
    low = Math.imul(low ^ word, 0x01000193);
    high = (Math.imul(high, 0x9e3779b1) + (word ^ (low >>> 15))) | 0;
  };
  for (const word of code) mix(word);
  for (let i = 0; i < text.length; i++) mix(text.charCodeAt(i));
  return `${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}

/** Gathers the code and tables of a whole program. Only the routines that it can reach are asked for. */
export class Assembler {
  readonly code: number[] = [];
  /** Grows while it is being walked. */
  readonly wanted = new Set<Routine>();
  offset = 0;
  local: Local | undefined;
  readonly #offsets: number[] = [];
  readonly #locals: (Local | undefined)[] = [];
  readonly #constants = new Map<Value, number>();
  readonly #shapes: Shape[] = [ARRAY, CELL];
  readonly #shapeOf = new Map<object, Shape>();
  readonly #entries = new Map<Routine, number>();
  readonly #calls: [address: number, routine: Routine][] = [];
  readonly #tables: Map<number, Routine>[] = [];
  readonly #tableNumbers = new Map<object, number>();
  readonly #hosts = new Map<Routine, number>();
  #largestFrame = 1;

  constructor(
    readonly source: Source,
    readonly isDebug: boolean,
  ) {}

  /** Adds an instruction and gives its address. */
  emit(op: number, a = 0, b = 0, c = 0): number {
    this.#offsets.push(this.offset);
    this.#locals.push(this.local);
    return this.code.push(op, a, b, c) - 4;
  }

  /** Points jumps at the next instruction. */
  land(jumps: readonly number[]): void {
    for (const jump of jumps) this.code[jump + 3] = this.code.length;
  }

  constant(value: Value): number {
    if (!this.#constants.has(value)) this.#constants.set(value, this.#constants.size);
    return this.#constants.get(value)!;
  }

  /** Lays out one routine. `body` gives the number of registers that it used. */
  define(routine: Routine, body: () => number): void {
    const header = this.emit(Op.Header);
    this.#entries.set(routine, header + 4);
    const size = body();
    this.code[header + 1] = (this.code.length - header) / 4;
    this.code[header + 2] = size;
    this.#largestFrame = Math.max(this.#largestFrame, size);
  }

  call(routine: Routine, result: number, base: number): void {
    if (routine.library?.functions && Object.hasOwn(routine.library.functions, routine.name)) {
      if (!this.#hosts.has(routine)) this.#hosts.set(routine, this.#hosts.size);
      this.#prepareShapes(routine.type.result, new Set());
      this.emit(Op.Host, result, base, this.#hosts.get(routine));
    } else {
      this.wanted.add(routine);
      this.#calls.push([this.emit(Op.Call, result, base), routine]);
    }
  }

  /** Calls with one `key` share a table, which `list` fills the first time. */
  callByShape(key: object, result: number, base: number, list: () => (readonly [number, Routine])[]): void {
    if (!this.#tableNumbers.has(key)) {
      const table = new Map(list());
      for (const routine of table.values()) this.wanted.add(routine);
      this.#tableNumbers.set(key, this.#tables.push(table) - 1);
    }
    this.emit(Op.CallByShape, result, base, this.#tableNumbers.get(key));
  }

  #shape(key: object, make: (id: number) => Shape): Shape {
    if (!this.#shapeOf.has(key)) {
      this.#shapeOf.set(key, make(this.#shapes.length));
      this.#shapes.push(this.#shapeOf.get(key)!);
    }
    return this.#shapeOf.get(key)!;
  }

  objectShape(type: ObjectType): Shape {
    const owner: ClassSymbol | undefined = type.owner;
    return this.#shape(type, (id) => {
      const fields = [...type.fields.keys()].map((name) => [name, type.slots.get(name)!] as const);
      return new Shape(id, 'object', owner?.name ?? '', fields.length, fields);
    });
  }

  itemShape(item: Item): Shape {
    return this.#shape(item, (id) => new Shape(id, 'item', item.name, item.index));
  }

  closureShape(routine: Routine): Shape {
    this.wanted.add(routine);
    return this.#shape(routine, (id) => new Shape(id, 'closure', routine.name, routine.captures.size));
  }

  #prepareShapes(whole: Type, seen: Set<Type>): void {
    const type = resolve(whole);
    if (seen.has(type)) return;
    seen.add(type);
    if (type.kind === 'array') this.#prepareShapes(type.item, seen);
    else if (type.kind === 'enum') for (const item of type.symbol.items.values()) this.itemShape(item);
    else if (type.kind === 'object') {
      this.objectShape(type);
      for (const field of type.fields.values()) this.#prepareShapes(field, seen);
    }
  }

  link(): Image {
    const entries = this.#entries;
    for (const [address, routine] of this.#calls) this.code[address + 3] = entries.get(routine)!;
    for (const [routine, entry] of entries) if (routine.outer) this.#shapeOf.get(routine)!.entry = entry;
    const constants = [...this.#constants.keys()];
    const hosts = [...this.#hosts.keys()].map(({ name, library, type, syntax, owner }): HostBinding => {
      const arity = type.parameters.length + (owner && !syntax.isStatic ? 1 : 0);
      return { name, action: library!.functions![name]!, arity, result: type.result };
    });
    const names = [
      ...constants.map((value) => (isShape(value) ? value.id : value)),
      ...hosts.map((host) => host.name),
    ];
    return {
      source: this.source,
      code: Int32Array.from(this.code),
      instructions: decode(this.code, constants),
      constants,
      shapes: this.#shapes,
      shapeOf: this.#shapeOf,
      tables: this.#tables.map(
        (table) => new Map([...table].map(([id, routine]) => [id, entries.get(routine)!])),
      ),
      hosts,
      functions: [...entries].map(([{ name }, entry]) => ({ name, entry })),
      largestFrame: this.#largestFrame,
      offsets: this.#offsets,
      locals: this.#locals,
      fingerprint: fingerprintOf(this.code, JSON.stringify(names)),
    };
  }
}
