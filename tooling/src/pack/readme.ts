import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { packages, root, type Package } from '../packages.js';

/** Code, which is left alone, or else a link to a file. */
const CODE_OR_LINK =
  /^```[^]*?^```|`[^`\n]*`|!?\[((?:[^\]`\n]|`[^`\n]*`)*)\]\((?!https?:|#)([^)#]+)(#[^)]*)?\)/gm;

/** The anchor that npm and GitHub give a heading. */
export const anchorOf = (heading: string): string =>
  `#${heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')}`;

const read = (path: string): string => readFileSync(path, 'utf8');

/**
 * A package's README as npm should show it, where there is no repository round it. The pages of the manual
 * that it links to follow it, a link to a package goes to that package's page, and other files are named.
 */
export function standaloneReadme(one: Package): string {
  const readme = join(one.folder, 'README.md');
  const linked = [...read(readme).matchAll(CODE_OR_LINK)].map(([, , path = '']) => resolve(one.folder, path));
  const manual = linked.filter((path) => dirname(path) === join(root, 'docs'));
  const pages = [...new Set([readme, ...manual])];

  function relink(words: string, target: string, anchor: string | undefined): string {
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
    read(page).replace(CODE_OR_LINK, (code, words: string, path?: string, anchor?: string) =>
      path ? relink(words, resolve(dirname(page), path), anchor) : code,
    );
  return pages.map(standalone).join('\n');
}
