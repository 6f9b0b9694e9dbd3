import { Worker } from 'node:worker_threads';
import { lowerPriority } from './thread-priority.js';

/** What a thread says. While it loads a game, the time is not held against its task. */
export type ThreadMessage =
  | { readonly kind: 'started'; readonly systemId: number | undefined }
  | { readonly kind: 'ready' | 'loading' | 'loaded' }
  | { readonly kind: 'done'; readonly result: unknown }
  | { readonly kind: 'failed'; readonly error: Pick<Error, 'name' | 'message' | 'stack'> };

/** The times are in milliseconds. */
export interface PoolSettings {
  readonly file: URL;
  readonly workerData: unknown;
  /** How many threads share the tasks while all goes well. */
  readonly size: number;
  /** How many tasks a thread is given at once, so that it need not wait to be woken for each. */
  readonly depth: number;
  /** When a thread has been on its task this long, those behind it go to another, which may be started for them. */
  readonly heldAfter: number;
  /** After this long, a task's thread and its table's next tasks move to the slow lane. */
  readonly slowAfter: number;
  readonly timeLimit: number;
  /** How far the threads give way to the rest of the process, as for `nice`. */
  readonly niceness: number;
}

export class TooSlow extends Error {
  override readonly name = 'TooSlow';
}

interface Job {
  readonly table: string;
  readonly task: unknown;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: Error) => void;
  /** Whose answer counts. A thread that was held up may still hold a copy, which does no harm. */
  thread?: Thread | undefined;
}

interface Thread {
  readonly worker: Worker;
  isSlow: boolean;
  isReady: boolean;
  systemId?: number | undefined;
  /** It is working on the first. */
  readonly jobs: Job[];
  /** Milliseconds on that job, or idle. Counted in ticks, so that a pause of the whole process is no one's fault. */
  age: number;
}

const TICK = 25;
const LOADING_TIME = 60_000;
const IDLE_TIME = 60_000;
const SPARE_THREADS = 4;
const SLOW_THREADS = 4;
const SLOW_NICENESS = 12;

/** Threads in two lanes, so that slow tables wait only for one another. A table has one task under way at a time. */
export class ThreadPool {
  readonly #settings: PoolSettings;
  readonly #threads = new Set<Thread>();
  readonly #waiting: Job[] = [];
  readonly #busyTables = new Set<string>();
  readonly #slowTables = new Set<string>();
  readonly #ticker = setInterval(() => this.#tick(), TICK).unref();
  #isClosed = false;

  constructor(settings: PoolSettings) {
    this.#settings = settings;
  }

  /** How many tasks wait for each thread. */
  get backlog(): number {
    return this.#waiting.length / this.#settings.size;
  }

