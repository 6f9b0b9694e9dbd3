import type { SpokeGame } from '@cards/spoke';
import type { sources } from '@cards/spoke/games';
import type { GameEntry, Plugin } from '@parlour/core';

type Id = keyof typeof sources;

const fan = (...cards: string[]): string =>
  cards
    .map(
      ([rank, suit], i) =>
        `<g transform="rotate(${(i - (cards.length - 1) / 2) * 13} 60 115)" font-weight="700" fill="${'♥♦'.includes(suit!) ? '#c22' : '#222'}"><rect x="43" y="13" width="34" height="48" rx="4" fill="#fffdf8" stroke="#0004"/><text x="46" y="26" font-size="12">${rank}</text><text x="46" y="38" font-size="12">${suit}</text></g>`,
    )
    .join('');

// The gallery shows these before any program is loaded, so they repeat each game's `enum About`. A test compares them.
const listings: readonly (Omit<GameEntry, 'logic' | 'board'> & { id: Id })[] = [
  {
    id: 'sevens',
    title: 'Sevens',
    group: 'Family games',
    summary: 'Build the four suits out from their sevens, and block everyone else.',
    seats: { min: 2, max: 6, default: 4 },
    rules: [
      'The whole deck is dealt. Whoever holds the seven of diamonds plays it, and play goes round to the left.',
      "On your turn, play a seven to start its suit's row, or the next card up or down at either end of a row. Aces are low.",
      "You must play if you can, and pass if you can't. The first to empty their hand wins.",
    ],
    art: fan('6♦', '7♦', '8♦'),
    pace: 550,
  },
  {
    id: 'blackjack',
    title: 'Blackjack',
    group: 'Poker and casino',
    summary: 'Eight rounds against the dealer. Hit, stand, double or split.',
    seats: { min: 1, max: 5, default: 1 },
    rules: [
      'You have 200 chips and eight rounds. Bet, then get nearer to 21 than the dealer without going over. Court cards count 10, and an ace 1 or 11.',
      'Hit to take a card, or stand. On two cards you may double your bet for exactly one more, or split a pair into two hands, once a round. Split aces get one card each.',
      'The dealer checks for blackjack, draws to 16 and stands on every 17. A win pays evens, and a blackjack three to two.',
      'When the dealer shows an ace, you may take insurance for half your bet. It pays two to one if the dealer has blackjack.',
      'After the last round the most chips win, if they are more than you came with.',
    ],
    art: fan('A♠', 'J♥'),
  },
  {
    id: 'crazy-eights',
    title: 'Crazy Eights',
    group: 'Family games',
    summary: 'Match the suit or the rank, and save an eight to change the suit.',
    seats: { min: 2, max: 6, default: 3 },
    rules: [
      'Each player gets five cards, or seven when two play. On your turn, play a card that matches the top of the pile in suit or in rank.',
      'An eight may be played on anything, and you then name the suit to follow.',
      "Instead you may draw, as often as you like, until you play. Once the stock is gone, you pass when you can't play.",
      'The first to empty their hand wins. If nobody can play, the fewest points in hand win: an eight is 50, a court card 10, an ace 1, and others their number.',
    ],
    art: fan('8♣', '8♦', '8♠', '8♥'),
  },
  {
    id: 'five-card-draw',
    title: 'Five-Card Draw',
    group: 'Poker and casino',
    summary: 'Bet, swap up to three cards, bet again and show down.',
    seats: { min: 2, max: 6, default: 4 },
    rules: [
      'Everyone starts with 150 chips, and five hands are played. Each begins with an ante of 2 and five cards.',
      'In a round of betting you may check or bet, and then fold, call or raise. The bet is 4 before the draw and 8 after it, with one raise a round.',
      'Between the two rounds, pick up to three cards to throw away, and draw as many.',
      'The best poker hand that has not folded takes the pot. The most chips after five hands win.',
    ],
    art: fan('9♣', '9♦', 'K♠', 'K♥', 'K♣'),
    pace: 500,
  },
  {
    id: 'ninety-nine',
    title: 'Ninety-Nine',
    group: 'Trick-taking games',
    summary: 'Lay three cards aside as a secret bid, then take exactly that many tricks.',
    seats: { min: 3, max: 3, default: 3 },
    rules: [
      'Three play, with the sixes and up. Each gets twelve cards, and lays three face down as a bid. Their suits give the number: a club is 3, a heart 2, a spade 1 and a diamond 0.',
      'Nine tricks are played. Follow suit if you can. The highest trump takes the trick, or else the highest card of the suit led.',
      'Each trick is a point. An exact bid earns 30 more if you alone make yours, 20 if two do, and 10 if all three do.',
      'The first deal has no trumps. After that, the number of bids that were made names them: clubs for 3, hearts for 2, spades for 1 and diamonds for none. The most points after three deals win.',
    ],
    art: fan('9♥', '9♣'),
    pace: 550,
  },
];

async function load(id: Id): Promise<SpokeGame> {
  const [{ spokeGame }, games] = await Promise.all([import('@cards/spoke'), import('@cards/spoke/games')]);
  return spokeGame(games.sources[id], { file: `${id}.spoke` });
}

const plugin: Plugin = {
  id: 'spoke',
  title: 'Spoke',
  games: listings.map((listing) => ({
    ...listing,
    logic: () => load(listing.id),
    bot: async () => (await import('@cards/spoke')).spokeSearchBot(await load(listing.id)),
    // The only option is the version of an old save, which the next game does not keep.
    nextOptions: () => ({}),
    board: () => import('./Board.svelte'),
  })),
  tools: [
    {
      id: 'studio',
      title: 'Spoke Studio',
      summary: 'Write a card game, and play it as you type.',
      art: `<rect x="8" y="12" width="58" height="56" rx="4" fill="#232927"/><path d="M15 23h24M22 33h34M29 43h22M22 57h26" stroke="#7fd4a6" stroke-width="4" stroke-linecap="round"/><g transform="translate(31 3)">${fan('7♥')}</g>`,
      page: () => import('./Studio.svelte'),
    },
  ],
  layouts: listings.map(({ id, title, seats }) => ({
    id,
    title,
    async load() {
      const { GameMachine } = await import('@cards/spoke');
      const machine = GameMachine.deal((await load(id)).program, { seats: seats!.default });
      machine.run();
      return machine.view(0).layout;
    },
  })),
};

export default plugin;
