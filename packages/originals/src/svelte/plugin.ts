import { cardEntry } from '@cards/flow/plugin';
import type * as originals from '@cards/originals';
import type { Plugin } from '@parlour/core';

const load =
  <Name extends 'guilds' | 'skirmish' | 'masque' | 'lanterns'>(name: Name) =>
  async (): Promise<(typeof originals)[Name]> =>
    (await import('@cards/originals'))[name];

/** Three small cards in a fan, each with a colour and the number in its corner. */
const fan = (...cards: [colour: string, index: number][]): string =>
  cards
    .map(([colour, index], place) => {
      const paper = '<rect x="44" y="15" width="32" height="46" rx="3" fill="#fffefa" stroke="#0004"/>';
      const band = `<path d="M44 29V18a3 3 0 0 1 3-3h26a3 3 0 0 1 3 3v11z" fill="${colour}"/><circle cx="51" cy="22" r="5" fill="#fffefa"/>`;
      const text = `<text x="51" y="25" font-size="8" font-weight="700" text-anchor="middle">${index}</text><path d="M50 38h20M50 44h20M54 50h12" stroke="${colour}" stroke-width="2" opacity=".5"/>`;
      return `<g transform="rotate(${18 * (place - 1)} 60 110)">${paper}${band}${text}</g>`;
    })
    .join('');

const plugin: Plugin = {
  id: 'originals',
  title: 'Original games',
  games: [
    cardEntry(load('guilds'), {
      id: 'guilds',
      summary: 'Hire trades, build a deck, and buy the most charters.',
      art: fan(['#8a5a00', 6], ['#a8342b', 4], ['#1f7447', 8]),
      rules: [
        'You start with seven Farthings and three Stalls, and draw five cards a turn. When your deck runs out, your discards are shuffled to make a new one, so what you buy comes round again.',
        'First play one card that has text. A hammer lets you play one more, a bag lets you buy one more, and a coin is money for this turn.',
        'Then your money is laid down, and you may buy one card of the supply. Its cost is in its corner. All that you played, bought or still hold goes to your discards.',
        'The game ends when the Charters or any three piles run out. The stars on all your cards are your score. In a tie, whoever had fewer turns wins.',
        'Ten of twenty trades are in each match. Hold a card, or point at it, to read it.',
      ],
      seats: { min: 2, max: 4, default: 2 },
      pace: 650,
    }),
    cardEntry(load('skirmish'), {
      id: 'skirmish',
      summary: 'A duel of creatures and spells, where every wound stays.',
      art: fan(['#2b5ea7', 1], ['#1f7447', 6], ['#1f7447', 3]),
      rules: [
        'Each player has 20 life and the same 28 cards. Take all of your opponent’s life to win.',
        'Each turn you draw a card and get one more mana than in the last, up to eight. The second player has one extra in their first turn. Spend it on cards from your hand. You may have five creatures.',
        'From the turn after it is played, a creature may attack once a turn: touch it, and then an enemy creature or the player. Two creatures deal their power to each other, and the damage stays. A creature dies when its damage reaches its health.',
        'A player who can’t draw loses 3 life. Hold a card, or point at it, to read it.',
      ],
      seats: { min: 2, max: 2, default: 2 },
      pace: 900,
    }),
    cardEntry(load('masque'), {
      id: 'masque',
      summary: 'One secret guest each. Unmask the others first.',
      art: fan(['#4d5560', 1], ['#a8342b', 3], ['#1a1a20', 9]),
      rules: [
        'Everybody holds one guest, and one spare card is never seen. On your turn, draw a second guest, play either, and do what it says.',
        'A round goes to the last player who is still in. If the stock runs out first, it goes to the highest guest in a hand. Three rounds win the game.',
        'There are six Gossips (1); two each of the Valet (2), Fencer (3), Chaperone (4), Juggler (5), Dancer (6) and Stargazer (7); one Diva (8); and one Host (9).',
      ],
      seats: { min: 2, max: 6, default: 4 },
      pace: 1300,
    }),
    cardEntry(load('lanterns'), {
      id: 'lanterns',
      summary: 'Light the sky together. You see every hand but your own.',
      art: fan(['#b3261e', 1], ['#1f7447', 2], ['#6b3fa0', 3]),
      rules: [
        'Together, light each of five colours from 1 to 5. A colour has three 1s, one 5, and two of the others. Each lantern that is lit is a point.',
        'On your turn, light a card of yours, discard one to win a hint back, or spend a hint. A hint tells a player of all their cards that have one colour or one number, and stays on those cards. Lighting a 5 wins a hint back too.',
        'Lighting a card that is not next is a mistake, and the third ends the game. Once the stock is empty, everybody has one more turn.',
        'New cards join a hand on the right. The bots read a hint as “light the newest card that this touches for the first time”. A number that touches the oldest card with no hint is about that card, and may also mean “keep it”. They discard their oldest card with no hint.',
      ],
      seats: { min: 2, max: 5, default: 2 },
      pace: 1300,
    }),
  ],
};

export default plugin;
