import type { ClassSymbol, EnumSymbol } from './symbols.js';

/** An int until something shows that it is a float. Both are one kind of value at run time, so widening is free. */
export interface NumberType {
  readonly kind: 'number';
  isFloat: boolean;
  /** An inferred parameter or result, which any float that reaches it widens. */
  readonly isOpen: boolean;
  /** The numbers that are floats if this one is. Absent when it can't change. */
  readonly feeds?: NumberType[];
}

export interface ObjectType {
  readonly kind: 'object';
  /** In the order of their declaration. */
  readonly fields: ReadonlyMap<string, Type>;
  /** By name, from 1, so that every object of one structure is laid out alike. */
  readonly slots: ReadonlyMap<string, number>;
  owner?: ClassSymbol;
  /** As for an array. */
  isWritten?: boolean;
  /** Leads to the head of the group of types whose values have been mixed with this one's. */
  mixedWith?: ObjectType;
}

export interface ArrayType {
  readonly kind: 'array';
  readonly item: Type;
  /** The type of a literal that no variable has taken yet, so that `[1,2]` may still stand for floats. */
  isWritten?: boolean;
}

export interface ClosureType {
  readonly kind: 'closure';
  readonly parameters: readonly Type[];
  readonly result: Type;
}

/** A type that is not known yet. */
export interface Unknown {
  readonly kind: 'unknown';
  /** What settles it: the values passed to it, the first use of its `[]`, or a rule that waits for its operands. */
  readonly role: 'open' | 'item' | 'derived';
  is: Type | undefined;
  waiting: ((type: Known) => void)[];
}

export type Known =
  | NumberType
  | ObjectType
  | ArrayType
  | ClosureType
  | { readonly kind: 'enum'; readonly symbol: EnumSymbol }
  /** `error` fits anywhere, so that one mistake is reported once. */
  | { readonly kind: 'string' | 'bool' | 'null' | 'nothing' | 'error' };
export type Type = Known | Unknown;

export const INT: NumberType = { kind: 'number', isFloat: false, isOpen: false };
export const FLOAT: NumberType = { kind: 'number', isFloat: true, isOpen: false };
export const STRING: Known = { kind: 'string' };
export const BOOL: Known = { kind: 'bool' };
export const NULL: Known = { kind: 'null' };
export const NOTHING: Known = { kind: 'nothing' };
export const ERROR: Known = { kind: 'error' };

export const unknown = (role: Unknown['role']): Unknown => ({
  kind: 'unknown',
  role,
  is: undefined,
  waiting: [],
});
export const arrayOf = (item: Type): ArrayType => ({ kind: 'array', item });

export function objectOf(fields: ReadonlyMap<string, Type>): ObjectType {
  return {
    kind: 'object',
    fields,
    slots: new Map([...fields.keys()].sort().map((name, i) => [name, i + 1])),
  };
}

export function resolve(type: Type): Type {
  let end = type;
  while (end.kind === 'unknown' && end.is) end = end.is;
  for (let link = type; link !== end && link.kind === 'unknown';) {
    const next = link.is!;
    link.is = end;
    link = next;
  }
  return end;
}

export function groupOf(type: ObjectType): ObjectType {
  let head = type;
  while (head.mixedWith) head = head.mixedWith;
  for (let link = type; link !== head;) [link.mixedWith, link] = [head, link.mixedWith!];
  return head;
}

export function haveSameFields(a: ObjectType, b: ObjectType): boolean {
  return a.fields.size === b.fields.size && [...a.fields.keys()].every((name) => b.fields.has(name));
}

export function isInt(type: Type): boolean {
  const known = resolve(type);
  return known.kind === 'number' && !known.isFloat;
}

/** A type as it is written. Large and cyclic ones are cut short. */
export function showType(whole: Type): string {
  let budget = 40;
  const show = (part: Type): string => {
    const type = resolve(part);
    if (budget-- <= 0) return '…';
    switch (type.kind) {
      case 'number':
        return type.isFloat ? 'float' : 'int';
      case 'array':
        return resolve(type.item).kind === 'closure' ? `(${show(type.item)})[]` : `${show(type.item)}[]`;
      case 'enum':
        return type.symbol.name;
      case 'object':
        return (
          type.owner?.name ?? `{${[...type.fields].map(([name, of]) => `${name}=${show(of)}`).join(', ')}}`
        );
      case 'closure': {
        const result = resolve(type.result) === NOTHING ? '' : `=>${show(type.result)}`;
        return `|(${type.parameters.map(show).join(', ')})${result}`;
      }
      case 'unknown':
      case 'error':
        return '?';
      default:
        return type.kind;
    }
  };
  return show(whole);
}
