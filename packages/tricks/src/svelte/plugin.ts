import { cardEntry, fanOf } from '@cards/flow/plugin';
import type * as tricks from '@cards/tricks';
import type { Plugin } from '@parlour/core';

const load =
  (name: 'hearts' | 'spades' | 'euchre' | 'ohHell' | 'whist' | 'pinochle') =>
  async (): Promise<(typeof tricks)[typeof name]> =>
    (await import('@cards/tricks'))[name];
const four = { min: 4, max: 4, default: 4 };
const defaults = { claims: true };
const FOLLOW =
  'Follow suit if you can. The highest trump takes the trick, or with none, the highest card of the suit led.';

const plugin: Plugin = {
  id: 'tricks',
  title: 'Trick-taking games',
  games: [
    cardEntry(load('hearts'), {
      id: 'hearts',
      summary: 'Dodge the hearts and the queen of spades, or take them all.',
      defaults,
      art: fanOf('K♥', 'A♥', 'Q♠'),
      rules: [
        'Each heart that you take is a point, and the queen of spades is 13. When someone reaches the target, the lowest score wins.',
        'First pass three cards: left, then right, then across, and in every fourth deal not at all.',
        'The two of clubs leads. Follow suit if you can; the highest card of the suit led takes the trick. No points go on the first trick, and hearts can’t be led until one has been played.',
        'Take all 26 points to shoot the moon: you score none, and everyone else 26.',
      ],
      seats: four,
      pace: 750,
    }),
    cardEntry(load('spades'), {
      id: 'spades',
      summary: 'Bid your tricks with a partner. Spades are always trumps.',
      defaults,
      art: fanOf('Q♠', 'K♠', 'A♠'),
      rules: [
        'Your partner sits opposite. Each player bids the tricks that they expect to take, and partners’ bids add up to their contract.',
        `${FOLLOW} Spades are trumps, and can’t be led until one has been played.`,
        'A contract scores 10 a trick if it is made, and loses as much if not. Each extra trick is a bag, worth 1; every ten bags cost 100.',
        'Nil is a bid to take no trick yourself, for 100 won or lost. If it fails, your tricks are bags, and don’t help your partner. The game ends when a side reaches the target, or falls as far below zero.',
      ],
      seats: four,
    }),
    cardEntry(load('euchre'), {
      id: 'euchre',
      summary: 'Five cards each, jacks on top, and a partner to trust.',
      defaults,
      art: fanOf('A♦', 'J♥', 'J♦'),
      rules: [
        'Your partner sits opposite. The pack runs from the nine to the ace. The jack of trumps is the highest card; next comes the other jack of its pair of suits (♠ with ♣, ♥ with ♦), which is a trump too.',
        'In turn, pass or make the upcard’s suit trumps; the dealer then takes that card in place of another. If all pass, call any other suit. The dealer must.',
        `Whoever made trumps may play alone. ${FOLLOW}`,
        'The makers score 1 for three or four tricks, and 2 for all five, or 4 alone. If they take fewer than three, the others score 2.',
      ],
      seats: four,
    }),
    cardEntry(load('ohHell'), {
      id: 'oh-hell',
      title: 'Oh Hell',
      summary: 'Take exactly what you bid, no more and no fewer.',
      defaults,
      art: fanOf('2♣', '7♦', 'A♥'),
      rules: [
        'The first deal has seven cards each, and every deal one fewer. The upcard’s suit is trumps.',
        'Bid the exact number of tricks that you will take. The dealer bids last, and may not make the bids add up to the tricks.',
        FOLLOW,
        'Each trick scores 1, and an exact bid 10 more.',
      ],
      seats: { min: 3, max: 7, default: 4 },
    }),
    cardEntry(load('whist'), {
      id: 'whist',
      summary: 'The plain partnership game: no bids, just tricks.',
      defaults,
      art: fanOf('J♣', 'Q♦', 'K♣'),
      rules: [
        'Your partner sits opposite. The dealer’s last card is turned up, and its suit is trumps.',
        FOLLOW,
        'A side scores a point for each trick past its sixth.',
      ],
      seats: four,
    }),
    cardEntry(load('pinochle'), {
      id: 'pinochle',
      summary: 'Bid for trumps, show your melds, and then make the rest in tricks.',
      defaults,
      art: fanOf('A♥', 'J♦', 'Q♠'),
      rules: [
        'Your partner sits opposite. The pack has two each of the nine, jack, queen, king, ten and ace, which rank in that order.',
        'Bid the points that your side will score, from 250. Whoever passes is out. If the others all pass, the dealer has it for 250. The winner names trumps, gets four cards from their partner, and gives four back.',
        'Melds are shown: ace to jack of trumps 150, king and queen of a suit 20 (40 in trumps), nine of trumps 10, queen of spades with jack of diamonds 40. An ace of each suit is 100, kings 80, queens 60 and jacks 40. A double run or set is worth ten times as much, and a double pinochle 300.',
        'The winner of the bid leads. Follow suit, or else trump, and beat the best card if you can. Of two equal cards, the first wins. Each ace, ten and king is worth 10, and so is the last trick.',
        'A side scores its card points, and its melds if it takes a trick. Bidders who fall short lose their bid instead. If both sides reach the target together, the bidders win.',
      ],
      seats: four,
    }),
  ],
  layouts: [
    { id: 'hearts', title: 'Hearts', load: async () => (await load('hearts')()).look.layout(4, 1.6) },
  ],
};

export default plugin;
