import { packedProject } from '@parlour/tooling/packed';
import { root } from '@parlour/tooling/packages';
import { cleanUp, freePort, run, start } from '@parlour/tooling/processes';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

afterAll(cleanUp);

const page = readFileSync(join(root, 'docs/workshop.md'), 'utf8');
const block = (language) => new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(page)[1];
const [check, serve, playtest, print] = page.match(/^npx .*/gm).map((line) => line.split(' '));

test('the manual’s steps lead from a sheet to a played, measured and printed game, on the packed packages', async () => {
  const project = await packedProject({ 'cards.csv': block('csv'), 'game.js': block('javascript') });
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
