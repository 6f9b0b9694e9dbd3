import { createSay, type Mountable } from '@parlour/core';
import { mount, unmount, type Component } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { HOST, type Host } from './host.js';

/** Wraps a Svelte component so that a page with another copy of Svelte, or with none, can show it. */
export function mountable<Props extends object>(component: Component<Props>): Mountable<Props> {
  return {
    mount(target, first) {
      // Each prop is a signal of its own, and is not wrapped in a proxy.
      const values = new SvelteMap<string | symbol, unknown>(Object.entries(first));
      const props = new Proxy({} as Props & Partial<Host> & { position?: number }, {
        get: (_, key) => values.get(key),
        has: (_, key) => values.has(key),
        ownKeys: () => [...values.keys()],
        getOwnPropertyDescriptor: (_, key) =>
          values.has(key) ? { enumerable: true, configurable: true, value: values.get(key) } : undefined,
      });
      const host: Host = {
        say: (...words) => (props.say ?? createSay())(...words),
        isUnderWay: Boolean(props.position),
      };
      const mounted = mount(component, { target, props, context: new Map([[HOST, host]]) });
      return {
        update: (next) => Object.entries(next).forEach(([key, value]) => values.set(key, value)),
        destroy: () => void unmount(mounted),
      };
    },
  };
}
