// Publishes every built package. Arguments, such as --dry-run, go to `npm publish`.
import { spawnSync } from 'node:child_process';
import { cleanUp, temporaryFolder } from '../processes.js';
import { packAll, publishedManifest } from './tarballs.js';

for (const tarball of await packAll(temporaryFolder(), publishedManifest)) {
  const args = ['publish', tarball, '--access', 'public', ...process.argv.slice(2)];
  if (spawnSync('npm', args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
await cleanUp();
