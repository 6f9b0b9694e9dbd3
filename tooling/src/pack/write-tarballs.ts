import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../packages.js';
import { packAll } from './tarballs.js';

const folder = join(root, 'tarballs');
rmSync(folder, { recursive: true, force: true });
console.log((await packAll(folder)).join('\n'));
