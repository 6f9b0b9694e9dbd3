import type { Phrases, Plugin } from '@parlour/core';
import { defineElement } from '@parlour/core/internal/svelte';
import theme from '@parlour/core/theme.css?inline';
import { SvelteSet } from 'svelte/reactivity';
import GameElement from './GameElement.svelte';

/** What a page can set on `<parlour-game>`. `game`, `query`, `locale` and `developer` are attributes too. */
export interface ParlourGameProperties {
  /** Default: those given to `defineElements`. */
  plugins?: Plugin | readonly Plugin[];
  /** The id of a game. Default: the first. */
  game?: string;
  /** A deal to open in place of the stored match, such as `seed=abc&seats=3`. */
  query?: string;
  /** Words in place of those of the frame, the table, the cards and the game. */
  phrases?: Phrases;
  /** The language of `phrases`. Default `en`. */
  locale?: string;
  /** Offers the developer's panel. */
  developer?: boolean;
  /** Starts a worker that calls `serveBots`. Left out, bots think on the page's thread. */
  botWorker?: () => Worker;
  /** Default: `localStorage`. */
  storage?: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
}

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
