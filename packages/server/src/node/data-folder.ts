import Database from 'libsql';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { hasLevelFiles, readLevelLogs, retireLevelFiles } from './level-folder.js';
import { Damage, damagedStore } from './store.js';
import { TableFile } from './table-file.js';

export interface DataFolder {
  readonly file: TableFile;
  /** Where an earlier release's files now are, if they were migrated just now. */
  readonly retired: string | undefined;
  close(): void;
}

/** The system drops SQLite's lock when a process dies. Earlier releases lock the same file, so they count too. */
function lock(folder: string): Database.Database {
  const db = new Database(join(folder, 'LOCK'));
  try {
    db.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return db;
  } catch (cause) {
    db.close();
    if ((cause as { code?: string }).code !== 'SQLITE_BUSY') throw cause;
    throw new Error('another server is using it; give this one its own --data, or use --redis', { cause });
  }
}

/** Takes a folder for writing: makes its store or checks it, and migrates what an earlier release left there. */
export async function openDataFolder(folder: string): Promise<DataFolder> {
  let held: Database.Database | undefined;
  try {
    // The logs hold the seeds of running matches.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    held = lock(folder);
    const earlier = hasLevelFiles(folder) ? await readLevelLogs(folder) : undefined;
    if (!TableFile.existsIn(folder)) TableFile.create(folder);
    const file = new TableFile(folder);
    file.verify();
    file.prepareNotes();
    if (earlier) file.merge(earlier);
    return { file, retired: earlier && retireLevelFiles(folder), close: () => (file.close(), held!.close()) };
  } catch (cause) {
    held?.close();
    if (cause instanceof Damage) throw damagedStore(folder, cause);
    throw new Error(`The store in ${folder} can't be opened: ${(cause as Error).message}`, { cause });
  }
}
