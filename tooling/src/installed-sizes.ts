import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { report, section } from './bench.js';
import { packAll, tarballName } from './pack/tarballs.js';
import { filesIn, packages } from './packages.js';
import { cleanUp, run, temporaryFolder } from './processes.js';

const megabytesIn = (folder: string): number =>
  filesIn(folder).reduce((sum, file) => sum + statSync(file).size, 0) / 1e6;

section('Installed sizes');
const tarballs = temporaryFolder();
await packAll(tarballs);
for (const one of packages) {
  const project = temporaryFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', join(tarballs, tarballName(one)));
  const count = JSON.parse(await run(project, 'npm', 'query', ':root *')).length;
  report(one.name, megabytesIn(join(project, 'node_modules', one.name)), 'MB');
  report(`  with what it needs, ${count} in all`, megabytesIn(join(project, 'node_modules')), 'MB');
}
await cleanUp();
