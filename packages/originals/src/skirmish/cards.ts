import { cardSet, type Card, type DataSet } from '@cards/deck';
import { draw, type Effects, type Table, type Target } from '@cards/flow';
import type { Seat } from '@parlour/core';

export type SkirmishPile = 'deck' | 'hand' | 'field' | 'discard';
export interface SkirmishVars {
  /** By seat: the mana of this turn, and what is left of it. */
  wells: number[];
  mana: number[];
}
export interface Wear {
  damage: number;
  growth: number;
  /** It can't attack again in this turn. */
  sideways: boolean;
}
export type SkirmishTable = Table<SkirmishPile, SkirmishVars, object, Fighter, Wear>;

export interface Fighter extends Effects<SkirmishTable, SkirmishPile> {
  readonly type: 'Creature' | 'Spell' | 'Charm';
  readonly cost: number;
  readonly power?: number;
  readonly health?: number;
  readonly isGuard?: boolean;
  readonly targets?: (table: SkirmishTable) => readonly Target[];
}

export const foeOf = (table: SkirmishTable): Seat => table.after(table.seat);
export const creatures = (table: SkirmishTable, seat = table.seat): Card[] =>
  table.cards('field', seat).filter((card) => skirmishCards.of(card).type === 'Creature');
export const powerOf = (table: SkirmishTable, card: Card): number => table.value(card, 'power');
const enemies = (table: SkirmishTable): Target[] => [...creatures(table, foeOf(table)), foeOf(table)];
const isOwn = (table: SkirmishTable, card: Card): boolean => table.pileOf(card)?.[1] === table.owner;

/** Damage stays on a creature, which dies once that reaches its health. A player with no life left has lost. */
export function hit(table: SkirmishTable, target: Target, amount: number): void {
  if (typeof target === 'number') {
    table.score(target, -amount);
    table.say('wounded', { seat: target, count: amount });
    if (table.totals[target]! <= 0) table.end([table.after(target)], 'end.life');
    return;
  }
  const seat = table.pileOf(target)?.[1];
  if (seat === undefined || amount <= 0) return;
  table.stateOf(target).damage += amount;
  table.emit('damaged', { seat, card: target, amount });
  if (table.stateOf(target).damage < table.value(target, 'health')) return;
  table.move(['field', seat], ['discard', seat], [target]);
  table.say('died', { card: target });
  table.emit('died', { seat, card: target });
}

const strike = (amount: number) => (table: SkirmishTable) => hit(table, table.target!, amount);
const hitAll =
  (amount: number, seatsOf: (table: SkirmishTable) => readonly Seat[]) => (table: SkirmishTable) =>
    seatsOf(table)
      .flatMap((seat) => creatures(table, seat))
      .forEach((card) => hit(table, card, amount));

function heal(table: SkirmishTable): void {
  for (const state of creatures(table).map((card) => table.stateOf(card)))
    state.damage = Math.max(0, state.damage - 1);
  table.score(table.seat, 1);
}

// prettier-ignore
export const skirmishCards: DataSet<Fighter> = /* @__PURE__ */ cardSet<Fighter>({
  scout: { count: 4, cost: 1, type: 'Creature', icon: 'eye', power: 2, health: 1 },
  'cinder-imp': {
    count: 4, cost: 2, type: 'Creature', icon: 'flame', power: 2, health: 1,
    text: 'When this dies, deal 1 damage to every creature.',
    triggers: [{ when: 'died', to: 'this', do: hitAll(1, ({ seats }) => seats) }],
  },
  warden: {
    count: 4, cost: 2, type: 'Creature', icon: 'shield', power: 1, health: 4,
    text: 'Guard: enemies must attack this first.',
    isGuard: true,
  },
  scribe: {
    count: 4, cost: 2, type: 'Creature', icon: 'book', power: 2, health: 2,
    text: 'Your spells cost 1 less.',
    lasting: { cost: (table, cost, card) => table.seat === table.owner && skirmishCards.of(card).type === 'Spell' ? Math.max(0, cost - 1) : cost },
  },
  slinger: {
    count: 4, cost: 3, type: 'Creature', icon: 'bolt', power: 2, health: 2,
    text: 'When you play this, deal 1 damage to an enemy.',
    targets: enemies, play: strike(1),
  },
  'bone-crow': {
    count: 4, cost: 3, type: 'Creature', icon: 'skull', power: 1, health: 4,
    text: 'Whenever another creature dies, this gains 1 [sword].',
    triggers: [{ when: 'died', to: 'anyone', do: (table) => table.stateOf(table.card).growth++ }],
    lasting: { power: (table, power, card) => (card === table.card ? power + table.stateOf(card).growth : power) },
  },
  herbalist: {
    count: 4, cost: 3, type: 'Creature', icon: 'leaf', power: 2, health: 3,
    text: 'At the start of your turn, you and each of your creatures heal 1.',
    triggers: [{ when: 'turn', do: heal }],
  },
  captain: {
    count: 4, cost: 4, type: 'Creature', icon: 'flag', power: 3, health: 3,
    text: 'Your other creatures have +1 [sword].',
    lasting: { power: (table, power, card) => (card !== table.card && isOwn(table, card) ? power + 1 : power) },
  },
  thornback: {
    count: 4, cost: 4, type: 'Creature', icon: 'sun', power: 2, health: 5,
    text: 'Whenever this is damaged, deal 1 damage to your opponent.',
    triggers: [{ when: 'damaged', to: 'this', do: (table) => hit(table, foeOf(table), 1) }],
  },
  'hill-troll': { count: 4, cost: 6, type: 'Creature', icon: 'hammer', power: 6, health: 6 },
  spark: {
    count: 4, cost: 1, type: 'Spell', icon: 'bolt', text: 'Deal 2 damage to an enemy.',
    targets: enemies, play: strike(2),
  },
  vigil: { count: 4, cost: 2, type: 'Spell', icon: 'moon', text: 'Draw two cards.', play: draw(2) },
  hailstorm: {
    count: 4, cost: 4, type: 'Spell', icon: 'drop', text: 'Deal 2 damage to each enemy creature.',
    play: hitAll(2, ({ others }) => others),
  },
  whetstone: {
    count: 4, cost: 2, type: 'Charm', icon: 'sword', text: 'Attach to a creature of yours. It has +2 [sword] and +1 [heart].',
    targets: creatures,
    play: (table) => table.attach('field', table.card, table.target as Card),
    lasting: {
      power: (table, power, card) => (table.hostOf(table.card) === card ? power + 2 : power),
      health: (table, health, card) => (table.hostOf(table.card) === card ? health + 1 : health),
    },
  },
}, {
  colours: { Creature: '#1f7447', Spell: '#2b5ea7', Charm: '#8a5a00' },
  stats: { power: 'sword', health: 'heart' },
});
