import { readFileSync } from 'node:fs';
import { compile, simulate, spokeGame } from '@cards/spoke';
import { tutorial } from '@cards/spoke/games';
import { checkGame } from '@parlour/core/testing';
import { describe, expect, test } from 'vitest';
import { main, verify } from './examples.js';

function examplesOf(path: string) {
  const text = readFileSync(new URL(path, import.meta.url), 'utf8');
  return [...text.matchAll(/^```spoke\n([^]*?)^```/gm)].map(({ 1: code, index }) => ({
    line: text.slice(0, index).split('\n').length,
    // An example with no class is the body of Main's constructor.
    source: /^class /m.test(code!) ? code! : main(code!),
  }));
}

const TUTORIAL = '../../../docs/spoke-tutorial.md';

describe.each(['../README.md', '../../../docs/spoke-reference.md', TUTORIAL])('%s', (path) => {
  test.each(examplesOf(path))('the example at line $line does as it says', ({ source }) => {
    // What a game prints depends on the deal, so it is only played through.
    if (/# (=>|error:|fails:) /.test(source)) verify(source);
    else expect(simulate(compile(source), { games: 20, random: true }).failures).toEqual([]);
  });
});

test("the tutorial's game passes the conformance check", () => {
  const { source } = examplesOf(TUTORIAL).findLast((example) => example.source.includes('enum About'))!;
  expect(checkGame(spokeGame(source), { matches: 4 }).moves).toBeGreaterThan(40);
});

test('every step of the tutorial has a link to the same program in the Studio', () => {
  const text = readFileSync(new URL(TUTORIAL, import.meta.url), 'utf8');
  const linked = [...text.matchAll(/#\/studio\/([\w-]+)\)\n\n```spoke\n([^]*?)^```/gm)];
  expect(linked.map(([, name, source]) => [name, source])).toEqual(Object.entries(tutorial));
  expect(linked).toHaveLength(examplesOf(TUTORIAL).length);
});
