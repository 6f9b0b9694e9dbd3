// The replayer's file is far too large for a shelf, so it is kept in IndexedDB.
import { createStore, del, get, set, type UseStore } from 'idb-keyval';

let store: UseStore | undefined;
const files = (): UseStore => (store ??= createStore('parlour-poker', 'files'));

export const keptFile = async (): Promise<File | undefined> => get('replayer', files());
export const forgetFile = async (): Promise<void> => del('replayer', files());

/** Its bytes are copied, since a file on disk can't be read again once the poker room has added to it. */
export async function keepFile(file: File): Promise<void> {
  await set('replayer', new File([await file.arrayBuffer()], file.name), files());
}
