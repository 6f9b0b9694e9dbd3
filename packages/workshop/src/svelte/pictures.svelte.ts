import { askToKeep } from '@parlour/editor/drafts';
import { createStore, del, entries, set } from 'idb-keyval';
import { SvelteMap } from 'svelte/reactivity';

export interface Picture {
  readonly bytes: Uint8Array;
  /** A data URL, since a template's drawing can load no other. */
  readonly url: string;
}

const keyOf = (name: string): string => name.split(/[\\/]/).at(-1)!.toLowerCase();

function urlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result as string),
      onerror: () => reject(reader.error),
    });
    reader.readAsDataURL(blob);
  });
}

/** The designer's pictures, by file name in any case and any folder. They are kept in IndexedDB, for all drafts. */
export class Pictures {
  readonly all = new SvelteMap<string, Picture>();
  readonly #store = createStore('parlour-workshop', 'pictures-1');

  get(name: string): Picture | undefined {
    return this.all.get(keyOf(name));
  }

  async load(): Promise<void> {
    for (const [name, blob] of await entries<string, Blob>(this.#store)) await this.#show(name, blob);
  }

  /** A different picture of the same name is kept, under a name that starts with `old-`. */
  async add(file: File): Promise<void> {
    const [name, old] = [keyOf(file.name), this.get(file.name)];
    askToKeep();
    if (old && old.url !== (await urlOf(file)))
      await this.add(
        new File([old.bytes as BlobPart], `old-${name}`, { type: /^data:([^;]*)/.exec(old.url)![1]! }),
      );
    await this.#show(name, file);
    await set(name, file, this.#store);
  }

  async remove(name: string): Promise<void> {
    await del(name, this.#store);
    this.all.delete(name);
  }

  async #show(name: string, blob: Blob): Promise<void> {
    this.all.set(name, { bytes: new Uint8Array(await blob.arrayBuffer()), url: await urlOf(blob) });
  }
}
