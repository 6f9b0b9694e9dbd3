import { gatheredFields } from '@parlour/tooling/pack/all-in-one';
import { publishAll } from '@parlour/tooling/pack/publishing';
import { packageNamed, packages, root, withDependencies } from '@parlour/tooling/packages';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('the root manifest has the commands and dependencies of the packages', () => {
  const [fields, manifest] = [gatheredFields(), JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))];
  const actual = Object.fromEntries(Object.keys(fields).map((key) => [key, manifest[key]]));
  expect(actual, 'Run `npm run manifest`').toEqual(fields);
});

test('a release that fails halfway leaves nothing uninstallable, and is finished by running it again', () => {
  const published = [];
  let room = 5;
  function npm(command, id) {
    if (command === 'view') return published.includes(id) ? `${id.split('@').at(-1)}\n` : undefined;
    if (published.includes(id) || published.length === room) return undefined;
    published.push(id);
    return '';
  }
  const idOf = ({ name, version }) => `${name}@${version}`;

  expect(() => publishAll(npm, idOf)).toThrow('run the release again');
  const needed = published.flatMap((id) => withDependencies(packageNamed(id.replace(/@[^@]+$/, ''))));
  expect(new Set(needed.map(idOf))).toEqual(new Set(published));
  room = Infinity;
  publishAll(npm, idOf);
  expect(published.sort()).toEqual(packages.map(idOf).sort());
});
