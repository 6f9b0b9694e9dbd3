import type { Size } from './board.js';
import { emptyPatterns, type Patterns } from './patterns.js';

/** Raise it whenever the groups or the meaning of an entry change. It is part of the cache's key. */
const FORMAT = 1;

export const patternKey = ({ width, height }: Size): string => `patterns-${width}x${height}-v${FORMAT}`;

/** Visits each index that has no two tiles in one place: about a third of them. */
function eachIndex({ width, height, groups, offsets }: Patterns, visit: (index: number) => void): void {
  function place(index: number, slot: number, occupied: number): void {
    for (let at = 0; at < width * height; at++) {
      if ((occupied >> at) & 1) continue;
      if (slot === 0) visit(index + at);
      else place(index + (at << (4 * slot)), slot - 1, occupied | (1 << at));
    }
  }
  groups.forEach((group, which) => place(offsets[which]!, group.length - 1, 0));
}

/** FNV-1a. A wrong entry would make a solution quietly longer, so a cached table is never trusted unchecked. */
function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
  return hash >>> 0;
}

const HEADER = 8;

/** A checksum and the machine's length, in four bytes each; then the machine, and the entries that are in use. */
export function packPatterns(patterns: Patterns): Uint8Array {
  const { machine, entries } = patterns;
  const bytes = new Uint8Array(HEADER + machine.byteLength + entries.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(4, machine.length);
  machine.forEach((state, at) => view.setInt16(HEADER + 2 * at, state));
  let length = HEADER + machine.byteLength;
  eachIndex(patterns, (index) => (bytes[length++] = entries[index]!));
  view.setUint32(0, checksum(bytes.subarray(4, length)));
  return bytes.slice(0, length);
}

/** Undefined for anything but whole, unharmed tables of this size. */
export function unpackPatterns(size: Size, bytes: unknown): Patterns | undefined {
  if (!(bytes instanceof Uint8Array) || bytes.length < HEADER) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint32(0) !== checksum(bytes.subarray(4))) return undefined;
  const machine = Int16Array.from({ length: view.getUint32(4) }, (_, at) => view.getInt16(HEADER + 2 * at));
  const patterns = emptyPatterns(size, machine);
  let length = HEADER + machine.byteLength;
  eachIndex(patterns, (index) => (patterns.entries[index] = bytes[length++]!));
  return length === bytes.length ? patterns : undefined;
}
