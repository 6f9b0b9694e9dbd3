// `parlour phrases`
import type { Plugin } from '@parlour/core';
import { mergeTranslations } from '@parlour/core/internal';
import { shippedTranslations } from '@parlour/frame';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildGames } from '../build.js';
import { gamesAt, starterIn } from '../serve-source.js';
import { compare, type Comparison, type Found } from './compare.js';
import { filesBeside, folderBeside, readTag, readTranslation } from './files.js';
import KIT from './kit.json';
import { phrasesListedIn, phrasesSeenIn } from './seen.js';
import { phrasesWrittenIn } from './written.js';

interface Flags {
  readonly language?: string;
  readonly check?: boolean;
  readonly prune?: boolean;
  readonly encoding?: string;
}

const MOST_NAMED = 20;
const ALWAYS = ['core', 'frame', 'client', 'server'];
/** The packages whose words appear with each other's. */
const BROUGHT_BY: Readonly<Record<string, readonly string[]>> = {
  layout: ['deck'],
  flow: ['layout'],
  tricks: ['flow'],
  bridge: ['tricks'],
  melds: ['flow'],
  originals: ['flow'],
  spoke: ['flow'],
  patience: ['layout'],
  classics: ['patience', 'flow'],
  poker: ['layout'],
  twist: ['editor'],
};
const withBrought = (name: string): string[] => [...(BROUGHT_BY[name] ?? []).flatMap(withBrought), name];

/** The English of those of Parlour's packages that some sources name. */
function kitFor(sources: string, paths: readonly string[]): string[] {
  const named = Array.from(
    sources.matchAll(/['"](?:@(?:cards|puzzles|words)|parlour)\/([a-z]+)/g),
    ([, name]) => name!,
  );
  if (paths.some((path) => path.endsWith('.spoke'))) named.push('spoke');
  const sections: Readonly<Record<string, readonly string[]>> = KIT;
  return [...new Set([...named.flatMap(withBrought), ...ALWAYS].flatMap((name) => sections[name] ?? []))];
}

async function find(file: string): Promise<{ found: Found; kit: string[] }> {
  const read = new Set<string>();
  const built = await buildGames(file, (source) => read.add(source), { hasSite: false });
  try {
    const all: Plugin[] = (await import(pathToFileURL(built.plugins).href)).default;
    const plugins = all.filter(({ id }) => id !== 'online');
    // A linked package of Parlour's lies outside node_modules, but is none of the author's.
    const paths = [...read]
      .filter((path) => /\.([cm]?[jt]sx?|svelte|spoke|csv|tsv)$/.test(path) && !path.includes('/dist/'))
      .sort();
    const texts = paths.map((path) => readFileSync(path, 'utf8'));
    const seen: [string, string?][] = plugins.flatMap(phrasesListedIn).map((text) => [text]);
    const keys: string[] = [];
    for (const entry of plugins.flatMap(({ games = [] }) => games)) {
      for (const text of await phrasesSeenIn(entry)) seen.push([text, entry.id]);
      keys.push(...Object.keys((await entry.logic()).phrases ?? {}));
    }
    const sources = texts.join('\n');
    const written = paths.flatMap((path, at) => phrasesWrittenIn(path, texts[at]!));
    return { found: { written, seen, keys, sources }, kit: kitFor(sources, paths) };
  } finally {
    built.remove();
  }
}

const asJson = (entries: readonly (readonly [string, string])[]): string =>
  `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;

function report(path: string, { needed, missing, stale, misfits }: Comparison, isAllNamed: boolean): string {
  function section(heading: string, lines: readonly string[]): string[] {
    const shown = isAllNamed ? lines : lines.slice(0, MOST_NAMED);
    const rest =
      shown.length < lines.length ? [`  and ${lines.length - shown.length} more, which --check names`] : [];
    return lines.length > 0
      ? [`${heading}: ${lines.length}`, ...shown.map((line) => `  ${line}`), ...rest]
      : [];
  }
  const quoted = (phrase: string): string => JSON.stringify(phrase);
  return [
    `${path}: ${needed.length - missing.length} of ${needed.length} phrases are translated`,
    ...section('Missing', missing.map(quoted)),
    ...section('Stale, as the games no longer say them', stale.map(quoted)),
    ...section(
      'With other holes',
      misfits.map(({ phrase, fault }) => `${quoted(phrase)}: ${fault}`),
    ),
  ].join('\n');
}

export async function listPhrases(
  games: string | undefined,
  { language, check, prune, encoding }: Flags,
): Promise<void> {
  const source = games ?? starterIn('.');
  if (!source) throw new Error('Say which games to read, as in: parlour phrases games.js --language de');
  const file = gamesAt(source);
  if (!language && (check || prune))
    throw new Error(`--${check ? 'check' : 'prune'} needs a language, as in --language de`);
  const tag = language === undefined ? undefined : readTag(language);
  const files = tag ? filesBeside(file) : undefined;
  const existing = tag && files?.get(tag);
  const own = existing ? readTranslation(existing, encoding) : {};
  const { found, kit } = await find(file);
  if (!tag)
    return void process.stdout.write(asJson(compare(found, {}, {}, kit).needed.map((key) => [key, ''])));

  const base = tag.split('-')[0]!;
  const parent = base === tag ? undefined : files?.get(base);
  const inherited = parent ? readTranslation(parent, encoding) : {};
  const shipped = (await shippedTranslations[base as 'de']?.()) ?? {};
  const comparison = compare(found, own, mergeTranslations(shipped, inherited), kit);
  const path = existing || join(folderBeside(file), `${tag}.json`);
  const { missing, stale, misfits } = comparison;
  if (check) process.exitCode = missing.length + stale.length + misfits.length > 0 ? 1 : 0;
  else {
    const kept = Object.entries(own).filter(([key, text]) =>
      text === '' ? missing.includes(key) : !(prune && stale.includes(key)),
    );
    const added = missing.filter((key) => !Object.hasOwn(own, key)).map((key) => [key, ''] as const);
    mkdirSync(dirname(path), { recursive: true });
    // A translator's work is never left half written.
    writeFileSync(`${path}.new`, asJson([...kept, ...added]));
    renameSync(`${path}.new`, path);
  }
  console.log(report(path, prune ? { ...comparison, stale: [] } : comparison, check === true));
  if (prune) console.log(`Stale phrases taken out: ${stale.length}`);
  if (!check && missing.length > 0) console.log('Write each translation between its empty quotes.');
}
