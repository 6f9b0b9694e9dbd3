import type { Shelf } from '@parlour/core';
import type { Notices } from './notices.svelte.js';

/** The part of `localStorage` that the frame uses. */
export type TextStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Storage that is gone with the page, for stories and tests. */
export function memoryStorage(): TextStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}

/** `sessionStorage`, named only when it is used. */
export const tabStorage: TextStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, text) => sessionStorage.setItem(key, text),
  removeItem: (key) => sessionStorage.removeItem(key),
};

/** A shelf of keys under `parlour:PREFIX:`. Even naming `localStorage` throws where it is blocked. */
export function shelfIn(
  storage: TextStorage | undefined,
  prefix: string,
  notices?: Notices,
): Required<Shelf> {
  function attempt<T>(work: (storage: TextStorage) => T): T | undefined {
    try {
      return work(storage ?? localStorage);
    } catch {
      return undefined;
    }
  }
  /** The key that last would not fit. Once it does, the warning is stale. */
  let refused: string | undefined;
  const start = `parlour:${prefix}:`;
  return {
    get: (key) => attempt((items) => items.getItem(start + key)) ?? undefined,
    set(key, text) {
      const stored = attempt((items) => (items.setItem(start + key, text), true)) ?? false;
      if (!stored) notices?.report('storage.full');
      else if (refused === key) notices?.withdraw('storage.full');
      if (!stored || refused === key) refused = stored ? undefined : key;
      return stored;
    },
    remove: (key) => attempt((items) => items.removeItem(start + key)),
    watch(listener) {
      const hear = ({ key }: StorageEvent): void =>
        void (key?.startsWith(start) && listener(key.slice(start.length)));
      addEventListener('storage', hear);
      return () => removeEventListener('storage', hear);
    },
  };
}

/** Anything shorter is a setting, whose latest value is the one that the player wants. */
const SHORTEST_WORK = 120;

let hasAskedToPersist = false;

/** A browser may clear a site's storage to make room, unless it is asked not to. Some ask the user in turn. */
function askToPersist(): void {
  if (hasAskedToPersist || navigator.userActivation?.hasBeenActive === false) return;
  hasAskedToPersist = true;
  // If it says no, the storage works as before.
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * A plugin's own shelf. If it writes over work that another tab stored and it has not read since,
 * that work is kept under `KEY:replaced`, and offered to the player.
 */
export function pluginShelf(storage: TextStorage | undefined, id: string, notices: Notices): Shelf {
  const shelf = shelfIn(storage, `shelf:${id}`, notices);
  const known = new Map<string, string | undefined>();
  return {
    ...shelf,
    get(key) {
      known.set(key, shelf.get(key));
      return known.get(key);
    },
    set(key, text) {
      const old = shelf.get(key) ?? '';
      if (known.has(key) && old !== known.get(key) && old !== text && old.length >= SHORTEST_WORK) {
        if (!shelf.set(`${key}:replaced`, old)) return false;
        notices.report('storage.replaced', { name: `${id}-${key.replace(/\W+/g, '-')}.txt`, text: old });
      }
      const isStored = shelf.set(key, text);
      if (isStored) known.set(key, text);
      if (!storage && text.length >= SHORTEST_WORK) askToPersist();
      return isStored;
    },
  };
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
