import { expose, proxy, wrap, type Endpoint as ComlinkEndpoint } from 'comlink';

/** What messages pass through: a web worker, or a port. It is spelt out so that Node needs no DOM types. */
export interface Endpoint {
  postMessage(message: unknown, transfer?: never): void;
  addEventListener(type: string, listener: never): void;
  removeEventListener(type: string, listener: never): void;
}

/** A running worker of any runtime. */
export interface Thread {
  readonly endpoint: Endpoint;
  readonly stop: () => unknown;
}

/** Starts a web worker, or some other thread, which tells `fail` when it breaks down. */
export type StartWorker = (fail: (error: Error) => void) => (Endpoint & { terminate(): void }) | Thread;

type Method = (...args: never[]) => unknown;
type Arguments<Member> = Member extends (...args: infer List) => unknown ? List : never;
type Answer<Member> = Member extends (...args: never[]) => infer Result ? Awaited<Result> : never;

/** The worker's side: offers the methods of `service` to a `WorkerTask`. */
export function serveTask(service: object, endpoint?: Endpoint): void {
  expose(service, endpoint as ComlinkEndpoint | undefined);
}

/** Calls the methods that a worker serves. The worker starts with the first call, and again after a stop. */
export class WorkerTask<Service> {
  readonly #start: StartWorker;
  readonly #waiting = new Set<(reason: unknown) => void>();
  #running: { readonly thread: Thread; readonly methods: Record<string, Method> } | undefined;

  constructor(start: StartWorker) {
    this.#start = start;
  }

  /**
   * Rejects if the method throws, or if the worker breaks or is stopped. Arguments are copied, but
   * a function stays here and the worker may call it, which is how it reports progress.
   */
  call<Name extends keyof Service & string>(
    name: Name,
    ...args: Arguments<Service[Name]>
  ): Promise<Answer<Service[Name]>> {
    return new Promise((resolve, reject) => {
      const { methods } = (this.#running ??= this.#launch());
      const sent = args.map((value) => (typeof value === 'function' ? proxy(value) : value));
      const answer = methods[name]!(...(sent as never[])) as Promise<Answer<Service[Name]>>;
      this.#waiting.add(reject);
      answer.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  /** Ends the worker even in mid-thought. Unfinished calls reject with `reason`, by default an `AbortError`. */
  stop(reason: unknown = new DOMException('The worker was stopped', 'AbortError')): void {
    this.#running?.thread.stop();
    this.#running = undefined;
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #launch(): { thread: Thread; methods: Record<string, Method> } {
    // A worker that was stopped may still report, and must not take its successor down.
    const fail = (error: Error): void => {
      if (this.#running?.thread === thread) this.stop(error);
    };
    const started = this.#start((error) => queueMicrotask(() => fail(error)));
    const thread = 'endpoint' in started ? started : { endpoint: started, stop: () => started.terminate() };
    if (!('endpoint' in started)) {
      const onerror = ({ message }: { message?: string }): void =>
        fail(new Error(message || 'the worker could not be loaded'));
      started.addEventListener('error', onerror as never);
    }
    return { thread, methods: wrap(thread.endpoint as ComlinkEndpoint) as Record<string, Method> };
  }
}

/** Whether a call was rejected only because its task was stopped. */
export const wasStopped = (error: unknown): boolean => (error as Error | undefined)?.name === 'AbortError';
