// Earlier releases kept their tables in a LevelDB. It rewrites whatever it opens, so only a copy is ever opened.
import type { ClassicLevel } from 'classic-level';
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { withCopy } from './copy.js';
import { missingLine, withChecksums } from './log.js';
import { Damage, type Log, type PlacedLine } from './store.js';

const DATA_FILE = /^(\d+\.(log|ldb)|CURRENT|WRITES)$/;
const LEVEL_FILE = /^(\d+\.(log|ldb)|CURRENT|WRITES|MANIFEST-\d+|LOG(\.old)?)$/;
const LINE_KEY = /^log\/(.+)\/(\d{9})$/;

export const hasLevelFiles = (folder: string): boolean =>
  existsSync(folder) && readdirSync(folder).some((name) => DATA_FILE.test(name));

async function withLevel<Result>(
  folder: string,
  shouldRepair: boolean,
  read: (db: ClassicLevel, copy: string) => Promise<Result>,
): Promise<Result> {
  const { ClassicLevel } = await import('classic-level');
  return withCopy(folder, LEVEL_FILE, async (copy) => {
    if (shouldRepair) await ClassicLevel.repair(copy);
    else if (!existsSync(join(copy, 'CURRENT'))) throw new Damage('CURRENT is missing');
    const db = new ClassicLevel(copy, { createIfMissing: false });
    try {
      await db.open();
      return await read(db, copy);
    } catch (error) {
      const { message, code } = ((error as Error).cause ?? error) as Error & { code?: string };
      const isDamage = code === 'LEVEL_CORRUPTION' || /No such file|Invalid argument/.test(message);
      throw isDamage ? new Damage(message.replaceAll(join(copy, '/'), '')) : error;
    } finally {
      await db.close();
    }
  });
}

/** LevelDB skips what it can't read of its journal, and says so only in its own log. */
async function checkJournal(db: ClassicLevel, copy: string): Promise<void> {
  const skipped = /(\d+\.log): dropping/.exec(readFileSync(join(copy, 'LOG'), 'utf8'));
  if (skipped) throw new Damage(`${skipped[1]} has a bad record`);
  if (!existsSync(join(copy, 'WRITES'))) return;
  // The server noted how many writes it had promised. LevelDB shows its own count as the number of a new key.
  await db.put('~', '');
  await db.compactRange('~', '~');
  const writes = Number(/'~' @ (\d+)/.exec(db.getProperty('leveldb.sstables'))![1]) - 1;
  const lost = Number(readFileSync(join(copy, 'WRITES'), 'utf8')) - writes;
  if (lost > 0) throw new Damage(`its journal is cut short: the last ${lost} writes are gone`);
}

/** Every table, with the time of its last change. Throws `Damage`. */
export function readLevelLogs(folder: string): Promise<(Log & { touched: number })[]> {
  return withLevel(folder, false, async (db, copy) => {
    const [logs, times] = [new Map<string, string[]>(), new Map<string, number>()];
    for await (const [key, value] of db.iterator()) {
      const [, table, index] = LINE_KEY.exec(key) ?? [];
      if (table) {
        const lines = logs.get(table) ?? logs.set(table, []).get(table)!;
        if (Number(index) !== lines.length) throw missingLine(table, lines.length);
        lines.push(value);
      } else if (key.startsWith('touched/')) times.set(key.slice('touched/'.length), Number(value));
      else throw new Damage('it has a key that no release wrote');
    }
    await checkJournal(db, copy);
    return [...logs].map(([table, lines]) => ({
      table,
      lines: withChecksums(table, lines),
      touched: times.get(table) || Date.now(),
    }));
  });
}

/** Each line that LevelDB can still reach, unchecked. */
export async function reachableLevelLines(folder: string): Promise<PlacedLine[]> {
  const lines: PlacedLine[] = [];
  await withLevel(folder, true, async (db) => {
    for await (const [key, value] of db.iterator()) {
      const [, table, index] = LINE_KEY.exec(key) ?? [];
      if (table) lines.push([table, Number(index), value]);
    }
  }).catch((error) => (error instanceof Damage ? undefined : Promise.reject(error)));
  return lines;
}

/** Moves the files into a folder of their own, so that they are migrated only once. Gives its path. */
export function retireLevelFiles(folder: string): string {
  const retired = mkdtempSync(join(folder, 'leveldb-'));
  for (const name of readdirSync(folder).filter((one) => LEVEL_FILE.test(one)))
    renameSync(join(folder, name), join(retired, name));
  return retired;
}
