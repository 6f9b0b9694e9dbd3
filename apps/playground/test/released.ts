import { temporaryFolder } from '@parlour/tooling/processes';
import { cpSync, readFileSync } from 'node:fs';

/** What each release stored is in a folder of `fixtures` that has its name. These files are never changed. */
export const RELEASES = ['7df202e', '09300ef'];
export const releasedFile = (release, name) => new URL(`fixtures/${release}/${name}`, import.meta.url);
export const released = (release, name) => JSON.parse(readFileSync(releasedFile(release, name), 'utf8'));

const OF_A_TABLE = ['seat', 'seats', 'asked', 'piles', 'dealer', 'deals', 'totals', 'scores', 'ending'];
const isSentence = (value) => typeof value === 'string' && value.includes(' ');

/**
 * Today's value, cut down to what a recorded one promises, so that the two can be compared for equality.
 * A view may gain fields, reword a sentence, and show a card that was hidden.
 */
export function asRecorded(now, then, isCard = false) {
  if (isSentence(then) && typeof now === 'string') return then;
  if (then === null && isCard && now !== undefined) return null;
  if (!now || !then || typeof now !== 'object' || typeof then !== 'object') return now;
  if (Array.isArray(now)) return now.map((item, index) => asRecorded(item, then[index], true));
  // A choice is not stored, and says in another way which move it makes. A flow game's bookkeeping is its own.
  const kept = (key) =>
    ['form', 'shorthands'].includes(key) || ('asked' in then && !OF_A_TABLE.includes(key));
  return Object.fromEntries(
    Object.keys(then).map((key) => (kept(key) ? [key, then[key]] : [key, asRecorded(now[key], then[key])])),
  );
}

/** A copy of the recorded data folder for a server to run on. Its clock was a century ahead, so no table expires. */
export function releasedData(release) {
  const folder = temporaryFolder();
  cpSync(releasedFile(release, 'server-data'), folder, { recursive: true });
  return folder;
}
