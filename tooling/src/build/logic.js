import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'tsup';
import { tsImport } from 'tsx/esm/api';

/**
 * Bundles a package's logic as its `tsup.config.ts` says.
 * @param {import('../packages.js').Package} one
 */
export async function bundleLogic({ folder }) {
  process.chdir(folder);
  /** @type {{ default: import('tsup').Options }} */
  const { default: settings } = await tsImport(
    pathToFileURL(join(folder, 'tsup.config.ts')).href,
    import.meta.url,
  );
  await build({
    ...settings,
    config: false,
    silent: true,
    esbuildOptions(options, context) {
      Object.assign(options, { absWorkingDir: folder, conditions: ['parlour-source', 'module'] });
      settings.esbuildOptions?.(options, context);
    },
  });
}
