import type { Endpoint } from 'comlink';
import type { MessagePort, Worker } from 'node:worker_threads';

/** A thread as Comlink wants it. Its own adapter has no entry that both `import` and `require` can load. */
export function endpointOf(port: Worker | MessagePort): Endpoint {
  const listeners = new Map<unknown, (data: unknown) => void>();
  return {
    postMessage: (message, transfer) => port.postMessage(message, transfer as never),
    addEventListener(_type, listener) {
      listeners.set(listener, (data) => (listener as (event: unknown) => void)({ data }));
      port.on('message', listeners.get(listener)!);
    },
    removeEventListener: (_type, listener) => void port.off('message', listeners.get(listener)!),
  };
}
