import { Card } from '@cards/deck/svelte';
import { defineElement } from '@parlour/core/internal/svelte';
import type { ComponentProps } from 'svelte';
import type { TableMove } from './table-move.js';
import Table from './Table.svelte';

const CARD_PROPERTIES = ['card', 'faceDown', 'back', 'pictures', 'backPicture', 'set'] as const;
// prettier-ignore
const TABLE_PROPERTIES = [
  'layout', 'piles', 'viewer', 'players', 'texts', 'moves', 'oneTap', 'dimUnplayable', 'selected', 'highlighted',
  'dimmed', 'hint', 'dealFrom', 'liftable', 'pictures', 'backPicture', 'set', 'phrases', 'locale',
] as const;
const FLAGS = ['faceDown', 'oneTap', 'dimUnplayable'];

/** `<playing-card>`. Each property is also an attribute, as in `face-down`. */
export type PlayingCardElement = HTMLElement &
  Pick<ComponentProps<typeof Card>, (typeof CARD_PROPERTIES)[number]>;

/** `<card-table>`. It sends `move`, `attempt` and `touch` events, with what `Table` reports as their `detail`. */
export type CardTableElement = HTMLElement &
  Pick<ComponentProps<typeof Table<TableMove>>, (typeof TABLE_PROPERTIES)[number]>;

function readerOf(name: string): (text: string) => unknown {
  if (FLAGS.includes(name)) return () => true;
  return (text) => (name === 'viewer' && text !== 'spectator' ? Number(text) : text);
}

const withReaders = (names: readonly string[]): Record<string, (text: string) => unknown> =>
  Object.fromEntries(names.map((name) => [name, readerOf(name)]));

/** Defines `<playing-card>` and `<card-table>`, for a page that has no Svelte. On a server it does nothing. */
export function defineElements(): void {
  defineElement('playing-card', Card, {
    properties: withReaders(CARD_PROPERTIES),
    css: ':host{display:inline-block;width:100px}',
  });
  defineElement('card-table', Table, {
    properties: withReaders(TABLE_PROPERTIES),
    css: ':host{display:block;height:480px}',
    defaults: (sends) => ({
      layout: { numberOfCardsHorizontal: 1, numberOfCardsVertical: 1 },
      piles: {},
      onmove: sends('move'),
      onattempt: sends('attempt'),
      ontouch: sends('touch'),
    }),
  });
}
