import type { Shelf } from '@parlour/core';

let hasAsked = false;

/** Asks the browser not to clear this site's storage when space runs low. Some ask the user, so it waits for one. */
export function askToKeep(): void {
  if (hasAsked || navigator.userActivation?.hasBeenActive === false) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** A shelf for work. What does not fit on it stays in memory, so that it can still be opened and downloaded. */
export function keeping(shelf: Shelf | undefined): Required<Shelf> {
  const unstored = new Map<string, string>();
  return {
    get: (key) => unstored.get(key) ?? shelf?.get(key),
    set(key, text) {
      if (shelf) askToKeep();
      const isStored = shelf?.set(key, text) ?? false;
      if (isStored) unstored.delete(key);
      else unstored.set(key, text);
      return isStored;
    },
    remove(key) {
      unstored.delete(key);
      shelf?.remove(key);
    },
    watch: (listener) => shelf?.watch?.(listener) ?? (() => {}),
  };
}
