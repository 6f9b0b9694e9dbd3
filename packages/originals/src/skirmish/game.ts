import type { Card } from '@cards/deck';
import { cardGame, playOf, type CardRules, type Target } from '@cards/flow';
import { adviseTurn } from './advice.js';
import { creatures, foeOf, hit, powerOf, skirmishCards } from './cards.js';
import type { Fighter, SkirmishPile, SkirmishTable, SkirmishVars, Wear } from './cards.js';

const [LIFE, MOST_MANA, MOST_CREATURES, FATIGUE] = [20, 8, 5, 3];

function setOut(table: SkirmishTable): void {
  for (const seat of table.seats) {
    table.setScore(seat, LIFE);
    table.draw(seat === 0 ? 3 : 5, ['deck', seat], ['hand', seat]);
  }
}

function beginTurn(table: SkirmishTable): void {
  const { seat, vars } = table;
  vars.wells[seat] = Math.min(MOST_MANA, vars.wells[seat]! + 1);
  // Without the second player's extra mana, the first wins two matches in three.
  vars.mana[seat] = vars.wells[seat] + (seat === 1 && vars.wells[seat] === 1 ? 1 : 0);
  if (table.draw().length === 0) hit(table, seat, FATIGUE);
  table.emit('turn');
}

function endTurn(table: SkirmishTable): void {
  for (const card of creatures(table)) table.stateOf(card).sideways = false;
}

const isCreature = (card: Card): boolean => skirmishCards.of(card).type === 'Creature';

function pay(table: SkirmishTable, card: Card): void {
  table.vars.mana[table.seat]! -= table.value(card, 'cost');
  table.stateOf(card).sideways = isCreature(card);
}

const discardSpell = (card: Card) => (table: SkirmishTable) =>
  skirmishCards.of(card).type === 'Spell' && table.move('field', 'discard', [card]);

function defenders(table: SkirmishTable): Target[] {
  const all = creatures(table, foeOf(table));
  const guards = all.filter((card) => skirmishCards.of(card).isGuard);
  return guards.length > 0 ? guards : [...all, foeOf(table)];
}

function fight(table: SkirmishTable, card: Card, target: Target): void {
  const [power, answer] = [powerOf(table, card), typeof target === 'number' ? 0 : powerOf(table, target)];
  table.stateOf(card).sideways = true;
  hit(table, target, power);
  hit(table, card, answer);
}

export const skirmishRules: CardRules<SkirmishPile, SkirmishVars, object, Fighter, Wear> = {
  id: 'skirmish',
  seats: 2,
  deck: skirmishCards,
  piles: {
    deck: { kind: 'deck', start: Object.fromEntries(skirmishCards.faces.map((card) => [card, 2])) },
    hand: 'hand',
    field: 'field',
    discard: 'discard',
  },
  vars: { wells: [0, 0], mana: [0, 0] },
  cardState: { damage: 0, growth: 0, sideways: false },
  scoring: { unit: 'Life' },
  steps: [
    setOut,
    {
      inTurn: [
        beginTurn,
        {
          ask: 'Play a card, or attack',
          again: true,
          pass: 'End turn',
          choices: [
            {
              card: 'hand',
              to: 'field',
              rules: [
                {
                  only: (table, card) => table.value(card, 'cost') <= table.vars.mana[table.seat]!,
                  because: 'You have too little mana',
                },
                {
                  only: (table, card) => !isCreature(card) || creatures(table).length < MOST_CREATURES,
                  because: 'You have five creatures already',
                },
              ],
              target: (table, card) => skirmishCards.of(card).targets?.(table),
              do: pay,
              then: (card, target) => [playOf(card, target), discardSpell(card)],
            },
            {
              name: 'attack',
              card: 'field',
              rules: [
                { only: (_, card) => isCreature(card), because: 'Only a creature can attack' },
                {
                  only: (table, card) => !table.stateOf(card).sideways,
                  because: 'It can attack in your next turn',
                },
              ],
              target: defenders,
              says: 'attacked',
              do: fight,
            },
          ],
          advice: adviseTurn,
        },
        endTurn,
      ],
      until: () => false,
    },
  ],
  bot: { convincing: 1.2 },
  look: {
    resources: ({ seat, vars }) => ({ drop: vars.mana[seat]! }),
    counters: ({ damage }) => [
      damage > 0 && {
        text: `−${damage}`,
        icon: 'heart',
        colour: '#b3261e',
        label: { phrase: '{damage} damage', damage },
      },
    ],
  },
  phrases: {
    drop: 'mana',
    sword: 'power',
    heart: 'health',
    attacked: (event, say) =>
      say(typeof event.target === 'number' ? 'attacked.seat' : 'attacked.card', event),
    'attacked.seat': 'The {cards} attacks {target:seat}.',
    'attacked.card': 'The {cards} attacks the {target:card}.',
    wounded: '{seat} {seat|lose|loses} {count} life.',
    died: 'The {card} dies.',
    'end.life': 'The loser has no life left.',
  },
};

/** A duel of creatures and spells. */
export const skirmish = /* @__PURE__ */ cardGame(skirmishRules);
