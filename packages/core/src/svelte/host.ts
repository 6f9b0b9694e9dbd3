import { createSay, type Phrases, type Say, type Voice } from '@parlour/core';
import { getContext, setContext } from 'svelte';

/** What a host tells every component inside it. */
export interface Host {
  readonly say: Say;
  /** The host's own phrases and language, for a tool that opens games of its own. */
  readonly voice?: Voice;
  /** False lets both halves of a double tap count. */
  readonly guardsTaps?: boolean;
  /** True for a board that opens in the middle of a match, whose cards should not be dealt in. */
  readonly isUnderWay?: boolean;
}

// Text, so that two copies of this package agree on it.
export const HOST = 'parlour:host';

/** What is left out stays as an outer host has it. Getters stay live. */
export function provideHost(host: Partial<Host>): void {
  setContext(HOST, Object.create(getHost(), Object.getOwnPropertyDescriptors(host)));
}

export const getHost = (): Host => getContext<Host | undefined>(HOST) ?? { say: createSay() };

/** Speaks as the host does, with these phrases wherever it has replaced none. Call it as a component starts. */
export function useSay(defaults?: Phrases): Say {
  const host = getHost();
  return (words, values, phrases = defaults) => host.say(words, values, phrases);
}
