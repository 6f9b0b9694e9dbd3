// A line's checksum covers its table and its place, so a sound one can be trusted wherever it is found.
import { createReadStream, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { withCopy } from './copy.js';
import { hasLevelFiles, reachableLevelLines } from './level-folder.js';
import { readLine, writeLine } from './log.js';
import { Damage, type Log, type PlacedLine } from './store.js';
import { TableFile } from './table-file.js';

export interface SalvagedLog extends Log {
  /** Sound lines beyond a lost one, by index. They can't be replayed without it. */
  readonly stranded?: Readonly<Record<number, string>>;
}

const CHUNK = 2 ** 24;
const OVERLAP = 2 ** 16;
// SQLite stores the id, the index as a big-endian number, and the line side by side. LevelDB has the first two
// as a key, and then the line's length.
const SQLITE_HEAD = /(?<table>[0-9a-f]{24})(?<index>[^]{0,3}?)(?=[0-9a-f]{8}\{"kind":)/g;
const LEVEL_HEAD = /log\/(?<table>[0-9a-f]{24})\/(?<index>\d{9})[^]{1,3}?(?=[0-9a-f]{8}\{"kind":)/g;
/** What LevelDB puts in the middle of a record that crosses into the next block of its journal. */
const LEVEL_SEAM = /[^]{6}[\x03\x04]/g; // eslint-disable-line no-control-regex -- it matches bytes
const JSON_PARTS = /"(?:[^"\\]|\\.)*"|[{}]/g;

/** The line that starts here, in bytes that were read as Latin-1. */
function lineAt(bytes: string, start: number): string {
  const rest = bytes.slice(start, start + OVERLAP);
  let depth = 0;
  for (const { 0: part, index } of rest.matchAll(JSON_PARTS)) {
    if (part === '{') depth++;
    if (part === '}' && --depth === 0) return Buffer.from(rest.slice(0, index + 1), 'latin1').toString();
  }
  return '';
}

function* linesInSqlite(bytes: string): Generator<PlacedLine> {
  const heads = new RegExp(SQLITE_HEAD);
  for (let head; (head = heads.exec(bytes));) {
    const { table, index } = head.groups!;
    const line = lineAt(bytes, head.index + head[0].length);
    // The numbers 0 and 1 take no bytes.
    for (const number of index ? [Buffer.from(index, 'latin1').readUIntBE(0, index.length)] : [0, 1])
      yield [table!, number, line];
    // The bytes on either side of the id may look like a part of it.
    heads.lastIndex = head.index + 1;
  }
}

function* linesInJournal(raw: string): Generator<PlacedLine> {
  for (const bytes of [raw, raw.replace(LEVEL_SEAM, '')]) {
    for (const head of bytes.matchAll(LEVEL_HEAD))
      yield [head.groups!.table!, Number(head.groups!.index), lineAt(bytes, head.index + head[0].length)];
  }
}

/** All that may be a line in a folder: what its database can still reach, and what its raw bytes hold. */
export async function* linesInFolder(folder: string): AsyncGenerator<PlacedLine> {
  if (hasLevelFiles(folder)) yield* await reachableLevelLines(folder);
  yield* await withCopy(folder, /^tables\.sqlite(-journal)?$/, (copy) => {
    try {
      return [...new TableFile(copy).reachableLines()];
    } catch {
      return [];
    }
  });
  for (const name of readdirSync(folder)) {
    const linesIn = name.startsWith('tables.sqlite')
      ? linesInSqlite
      : /^\d+\.log$/.test(name) && linesInJournal;
    if (!linesIn) continue;
    let bytes = '';
    for await (const chunk of createReadStream(join(folder, name), {
      encoding: 'latin1',
      highWaterMark: CHUNK,
    }))
      yield* linesIn((bytes = bytes.slice(-OVERLAP) + chunk));
  }
}

/** Puts the sound lines together as logs. Of two for one place, the first counts. */
export async function salvage(candidates: AsyncIterable<PlacedLine>): Promise<SalvagedLog[]> {
  const tables = new Map<string, Map<number, string>>();
  for await (const [table, index, line] of candidates) {
    if (tables.get(table)?.has(index)) continue;
    try {
      const sound = writeLine(table, index, readLine(table, index, line));
      tables.set(table, (tables.get(table) ?? new Map()).set(index, sound));
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
    }
  }
  return [...tables].map(([table, found]) => {
    const lines: string[] = [];
    while (found.has(lines.length)) lines.push(found.get(lines.length)!);
    const stranded = [...found].filter(([index]) => index > lines.length);
    return { table, lines, ...(stranded.length > 0 && { stranded: Object.fromEntries(stranded) }) };
  });
}
