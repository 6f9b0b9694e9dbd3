import { packages, pnpm } from '@parlour/tooling/packages';
import { cleanUp, run, temporaryFolder } from '@parlour/tooling/processes';
import { repoRoot } from '@parlour/tooling/site';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const isCheckout = existsSync(join(repoRoot, '.git'));
if (!isCheckout) console.warn('Skipping the git recipe and the release: this is not a git checkout.');

// The recipe clones, so these see the last commit and not the working tree.
describe.skipIf(!isCheckout)('a fresh clone', () => {
  const project = temporaryFolder();
  const clone = join(project, 'vendor/parlour');
  afterAll(cleanUp);

  beforeAll(async () => {
    const recipe = /```sh\n(git clone "\$PARLOUR_URL"[^`]*)```/.exec(
      readFileSync(join(repoRoot, 'README.md'), 'utf8'),
    )[1];
    await run(project, 'npm', 'init', '--yes');
    await run(project, 'env', `PARLOUR_URL=${pathToFileURL(repoRoot)}`, 'sh', '-ec', recipe);
  }, 1_500_000);

  test('is installed into another project by the README’s recipe', async () => {
    const program =
      "console.log(require('@cards/poker').evaluate(require('@cards/deck').parseCards('Ks Kd Kh 4c 4d')).description)";
    expect(await run(project, 'node', '-e', program)).toBe('Full house, kings full of fours\n');
  });

  test('takes a new version from a changeset, and passes a dry run of publishing', async () => {
    const manifestOf = ({ folder }) =>
      JSON.parse(readFileSync(join(clone, 'packages', basename(folder), 'package.json'), 'utf8'));
    const before = manifestOf(packages[0]).version;
    writeFileSync(join(clone, '.changeset/trial.md'), "---\n'@cards/deck': minor\n---\n\nA trial.\n");
    await run(clone, 'npx', 'changeset', 'version');
    const [version, ...others] = new Set(packages.map((one) => manifestOf(one).version));
    expect([version === before, others]).toEqual([false, []]);

    const output = await pnpm(clone, '--recursive', 'publish', '--dry-run', '--force', '--no-git-checks');
    for (const { name } of packages) expect(output).toContain(`+ ${name}@${version}`);
  });
});
