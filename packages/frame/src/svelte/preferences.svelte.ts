import type { Plugin, Shelf, ThemeEntry } from '@parlour/core';
import { provideHost } from '@parlour/core/internal/svelte';
import { getContext, setContext } from 'svelte';

type Key = 'language' | 'scheme' | 'cards' | 'pace' | 'sound' | 'taps' | 'developer';
const CONTEXT = Symbol('preferences');

/** The player's choices for all games. Empty text is the default of each. */
export class Preferences {
  /** False inside somebody else's page, which chooses between light and dark for itself. */
  readonly ownsPage: boolean;
  readonly #plugins: () => readonly Plugin[];
  readonly #shelf: Shelf;
  readonly values: Record<Key, string>;

  constructor(plugins: () => readonly Plugin[], shelf: Shelf, ownsPage = true) {
    this.ownsPage = ownsPage;
    this.#plugins = plugins;
    this.#shelf = shelf;
    const stored = (key: Key): string => shelf.get(key) ?? '';
    this.values = $state({
      language: stored('language'),
      scheme: stored('scheme'),
      cards: stored('cards'),
      pace: stored('pace'),
      sound: stored('sound'),
      taps: stored('taps'),
      developer: stored('developer'),
    });
    setContext(CONTEXT, this);
    const { values } = this;
    provideHost({
      get guardsTaps() {
        return values.taps === '';
      },
    });
  }

  get plugins(): readonly Plugin[] {
    return this.#plugins();
  }

  get themes(): ThemeEntry[] {
    return this.#plugins().flatMap((plugin) => plugin.themes ?? []);
  }

  choose(key: Key, value: string): void {
    this.values[key] = value;
    this.#shelf.set(key, value);
  }

  get style(): string {
    const variables = this.themes.find(({ id }) => id === this.values.cards)?.variables ?? {};
    return Object.entries(variables)
      .map(([name, value]) => `${name}:${value}`)
      .join(';');
  }
}

/** Undefined for a frame that stands alone, outside `Parlour`. */
export const getPreferences = (): Preferences | undefined => getContext(CONTEXT);
