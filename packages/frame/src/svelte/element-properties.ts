import type { Phrases, Plugin } from '@parlour/core';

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
  /** Fixes the language. Default: the player's choice, or else the browser's; with `phrases`, `en`. */
  locale?: string;
  /** Offers the developer's panel. */
  developer?: boolean;
  /** Starts a worker that calls `serveBots`. Left out, bots think on the page's thread. */
  botWorker?: () => Worker;
  /** Default: `localStorage`. */
  storage?: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
}
