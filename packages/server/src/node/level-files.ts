// Reads a LevelDB's files without opening it. LevelDB itself skips a damaged record, checks no block, starts
// afresh where there is no CURRENT, and deletes the evidence; and its Node binding has no way to say otherwise.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Damage } from './store.js';

/** Our own file beside LevelDB's: at least this many writes were promised. It shows a journal that was cut short. */
export const WRITES_FILE = 'WRITES';

const BLOCK = 32_768;
const RECORD_HEADER = 7;
const [FULL, FIRST, LAST] = [1, 2, 4];
const TABLE_FOOTER = 48;
const TABLE_MAGIC = '57fb808b247547db';

let crcTable: Int32Array | undefined;

/** Each place after `start` at which the bytes so far have the masked CRC-32C that `expected` gives for it. */
function* checkedEnds(
  bytes: Buffer,
  start: number,
  end: number,
  expected: (at: number) => number,
): Generator<number> {
  crcTable ??= Int32Array.from({ length: 256 }, (_, crc) => {
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
    return crc;
  });
  for (let at = start, crc = -1; at < end;) {
    crc = crcTable[(crc ^ bytes[at++]!) & 255]! ^ (crc >>> 8);
    if ((((~crc >>> 15) | (~crc << 17)) + 0xa282ead8) >>> 0 === expected(at)) yield at;
  }
}

function readerOf(bytes: Buffer): { number(): number; skipText(): void; isDone(): boolean } {
  let at = 0;
  function number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = bytes[at++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }
  return { number, skipText: () => void (at = number() + at), isDone: () => at >= bytes.length };
}

/** The records of a journal or a manifest. A crash may leave the last one unfinished, which is no damage. */
function* recordsIn(name: string, bytes: Buffer): Generator<Buffer> {
  let parts: Buffer[] = [];
  for (let at = 0; at + RECORD_HEADER <= bytes.length;) {
    const room = BLOCK - (at % BLOCK);
    if (room < RECORD_HEADER) {
      at += room;
      continue;
    }
    const [crc, length, type] = [bytes.readUInt32LE(at), bytes.readUInt16LE(at + 4), bytes[at + 6]];
    const end = at + RECORD_HEADER + length;
    const ends = [...checkedEnds(bytes, at + 6, Math.min(end, bytes.length), () => crc)];
    if (!ends.includes(end)) {
      const isUnfinished = end > bytes.length && end - at <= room && ends.length === 0;
      if (isUnfinished || bytes.subarray(at).every((byte) => byte === 0)) return;
      throw new Damage(`${name} has a bad record at byte ${at}`);
    }
    if (type === FULL || type === FIRST) parts = [];
    parts.push(bytes.subarray(at + RECORD_HEADER, end));
    if (type === FULL || type === LAST) yield Buffer.concat(parts);
    at = end;
  }
}

/** Blocks lie end to end, each followed by its checksum, so they can be found without unpacking the index. */
function checkTable(name: string, bytes: Buffer): void {
  const footer = bytes.length - TABLE_FOOTER;
  const starts = [0];
  // A checksum can match by chance, so a search that leads nowhere takes up the one before it again.
  const searches: Generator<number>[] = [];
  let furthest = 0;
  while (starts.length > 0 && starts.at(-1) !== footer) {
    const search = (searches[starts.length - 1] ??= checkedEnds(bytes, starts.at(-1)!, footer - 4, (at) =>
      bytes[at - 1]! < 2 ? bytes.readUInt32LE(at) : -1,
    ));
    const { value } = search.next();
    if (value !== undefined) furthest = Math.max(furthest, starts[starts.push(value + 4) - 1]!);
    else if (furthest - starts.pop()! > 4 * BLOCK) starts.length = 0;
    searches.length = Math.min(searches.length, starts.length);
  }
  if (starts.length === 0) throw new Damage(`${name} has a bad block at byte ${furthest}`);

  const handles = readerOf(bytes.subarray(footer));
  const isBlock = (start: number, size: number): boolean =>
    starts.includes(start) && starts.includes(start + size + 5);
  const isWhole = [0, 1].every(() => isBlock(handles.number(), handles.number()));
  if (!isWhole || bytes.subarray(-8).toString('hex') !== TABLE_MAGIC)
    throw new Damage(`${name} has a bad footer`);
}

function readManifest(
  name: string,
  bytes: Buffer,
): { journal: number; writes: number; tables: Map<number, number> } {
  const tables = new Map<number, number>();
  let [journal, writes] = [-1, 0];
  for (const record of recordsIn(name, bytes)) {
    const { number, skipText, isDone } = readerOf(record);
    // The tags of LevelDB's version_edit.cc.
    while (!isDone()) {
      const tag = number();
      const value = tag === 1 ? 0 : number();
      if (tag === 2) journal = value;
      if (tag === 4) writes = value;
      if (tag === 6) tables.delete(number());
      if (tag === 7) tables.set(number(), number());
      if (tag === 1 || tag === 5 || tag === 7) skipText();
      if (tag === 7) skipText();
    }
  }
  if (journal < 0) throw new Damage(`${name} is cut short`);
  return { journal, writes, tables };
}

/** Checks every file that holds data, and gives the number of writes that the store has had. Throws `Damage`. */
export function inspectLevelFiles(folder: string): number {
  const names = readdirSync(folder);
  const numbered = (number: number, ending: string): string => `${String(number).padStart(6, '0')}.${ending}`;
  function read(name: string): Buffer {
    if (!names.includes(name)) throw new Damage(`${name} is missing`);
    return readFileSync(join(folder, name));
  }
  if (!names.some((name) => /^(\d+\.(log|ldb)|CURRENT|WRITES)$/.test(name))) return 0;

  const manifest = /^(MANIFEST-\d+)\n$/.exec(read('CURRENT').toString())?.[1];
  if (!manifest) throw new Damage('CURRENT names no manifest');
  const { journal, tables, ...counted } = readManifest(manifest, read(manifest));
  for (const [number, size] of tables) {
    const name = numbered(number, 'ldb');
    const bytes = read(name);
    if (bytes.length !== size) throw new Damage(`${name} has ${bytes.length} bytes, and should have ${size}`);
    checkTable(name, bytes);
  }

  let { writes } = counted;
  const current = numbered(journal, 'log');
  const later = names.filter((name) => /^\d+\.log$/.test(name) && parseInt(name) > journal);
  const journals = journal > 0 ? [current, ...later] : later;
  for (const name of journals) {
    for (const batch of recordsIn(name, read(name)))
      writes = Math.max(writes, Number(batch.readBigUInt64LE(0)) + batch.readUInt32LE(8) - 1);
  }
  const promised = names.includes(WRITES_FILE) ? Number(read(WRITES_FILE).toString()) : 0;
  if (writes < promised)
    throw new Damage(`${journals.at(-1)} is cut short: the last ${promised - writes} writes are gone`);
  return writes;
}
