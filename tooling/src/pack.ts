import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { packAll } from './packages.js';

const folder = fileURLToPath(new URL('../../tarballs', import.meta.url));
rmSync(folder, { recursive: true, force: true });
console.log((await packAll(folder)).join('\n'));
