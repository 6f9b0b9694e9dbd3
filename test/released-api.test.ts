// The fixtures were written from the release itself, and are never changed: a failure here is a broken promise.
import { packedProject } from '@parlour/tooling/packed';
import { run } from '@parlour/tooling/processes';
import { transform } from 'esbuild';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { typeCheck } from './programs.js';

const fixtures = fileURLToPath(new URL('fixtures', import.meta.url));

describe.each(readdirSync(fixtures))('a program written against %s', (release) => {
  const read = (file) => readFileSync(join(fixtures, release, file), 'utf8');
  const programs = readdirSync(join(fixtures, release, 'programs')).map((folder) => ({
    folder,
    files: readdirSync(join(fixtures, release, 'programs', folder)).map(
      (file) => `programs/${folder}/${file}`,
    ),
  }));
  let project;
  beforeAll(async () => {
    project = await packedProject();
    cpSync(join(fixtures, release), project, { recursive: true });
  });

  test('compiles', async () => {
    const settings = ['--noEmit', '--skipLibCheck', '--module', 'esnext', '--moduleResolution', 'bundler'];
    const sources = programs.flatMap(({ files }) => files);
    await expect(typeCheck(project, ...settings, ...sources)).resolves.toBe('');
  });

  test.each(programs)('gets the same results from $folder', async ({ files }) => {
    const scripts = files.map((file) => file.replace(/ts$/, 'js'));
    for (const [index, file] of files.entries())
      writeFileSync(join(project, scripts[index]), (await transform(read(file), { loader: 'ts' })).code);
    const all = scripts.map((script) => `await import('./${script}');`).join('');
    await expect(run(project, 'node', '--input-type=module', '-e', all)).resolves.toBeTypeOf('string');
  });

  // A flag is recorded with its choices, or else with whether it takes a value.
  test.each(Object.entries(JSON.parse(read('commands.json'))))(
    'finds every flag of `%s`',
    async (line, flags) => {
      const [command, ...words] = line.split(' ');
      const help = await run(project, `../node_modules/.bin/${command}`, ...words, '--help');
      expect(help).toContain(`Usage: ${line} `);
      const options = help.split(/\n(?= {2}-)/).map((option) => option.replace(/\s+/g, ' '));
      for (const [flag, value] of Object.entries(flags)) {
        const option = options.find((text) =>
          /^ (-\w, )?\S+/.exec(text)?.[0].trim().split(', ').includes(flag),
        );
        expect(option, flag).toBeDefined();
        expect(/^ (-\w, )?\S+ [<[]/.test(option), flag).toBe(Boolean(value));
        if (Array.isArray(value)) for (const choice of value) expect(option).toContain(`"${choice}"`);
      }
    },
  );
});
