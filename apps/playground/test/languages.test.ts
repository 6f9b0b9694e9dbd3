import { splitKey } from '@parlour/core/internal';
import { root } from '@parlour/tooling/packages';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { compare, isInSources } from '../../../packages/server/src/node/phrases/compare.js';
import { findShippedPhrases, together } from './shipped-phrases.js';

const read = (folder, tag) => JSON.parse(readFileSync(`${root}${folder}/languages/${tag}.json`, 'utf8'));
const shipped = (tag) => read('packages/frame/src', tag);

/** Put together from pieces, and too seldom for short matches to show them. */
const RARE = [
  'Source',
  'Stories',
  'one free cell',
  'The board is wrong: {faults:text}',
  'the blank is missing',
  '{seat} broke even with a blackjack.',
  'insurance included with a blackjack',
  'The dealer is bust.',
];

let found;
beforeAll(async () => void (found = await findShippedPhrases(160)));

function faultsOf(all, tag) {
  const { missing, stale, misfits } = compare(together(Object.values(all)), {
    ...shipped(tag),
    ...read('examples/shedding/src', tag),
  });
  return { missing, stale: stale.filter((phrase) => !RARE.includes(phrase)), misfits };
}

describe.each(['de', 'es'])('%s', (tag) => {
  test('no phrase is missing or stale, and each has the holes of its English', () => {
    expect(faultsOf(found, tag)).toEqual({ missing: [], stale: [], misfits: [] });
  });
});

test('the languages have the same phrases', () => {
  expect(Object.keys(shipped('es'))).toEqual(Object.keys(shipped('de')));
});

test('long matches bring up no phrase that is missing', { tags: 'exhaustive' }, async () => {
  expect(faultsOf(await findShippedPhrases(2000), 'de').missing).toEqual([]);
});

// After changing a phrase, write the list anew with: npx vitest run --project logic -u playground/test/languages
test('the command knows the English of each package', async () => {
  const german = shipped('de');
  const { keys } = together(Object.values(found));
  const neededBy = (part) =>
    compare({ ...part, keys, sources: part.seen.length > 0 ? part.sources : '' }, german).needed;
  const writtenAnywhere = new Set(neededBy({ ...together(Object.values(found)), seen: [] }));
  const isGeneral = (key) => splitKey(key)[1]?.includes('.') ?? true;
  const packages = Object.entries(found).filter(([name]) => !/plugin|seasons|playground/.test(name));
  const kit = packages.map(([name, part]) => {
    const needed = new Set(neededBy(part));
    // These put text together from pieces, which only a search of their sources can find.
    const composes = ['tricks', 'patience', 'poker', 'sliding'].includes(name);
    const isThere = (key) =>
      isInSources(key, part.sourcesForPlayers) &&
      (composes || part.sourcesForPlayers.includes(splitKey(key)[0]));
    const isOwn = (key) => needed.has(key) || (!writtenAnywhere.has(key) && isThere(key));
    return [name, Object.keys(german).filter((key) => isGeneral(key) && isOwn(key))];
  });
  await expect(`${JSON.stringify(Object.fromEntries(kit), null, 2)}\n`).toMatchFileSnapshot(
    `${root}packages/server/src/node/phrases/kit.json`,
  );
});
