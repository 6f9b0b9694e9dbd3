import { copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Works on a private copy of the folder's files whose names match, and then removes it. */
export async function withCopy<Result>(
  folder: string,
  names: RegExp,
  work: (copy: string) => Result | Promise<Result>,
): Promise<Result> {
  const copy = mkdtempSync(join(tmpdir(), 'parlour-copy-'));
  try {
    // Backwards, what counts or names other files comes before them, so that they are no older than it.
    for (const name of readdirSync(folder).sort().reverse())
      if (names.test(name)) copyFileSync(join(folder, name), join(copy, name));
    return await work(copy);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
