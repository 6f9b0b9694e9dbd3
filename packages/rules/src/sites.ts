// V8 learns one name at each `object[name]` in the source, and is several times slower once it has seen two. Generated
// code has a site for each read; without `eval`, the names are dealt out among these. Names that share one are only slower.
import type { Bag } from './members.js';

const SITES = 16;

/** A member's name, and the site at which it is read. */
export interface Key {
  readonly name: string;
  readonly site: number;
}

const keys = /* @__PURE__ */ new Map<string, Key>();

export function keyOf(text: string): Key {
  let key = keys.get(text);
  if (key === undefined) {
    if (keys.size >= 4096) keys.clear();
    // A slice of the source is a slow key; one that has been a property's name is a fast one.
    keys.set(text, (key = { name: Object.keys({ [text]: 0 })[0]!, site: keys.size % SITES }));
  }
  return key;
}

// prettier-ignore
export function load(object: Bag, name: string, site: number): unknown {
  switch (site) {
    case 0: return object[name];
    case 1: return object[name];
    case 2: return object[name];
    case 3: return object[name];
    case 4: return object[name];
    case 5: return object[name];
    case 6: return object[name];
    case 7: return object[name];
    case 8: return object[name];
    case 9: return object[name];
    case 10: return object[name];
    case 11: return object[name];
    case 12: return object[name];
    case 13: return object[name];
    case 14: return object[name];
    default: return object[name];
  }
}
