import { decodeText } from '@parlour/core/internal';
import { readLin } from './read-lin.js';
import { readPbn } from './read-pbn.js';
import type { Reading } from './record.js';

/** A PBN file may name its encoding in a line at the top. */
const charsetOf = (bytes: Uint8Array): string | undefined =>
  /^%\s*Content-type:.*charset=([\w-]+)/im.exec(String.fromCharCode(...bytes.subarray(0, 1000)))?.[1];

/** Reads every record of a PBN or LIN file. A faulty record goes into `faults`, and the others are still read. */
export function readRecords(
  source: string | Uint8Array,
  { encoding }: { readonly encoding?: string | undefined } = {},
): Reading {
  const text = decodeText(source, encoding ?? (typeof source === 'string' ? undefined : charsetOf(source)));
  const [pbn, lin] = [/^[^\S\n]*\[\s*\w+\s*"/m, /\b(?:md|qx|pn|vg|st)(?:\||%7C)/i].map(
    (start) => text.search(start) >>> 0,
  );
  const reading = pbn! <= lin! ? readPbn(text) : readLin(text);
  if (reading.records.length + reading.faults.length === 0 || pbn === lin)
    throw new RangeError('it holds no board in PBN or LIN');
  return reading;
}