  run(table: string, task: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) throw new Error('The server is closing');
      this.#waiting.push({ table, task, resolve, reject });
      this.#dispatch();
    });
  }

  /** Starts the threads before they are needed. */
  warm(): void {
    while (this.#lane(false).length < this.#settings.size) this.#start(false);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#ticker);
    const reason = new Error('The server is closing');
    const stopping = [...this.#threads].map((thread) => this.#stop(thread, reason));
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
    await Promise.all(stopping);
  }

  #lane(isSlow: boolean): Thread[] {
    return [...this.#threads].filter((thread) => thread.isSlow === isSlow);
  }

  #nextFor(isSlow: boolean): number {
    return this.#waiting.findIndex(
      ({ table }) => !this.#busyTables.has(table) && this.#slowTables.has(table) === isSlow,
    );
  }

  #dispatch(): void {
    const { depth, heldAfter } = this.#settings;
    for (const isSlow of [false, true]) {
      for (let next; (next = this.#nextFor(isSlow)) >= 0;) {
        const hasRoom = ({ isReady, jobs, age }: Thread): boolean =>
          isReady && (jobs.length === 0 || (!isSlow && jobs.length < depth && age >= 0 && age <= heldAfter));
        const [thread] = this.#lane(isSlow)
          .filter(hasRoom)
          .sort((a, b) => a.jobs.length - b.jobs.length);
        if (!thread) break;
        const job = this.#waiting.splice(next, 1)[0]!;
        thread.worker.postMessage(job.task);
        if (thread.jobs.push(job) === 1) thread.age = 0;
        job.thread = thread;
        this.#busyTables.add(job.table);
      }
    }
  }

  /** False if the job is no longer this thread's to answer. */
  #release(thread: Thread, job: Job): boolean {
    if (job.thread !== thread) return false;
    job.thread = undefined;
    this.#busyTables.delete(job.table);
    return true;
  }

  #recallQueue(thread: Thread): void {
    this.#waiting.unshift(...thread.jobs.slice(1).filter((job) => this.#release(thread, job)));
  }

  #tick(): void {
    const { size, heldAfter, slowAfter, timeLimit } = this.#settings;
    for (const thread of this.#threads) {
      const [job] = thread.jobs;
      thread.age += TICK;
      if (!job) {
        const isSpare = thread.isSlow || this.#lane(false).length > size;
        if (thread.age > IDLE_TIME && isSpare) void this.#stop(thread);
        continue;
      }
      if (thread.age > heldAfter || thread.age < 0) this.#recallQueue(thread);
      if (thread.age > slowAfter) this.#slowTables.add(job.table);
      if (thread.age > timeLimit)
        void this.#stop(thread, new TooSlow(`It took over ${timeLimit / 1000} seconds`));
      else if (thread.age > slowAfter && !thread.isSlow) this.#demote(thread);
    }
    this.#dispatch();
    for (const isSlow of [false, true]) {
      if (this.#nextFor(isSlow) < 0) continue;
      const lane = this.#lane(isSlow);
      const isHeld = lane.every(({ jobs, age }) => jobs.length > 0 && age > 2 * heldAfter);
      const most = isSlow ? SLOW_THREADS : size + SPARE_THREADS;
      if ((isHeld && lane.length < most) || (!isSlow && lane.length < size)) this.#start(isSlow);
    }
  }

  #demote(thread: Thread): void {
    const idle = this.#lane(true).find(({ jobs, isReady }) => isReady && jobs.length === 0);
    if (idle) void this.#stop(idle);
    if (this.#lane(true).length >= 2 * SLOW_THREADS) {
      void this.#stop(thread, new TooSlow('It was slow, and too many others are'));
    } else {
      thread.isSlow = true;
      this.#renice(thread);
    }
    this.warm();
  }

  #renice({ systemId, isSlow }: Thread): void {
    lowerPriority(systemId, isSlow ? SLOW_NICENESS : this.#settings.niceness);
  }

  #start(isSlow: boolean): void {
    const { file, workerData } = this.#settings;
    // The parent's flags, such as --input-type, may not suit a worker.
    const worker = new Worker(file, {
      workerData,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 16 },
    });
    const thread: Thread = { worker, isSlow, isReady: false, jobs: [], age: 0 };
    this.#threads.add(thread);
    worker
      .on('message', (message: ThreadMessage) => this.#threads.has(thread) && this.#hear(thread, message))
      .on('error', (error) => this.#stop(thread, error))
      .on('exit', (code) => this.#stop(thread, new Error(`The thread ended with code ${code}`)));
  }

  #hear(thread: Thread, message: ThreadMessage): void {
    if (message.kind === 'ready') thread.isReady = true;
    else if (message.kind === 'started') {
      thread.systemId = message.systemId;
      this.#renice(thread);
    } else if (message.kind === 'done' || message.kind === 'failed') {
      const job = thread.jobs.shift()!;
      if (thread.age < this.#settings.slowAfter / 2) this.#slowTables.delete(job.table);
      // It goes to the back, so that every thread has its code compiled when another is held up.
      this.#threads.delete(thread);
      this.#threads.add(thread);
      if (this.#release(thread, job)) {
        if (message.kind === 'done') job.resolve(message.result);
        else job.reject(Object.assign(new Error(), message.error));
      }
    }
    thread.age = message.kind === 'loading' ? -LOADING_TIME : 0;
    this.#dispatch();
  }

  async #stop(thread: Thread, reason = new Error('The thread was stopped')): Promise<void> {
    if (!this.#threads.delete(thread)) return;
    const [job] = thread.jobs;
    this.#recallQueue(thread);
    if (job && this.#release(thread, job)) job.reject(reason);
    // One that could not even start fails a waiting task, or threads would be started for ever.
    if (!thread.isReady) this.#waiting.shift()?.reject(reason);
    this.#dispatch();
    await thread.worker.terminate();
  }
}
