import { cardEntry, fanOf } from '@cards/flow/plugin';
import type { Plugin } from '@parlour/core';

const two = { min: 2, max: 2, default: 2 };

const plugin: Plugin = {
  id: 'melds',
  title: 'Rummy and cribbage',
  games: [
    cardEntry(async () => (await import('@cards/melds')).ginRummy, {
      id: 'gin-rummy',
      title: 'Gin Rummy',
      summary: 'Make sets and runs, and knock before your opponent does.',
      art: fanOf('7♥', '8♥', '9♥'),
      rules: [
        'A meld is three or four cards of a rank, or three or more in a row in one suit, with the ace low. Cards in no meld are deadwood: the ace counts 1, and courts 10.',
        'On your turn, draw from the stock or take the discard, and then discard. Your hand is sorted with its melds first.',
        'With deadwood of 10 or less you may press Knock as you discard. Your opponent lays off what fits your melds, and you score the difference in deadwood. If theirs is no higher, they undercut you, and score the difference and a bonus.',
        'A knock with no deadwood is gin: it earns a bonus, and nothing can be laid off. When two cards are left in the stock, the deal is drawn.',
        'The first to 100 gets 100 more, and each player then adds 25 for every deal that they won.',
      ],
      seats: two,
      bot: async () => (await import('@cards/melds')).ginBot,
    }),
    cardEntry(async () => (await import('@cards/melds')).cribbage, {
      id: 'cribbage',
      summary: 'Fifteens, pairs and runs, pegged round the board.',
      art: fanOf('5♣', '5♦', 'J♠'),
      rules: [
        'Each player puts two cards in the dealer’s crib, and a starter is cut. A jack there gives the dealer 2.',
        'Lay cards in turn, adding up their pips to 31 at most; the ace is 1, and courts are 10. Peg 2 for making 15 or 31; 2, 6 or 12 for a second, third or fourth card of a rank; and the length of a run of three or more. The last card short of 31 pegs 1, and the count starts again.',
        'Then each hand is shown with the starter, the dealer’s last, and then the crib: 2 for each fifteen and each pair, the length of each run, 4 for a flush (5 with the starter, which a crib needs), and 1 for the jack of the starter’s suit.',
        'The first to peg out wins at once.',
      ],
      seats: two,
      pace: 800,
    }),
  ],
};

export default plugin;
