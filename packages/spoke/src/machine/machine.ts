import { createRandom, SaveError } from '@parlour/core';
import { createSeed } from '@parlour/core/internal';
import type { HostBinding } from '../bytecode/image.js';
import { Op } from '../bytecode/opcodes.js';
import type { HostCall } from '../library.js';
import { imageOf, type Program } from '../program.js';
import { diagnose, RunError, traceOf, variablesOf, type StackFrame, type Watch } from './failure.js';
import { interpret } from './interpreter.js';
import { fromHost, toHost } from './marshal.js';
import { DEFAULT_LIMITS, Processor, type Limits } from './processor.js';
import { copyValues } from './records.js';
import { checkSnapshot, readMemory, writeMemory, type Snapshot } from './snapshot.js';
import type { Heap, Value } from './value.js';

/** How to start a machine. */
export interface MachineOptions {
  /** Decides every shuffle. Default: a fresh secure seed. */
  readonly seed?: string | number;
  /** A name for each seat. Default: as many as the program usually seats. */
  readonly players?: readonly string[];
  /** Gets each line of `print`. By default they are dropped. */
  readonly print?: (line: string) => void;
  readonly limits?: Partial<Limits>;
}

/** Why a machine is not running. */
export type Status = Snapshot['status'] | 'failed';

const HOST_CALL_COST = 200;
const GENERATOR_COST = 1000;

export const playerNames = (seats: number): string[] =>
  Array.from({ length: seats }, (_, i) => `Player ${i + 1}`);

/** What the rest of this package, and nobody else, may do with a machine. */
export interface Insides {
  readonly processor: Processor;
  /** The library function that it is waiting in, with its very arguments. */
  waitingIn(): { readonly name: string; readonly args: readonly Value[] } | undefined;
  /** Takes the place of a library's function, by its name. */
  readonly hooks: Map<string, (args: readonly Value[]) => unknown>;
  /** Makes it a copy of another stopped machine, but for the seed. */
  become(other: Machine, copies: Map<Heap, Heap>): void;
}

export let insidesOf: (machine: Machine) => Insides;

/** Runs a program from one stop to the next. */
export class Machine {
  /** The lines to pause at, in a program that was compiled with `debug`. */
  readonly breakpoints = new Set<number>();
  readonly #processor: Processor;
  #status: Status = 'ready';
  #seed: string;
  #players: readonly string[];
  #draws = 0;
  /** While stepping, a statement pauses if no more than this many frame words are in use. */
  #pauseWithin = -1;
  readonly #hooks: Insides['hooks'] = new Map();
  readonly #visits = new Map<number, number>();

  static {
    insidesOf = (machine) => ({
      processor: machine.#processor,
      hooks: machine.#hooks,
      waitingIn: () => machine.#waitingIn(),
      become: (other, copies) => machine.#become(other, copies),
    });
  }

  constructor(
    readonly program: Program,
    { seed = createSeed(), players, print = () => {}, limits }: MachineOptions = {},
  ) {
    const { steps, depth, memory } = DEFAULT_LIMITS;
    const all = {
      steps: limits?.steps ?? steps,
      depth: limits?.depth ?? depth,
      memory: limits?.memory ?? memory,
    };
    for (const [name, limit] of Object.entries(all)) {
      if (!(limit >= 1)) throw new RangeError(`The limit on ${name} must be at least 1, not ${limit}`);
    }
    this.#processor = new Processor(imageOf(program), all, print);
    this.#seed = String(seed);
    this.#players = players ?? playerNames(program.about.seats.default);
  }

