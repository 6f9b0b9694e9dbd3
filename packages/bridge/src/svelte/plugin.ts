import { cardEntry, fanOf } from '@cards/flow/plugin';
import type { Plugin } from '@parlour/core';

const plugin: Plugin = {
  id: 'bridge',
  title: 'Bridge',
  games: [
    cardEntry(async () => (await import('@cards/bridge')).bridge, {
      id: 'bridge',
      group: 'Trick-taking games',
      summary: 'Bid with a partner, and then play two hands to make the contract.',
      art: fanOf('J♣', 'Q♦', 'K♥', 'A♠'),
      rules: [
        'Your partner sits opposite. A bid offers to take six tricks more than its number, with that suit as trumps or with none (NT). Each bid must be higher than the last; the order is ♣, ♦, ♥, ♠, NT. You may double an opponent’s bid, and redouble a double. Three passes end the auction.',
        'The first of the winning side to name the suit is the declarer. The player on the declarer’s left leads. Then the declarer’s partner, the dummy, lays their cards open, and the declarer plays both hands. Follow suit if you can.',
        'Each trick over six scores 20 in ♣ or ♦, and 30 in ♥, ♠ or NT, with 10 more for the first in NT. Bid and make 100 for a game, which has a large bonus; so has a slam of 12 or 13 tricks. If the contract fails, the defenders score. A vulnerable side wins and loses more.',
        'The bots count 4 points for an ace, 3 for a king, 2 for a queen and 1 for a jack. They play five-card majors, a 15–17 no-trump, Stayman, transfers, weak twos, takeout doubles and Blackwood. Tap any call to see what it means.',
        'After each deal you see its par: the result if everybody could see all the cards and made no mistake.',
      ],
      seats: { min: 4, max: 4, default: 4 },
      defaults: { claims: true, dummyMayPlay: true },
      bot: async () => (await import('@cards/bridge')).bridgeBot(),
    }),
  ],
  tools: [
    {
      id: 'bridge-records',
      title: 'Bridge records',
      summary: 'Step through a PBN or LIN file, see what each card would make, and take over the play.',
      art: fanOf('K♠', 'Q♥', 'A♦'),
      page: () => import('./Records.svelte'),
    },
  ],
};

export default plugin;
