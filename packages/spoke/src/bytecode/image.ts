import type { Type } from '../checker/type.js';
import type { Library } from '../library.js';
import type { Shape, Value } from '../machine/value.js';
import type { Source } from '../syntax/problem.js';
import type { Instruction } from './instruction.js';

/** A variable in reach of an instruction. Each leads to the one declared before it. */
export interface Local {
  readonly name: string;
  readonly type: Type;
  readonly register: number;
  readonly inCell: boolean;
  readonly before: Local | undefined;
}

export interface HostBinding {
  readonly name: string;
  readonly action: NonNullable<Library['functions']>[string];
  readonly arity: number;
  readonly result: Type;
}

/** All that the machine needs to run a program. */
export interface Image {
  readonly source: Source;
  readonly code: Int32Array;
  /** The same code, as the interpreter runs it. */
  readonly instructions: readonly Instruction[];
  readonly constants: readonly Value[];
  readonly shapes: readonly Shape[];
  /** The shape of each object type and enum item that a host may have to make. */
  readonly shapeOf: ReadonlyMap<object, Shape>;
  /** For `CallByShape`: an address by shape number, with the default under -1. */
  readonly tables: readonly ReadonlyMap<number, number>[];
  readonly hosts: readonly HostBinding[];
  /** In the order of their addresses. */
  readonly functions: readonly { readonly name: string; readonly entry: number }[];
  readonly largestFrame: number;
  /** For each instruction, its offset in the source and the variables in reach. */
  readonly offsets: readonly number[];
  readonly locals: readonly (Local | undefined)[];
  /** A save fits only the code that made it. */
  readonly fingerprint: string;
}
