// npm installs all that the root manifest names before it builds a git dependency, and can't read `workspace:`.
// So that manifest lists only what users of `parlour` need, and pnpm is given the tools in its place.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const { devDependencies } = require('./tooling/package.json');

const readPackage = (manifest) =>
  manifest.name === 'parlour'
    ? {
        ...manifest,
        dependencies: {},
        peerDependencies: {},
        devDependencies: { ...devDependencies, '@parlour/tooling': 'workspace:*' },
      }
    : manifest;

module.exports = { hooks: { readPackage } };
