import type { Shelf } from '@parlour/core';

/** A shelf that forgets everything on a reload. */
export function memoryShelf(): Shelf {
  const texts = new Map<string, string>();
  return {
    get: (key) => texts.get(key),
    set: (key, text) => !!texts.set(key, text),
    remove: (key) => texts.delete(key),
  };
}
