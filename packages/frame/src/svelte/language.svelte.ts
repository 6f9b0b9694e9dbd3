import type { Voice } from '@parlour/core';
import { getHost, provideHost } from '@parlour/core/internal/svelte';
import { languagesOf, loadLanguage } from '@parlour/frame';
import { getContext, setContext, untrack } from 'svelte';
import { getPreferences } from './preferences.svelte.js';

interface Asked extends Pick<Voice, 'phrases' | 'locale'> {
  readonly plugins: Parameters<typeof languagesOf>[0];
}

const CONTEXT = Symbol('language');
const baseOf = (tag: string): string => tag.split('-')[0]!.toLowerCase();

/** The first of the browser's languages that is on offer, in that region's form if there is one. */
function browsersChoice(offered: readonly string[]): string {
  const found = (globalThis.navigator?.languages ?? []).flatMap((wanted) => [
    ...offered.filter((tag) => tag.toLowerCase() === wanted.toLowerCase()),
    ...offered.filter((tag) => baseOf(tag) === baseOf(wanted)).sort(),
  ]);
  return found[0] ?? 'en';
}

/** The language of a site or of a game: the host's, or else the player's choice, or else the browser's. */
export class Language {
  readonly #asked: () => Asked;
  readonly #outer = getHost();
  readonly #preferences = getPreferences();
  #loaded = $state.raw<Pick<Voice, 'locale' | 'translate'>>();
  readonly offered: readonly string[];
  readonly #wanted: string;
  readonly #needsNothing: boolean;

  /** Make it as a component starts. All that is inside the component then speaks it. */
  constructor(asked: () => Asked) {
    this.#asked = asked;
    this.offered = $derived([...new Set(['en', ...languagesOf(asked().plugins)])]); // eslint-disable-line svelte/prefer-svelte-reactivity -- never changed
    this.#wanted = $derived.by(() => {
      const { locale, phrases } = asked();
      if (locale || phrases) return locale || 'en';
      return this.offered.includes(this.chosen) ? this.chosen : browsersChoice(this.offered);
    });
    this.#needsNothing = $derived(
      !languagesOf(asked().plugins).some((tag) => baseOf(tag) === baseOf(this.#wanted)),
    );
    if (!untrack(() => this.#isInherited)) setContext(CONTEXT, this);
    const voice = (): Voice => this.voice;
    provideHost({
      get voice() {
        return voice();
      },
    });
    $effect(() => (this.#isInherited ? undefined : this.#load(this.#wanted, asked().plugins)));
  }

  /** False until the first language has come. A later one takes over when it is there. */
  get isReady(): boolean {
    return this.#isInherited || this.#loaded !== undefined || this.#needsNothing;
  }

  /** Whether the player may choose. */
  get isFree(): boolean {
    const { locale, phrases } = this.#asked();
    return !locale && !phrases && this.#preferences !== undefined;
  }

  /** Empty for the browser's. */
  get chosen(): string {
    return this.#preferences?.values.language ?? '';
  }

  get tag(): string {
    return this.voice.locale ?? 'en';
  }

  get voice(): Voice {
    if (this.#isInherited) return this.#outer.voice!;
    return {
      ...(this.#needsNothing ? { locale: this.#wanted } : this.#loaded),
      phrases: this.#asked().phrases,
    };
  }

  choose(tag: string): void {
    this.#preferences?.choose('language', tag);
  }

  get #isInherited(): boolean {
    const { locale, phrases } = this.#asked();
    return !locale && !phrases && 'voice' in this.#outer;
  }

  #load(locale: string, plugins: Asked['plugins']): () => void {
    let isWanted = true;
    const take = (loaded: Pick<Voice, 'locale' | 'translate'>): void =>
      void (isWanted && (this.#loaded = loaded));
    if (this.#needsNothing) take({ locale });
    else
      loadLanguage(locale, plugins).then(
        (translate) => take({ locale, translate }),
        (error) => (reportError(error), take({ locale: 'en' })),
      );
    return () => (isWanted = false);
  }
}

export const getLanguage = (): Language | undefined => getContext(CONTEXT);
