import type { Plugin } from '@parlour/core';
import { defineElement } from '@parlour/core/internal/svelte';
import theme from '@parlour/core/theme.css?inline';
import { SvelteSet } from 'svelte/reactivity';
import type { ParlourGameProperties } from './element-properties.js';
import GameElement from './GameElement.svelte';

export type { ParlourGameProperties };

/** `<parlour-game>`. It sends `change` with each `LiveSnapshot` as its `detail`, and `end` with the `Outcome`. */
export type ParlourGameElement = HTMLElement & ParlourGameProperties;

declare global {
  interface HTMLElementTagNameMap {
    'parlour-game': ParlourGameElement;
  }
}

const given = new SvelteSet<Plugin>();

/** Defines `<parlour-game>`, to play any game of these plugins. Each call adds its own. On a server it does nothing. */
export function defineElements(...plugins: readonly Plugin[]): void {
  for (const plugin of plugins) given.add(plugin);
  const onlyAsProperty = (): undefined => undefined;
  defineElement('parlour-game', GameElement, {
    properties: {
      game: String,
      query: String,
      locale: String,
      developer: () => true,
      plugins: onlyAsProperty,
      phrases: JSON.parse,
      botWorker: onlyAsProperty,
      storage: onlyAsProperty,
    },
    css: `${theme}:host{display:block;height:min(100dvh,680px)}`,
    defaults: (sends) => ({ given, onchange: sends('change'), onend: sends('end') }),
  });
}
