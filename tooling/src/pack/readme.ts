import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { anchorOf, linkedPaths, relink } from '../links.js';
import { packages, root, type Package } from '../packages.js';

const read = (path: string): string => readFileSync(path, 'utf8');

/**
 * A package's README as npm should show it, where there is no repository round it. The pages of the manual
 * that it links to follow it, a link to a package goes to that package's page, and other files are named.
 */
export function standaloneReadme(one: Package): string {
  const readme = join(one.folder, 'README.md');
  const linked = linkedPaths(read(readme)).map((path) => resolve(one.folder, path));
  const manual = linked.filter((path) => dirname(path) === join(root, 'docs'));
  const pages = [...new Set([readme, ...manual])];

  function linkTo(words: string, target: string, anchor: string | undefined): string {
    const page = target === one.folder ? readme : target;
    if (pages.includes(page)) return `[${words}](${anchor ?? anchorOf(/^# (.*)/m.exec(read(page))![1]!)})`;
    const other = packages.find(({ folder }) => [folder, join(folder, 'README.md')].includes(target));
    if (other) return `[${words}](https://www.npmjs.com/package/${other.name}${anchor ?? ''})`;
    const isOwn = target.startsWith(one.folder);
    const path = relative(isOwn ? one.folder : root, target).replaceAll('\\', '/');
    const place = isOwn ? 'in this package' : "in Parlour's repository";
    return words === path ? `\`${path}\` ${place}` : `${words} (\`${path}\` ${place})`;
  }

  const standalone = (page: string): string =>
    relink(read(page), ({ words, path, anchor }) => linkTo(words, resolve(dirname(page), path), anchor));
  return pages.map(standalone).join('\n');
}
