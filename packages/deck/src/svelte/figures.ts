import { SvelteMap } from 'svelte/reactivity';
import { loaders } from './generated/figures.js';

export interface Figure {
  /** SVG centred on the origin: the upper half of a court figure, or the whole joker. */
  readonly markup: string;
  readonly pipOnRight: boolean;
}

const loaded = new SvelteMap<string, Figure>();
const requested = new Set<string>();

export const hasFigure = (name: string): boolean => Object.hasOwn(loaders, name);

/** The figure, or undefined until it arrives. Each is about 12 kB, so it is fetched when first asked for. */
export function figureOf(name: string): Figure | undefined {
  if (hasFigure(name) && !requested.has(name)) {
    requested.add(name);
    loaders[name]!().then(
      (module) => loaded.set(name, module.default),
      // The card is still readable without its figure, and the next one shown tries again.
      () => requested.delete(name),
    );
  }
  return loaded.get(name);
}
