import type { Redis } from 'ioredis';
import { KEPT_SECONDS } from './store.js';

const BEAT_GAP = 1000;
/** A process that has not been heard from for this many milliseconds loses its tables to whichever is asked. */
export const LEASE = 4000;

const PROCESS = 'parlour:process:';
const HOLDER = 'parlour:holder:';

// Two live processes can't share an address, so a holder with ours is this process before a restart.
const CLAIM = `
local holder = redis.call('GET', KEYS[1])
local address = holder and holder ~= ARGV[1] and redis.call('GET', '${PROCESS}' .. holder)
if address and address ~= ARGV[2] then return address end
redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[3])
return false`;
const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

/** Says which process holds each table. It only saves work: a log is safe from two writers without it. */
export class Cluster {
  readonly #redis: Redis;
  readonly #address: string;
  #process = '';
  #timer: ReturnType<typeof setInterval> | undefined;
  #mayHaveLapsed = false;

  /** `address` is the `host:port` at which the others reach this process. */
  constructor(redis: Redis, address: string) {
    [this.#redis, this.#address] = [redis, address];
  }

  /** `onlapse` is called after each time out of touch, in which others may have taken tables. */
  async join(process: string, onlapse: () => Promise<unknown>): Promise<void> {
    this.#process = process;
    const beat = (): Promise<string | null> =>
      this.#redis.set(PROCESS + this.#process, this.#address, 'PX', LEASE, 'GET');
    await beat();
    this.#timer = setInterval(async () => {
      try {
        if ((await beat()) !== null && !this.#mayHaveLapsed) return;
        this.#mayHaveLapsed = false;
        await onlapse();
      } catch {
        this.#mayHaveLapsed = true;
      }
    }, BEAT_GAP);
  }

  /** Takes a table, unless another live process holds it. Then it gives that one's address. */
  async claim(table: string): Promise<string | undefined> {
    const holder = await this.#redis.eval(
      CLAIM,
      1,
      HOLDER + table,
      this.#process,
      this.#address,
      KEPT_SECONDS,
    );
    return (holder as string | null) ?? undefined;
  }

  /** If this fails, the table's next guests are sent here, which does no harm. */
  release(table: string): void {
    this.#redis.eval(RELEASE, 1, HOLDER + table, this.#process).catch(() => {});
  }

  /** Where another live process is. */
  async addressOf(process: string): Promise<string | undefined> {
    const address = await this.#redis.get(PROCESS + process);
    return address === null || address === this.#address ? undefined : address;
  }

  async leave(): Promise<void> {
    clearInterval(this.#timer);
    await this.#redis.del(PROCESS + this.#process).catch(() => {});
  }
}
