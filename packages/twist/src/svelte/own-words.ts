// Reads a player's own word list, in a worker, since a Hunspell list takes seconds.
import { WorkerTask } from '@parlour/core/worker';
import { lettersOf, type readWords, type WordList } from '@words/twist';

// A list is stored with the match, and browsers keep about 2.5 million characters for a site.
const MAX_LIST = 1_500_000;
const MAX_FILE = 16 * 2 ** 20;

export interface OwnWords extends WordList {
  /** Set when the list was too long to store, and so has no word that is longer than this rack. */
  readonly cutTo?: number;
}

export interface Settings {
  readonly language: string;
  readonly encoding: string | undefined;
  readonly letters: number;
}

const isAffixes = ({ name }: File): boolean => /\.aff$/i.test(name);
const bytesOf = async (file: File): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, MAX_FILE + 1).arrayBuffer());
const fits = (words: readonly string[]): boolean => words.join(' ').length <= MAX_LIST;

/** Hunspell's lists are named for their language, as `de_DE.dic` is. */
export const languageIn = (files: readonly File[]): string =>
  /^([a-z]{2}|[a-z]{3}(?=[_-][A-Z]{2}))(?:[_-]\w+)*\.aff$/.exec(files.find(isAffixes)?.name ?? '')?.[1] ?? '';

export class WordReader {
  readonly #task = new WorkerTask<{ readWords: typeof readWords }>(
    () => new Worker(new URL('./words.worker.js', import.meta.url), { type: 'module' }),
  );

  /** Any reading that is still going on is stopped. */
  async read(
    files: readonly File[],
    { language, encoding, letters }: Settings,
  ): Promise<OwnWords | undefined> {
    this.stop();
    const [list, aff] = [files.find((file) => !isAffixes(file)), files.find(isAffixes)];
    if (!list) return aff && Promise.reject(new Error(`${aff.name}: choose its .dic file together with it`));
    try {
      const options = { aff: aff && (await bytesOf(aff)), language: language.trim() || undefined, encoding };
      const found = await this.#task.call('readWords', await bytesOf(list), options);
      if (fits(found.words)) return found;
      const words = found.words.filter((word) => lettersOf(word).length <= letters);
      if (fits(words)) return { ...found, words, cutTo: letters };
      throw new Error('It has too many words to save; keep to about 180,000, or play with fewer letters');
    } catch (cause) {
      const { name, message } = cause as Error;
      throw Object.assign(new Error(`${list.name}: ${message}`, { cause }), { name });
    }
  }

  stop(): void {
    this.#task.stop();
  }
}
