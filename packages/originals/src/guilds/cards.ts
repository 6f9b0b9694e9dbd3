import { cardSet, type Card, type DataSet } from '@cards/deck';
import type { CardRule, Table } from '@cards/flow';
import sheet, { type Fields } from './sheet.js';

export type GuildPile = 'supply' | 'trash' | 'deck' | 'hand' | 'played' | 'discard' | 'aside' | 'stock';
export interface GuildVars {
  plays: number;
  buys: number;
  coins: number;
  turns: number;
}
export type GuildTable = Table<
  GuildPile,
  GuildVars,
  { readonly trades: string; readonly equalTurns: boolean },
  Guild
>;
export type Guild = Fields;

export const guildCards: DataSet<Guild> = /* @__PURE__ */ cardSet<Guild>(sheet.fields, {
  colours: {
    Money: '#8a5a00',
    Property: '#1f7447',
    Debt: '#5b3a82',
    Work: '#44546a',
    Attack: '#a8342b',
    Reaction: '#2b5ea7',
  },
  stats: { coins: 'coin', points: 'star' },
});

const WORKS = ['Work', 'Attack', 'Reaction'];

export const isWork = (card: Card): boolean => WORKS.includes(guildCards.of(card).type);
export const isMoney = (card: Card): boolean => guildCards.of(card).type === 'Money';
export const onlyWorks: CardRule<GuildTable> = {
  only: (_, card) => isWork(card),
  because: 'That card is not played',
};
export const costingUpTo = (most: (table: GuildTable) => number): CardRule<GuildTable> => ({
  only: (table, card) => table.value(card, 'cost') <= most(table),
  because: 'That costs too much',
});
