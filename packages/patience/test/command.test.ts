import { sharedFile } from '@parlour/tooling/shared-data';
import { microsoftDeal } from '@cards/patience';
import { Match } from '@parlour/core';
import { temporaryFolder } from '@parlour/tooling/processes';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { games, isWonBy } from './playing.js';

const command = fileURLToPath(new URL('../bin/patience.js', import.meta.url));
const run = (words, input) =>
  spawnSync(process.execPath, [command, ...words.split(' ')], { input, encoding: 'utf8' });

function lineOf(number) {
  const columns = Array.from({ length: 8 }, (_, column) =>
    microsoftDeal(number)
      .filter((_, at) => at % 8 === column)
      .join(' '),
  );
  return JSON.stringify({ game: 'freecell', columns });
}

test('a file of deals gets a verdict for each line, and a faulty line is named', () => {
  const lines = [lineOf(1), '', lineOf(1).replace('Jd', 'Kd'), lineOf(11_982)];
  const { stdout, stderr, status } = run('solve --file - --json --seconds 600', lines.join('\r\n'));
  const results = JSON.parse(stdout);
  expect(results.map(({ verdict }) => verdict)).toEqual(['solved', undefined, 'unsolvable']);
  expect(isWonBy(new Match(games.freecell, { options: { deal: 1 } }), results[0].moves)).toBe(true);
  expect([stderr, status]).toEqual(['-:3: columns has one Kd more than the pack holds\n', 1]);
});

test('a seed is the deal that a match has', () => {
  const { moves } = JSON.parse(run('solve tripeaks --seed 1 --json').stdout);
  expect(isWonBy(new Match(games.tripeaks, { seed: 1 }), moves)).toBe(true);
});

test('a game of one’s own is checked and measured', () => {
  const file = join(temporaryFolder(), 'mine.json');
  writeFileSync(file, '{ "id": "roomy", "extends": "freecell", "cells": { "count": 8 } }');
  expect(run(`check ${file}`).stdout).toContain('There are eight free cells');
  expect(run(`odds --rules ${file} --deals 10`).stdout).toMatch(/^72.25% to 100.00% can be won/);
  expect(run('check -', '{\n"id": 1 }')).toMatchObject({
    status: 1,
    stderr: '-:2: id must be small letters, digits and hyphens\n',
  });
});

test('a board as fc-solve writes it is solved', ({ skip }) =>
  expect(run(`solve freecell --file ${sharedFile('cases/freecell.board') ?? skip()}`).stdout).toMatch(
    /^solved in/,
  ));

test('a board may have foundations, free cells and empty columns, and a faulty one is named', () => {
  const board = 'Foundations: H-K C-K D-Q S-10\nFreecells: - KD\n: KS QS JS\n:\n:\n:\n:\n:\n:\n:\n';
  const { stdout, stderr } = run('solve freecell --file -', `${board}\n${board.replace('JS', '')}`);
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^solved in/), '-:12: the deal lacks Js\n']);
});
