import type { Card } from '@cards/deck';
import { cardGame, playOf, type CardRules } from '@cards/flow';
import { adviseBuy, advisePlay, cardsOf } from './advice.js';
import { costingUpTo, guildCards, isMoney, onlyWorks } from './cards.js';
import type { Guild, GuildPile, GuildTable, GuildVars } from './cards.js';
import { effects } from './effects.js';

const BASICS = ['farthing', 'shilling', 'sovereign', 'stall', 'shop', 'charter', 'fine', 'printer'];
const TRADES_TO_A_MATCH = 10;
/** So that a match ends even if nobody buys anything. */
const MOST_ROUNDS = 50;

/** The trades that the option names, and others at random. */
function chooseTrades(table: GuildTable): Card[] {
  const trades = guildCards.faces.filter((card) => !BASICS.includes(card));
  const named = [...new Set(table.options.trades.toLowerCase().match(/[^\s,]+/g))];
  const stranger = named.find((card) => !trades.includes(card));
  if (stranger) throw new RangeError(`There is no trade '${stranger}'; there are ${trades.join(', ')}`);
  if (named.length > TRADES_TO_A_MATCH) throw new RangeError(`A match has ten trades, not ${named.length}`);
  const others = trades.filter((card) => !named.includes(card));
  return [...named, ...table.sample(others, TRADES_TO_A_MATCH - named.length)];
}

function setOut(table: GuildTable): void {
  const { length: players } = table.seats;
  const property = players === 2 ? 8 : 12;
  const limits: Record<Card, number> = {
    stall: property,
    shop: property,
    charter: property,
    fine: 10 * (players - 1),
  };
  const inUse = [...BASICS, ...chooseTrades(table)];
  for (const card of guildCards.faces.filter((one) => inUse.includes(one)))
    table.move(
      'stock',
      'supply',
      table
        .cards('stock')
        .filter((one) => one === card)
        .slice(0, limits[card]),
    );
  for (const seat of table.seats) table.draw(5, ['deck', seat], ['hand', seat]);
}

function layMoney(table: GuildTable): void {
  for (const card of table.move('hand', 'played', table.hand.filter(isMoney)))
    table.vars.coins += table.value(card, 'coins');
}

function pay(table: GuildTable, card: Card): void {
  table.vars.coins -= table.value(card, 'cost');
  table.vars.buys--;
  table.emit('bought', { card });
}

function cleanUp(table: GuildTable): void {
  table.move('hand', 'discard', 'all');
  table.move('played', 'discard', 'all');
  table.draw(5);
  Object.assign(table.vars, { plays: 1, buys: 1, coins: 0, turns: table.vars.turns + 1 });
}

function endIfOver(table: GuildTable): void {
  const soldOut = table.soldOut('supply');
  const isTimeUp = table.vars.turns >= MOST_ROUNDS * table.seats.length;
  if (!soldOut.includes('charter') && soldOut.length < 3 && !isTimeUp) return;
  if (table.options.equalTurns && table.seat < table.seats.length - 1) return;
  const { totals } = table;
  const best = table.seats.filter((seat) => totals[seat] === Math.max(...totals));
  const hadFewerTurns = best.filter((seat) => seat > table.seat);
  const isTieBroken = hadFewerTurns.length > 0 && hadFewerTurns.length < best.length;
  const cause = soldOut.includes('charter') ? 'charters' : isTimeUp ? 'time' : 'piles';
  table.end(isTieBroken ? hadFewerTurns : best, isTieBroken ? 'end.fewer-turns' : `end.${cause}`);
}

function pointsOf(table: GuildTable): number {
  const own = cardsOf(table);
  return own.reduce(
    (sum, card) => sum + (card === 'ledger' ? Math.floor(own.length / 8) : table.value(card, 'points')),
    0,
  );
}

const options = {
  trades: { kind: 'text', help: 'Names of cards that must be among the ten.', default: '' as string },
  equalTurns: {
    kind: 'toggle',
    help: 'The last round is played out, so going first is no gain.',
    default: false as boolean,
  },
} as const;

export const guildsRules: CardRules<GuildPile, GuildVars, typeof options, Guild> = {
  id: 'guilds',
  seats: { min: 2, max: 4 },
  deck: guildCards,
  effects,
  options,
  piles: {
    stock: 'box',
    supply: { kind: 'market', label: 'Supply' },
    trash: { kind: 'face-up', label: 'Trash' },
    deck: { kind: 'deck', start: { farthing: 7, stall: 3 }, refill: 'discard' },
    hand: 'hand',
    played: 'spread',
    discard: 'discard',
    aside: 'secret',
  },
  vars: { plays: 1, buys: 1, coins: 0, turns: 0 },
  scoring: { of: pointsOf, isPublic: true },
  steps: [
    setOut,
    {
      inTurn: [
        {
          ask: 'Play a card, or go on to buy',
          again: true,
          pass: 'Go on to buy',
          choices: [
            {
              if: ({ vars }) => vars.plays > 0,
              card: 'hand',
              to: 'played',
              rules: [onlyWorks],
              do: ({ vars }) => vars.plays--,
              then: playOf,
            },
          ],
          advice: advisePlay,
        },
        layMoney,
        {
          ask: ({ vars }) => ({ phrase: 'Buy a card for up to {coins}', coins: vars.coins }),
          again: true,
          pass: 'End turn',
          choices: [
            {
              if: ({ vars }) => vars.buys > 0,
              card: 'supply',
              to: 'discard',
              rules: [costingUpTo(({ vars }) => vars.coins)],
              says: 'bought',
              do: pay,
            },
          ],
          advice: adviseBuy,
        },
        cleanUp,
        endIfOver,
      ],
      until: () => false,
    },
  ],
  // Few whole games fit in a bot's time, so their results are noisy.
  bot: { convincing: 1.7 },
  look: {
    resources: ({ seat, inTurn, vars }) =>
      seat === inTurn ? { hammer: vars.plays, bag: vars.buys, coin: vars.coins } : undefined,
  },
  phrases: {
    hammer: 'plays',
    bag: 'buys',
    coin: 'coins',
    star: 'points',
    declined: '',
    bought: '{seat} {seat|buy|buys} the {cards}.',
    trashed: '{seat} {seat|trash|trashes} the {cards}.',
    filched: '{seat} {seat|pick|picks} the {cards}, which is discarded.',
    'put-back': '{seat} {seat|put|puts} the {cards} on the deck.',
    'end.charters': 'The last Charter was bought, and the most points win.',
    'end.piles': 'Three piles ran out, and the most points win.',
    'end.time': 'Fifty rounds were played, and the most points win.',
    'end.fewer-turns': 'The points are level, and fewer turns win.',
  },
};

/** A deck-builder for two to four. */
export const guilds = /* @__PURE__ */ cardGame(guildsRules);
