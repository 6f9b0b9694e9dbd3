// The manual that an install from git ships, whose examples use the import names of that install.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { relink } from '../links.js';
import { manualPages, type Page } from '../manual.js';
import { packageNamed, root, shortName } from '../packages.js';

const NOTE =
  '> This copy of the manual is for an install from git. There every package is a part of `parlour`, so its examples import `parlour/deck` where others import `@cards/deck`.';
const SCOPED_NAME = /@[\w-]+\/[\w-]+/g;

export const withGitNames = (text: string): string =>
  text.replace(SCOPED_NAME, (name) => {
    const one = packageNamed(name);
    return one ? `parlour/${shortName(one)}` : name;
  });

/** Parlour's own packages are there already. */
function withoutOwnInstalls(text: string): string {
  return text.replace(/^npm install (.*@[\w-]+\/.*)$/gm, (_, names: string) => {
    const others = names.split(' ').filter((name) => !packageNamed(name));
    return others.length > 0 ? `npm install ${others.join(' ')}` : '# Nothing more to install';
  });
}

/** The pages, with a link to any file that is not shipped turned into its name. */
export function gitManual(): Page[] {
  const reference = readdirSync(join(root, 'docs/api')).map((name) => `docs/api/${name}`);
  const pages = [
    ...manualPages(),
    ...reference.map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') })),
  ];
  const isShipped = (target: string): boolean =>
    target.startsWith('docs') || pages.some(({ path }) => [target, `${target}/README.md`].includes(path));
  return pages.map(({ path, text }) => {
    const linked = relink(text, ({ words, path: written, anchor = '', isPicture }) => {
      const target = posix.join(posix.dirname(path), written).replace(/\/$/, '');
      return isShipped(target)
        ? `${isPicture ? '!' : ''}[${words}](${written}${anchor})`
        : `${words} (\`${target}\` in Parlour's repository)`;
    });
    // The section that explains the two sets of names needs both.
    const renamed = linked
      .split(/^(?=#+ )/m)
      .map((part) => (/^#+ Installing from git/.test(part) ? part : withGitNames(withoutOwnInstalls(part))));
    return { path, text: renamed.join('').replace(/^# .*\n/, (title) => `${title}\n${NOTE}\n`) };
  });
}

export function writeGitManual(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const { path, text } of gitManual()) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  cpSync(join(root, 'docs/parlour.jpg'), join(folder, 'docs/parlour.jpg'));
}
