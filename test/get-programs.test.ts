import { root } from '@parlour/tooling/packages';
import { cleanUp, run, temporaryFolder } from '@parlour/tooling/processes';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';

afterAll(cleanUp);

/** Stand-ins for the real programs. The installers among them leave an empty file where the program would be. */
const APT_GET = 'for name; do :; done; [ "$1" = update ] || : > "$PATH/$name"';
const SUDO = 'shift; "$@"';
const DOWNLOAD = '/bin/mkdir -p "${DOWNLOADED%/*}"; : > "$DOWNLOADED"';
const FAILS = 'exit 1';

/** Runs the script on a machine that has only these programs, and gives the calls that they got. */
async function callsWith(programs, { isRoot = true, settings = [] } = {}) {
  const folder = temporaryFolder();
  const log = join(folder, 'calls');
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\necho "${name} $*" >> "${log}"\n${script}\n`, {
      mode: 0o755,
    });
  const script = `process.getuid = () => ${isRoot ? 0 : 1000};
    process.env.DOWNLOADED = (await import('playwright-core')).chromium.executablePath();
    await import('./tooling/src/get-programs.ts');`;
  const environment = ['-i', `PATH=${folder}`, `PLAYWRIGHT_BROWSERS_PATH=${folder}`, ...settings];
  await run(
    root,
    'env',
    ...environment,
    process.execPath,
    '--import=tsx',
    '--input-type=module',
    '-e',
    script,
  );
  const calls = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
  return calls.map((call) => call.replace(/ -\S+/g, '').replace(/\S+\/(?=playwright-core\/)/, ''));
}

// Elsewhere a browser may stand in a usual place, whatever the PATH.
describe.runIf(process.platform === 'linux')('before the tests', () => {
  const DOWNLOADING = 'node playwright-core/cli.js install chromium';
  const FROM_DEBIAN = [
    'apt-get update',
    ...[
      'chromium-headless-shell',
      'fonts-dejavu-core',
      'redis-server',
      'nginx',
      'openssl',
      'firefox-esr',
      'poppler-utils',
    ].map((name) => `apt-get install ${name}`),
    ...['', '-de-de', '-nl', '-da', '-pl', '-it'].map((list) => `apt-get install hunspell${list}`),
  ];

  test('the system’s programs are used, and nothing is installed', async () => {
    expect(
      await callsWith({
        'google-chrome': '',
        'redis-server': '',
        nginx: '',
        openssl: '',
        firefox: '',
        pdftoppm: '',
        hunspell: '',
        'apt-get': APT_GET,
      }),
    ).toEqual([]);
  });

  test('root gets Debian’s packages', async () => {
    expect(await callsWith({ 'apt-get': APT_GET, node: DOWNLOAD })).toEqual(FROM_DEBIAN);
  });

  test('so does a user whose sudo asks for no password', async () => {
    const calls = await callsWith({ 'apt-get': APT_GET, sudo: SUDO }, { isRoot: false });
    expect(calls).toEqual(FROM_DEBIAN.flatMap((call) => [`sudo ${call}`, call]));
  });

  test.each([
    ['there is no apt-get', {}, true],
    ['apt-get fails', { 'apt-get': FAILS }, true],
    ['sudo wants a password', { 'apt-get': APT_GET, sudo: FAILS }, false],
    ['there is no sudo', { 'apt-get': APT_GET }, false],
  ])('Playwright downloads the browser when %s, and Redis may stay missing', async (_, programs, isRoot) => {
    expect(await callsWith({ ...programs, node: DOWNLOAD }, { isRoot })).toContain(DOWNLOADING);
  });

  test('when all fails, or CHROMIUM names nothing, the message says what to do', async () => {
    await expect(callsWith({ node: FAILS })).rejects.toThrow('The browser tests need Chromium');
    await expect(callsWith({ 'apt-get': APT_GET }, { settings: ['CHROMIUM=/nowhere'] })).rejects.toThrow(
      'CHROMIUM is set to /nowhere',
    );
  });
});
