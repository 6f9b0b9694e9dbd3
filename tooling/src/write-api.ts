import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { apiFileOf, describeApi } from './api.js';
import { packages } from './packages.js';
import { cleanUp } from './processes.js';

for (const one of packages) {
  mkdirSync(dirname(apiFileOf(one)), { recursive: true });
  writeFileSync(apiFileOf(one), await describeApi(one));
}
await cleanUp();
