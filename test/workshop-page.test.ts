import { packedProject } from '@parlour/tooling/packed';
import { root } from '@parlour/tooling/packages';
import { cleanUp, freePort, run, start } from '@parlour/tooling/processes';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

afterAll(cleanUp);

function stepsOf(path) {
  const page = readFileSync(join(root, path), 'utf8');
  const block = (language) => new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(page)[1];
  return {
    files: { 'cards.csv': block('csv'), 'game.js': block('javascript') },
    commands: page.match(/^npx .*/gm).map((line) => line.split(' ')),
  };
}

test(
  'the README’s game is measured and printed by the README’s commands',
  { tags: 'exhaustive' },
  async () => {
    const { files, commands } = stepsOf('README.md');
    const project = await packedProject(files);
    const output = (name) => run(project, ...commands.find((words) => words[1] === name));
    expect(await output('playtest')).toMatch(/1000 matches[^]*With plum.points = 4/);
    expect(await output('cards')).toContain('24 cards on 3 pages');
  },
);

test('the manual’s steps lead from a sheet to a played, measured and printed game, on the packed packages', async () => {
  const { files, commands } = stepsOf('docs/workshop.md');
  const [check, serve, playtest, print] = commands;
  const project = await packedProject(files);
  expect(await run(project, ...check)).toContain('28 cards of 5 kinds, and no mistakes');
  expect(await run(project, ...playtest)).toMatch(/200 matches[^]*With pearl.points = 5[^]*Pearl, after/);
  expect(await run(project, ...print)).toContain('28 cards on 8 pages');

  const port = await freePort();
  const command = join(project, '../node_modules/@parlour/server/bin/parlour.js');
  await start(
    process.execPath,
    [command, ...serve.slice(2), '--port', `${port}`],
    /Parlour is at|"listening"/,
    project,
  );
  const program = `import { createTable } from '@parlour/client';
    const table = await createTable('http://127.0.0.1:${port}', { game: 'harbour' });
    await table.sit('Me');
    await table.addBots(undefined, 'easy');
    while ((await table.until(({ moves, outcome }) => moves.length > 0 || outcome)).moves.length > 0) await table.match.play(table.state.moves[0]);
    console.log(table.state.status);
    table.close();`;
  expect(await run(project, process.execPath, '--input-type=module', '-e', program)).toBe('over\n');
});
