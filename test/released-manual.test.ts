// The fixtures are the programs of the last release's manual, and its commands' flags. They are never changed.
import { readersProject } from '@parlour/tooling/manual';
import { filesIn, packages, root } from '@parlour/tooling/packages';
import { cleanUp, run } from '@parlour/tooling/processes';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runExample, saveExamples } from './programs.js';

afterAll(cleanUp);

/** The programs that were broken on purpose, each with words of its upgrade step. */
const UPGRADED = {
  'docs-write-a-plugin/example-1': '`defaultOptions(entry)` is gone',
  'packages-classics/example-1': '`solveFreeCell(view)` is gone',
  'packages-twist/example-1': 'Import `dailySeed`',
  'packages-server/example-1': '`@parlour/server/client` is gone',
};

const fixtures = join(root, 'test/fixtures/09300ef');
const programs = filesIn(join(fixtures, 'programs')).map((file) => ({
  name: relative(join(fixtures, 'programs'), file)
    .replaceAll('\\', '/')
    .replace(/\.[jt]s$/, ''),
  code: readFileSync(file, 'utf8'),
}));
const project = readersProject();
await saveExamples(project, programs);

const changelog = [
  ...filesIn(join(root, '.changeset')),
  ...packages.map(({ folder }) => join(folder, 'CHANGELOG.md')),
]
  .filter(existsSync)
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');

test.each(programs.filter(({ name }) => !UPGRADED[name]))('$name gets the same results', async (program) => {
  await expect(runExample(project, program)).resolves.toBeTypeOf('string');
});

test.each(Object.entries(UPGRADED))(
  '%s no longer runs, and the changelog says what to do',
  async (name, step) => {
    await expect(
      runExample(
        project,
        programs.find((one) => one.name === name),
      ),
    ).rejects.toThrow();
    expect(changelog).toContain(step);
  },
);

// A flag is recorded with its choices, or else with whether it takes a value.
const commands = JSON.parse(readFileSync(join(fixtures, 'commands.json'), 'utf8'));

test.each(Object.entries(commands))('`%s` has every flag that it had', async (line, flags) => {
  const [command, ...words] = line.split(' ');
  const { folder, bin } = packages.find((one) => one.bin?.[command]);
  const help = await run(folder, process.execPath, bin[command], ...words, '--help');
  expect(help).toContain(`Usage: ${line} `);
  const options = help.split(/\n(?= {2}-)/).map((option) => option.replace(/\s+/g, ' '));
  for (const [flag, value] of Object.entries(flags)) {
    const option = options.find((text) => /^ (-\w, )?\S+/.exec(text)?.[0].trim().split(', ').includes(flag));
    expect(option, flag).toBeDefined();
    expect(/^ (-\w, )?\S+ [<[]/.test(option), flag).toBe(Boolean(value));
    if (Array.isArray(value)) for (const choice of value) expect(option).toContain(`"${choice}"`);
  }
});
