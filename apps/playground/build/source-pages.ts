import hljs from 'highlight.js';
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { listedPlugins } from './listed.ts';

const root = new URL('../../../', import.meta.url);

interface SourceFile {
  readonly path: string;
  readonly text: string;
}

const read = (path: string): SourceFile => ({ path, text: readFileSync(new URL(path, root), 'utf8') });

function filesIn(folder: string): string[] {
  return readdirSync(new URL(folder, root), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isFile()) return /(?<!plugin)\.(ts|spoke)$/.test(entry.name) ? [folder + entry.name] : [];
    const isSkipped = /^(node_modules|dist|test|bench|svelte|templates|generated)$/.test(entry.name);
    return entry.isDirectory() && !isSkipped ? filesIn(`${folder}${entry.name}/`) : [];
  });
}

/** Where a game's rules are written: a Spoke program of its name, or the line of logic that gives it its id. */
function rulesOf(id: string, files: readonly SourceFile[]): (SourceFile & { line: number }) | undefined {
  const program = files.find(({ path }) => path.endsWith(`/${id}.spoke`));
  if (program) return { ...program, line: 0 };
  const naming = new RegExp(`(\\bid: |Game\\()'${id}'`);
  const file = files.find(({ text }) => naming.test(text));
  return file && { ...file, line: file.text.split('\n').findIndex((text) => naming.test(text)) };
}

const plain = (text: string): string => hljs.highlight(text, { language: 'plaintext' }).value;

function page(title: string, { path, text }: SourceFile, line: number): string {
  // Spoke's comments, strings and chief keywords are Python's.
  const code = hljs.highlight(text, { language: path.endsWith('.spoke') ? 'python' : 'typescript' });
  const lines = code.value.split('\n');
  lines[line] = `<mark id="rules"></mark>${lines[line]}`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>The source of ${plain(title)}</title><link rel="icon" href="../icon.svg"><link rel="stylesheet" href="../source.css">
<header><a href="../">All games</a><h1>${plain(title)}</h1><code>${path}</code></header><pre tabindex="0">${lines.join('\n')}</pre>`;
}

async function pages(): Promise<Map<string, string>> {
  const files = [...filesIn('packages/'), ...filesIn('examples/')].map(read);
  const games = (await listedPlugins()).flatMap(({ plugin }) => plugin.games ?? []);
  return new Map(
    games.flatMap(({ id, title }) => {
      const found = rulesOf(id, files);
      return found ? [[`source/${id}.html`, page(title, found, found.line)]] : [];
    }),
  );
}

/** Adds `source/GAME.html` for each game whose rules are in this repository, for the gallery to link to. */
export const sourcePages = (): Plugin => ({
  name: 'parlour:source-pages',
  applyToEnvironment: ({ name }) => name === 'client',
  async generateBundle() {
    for (const [fileName, source] of await pages()) this.emitFile({ type: 'asset', fileName, source });
  },
  configureServer({ middlewares }) {
    middlewares.use('/source', async ({ url }, response, next) => {
      const html = (await pages()).get(`source${url}`);
      if (html) response.setHeader('Content-Type', 'text/html').end(html);
      else next();
    });
  },
});
