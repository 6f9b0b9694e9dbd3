import { standardDeck } from '@cards/deck';
import { readInput, readText, withEncodingAdvice } from '@parlour/core/internal/node';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Fonts } from '../fonts.js';
import { MOST_MEGABYTES } from '../grid.js';
import type { Printable } from '../press.js';
import { readSheet, type ReadOptions, type Sheet } from '../sheet.js';
import { withTemplate } from '../template.js';

/** Inter, which has the Latin, Greek and Cyrillic letters; or the fonts in these files. */
export function loadFonts(regular?: string, bold = regular): Fonts {
  const inter = (weight: string): string =>
    createRequire(import.meta.url).resolve(`@expo-google-fonts/inter/${weight}/Inter_${weight}.ttf`);
  return { regular: readInput(regular ?? inter('400Regular')), bold: readInput(bold ?? inter('700Bold')) };
}

/** For the `picture` option: finds pictures by their paths from these folders. */
export function picturesIn(...folders: string[]): (name: string) => Uint8Array | undefined {
  return (name) => {
    const path = folders
      .map((folder) => resolve(folder, name.replaceAll('\\', '/')))
      .find((one) => existsSync(one) && statSync(one).isFile());
    return path === undefined ? undefined : readFileSync(path);
  };
}

/** Reads a CSV or XLSX file as a card set. */
export async function loadSheet<Fields = Sheet['fields'][string]>(
  file: string,
  options: ReadOptions = {},
): Promise<Sheet<Fields>> {
  try {
    return await readSheet<Fields>(readInput(file, MOST_MEGABYTES), { file, ...options });
  } catch (error) {
    return withEncodingAdvice(file, () => {
      throw error;
    });
  }
}

function printableIn(value: unknown): Printable | undefined {
  const { cards, name, look } = (value ?? {}) as {
    cards?: unknown;
    name?: unknown;
    look?: { set?: Printable };
  };
  if (Array.isArray(value) && value.every((card) => typeof card === 'string')) return value;
  return Array.isArray(cards) && typeof name === 'function' ? (value as Printable) : look?.set;
}

async function importCards(given: string): Promise<Printable> {
  const [path = '', name] = given.split('#');
  const url = existsSync(path) ? resolve(path) : createRequire(resolve('index.js')).resolve(path);
  const exported = await import(pathToFileURL(url).href);
  const names = Object.keys(exported).filter((key) => printableIn(exported[key]));
  const sets = new Set(names.map((key) => printableIn(exported[key])));
  const chosen = name ?? (names.includes('default') ? 'default' : sets.size === 1 ? names[0] : undefined);
  if (chosen !== undefined && names.includes(chosen)) return printableIn(exported[chosen])!;
  throw new Error(
    names.length > 0
      ? `${path} has these sets; name one after a '#': ${names.join(', ')}`
      : `${path} exports no card set`,
  );
}

export interface SourceOptions extends ReadOptions {
  /** The file of an SVG template. */
  readonly template?: string | undefined;
  /** The file of a picture for the back. */
  readonly backPicture?: string | undefined;
}

/** A spreadsheet; `standard` for the 52 cards and two jokers; or a module that exports a set or a game, as `MODULE#NAME`. */
export async function loadCards(
  given: string,
  { template, backPicture, style, ...options }: SourceOptions,
): Promise<Printable> {
  const isSheet = existsSync(given) && !/\.[cm]?js$/.test(given);
  if (!isSheet && given === 'standard') return standardDeck(2);
  const set =
    !isSheet && /#|\.[cm]?js$/.test(given) ? await importCards(given) : await loadSheet(given, options);
  if (!('cards' in set)) return set;
  const styled = {
    ...set,
    ...(style && { style }),
    ...(backPicture && { back: { picture: resolve(backPicture) } }),
  };
  return template ? withTemplate(styled, readText(template, undefined, MOST_MEGABYTES), template) : styled;
}

export const foldersOf = (given: string, { template }: SourceOptions): string[] =>
  [given, template ?? given].map((file) => dirname(file));