  /** Opens what `save` gave, or its JSON. Throws a `SaveError` if it is damaged or of another program. */
  static restore<T extends Machine, Options extends MachineOptions = MachineOptions>(
    this: new (program: Program, options?: Options) => T,
    program: Program,
    saved: unknown,
    options: Omit<Options, 'seed' | 'players'> = {} as Options,
  ): T {
    try {
      if (typeof saved === 'string') saved = JSON.parse(saved.trim());
    } catch (cause) {
      throw new SaveError('damaged', 'The saved program is not JSON', { cause });
    }
    const snapshot = checkSnapshot(saved, imageOf(program).fingerprint);
    const machine = new this(program, {
      ...options,
      seed: snapshot.seed,
      players: snapshot.players,
    } as Options);
    readMemory(machine.#processor, snapshot);
    machine.#draws = snapshot.draws;
    machine.#status = snapshot.status;
    if (snapshot.status === 'waiting' && !machine.#hostCall()) {
      throw new SaveError('damaged', 'The saved program is damaged');
    }
    return machine;
  }

  get status(): Status {
    return this.#status;
  }

  get players(): readonly string[] {
    return this.#players;
  }

  /** The library function that the machine is waiting in, with a copy of its arguments. */
  get request(): { readonly name: string; readonly args: readonly unknown[] } | undefined {
    const call = this.#waitingIn();
    return call && { name: call.name, args: call.args.map((arg) => toHost(arg)) };
  }

  /** While it is paused: how often it has come to this line since it last waited. */
  get visits(): number {
    return this.#visits.get(this.stack[0]?.line ?? 0) ?? 0;
  }

  /** The calls under way, innermost first. */
  get stack(): readonly StackFrame[] {
    return this.#status === 'ready' || this.#status === 'done' ? [] : traceOf(this.#processor);
  }

  /** The variables in reach of one call of `stack`. */
  variables(level = 0): readonly Watch[] {
    return level < this.stack.length ? variablesOf(this.#processor, level) : [];
  }

  /** A copy, as it is now, of what was last given to a library's `'keep'` function. */
  read(name: string): unknown {
    const value = this.#processor.kept.get(name);
    return value === undefined ? undefined : toHost(value);
  }

  /** Runs until the program ends, waits or meets a breakpoint. Throws a `RunError` if it fails. */
  run(): Status {
    return this.#start(-1);
  }

  /**
   * Runs to the next statement: any at all, one of this call or its callers, or one of its callers.
   * If the program has to wait on the way, the step goes on when it is resumed.
   */
  step(how: 'into' | 'over' | 'out' = 'into'): Status {
    const { framesUsed } = this.#processor;
    return this.#start(
      how === 'into' || this.#status === 'ready' ? Infinity : framesUsed - (how === 'out' ? 2 : 0),
    );
  }

  /** Gives the waiting function its result, and runs on. A result of the wrong type is refused, and nothing changes. */
  resume(result?: unknown): Status {
    if (this.#status !== 'waiting') throw new Error(`The program is ${this.#status}, not waiting`);
    this.#give(result);
    this.#visits.clear();
    return this.#go();
  }

  /** The whole state as JSON, from which any process can go on. */
  save(): Snapshot {
    const status = this.#status;
    if (status === 'failed') throw new Error("A program that has failed can't be saved");
    const program = this.#processor.image.fingerprint;
    const head = {
      format: 1,
      program,
      status,
      seed: this.#seed,
      draws: this.#draws,
      players: this.#players,
    } as const;
    return { ...head, ...writeMemory(this.#processor) };
  }

  /** Called at each stop. An error thrown here fails the program. */
  protected stopped(_status: Status): void {}

  #waitingIn(): ReturnType<Insides['waitingIn']> {
    if (this.#status !== 'waiting') return undefined;
    const { host, first } = this.#hostCall()!;
    return { name: host.name, args: this.#processor.registers.slice(first, first + host.arity) };
  }

  #become(other: Machine, copies: Map<Heap, Heap>): void {
    const [from, to] = [other.#processor, this.#processor];
    to.registers.length = 0;
    for (const value of copyValues(from.registers.slice(0, from.top), copies)) to.registers.push(value);
    for (const [name, value] of from.kept) to.kept.set(name, copyValues([value], copies)[0]!);
    Object.assign(to, {
      frames: from.frames.slice(),
      framesUsed: from.framesUsed,
      pc: from.pc,
      base: from.base,
    });
    to.allocated = from.allocated;
    this.#status = other.#status;
  }

  #start(pauseWithin: number): Status {
    if (this.#status === 'failed') throw new Error("A program that has failed can't go on");
    this.#pauseWithin = pauseWithin;
    return this.#status === 'waiting' || this.#status === 'done' ? this.#status : this.#go();
  }

  #go(): Status {
    const processor = this.#processor;
    processor.isWatched = this.breakpoints.size > 0 || this.#pauseWithin >= 0;
    processor.refuel();
    try {
      let status: Status | undefined;
      while (!status) {
        processor.tend();
        if (!interpret(processor)) status = this.#attend();
      }
      this.stopped((this.#status = status));
      return status;
    } catch (cause) {
      this.stopped((this.#status = 'failed'));
      if (cause instanceof RunError) throw cause;
      throw new RunError(cause instanceof Error ? cause.message : String(cause), traceOf(processor), {
        cause,
      });
    }
  }

  /** Deals with the instruction that the interpreter stopped at. */
  #attend(): Status | undefined {
    const processor = this.#processor;
    const { code, source, offsets } = processor.image;
    switch (code[processor.pc - 4]) {
      case Op.Halt:
        return 'done';
      case Op.Host:
        return this.#callHost();
      case Op.Line: {
        processor.spend(10);
        const line = source.lineOf(offsets[processor.pc / 4 - 1]!);
        this.#visits.set(line, (this.#visits.get(line) ?? 0) + 1);
        return processor.framesUsed <= this.#pauseWithin || this.breakpoints.has(line) ? 'paused' : undefined;
      }
    }
    throw diagnose(processor);
  }

  #hostCall(): { host: HostBinding; first: number; target: number } | undefined {
    const { image, pc, base } = this.#processor;
    const { code, hosts } = image;
    if (code[pc - 4] !== Op.Host) return undefined;
    return { host: hosts[code[pc - 1]!]!, first: base + code[pc - 2]!, target: base + code[pc - 3]! };
  }

  #give(result: unknown): number {
    const { host, target } = this.#hostCall()!;
    const [value, words] = fromHost(
      result,
      host.result,
      `the result of '${host.name}'`,
      this.#processor.image,
    );
    this.#processor.registers[target] = value;
    this.#processor.allocated += words;
    return words;
  }

  #callHost(): Status | undefined {
    const processor = this.#processor;
    const { host, first } = this.#hostCall()!;
    const args = processor.registers.slice(first, first + host.arity);
    processor.spend(HOST_CALL_COST);
    const hook = this.#hooks.get(host.name);
    if (hook) return void this.#give(hook(args));
    if (host.action === 'wait') return 'waiting';
    if (host.action === 'keep') return void processor.kept.set(host.name, args[0] ?? null);
    let status: Status | undefined;
    const call: HostCall = {
      players: this.#players,
      spend: (steps) => processor.spend(steps),
      halt: () => void (status = 'done'),
      random: () => {
        processor.spend(GENERATOR_COST);
        return createRandom(`${this.#draws++} ${this.#seed}`);
      },
    };
    processor.spend(20 * this.#give(host.action(call, ...args.map((arg) => toHost(arg, processor)))));
    return status;
  }
}
