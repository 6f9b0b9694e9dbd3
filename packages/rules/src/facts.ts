import { decodeText } from '@parlour/core/internal';
import { parseJson } from './json.js';
import { Fault, loadError } from './problem.js';
import { placesIn, textOrRefusal } from './read.js';

/** Reads a JSON object to run rules against. A number that would not come back as written is a `RuleError`. */
export function readFacts(source: string | Uint8Array, fileName?: string): Record<string, unknown> {
  const text = textOrRefusal(() => decodeText(source), fileName);
  try {
    const value = parseJson(text);
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      throw new Fault('expected one JSON object', 0);
    return value as Record<string, unknown>;
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    throw loadError(
      [{ severity: 'error', message: fault.message, ...placesIn(text)(fault.offset) }],
      fileName,
    );
  }
}
