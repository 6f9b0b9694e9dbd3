import { parentPort, Worker, type MessagePort } from 'node:worker_threads';
import type { Endpoint, StartWorker } from '../worker.js';

type Listener = (event: { data: unknown }) => void;

// Comlink's own adapter has no entry that both `import` and `require` can load.
function endpointOf(port: Worker | MessagePort): Endpoint {
  const listeners = new Map<Listener, (data: unknown) => void>();
  return {
    postMessage: (message, transfer) => port.postMessage(message, transfer),
    addEventListener(_type, listener: Listener) {
      listeners.set(listener, (data) => listener({ data }));
      port.on('message', listeners.get(listener)!);
    },
    removeEventListener(_type, listener: Listener) {
      port.off('message', listeners.get(listener)!);
      listeners.delete(listener);
    },
  };
}

/** For a `WorkerTask`: runs `file` on one of Node's worker threads. */
export function nodeThread(file: string | URL, workerData?: unknown): StartWorker {
  return (fail) => {
    // The parent's flags, such as --input-type, may not suit a worker.
    const worker = new Worker(file, { workerData, execArgv: [] })
      .on('error', fail)
      .on('exit', (code) => fail(new Error(`the worker ended with code ${code}`)));
    return { endpoint: endpointOf(worker), stop: () => worker.terminate() };
  };
}

/** For `serveTask`, inside such a thread. */
export const parentEndpoint = (): Endpoint => endpointOf(parentPort!);
