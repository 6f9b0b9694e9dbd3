import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { manualFiles } from './manual-pages.ts';
import type { Page } from './page.ts';
import { readExample } from './read-example.ts';

const folder = new URL('../generated/', import.meta.url);
const slug = (words: string): string => words.toLowerCase().replace(/\W+/g, '-');
const json = (value: unknown): string => JSON.stringify(value);

function installLine({ stories }: Page): string {
  const names = Object.values(stories).flatMap((text) => text.match(/(?<=')@[\w-]+\/[\w-]+/g) ?? []);
  return `\n\n\`\`\`sh\nnpm install ${[...new Set(names)].sort().join(' ')}\n\`\`\``;
}

function filesOf(page: Page): [name: string, text: string][] {
  const { title, id = slug(title), subject = '', file, element, argTypes = {} } = page;
  const stories = Object.entries(page.stories).map(([name, text]) => ({
    name,
    key: name.replace(/(?:^|\W+)(\w)/g, (_, letter) => letter.toUpperCase()),
    path: `${id}--${slug(name)}.svelte`,
    ...readExample(text, subject),
  }));
  const { docs, ...rest } = (page.parameters ?? {}) as { docs?: object };
  const parameters = {
    ...rest,
    element: element && { tag: subject, events: element.events },
    docs: { ...docs, description: { component: page.description + installLine(page) } },
  };
  const lines = [
    "import { story } from '../src/story.js';",
    ...stories.map(({ key, path }) => `import Live${key} from './${path}';`),
    file ? `import component from ${json(relative(fileURLToPath(folder), file).replaceAll('\\', '/'))};` : '',
    element ? `import { defineElements } from '${element.entry}';\ndefineElements();` : '',
    `export default { title: ${json(title)}, id: ${json(id)}, tags: ['autodocs'], ${file ? 'component,' : ''}`,
    `  argTypes: ${json(argTypes)}, parameters: ${json(parameters)} };`,
    ...stories.map(
      ({ name, key, example }) =>
        `export const ${key} = { name: ${json(name)}, ...story(Live${key}, ${json(example)}) };`,
    ),
  ];
  return [
    [`${id}.stories.js`, lines.join('\n')],
    ...stories.map(({ path, live }): [string, string] => [path, live]),
  ];
}

/** Storybook finds stories by reading files, so each page is written as one. Only what has changed is touched. */
export function writeStories(pages: readonly Page[]): void {
  const files = new Map([...pages.flatMap(filesOf), ...manualFiles()]);
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (!files.has(name)) rmSync(new URL(name, folder));
  for (const [name, text] of files) {
    const file = new URL(name, folder);
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  }
}
