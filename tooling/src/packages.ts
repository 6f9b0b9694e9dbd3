import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './processes.js';

export interface Package {
  readonly folder: string;
  readonly name: string;
  readonly description: string;
  readonly bin?: Readonly<Record<string, string>>;
  readonly exports?: Readonly<
    Record<string, string | { types?: string; import?: { types: string }; require?: object }>
  >;
}

const root = fileURLToPath(new URL('../../', import.meta.url));

/** Every package that is published. */
export const packages: readonly Package[] = readdirSync(join(root, 'packages')).map((name) => {
  const folder = join(root, 'packages', name);
  return { ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder };
});

export const pnpm = (cwd: string, ...args: string[]): Promise<string> =>
  run(cwd, process.execPath, join(root, 'node_modules/pnpm/bin/pnpm.cjs'), ...args);

/** Packs the built packages as they would be published, and gives the paths of the tarballs. */
export async function packAll(destination: string): Promise<string[]> {
  for (const { folder } of packages)
    await pnpm(folder, 'pack', '--pack-destination', destination, '--config.ignore-scripts=true');
  return readdirSync(destination).map((file) => join(destination, file));
}
