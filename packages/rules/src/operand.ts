import type { Closure } from './compile.js';
import { read, type Bag } from './members.js';
import type { Run } from './run.js';
import { load, type Key } from './sites.js';
import { isPromise, refusePromise } from './waiting.js';

/** An operator's input. `item.name` is most of what lambdas read, so it is data, and costs no call of a closure. */
export class Operand {
  readonly name: string;
  readonly site: number;

  constructor(
    readonly closure: Closure | undefined,
    key?: Key,
    readonly owner = '',
  ) {
    this.name = key?.name ?? '';
    this.site = key?.site ?? 0;
  }

  get(facts: Bag, run: Run): unknown {
    return this.closure === undefined ? this.of(run.item) : this.closure(facts, run);
  }

  /** Reads the member. The data of a plain object needs no more checks. */
  of(target: unknown): unknown {
    if (typeof target !== 'object' || target === null || target.constructor !== Object)
      return this.checked(target);
    const value = load(target as Bag, this.name, this.site);
    return typeof value === 'number' || typeof value === 'boolean' ? value : this.vetted(target, value);
  }

  checked(target: unknown): unknown {
    return this.vetted(undefined, read(target, this.name, this.owner));
  }

  vetted(plain: object | undefined, value: unknown): unknown {
    if (plain && typeof value === 'function') return this.checked(plain);
    return isPromise(value) ? refusePromise(value, `${this.owner}.${this.name}`) : value;
  }
}
