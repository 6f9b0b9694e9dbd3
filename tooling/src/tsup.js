import { readFileSync } from 'node:fs';

/**
 * The tsup configuration for the package in the working directory. Its entries are the `exports` that have
 * a CommonJS form; a `bin` is built from `src/bin.ts`. What they take from a `devDependency` is built in.
 * @param {{ extraEntries?: Record<string, string> }} [settings] Entries that are not exported, such as a worker.
 * @returns {import('tsup').Options}
 */
export function buildLogic({ extraEntries = {} } = {}) {
  const { exports = {}, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entry = Object.fromEntries(
    Object.values(exports)
      .filter((target) => target.require)
      .map((target) => [target.require.default.replace(/^\.\/dist\/|\.cjs$/g, ''), target['parlour-source']]),
  );
  return {
    entry: { ...entry, ...extraEntries, ...(bin && { bin: 'src/bin.ts' }) },
    format: ['esm', 'cjs'],
    target: 'es2023',
    shims: true,
    removeNodeProtocol: false,
  };
}
