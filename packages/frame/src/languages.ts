import { translator, type Listing, type Translate, type Translation, type Translations } from '@parlour/core';
import { checkTranslation, mergeTranslations, splitKey } from '@parlour/core/internal';

/** As much of a plugin as holds translations. */
export interface Translated {
  readonly translations?: Translations;
  readonly games?: readonly Listing[];
  readonly tools?: readonly Listing[];
}

/** All that a player reads of Parlour's own packages. Each is fetched only when it is called for. */
export const shippedTranslations: Readonly<Record<'de' | 'es', () => Promise<Translation>>> = {
  de: async () => (await import('./languages/de.json')).default,
  es: async () => (await import('./languages/es.json')).default,
};

const tagOf = (name: string): string => name.replace(/^.*\/|\.json$/g, '').replace('_', '-');
const listingsOf = (plugins: readonly Translated[]): Listing[] =>
  plugins.flatMap(({ games = [], tools = [] }) => [...games, ...tools]);

/** The tags of the languages that a site with these plugins has translations for. */
export function languagesOf(plugins: readonly Translated[]): string[] {
  const all = [{ translations: shippedTranslations }, ...plugins, ...listingsOf(plugins)];
  return [...new Set(all.flatMap(({ translations = {} }) => Object.keys(translations).map(tagOf)))];
}

/** Those of `pt` and then of `pt-BR`, for `pt-BR`. */
async function loadFor(tag: string, translations: Translations = {}): Promise<Translation> {
  const fitting = Object.entries(translations)
    .filter(([name]) => `${tag}-`.toLowerCase().startsWith(`${tagOf(name)}-`.toLowerCase()))
    .sort(([a], [b]) => tagOf(a).length - tagOf(b).length);
  const loaded = fitting.map(async ([name, given]) => {
    const contents = (typeof given === 'function' ? await given() : given) as { default?: unknown } | null;
    const file = typeof contents?.default === 'object' ? contents.default : contents;
    return checkTranslation(file, `The translation ${name}`);
  });
  return mergeTranslations(...(await Promise.all(loaded)));
}

const within = (id: string, translation: Translation): Translation =>
  Object.fromEntries(
    Object.entries(translation).map(([key, text]) => [splitKey(key)[1] ? key : `${key} @${id}`, text]),
  );

/** Loads a language, as a voice's `translate`. A game's own words come first in that game, and last elsewhere. */
export async function loadLanguage(tag: string, plugins: readonly Translated[] = []): Promise<Translate> {
  const listings = listingsOf(plugins);
  const load = (all: readonly Translated[]): Promise<Translation[]> =>
    Promise.all(all.map(({ translations }) => loadFor(tag, translations)));
  const [ofGames, ofSite] = await Promise.all([
    load(listings),
    load([{ translations: shippedTranslations }, ...plugins]),
  ]);
  return translator(...ofGames, ...ofSite, ...ofGames.map((one, at) => within(listings[at]!.id, one)));
}
