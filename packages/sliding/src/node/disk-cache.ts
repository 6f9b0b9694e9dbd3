import envPaths from 'env-paths';
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TableCache } from '../solve.js';

/** Keeps tables as files. The folder defaults to `SLIDING_CACHE`, or else the user's own folder for caches. */
export function diskCache(
  folder = process.env.SLIDING_CACHE || envPaths('parlour-sliding', { suffix: '' }).cache,
): TableCache {
  return {
    get: (key) => readFile(join(folder, key)),
    async set(key, bytes) {
      // Written aside and renamed, so that another process never reads half a file.
      const draft = join(folder, `${key}.${randomUUID()}`);
      await mkdir(folder, { recursive: true });
      await writeFile(draft, bytes)
        .then(() => rename(draft, join(folder, key)))
        .finally(() => rm(draft, { force: true }));
    },
  };
}
