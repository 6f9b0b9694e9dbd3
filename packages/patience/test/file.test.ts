import { describeRules, patience, shippedRules, variant } from '@cards/patience';
import { readRules } from '@cards/patience/file';
import { toJsonSchema } from '@valibot/to-json-schema';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { ruleFileSchema } from '../src/schema.js';

test.each(Object.values(shippedRules))('$id survives as a rule file', (rules) => {
  expect(readRules(JSON.stringify(rules))).toEqual(rules);
});

test('a variant names only what differs, in a file as people save it', () => {
  const text =
    '\uFEFF{\r\n// mine\r\n"id": "mine", "extends": "klondike", "stock": { "draw": 3, },\r\n"foundations": null }';
  const rules = readRules(Buffer.from(text, 'utf16le'));
  expect(rules).toEqual({
    id: 'mine',
    columns: shippedRules.klondike.columns,
    stock: { draw: 3, passes: 0 },
    automatic: 'finish',
  });
});

test.each([
  ['"colums": {}', "mine.json:3: colums is not a known field; did you mean 'columns'?"],
  ['"columns": {\n"bild": "none" }', "mine.json:4: columns.bild is not a known field; did you mean 'build'?"],
  ['"columns": { "build": "samesuit" }', /:3: columns.build must be one of .*did you mean 'same-suit'/],
  ['"cells": { "count": 2.5 }', ':3: cells.count must be a whole number from 0 to 12'],
  ['"cells": [4]', ':3: cells must be an object'],
  ['"reserve": {}', ':3: reserve.cards is missing'],
  [
    '"columns": {\n\n"deal": [20, 20, 20] }',
    ':5: columns.deal makes the deal 60 cards, and there are only 52',
  ],
  ['"stock": { "to": "foundation" }', ':3: stock.to needs a foundation that is up-or-down'],
  ['"packs": 1\n"suits": 4', ':4: This is not JSON: comma expected'],
  ['"id": "again"', ':3: id is given twice'],
])('%s gets its line and its cause', (field, message) => {
  expect(() => readRules(`{\n"id": "mine", "extends": "freecell",\n${field}\n}`, 'mine.json')).toThrow(
    message,
  );
});

test.each([
  ['', 'not JSON'],
  ['[]', 'must hold one object'],
  ['{}', 'id is missing'],
  ['{ "id": "a", "extends": "frecell" }', "did you mean 'freecell'"],
  ['['.repeat(10_000), 'brackets'],
])('bad file %# is refused', (text, message) => {
  expect(() => readRules(text)).toThrow(message);
});

// After a change of the rules or the words, `vitest -u` writes these two files anew.
async function expectFile(name, text) {
  const filepath = fileURLToPath(new URL(name, import.meta.url));
  await expect(await format(text, { ...(await resolveConfig(filepath)), filepath })).toMatchFileSnapshot(
    filepath,
  );
}

test('schema.json is the schema that files are read by', async () => {
  await expectFile('../schema.json', JSON.stringify(toJsonSchema(ruleFileSchema())));
});

test('the gallery has the words that the rules give', async () => {
  const listed = Object.values(shippedRules).filter(({ id }) => id !== 'klondike' && id !== 'freecell');
  const words = Object.fromEntries(listed.map((rules) => [rules.id, [rules.title, ...describeRules(rules)]]));
  await expectFile(
    '../src/svelte/rules-in-words.ts',
    `// Written by test/file.test.ts, so that the gallery need not load the engine. Each list starts with the title.
    export const RULES_IN_WORDS: Readonly<Record<string, readonly string[]>> = ${JSON.stringify(words)};`,
  );
});

test.each([
  [{ colums: { build: 'same-suit' } }, 'colums is not a known field; there are id, title'],
  [{ columns: { build: 'suit' } }, 'columns.build must be one of alternate-colours, same-suit'],
  [{ columns: { space: 'any' } }, 'columns.space is not a known field; there are deal'],
  [{ extends: 'yukon' }, 'use variant('],
])('in code too, the change %j is refused by name', (changes, message) => {
  expect(() => patience(variant(shippedRules.klondike, changes))).toThrow(message);
});

test('a number too large to hold is not taken for null, which would remove a section', () => {
  expect(() => readRules('{ "id": "a", "extends": "klondike", "scoring": 1e999 }')).toThrow(
    'scoring must be an object',
  );
});
