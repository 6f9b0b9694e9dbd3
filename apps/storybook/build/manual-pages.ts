import { anchorOf, relink } from '@parlour/tooling/links';
import { manualPages } from '@parlour/tooling/manual';
import { root } from '@parlour/tooling/packages';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Section } from '../src/manual-search.ts';

const HEADINGS: Record<string, string> = {
  docs: 'Guides',
  'docs/api': 'API',
  packages: 'Packages',
  examples: 'Examples',
};
/** This page has live samples, and so a file of its own. */
const STYLING = 'docs/styling.md';

const nameOf = (path: string): string => path.replace(/\/?README\.md$|\.md$|\/$/, '') || 'start';
const idOf = (path: string): string =>
  path === STYLING ? 'styling' : `manual-${nameOf(path).replaceAll('/', '-')}`;
const routeOf = (path: string, anchor = ''): string => `?path=/docs/${idOf(path)}--docs${anchor}`;
const headingOf = (text: string): string => /^#+ (.*)/.exec(text)?.[1]?.replaceAll('`', '') ?? '';

function titleOf(path: string, text: string): string {
  const group = HEADINGS[posix.dirname(nameOf(path))];
  if (!group) return 'Manual/Start here';
  // A slash would make a folder of the sidebar.
  return `Manual/${group}/${group === 'Guides' ? headingOf(text).replaceAll('/', ' ') : posix.basename(nameOf(path))}`;
}

function sectionsOf(path: string, text: string): Section[] {
  // A comment in a shell's code looks like a heading.
  const parts = text.replace(/^```[^]*?^```/gm, (code) => code.replace(/^#/gm, ' #')).split(/^(?=#+ )/m);
  return parts.map((part, place) => ({
    href: routeOf(path, place === 0 ? '' : anchorOf(headingOf(part))),
    page: headingOf(text),
    heading: headingOf(part),
    text: part
      .replace(/^.*/, '')
      .replace(/\]\([^)]*\)|^```\w*|-{3,}|\*\*|[`|[]/gm, '')
      .replace(/\s+/g, ' ')
      .trim(),
  }));
}

/** A file for each page of the manual, with links that stay in Storybook, and one of the sections to search. */
export function manualFiles(): [name: string, text: string][] {
  const written = manualPages();
  const reference = readdirSync(join(root, 'docs/api')).map((name) => ({
    path: `docs/api/${name}`,
    text: readFileSync(join(root, 'docs/api', name), 'utf8'),
  }));
  const pages = [...written, ...reference];
  const files = pages
    .filter(({ path }) => path !== STYLING)
    .map(({ path, text }): [string, string] => [
      `${idOf(path)}.mdx`,
      `import { Meta } from '@storybook/addon-docs/blocks';
import { ManualPage } from '../src/manual-page.js';

<Meta title=${JSON.stringify(titleOf(path, text))} id="${idOf(path)}" />

<ManualPage text={${JSON.stringify(linkedInStorybook(path, text))}} />
`,
    ]);

  function linkedInStorybook(from: string, text: string): string {
    return relink(text, ({ words, path, anchor, isPicture }) => {
      if (isPicture) return '';
      const target = posix.join(posix.dirname(from), path);
      // A link to a folder of pages goes to the first.
      const page =
        pages.find((one) => nameOf(one.path) === nameOf(target)) ??
        reference.find((one) => posix.dirname(one.path) === target);
      return page ? `[${words}](${routeOf(page.path, anchor)})` : `${words} (\`${target}\`)`;
    });
  }

  const styling = linkedInStorybook(STYLING, written.find(({ path }) => path === STYLING)!.text);
  const sections = written.flatMap(({ path, text }) => sectionsOf(path, text));
  return [...files, ['styling.json', JSON.stringify(styling)], ['sections.json', JSON.stringify(sections)]];
}
