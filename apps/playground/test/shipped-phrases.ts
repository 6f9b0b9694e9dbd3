// Finds all that a player can read in the playground, package by package.
import * as plugins from '@parlour/playground/plugins';
import { root } from '@parlour/tooling/packages';
import { readdirSync, readFileSync } from 'node:fs';
import { phrasesListedIn, phrasesSeenIn } from '../../../packages/server/src/node/phrases/seen.js';
import { phrasesWrittenIn } from '../../../packages/server/src/node/phrases/written.js';

/** The sources of each package that hold players' words. The rest are for makers, who read English. */
const FOR_PLAYERS = {
  core: /^src\/(narration|phrases|live-match|match|link|record)\.ts|\.svelte$/,
  frame: /^src\/(phrases|svelte\/)/,
  deck: /^src\/phrases/,
  layout: /^src\/(phrases|seats|svelte\/.*\.svelte)/,
  flow: /^src\/(phrases|game|options|scores|table-game|offers\/|program\/card-book|svelte\/(?!plugin))/,
  tricks: /^src\/(?!check|svelte)/,
  bridge: /^src\/(phrases|game)\.ts/,
  melds: /^src\/(?!svelte)/,
  classics: /^src\/(?!svelte\/plugin)/,
  originals: /^src\/(?!svelte)/,
  patience:
    /^src\/((events|game|moves|options|stock|words)\.ts|svelte\/(Clock|Patience|Solver|adviser|entry))/,
  poker:
    /^src\/(games\/|video\/(game|pay-tables)|svelte\/(Bet|Chips|Hold|NamePlate|PayTable|Poker|Video|Winners))/,
  sliding: /^src\/(game\.ts|svelte\/(?!plugin))/,
  twist: /^src\/(events|game|state|svelte\/(?!RuleEditor|plugin))/,
  editor: /EncodingChoice/,
  spoke: /^src\/(game\/(news|question|seating)|svelte\/(Board|Ornaments))/,
  client: /^src\//,
  server:
    /^src\/(svelte\/|node\/(attendance|ballot|directory|game-tasks|load-table|lobby|messages|open-table|proposals|room|store-bound|table|take-back|words)\.ts)/,
};
/** Capitalised words in those sources that no player sees. */
const NAMES_IN_CODE =
  /^(Ascending|Descending|Escape|Refusal|Guess|None|All|Notification|deed)$|^Malformed message|\b_[A-Z]/;
const PLUGINS = { online: 'server' };

function sourcesIn(folder, isForPlayers) {
  const files = ['src', 'games', 'rules'].flatMap((name) =>
    readdirSync(root + folder).includes(name)
      ? readdirSync(`${root}${folder}/${name}`, { recursive: true }).map(
          (path) => `${name}/${path.replaceAll('\\', '/')}`,
        )
      : [],
  );
  const texts = files
    .filter((path) => /\.(ts|svelte|spoke)$|^rules\/.*\.json$/.test(path))
    .sort()
    .map((path) => [path, readFileSync(`${root}${folder}/${path}`, 'utf8')]);
  return {
    written: texts
      .flatMap(([path, text]) => (isForPlayers.test(path) ? phrasesWrittenIn(path, text) : []))
      .filter((phrase) => !NAMES_IN_CODE.test(phrase)),
    sources: texts.map(([, text]) => text).join('\n'),
    sourcesForPlayers: texts.map(([path, text]) => (isForPlayers.test(path) ? text : '')).join('\n'),
    seen: [],
    keys: [],
  };
}

export async function findShippedPhrases(moves) {
  const found = Object.fromEntries(
    Object.entries(FOR_PLAYERS).map(([name, files]) => [name, sourcesIn(`packages/${name}`, files)]),
  );
  found['spoke plugin'] = sourcesIn('packages/spoke', /^games/);
  found.seasons = sourcesIn('examples/shedding', /^src\/rules/);
  found.playground = sourcesIn('apps/playground', /^src\/main/);
  for (const [name, plugin] of Object.entries(plugins)) {
    // A package's own games and tools are of no concern to those who build on it.
    const { seen, keys } = (found[name === 'seasons' ? name : `${name} plugin`] ??= {
      written: [],
      seen: [],
      keys: [],
      sources: '',
    });
    const isEverywhere = name === 'online' || name === 'deck';
    (isEverywhere ? found[PLUGINS[name] ?? name].seen : seen).push(
      ...phrasesListedIn(plugin).map((text) => [text]),
    );
    for (const entry of plugin.games ?? []) {
      seen.push(...(await phrasesSeenIn(entry, moves)).map((text) => [text, entry.id]));
      keys.push(...Object.keys((await entry.logic()).phrases ?? {}));
    }
  }
  return found;
}

export const together = (parts) => ({
  written: parts.flatMap(({ written }) => written),
  seen: parts.flatMap(({ seen }) => seen),
  keys: parts.flatMap(({ keys }) => keys),
  sources: parts.map(({ sources }) => sources).join('\n'),
});
