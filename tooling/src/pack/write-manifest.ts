import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../packages.js';
import { gatheredFields } from './all-in-one.js';

const path = join(root, 'package.json');
const manifest = { ...JSON.parse(readFileSync(path, 'utf8')), ...gatheredFields() };
writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
