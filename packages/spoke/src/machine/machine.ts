import { createRandom, createSeed, SaveError } from '@parlour/core';
import type { HostBinding } from '../bytecode/image.js';
import { Op } from '../bytecode/opcodes.js';
import type { HostCall } from '../library.js';
import { imageOf, type Program } from '../program.js';
import { diagnose, RunError, traceOf, variablesOf, type StackFrame, type Watch } from './failure.js';
import { interpret } from './interpreter.js';
import { fromHost, toHost } from './marshal.js';
import { DEFAULT_LIMITS, Processor, type Limits } from './processor.js';
import { checkSnapshot, readMemory, writeMemory, type Snapshot } from './snapshot.js';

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
  static restore<T extends Machine>(
    this: new (program: Program, options?: MachineOptions) => T,
    program: Program,
    saved: unknown,
    options: Pick<MachineOptions, 'print' | 'limits'> = {},
  ): T {
    try {
      if (typeof saved === 'string') saved = JSON.parse(saved.trim());
    } catch (cause) {
      throw new SaveError('damaged', 'The saved program is not JSON', { cause });
    }
    const snapshot = checkSnapshot(saved, imageOf(program).fingerprint);
    const machine = new this(program, { ...options, seed: snapshot.seed, players: snapshot.players });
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
    if (this.#status !== 'waiting') return undefined;
    const { host, first } = this.#hostCall()!;
    return {
      name: host.name,
      args: this.#processor.registers.slice(first, first + host.arity).map((arg) => toHost(arg)),
    };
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
