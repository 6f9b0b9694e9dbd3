import { parseCards } from '@cards/deck';
import { arrange } from '@cards/layout';
import { spokeGame } from '@cards/spoke';
import { Match } from '@parlour/core';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';

let modules = 0;

export async function loadModule(source) {
  const file = new URL(`../.scratch/export-${process.pid}-${modules++}.ts`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, source);
  return import(file.pathname).finally(() => rmSync(file));
}

export const loadTypeScript = async (source) => (await loadModule(source)).default;

export const loadSpoke = (source) => new Match(spokeGame(source)).view(0).layout;

const SCREENS = [
  { width: 1280, height: 720, viewer: 0 },
  { width: 390, height: 680, viewer: 3 },
];

/** Where every area, space, card and text lies, with cards in each space. */
export function geometry(layout, screens = SCREENS) {
  return screens.map((screen) => {
    const piles = Object.fromEntries(
      arrange(layout, {}, screen).spaces.map(({ name }) => [name, parseCards('Kd 2s Ah 9c')]),
    );
    return JSON.parse(
      JSON.stringify(arrange(layout, piles, screen), (key, value) => (key === 'source' ? undefined : value)),
    );
  });
}
