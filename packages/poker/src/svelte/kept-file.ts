// The replayer's files are far too large for a shelf, so they are kept in IndexedDB.
import { askToKeep } from '@parlour/editor/drafts';
import { createStore, del, entries, set, update, type UseStore } from 'idb-keyval';

export interface KeptFile {
  readonly key: string;
  readonly file: File;
  readonly encoding?: string | undefined;
}

/** Earlier releases kept one bare file under this key, and read it as Windows-1252 if it was not UTF-8. */
export const FORMER_KEY = 'replayer';

/** The key of the hands that were played at Parlour's own tables. */
export const PLAYED_HERE = 'played-here';
const MOST_PLAYED = 500;

let store: UseStore | undefined;
const files = (): UseStore => (store ??= createStore('parlour-poker', 'files'));

/** The same file has the same key, so opening it again keeps it once. */
export const keyOf = ({ lastModified, size, name }: File): string => `${lastModified} ${size} ${name}`;

export async function keptFiles(): Promise<KeptFile[]> {
  const all = await entries<string, File | KeptFile>(files());
  return all.map(([key, kept]) => (kept instanceof File ? { key, file: kept } : kept));
}

export const forgetFile = async (key: string): Promise<void> => del(key, files());

/** Adds a hand, as PHH, to those that were played here. The latest comes first, and none is there twice. */
export async function keepPlayed(hand: string): Promise<void> {
  await update<KeptFile & { hands: string[] }>(
    PLAYED_HERE,
    (old) => {
      const hands = [...new Set([hand, ...(old?.hands ?? [])])].slice(0, MOST_PLAYED);
      const sections = hands.map((text, at) => `[${hands.length - at}]\n${text}\n`);
      return { key: PLAYED_HERE, hands, file: new File(sections, 'Hands played here') };
    },
    files(),
  );
}

/** Its bytes are copied, since a file on disk can't be read again once the poker room has added to it. */
export async function keepFile({ key, file, encoding }: KeptFile): Promise<void> {
  askToKeep();
  await set(key, { key, file: new File([await file.arrayBuffer()], file.name), encoding }, files());
}
