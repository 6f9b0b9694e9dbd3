import type { Value } from '../machine/value.js';
import { Op } from './opcodes.js';

/** Common pairs, which the interpreter runs in one turn. The second keeps its place, so a jump may still land on it. */
const Fused = { AddKCall: 61, AddReturn: 62, SetItemKCount: 63, ItemIfFalse: 64 } as const;
export type Fused = typeof Fused;

function fuse(op: number, following: number | undefined): number {
  if (op === Op.AddK && following === Op.Call) return Fused.AddKCall;
  if (op === Op.Add && following === Op.Return) return Fused.AddReturn;
  if (op === Op.Item && following === Op.IfFalse) return Fused.ItemIfFalse;
  return op === Op.SetItemK && following === Op.Count ? Fused.SetItemKCount : op;
}

/** Four words of code, decoded once. Following a link costs the interpreter less than indexing the words would. */
export class Instruction {
  // `declare`, since a field that starts as undefined loses its type in the engine, and is then checked at each load.
  declare readonly address: number;
  declare readonly op: number;
  declare readonly a: number;
  declare readonly b: number;
  declare readonly c: number;
  declare readonly constant: Value;
  declare next: Instruction;
  /** Where it jumps, or what it calls. */
  declare target: Instruction;
  /** The steps that taking that way is worth. */
  declare cost: number;

  constructor(address: number, op: number, a: number, b: number, c: number, constant: Value) {
    this.address = address;
    this.op = op;
    this.a = a;
    this.b = b;
    this.c = c;
    this.constant = constant;
    this.next = this.target = this;
    this.cost = 0;
  }
}

/** One instruction for each four words, and a last one that is never run. */
export function decode(code: readonly number[], constants: readonly Value[]): Instruction[] {
  const all: Instruction[] = [];
  for (let address = 0; address <= code.length; address += 4) {
    const [op, a, b, c] = [
      code[address] ?? Op.Halt,
      code[address + 1]! | 0,
      code[address + 2]! | 0,
      code[address + 3]! | 0,
    ];
    const constant =
      op === Op.Constant ? constants[b]! : op === Op.SetItemK || op === Op.AppendK ? constants[a]! : null;
    all.push(new Instruction(address, fuse(op, code[address + 4]), a, b, c, constant));
  }
  all.forEach((one, index) => {
    const { op, c, address } = one;
    one.next = all[index + 1] ?? one;
    if (op === Op.Call || op === Op.EachNext || (op >= Op.IfTrue && op <= Op.Loop)) one.target = all[c / 4]!;
    if (op === Op.Loop) one.cost = (address + 4 - c) >> 2;
    if (op === Op.Call) one.cost = code[c - 3]!;
  });
  return all;
}
