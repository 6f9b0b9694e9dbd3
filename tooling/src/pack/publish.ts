// Publishes every built package. Arguments, such as --dry-run, go to `npm publish`.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cleanUp, temporaryFolder } from '../processes.js';
import { publishAll, type Npm } from './publishing.js';
import { packAll, publishedManifest, tarballName } from './tarballs.js';

// Publishing may ask for a one-time password, so it gets the terminal.
const npm: Npm = (...args) => {
  const { status, stdout } = spawnSync('npm', args, { stdio: args[0] === 'publish' ? 'inherit' : 'pipe' });
  return status === 0 ? String(stdout ?? '') : undefined;
};

try {
  const folder = temporaryFolder();
  await packAll(folder, publishedManifest);
  publishAll(npm, (one) => join(folder, tarballName(one)), process.argv.slice(2));
} finally {
  await cleanUp();
}
