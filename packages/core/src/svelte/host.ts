import { createSay, type Phrases, type Say } from '@parlour/core';
import { getContext, setContext } from 'svelte';

/** What a host tells every component inside it. */
export interface Host {
  readonly say: Say;
  /** True for a board that opens in the middle of a match, whose cards should not be dealt in. */
  readonly isUnderWay?: boolean;
}

// Text, so that two copies of this package agree on it.
export const HOST = 'parlour:host';

export function provideHost(host: Host): void {
  setContext(HOST, host);
}

export const getHost = (): Host => getContext<Host | undefined>(HOST) ?? { say: createSay() };

/** Speaks as the host does, with these phrases wherever it has replaced none. Call it as a component starts. */
export function useSay(defaults?: Phrases): Say {
  const host = getHost();
  return (words, values, phrases = defaults) => host.say(words, values, phrases);
}
