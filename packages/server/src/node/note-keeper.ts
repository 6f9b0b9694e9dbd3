import { LISTING_TIME } from './directory.js';
import type { Note, Store } from './store.js';

const LAZY_GAP = 5000;

/** Keeps an open table's note up to date in the store. */
export class NoteKeeper {
  readonly #store: Store;
  readonly #write: () => Note;
  #stored = '';
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStopped = false;

  constructor(store: Store, write: () => Note) {
    [this.#store, this.#write] = [store, write];
  }

  /** For a change that nobody is looking for in the lobby, such as a move with all the players at the table. */
  soon(gap = LAZY_GAP): void {
    if (!this.#isStopped)
      this.#timer ??= setTimeout(() => ((this.#stored = ''), void this.now()), gap).unref();
  }

  async now(): Promise<void> {
    const note = this.#write();
    const mark = `${note.listedUntil > 0} ${note.listedUntil > Date.now() + LISTING_TIME} ${note.text}`;
    if (mark === this.#stored || this.#isStopped) return;
    clearTimeout(this.#timer);
    [this.#stored, this.#timer] = [mark, undefined];
    try {
      await this.#store.note(note);
      if (note.listedUntil > 0) this.soon(LISTING_TIME / 3);
    } catch {
      this.soon();
    }
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#isStopped = true;
  }
}
