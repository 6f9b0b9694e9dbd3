import type { Shelf } from '@parlour/core';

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

const FULL =
  'This browser’s storage is full or switched off, so nothing new is being saved. What was saved is kept.';

/** A shelf of keys under `parlour:PREFIX:`. Even naming `localStorage` throws where it is blocked. */
export function shelfIn(
  storage: TextStorage | undefined,
  prefix: string,
  onfull?: (message: string) => void,
): Shelf {
  function attempt<T>(work: (storage: TextStorage) => T): T | undefined {
    try {
      return work(storage ?? localStorage);
    } catch {
      return undefined;
    }
  }
  const named = (key: string): string => `parlour:${prefix}:${key}`;
  return {
    get: (key) => attempt((items) => items.getItem(named(key))) ?? undefined,
    set(key, text) {
      const stored = attempt((items) => (items.setItem(named(key), text), true)) ?? false;
      if (!stored) onfull?.(FULL);
      return stored;
    },
    remove: (key) => attempt((items) => items.removeItem(named(key))),
  };
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
