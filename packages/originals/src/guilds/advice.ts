// Rules of thumb for the bots: money first, a few cards that draw, and property as the end comes near.
import type { Card } from '@cards/deck';
import type { FlowMove } from '@cards/flow';
import { guildCards, isMoney, isWork, type GuildTable } from './cards.js';

/** Cards that give the play back, and so are played before the rest. */
const FREE = ['porter', 'brewer', 'glazier', 'grocer', 'surveyor', 'ostler', 'sorter', 'foreman'];
/** The cards that use up the turn's play and are worth it, from the best down. */
const STRONG = ['notary', 'bailiff', 'fence', 'printer'];
const CARDS_TO_A_WORK = 11;

export const cardsOf = (table: GuildTable): Card[] =>
  table.cards('deck').concat(table.hand, table.cards('played'), table.cards('discard'), table.cards('aside'));

/** What a card is worth having, and a hand from its least useful card up. */
export const worthOf = (table: GuildTable, card: Card): number =>
  guildCards.of(card).cost +
  (isMoney(card) ? 1.5 : 0) -
  (table.value(card, 'points') !== 0 && card !== 'charter' ? 4 : 0);
export const useOf = (card: Card): number =>
  isWork(card) ? 1.5 : (guildCards.of(card).coins ?? Math.min(0, guildCards.of(card).points ?? 0));
export const leastUseful = (hand: readonly Card[]): Card[] => hand.toSorted((a, b) => useOf(a) - useOf(b));

export const advisePlay = (_: GuildTable, moves: readonly FlowMove[]): FlowMove | undefined =>
  FREE.find((card) => moves.includes(card)) ?? STRONG.find((card) => moves.includes(card)) ?? moves[0];

export function adviseBuy(table: GuildTable, moves: readonly FlowMove[]): FlowMove {
  const can = (card: Card): boolean => moves.includes(card);
  if (can('charter')) return 'charter';
  let charters = 0;
  for (const card of table.cards('supply')) if (card === 'charter') charters++;
  if (can('shop') && charters <= (can('sovereign') ? 3 : 4)) return 'shop';
  if (can('stall') && charters <= (can('shilling') ? 1 : 2)) return 'stall';
  if (can('sovereign')) return 'sovereign';
  const own = cardsOf(table);
  const works = own.filter((card) => isWork(card) && !FREE.includes(card)).length;
  const strong = works < own.length / CARDS_TO_A_WORK - 0.2 ? STRONG.find(can) : undefined;
  const useful = ['glazier', 'grocer', 'shilling'].find(can);
  return strong ?? useful ?? 'pass';
}
