import { dirname, resolve, sep } from 'node:path';

/**
 * What each folder of `packages` stands on. It may also import whatever those stand on.
 * @type {Record<string, string[]>}
 */
const ARROWS = {
  core: [],
  frame: ['core'],
  lab: ['core'],
  // Not published: the build copies it into the screens that use it.
  editor: ['core'],
  deck: ['core'],
  layout: ['deck'],
  flow: ['layout'],
  tricks: ['flow'],
  bridge: ['tricks', 'editor'],
  melds: ['flow'],
  workshop: ['flow', 'editor'],
  composer: ['flow', 'editor'],
  patience: ['layout', 'editor'],
  originals: ['flow'],
  classics: ['patience', 'flow'],
  poker: ['layout', 'editor'],
  spoke: ['poker', 'tricks', 'melds', 'lab'],
  // Its build takes in the little that it uses, so that it installs alone.
  rules: ['core', 'editor'],
  'create-parlour': ['core'],
  twist: ['core', 'rules'],
  sliding: ['core'],
  client: ['core'],
  server: ['client', 'frame'],
};

/** @type {(from: string, to: string) => boolean} */
const reaches = (from, to) => from === to || (ARROWS[from] ?? []).some((next) => reaches(next, to));

/**
 * Why a source file may not import `target`, if it may not.
 * @param {string} file @param {string} target @returns {string | undefined}
 */
function objection(file, target) {
  const [, root, from, path] = /^(.*\/packages\/([^/]+)\/)src\/(.*)$/.exec(file) ?? [];
  if (!root || !from || !path || /\.test\./.test(path)) return undefined;

  const local = target.startsWith('.') ? resolve(dirname(file), target).replaceAll(sep, '/') : undefined;
  if (local && !local.startsWith(root)) return 'another package is imported by its name, not by a path';
  const [, to, entry = ''] = /^@(?:parlour|cards|puzzles|words)\/([^/]+)\/?(.*)$/.exec(target) ?? [];
  if (to && !reaches(from, to)) return `${from} does not stand on ${to}`;
  if (/^(src|dist)\//.test(entry)) return 'only the public entries of a package may be imported';

  const isComponent = path.startsWith('svelte/');
  const isNode = path.startsWith('node/') || path === 'bin.ts';
  if (
    !isNode &&
    (target.startsWith('node:') || /(^|\/)node$/.test(entry) || local?.startsWith(`${root}src/node/`))
  ) {
    return 'only bin.ts and the node folder may use Node';
  }
  const isSvelte =
    to === 'editor' ||
    /^svelte(\/|$)/.test(target) ||
    /(^|\/)svelte$/.test(entry) ||
    local?.startsWith(`${root}src/svelte/`);
  if (!isComponent && isSvelte) return 'logic may not import components';
  if (isComponent && local && !local.startsWith(`${root}src/svelte/`)) {
    return 'components are built apart, so they import logic by its package name';
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const importArrows = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    /** @param {import('eslint').Rule.Node} node */
    function check(node) {
      const source = 'source' in node && node.source?.type === 'Literal' ? node.source : undefined;
      const why = source && objection(context.filename.replaceAll(sep, '/'), String(source.value));
      if (why) context.report({ node: source, message: `Can't import '${source.value}': ${why}.` });
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};
