import type { Image } from '../bytecode/image.js';
import { Fault, measure, type Meter, type Value } from './value.js';

/** What a program may use. */
export interface Limits {
  /** Instructions from one stop to the next, such as between two questions. Default 50,000,000. */
  readonly steps: number;
  /** Calls inside one another. Default 10,000. */
  readonly depth: number;
  /** Bytes that can still be reached, roughly. One string may take a sixteenth of them. Default 32 MB. */
  readonly memory: number;
}

export const DEFAULT_LIMITS: Limits = { steps: 50_000_000, depth: 10_000, memory: 32_000_000 };

// The interpreter comes back this often to have its memory looked at.
const SLICE = 100_000;
// In the last of its steps it comes back at every turn of a loop, to find which loop is the endless one.
const LAST_STEPS = 2_000_000;
const WORD = 8;
const count = (amount: number): string => amount.toLocaleString('en');

/** The whole state of a running program, and the keeping of its limits. */
export class Processor implements Meter {
  /** Every frame's registers. It is only ever pushed to, so that the engine keeps it free of holes. */
  readonly registers: Value[] = [null];
  /** For each caller, the address to go back to and its base. */
  frames = new Int32Array(64);
  framesUsed = 0;
  pc = 0;
  base = 0;
  /** The values that the host has asked to keep. */
  readonly kept = new Map<string, Value>();
  /** Steps left in this slice. */
  fuel = 0;
  /** Words allocated since memory was last measured. */
  allocated = 0;
  /** Characters joined but not yet read. The engine copies them only on reading, so that is when they are paid for. */
  unread = 0;
  /** Whether to stop at each statement. */
  isWatched = false;
  /** The address after the `Loop` at which the last slice ended, or 0 if it ended elsewhere. */
  loopEnd = 0;
  readonly longestString: number;
  /** The outermost loop that has turned during the last steps. */
  #suspect: { readonly pc: number; readonly base: number; readonly frames: Int32Array } | undefined;
  #reserve = 0;
  #measureAt = 0;

  constructor(
    readonly image: Image,
    readonly limits: Limits,
    readonly print: (line: string) => void,
  ) {
    this.longestString = Math.min(limits.memory / 16, 2 ** 28);
  }

  /** One past the last register of the running frame. */
  get top(): number {
    const entry = this.image.functions.findLast((one) => one.entry <= this.pc)?.entry;
    return this.base + (entry === undefined ? 1 : this.image.code[entry - 2]!);
  }

  /** Starts a fresh allowance of steps. */
  refuel(): void {
    this.fuel = this.unread = 0;
    this.#reserve = this.limits.steps;
    this.#suspect = undefined;
  }

  spend(steps: number): void {
    if ((this.fuel -= steps) + this.#reserve >= 0) return;
    if (this.#suspect) {
      const { pc, base, frames } = this.#suspect;
      this.frames.set(frames);
      [this.pc, this.base, this.framesUsed] = [pc, base, frames.length];
    }
    throw new Fault(
      `the program took more than ${count(this.limits.steps)} steps without a pause; is a loop endless?`,
    );
  }

  /** Pays for `words` that are about to be allocated. */
  allocate(words: number): void {
    if (words * WORD > this.limits.memory) throw this.#outOfMemory();
    this.allocated += words;
    this.spend(words);
  }

  #outOfMemory(): Fault {
    return new Fault(
      `the program holds more than ${count(this.limits.memory)} bytes; does something grow for ever?`,
    );
  }

  /** Checks the limits, and readies the next slice. */
  tend(): void {
    const { pc, loopEnd } = this;
    // What fails here is the fault of the loop, and not of the line before its start.
    this.pc = loopEnd || pc;
    this.loopEnd = 0;
    const isNearEnd = this.fuel + this.#reserve < Math.min(LAST_STEPS, this.limits.steps / 4);
    if (isNearEnd && loopEnd) this.#noteLoop();
    this.#checkLimits();
    this.pc = pc;
    const left = this.fuel + this.#reserve;
    const slice = Math.min(SLICE, Math.ceil(this.limits.memory / WORD / 8), Math.ceil(this.limits.steps / 8));
    this.fuel = isNearEnd ? 0 : Math.min(left, slice);
    this.#reserve = left - this.fuel;
  }

  #noteLoop(): void {
    const { pc, base, framesUsed } = this;
    const depth = this.#suspect?.frames.length ?? Infinity;
    if (framesUsed < depth || (framesUsed === depth && pc > this.#suspect!.pc))
      this.#suspect = { pc, base, frames: this.frames.slice(0, framesUsed) };
  }

  #checkLimits(): void {
    const { registers, limits, image } = this;
    if (this.framesUsed > 2 * limits.depth) {
      throw new Fault(`calls are nested more than ${count(limits.depth)} deep; is a recursion endless?`);
    }
    if (this.framesUsed >= this.frames.length) {
      const frames = new Int32Array(2 * this.framesUsed);
      frames.set(this.frames);
      this.frames = frames;
    }
    if (registers.length < this.base + image.largestFrame) {
      const wanted = Math.ceil(this.base * 1.5) + image.largestFrame + 32;
      this.allocate(wanted - registers.length);
      while (registers.length < wanted) registers.push(null);
    }
    const most = limits.memory / WORD;
    if (this.allocated > Math.max(this.#measureAt, most / 4)) {
      const { words, records } = measure([...this.kept.values()].concat(registers.slice(0, this.top)), most);
      if (words > most) throw this.#outOfMemory();
      this.spend(records * 10 + (words >> 3));
      this.allocated = 0;
      this.#measureAt = most - words;
    }
    this.spend(0);
  }
}
