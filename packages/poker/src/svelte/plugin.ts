import type { GameEntry, LayoutEntry, Plugin } from '@parlour/core';

const card = (x: number, y: number, turn: number, face: string): string =>
  `<g transform="translate(${x} ${y}) rotate(${turn})" fill="${/[♥♦]/.test(face) ? '#c22' : '#222'}" font-size="12" font-weight="700" text-anchor="middle"><rect x="-10" y="-15" width="20" height="30" rx="2.5" fill="#fffefa" stroke="#0005" stroke-width=".5"/><text y="-2">${face.slice(0, -1)}</text><text y="10">${face.at(-1)}</text></g>`;
const fan = (x: number, faces: string): string =>
  faces
    .split(' ')
    .map((face, i, { length }) =>
      card(x + 17 * (i - length / 2), 38 + (i + 0.5 - length / 2) ** 2, 9 * (i + 0.5 - length / 2), face),
    )
    .join('');
const chips = (x: number, colour: string): string =>
  [58, 54, 50, 46]
    .map(
      (y) =>
        `<ellipse cx="${x}" cy="${y}" rx="10" ry="4.5" fill="${colour}" stroke="#fff" stroke-dasharray="4 3"/>`,
    )
    .join('');

const table = (
  id: 'holdem' | 'omaha',
  title: string,
  summary: string,
  cards: string,
  art: string,
): GameEntry => ({
  id,
  title,
  summary,
  art,
  rules: [
    cards,
    'There is a round of betting before the flop, and after the flop, the turn and the river. A player who is all in can win only what they matched; the rest is a side pot.',
    'Best first: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card.',
    'In a cash game you buy in again when broke, and the largest profit wins. In a tournament the blinds rise every six hands, and the last player with chips wins.',
    'Keys: F folds, C checks or calls, B bets or raises, and Enter deals the next hand.',
  ],
  seats: { min: 2, max: 9, default: 6 },
  pace: (moves) => ((moves[0] as { kind: string }).kind === 'next' ? 0 : 600),
  logic: async () => (await import('@cards/poker/games'))[id],
  bot: async () => (await import('@cards/poker/games')).pokerBot,
  board: () => import('./PokerBoard.svelte'),
});

const layout = (seats: number): LayoutEntry => ({
  id: `poker-${seats}`,
  title: `Poker table for ${seats}`,
  load: async () => (await import('@cards/poker/games')).pokerTable({ seats }),
});

const plugin: Plugin = {
  id: 'poker',
  title: 'Poker and casino',
  games: [
    table(
      'holdem',
      "Texas Hold'em",
      'No limit, against up to eight bots.',
      'Make the best five out of your two cards and the five on the board. You may bet all your chips at any time.',
      fan(52, 'A♠ K♥') + chips(90, '#c33'),
    ),
    table(
      'omaha',
      'Omaha',
      'Pot limit: four cards, of which two play.',
      'Make the best hand from exactly two of your four cards and three of the board. You may bet up to the size of the pot.',
      fan(54, 'A♦ A♣ J♦ 9♣') + chips(102, '#26b'),
    ),
    {
      id: 'video-poker',
      title: 'Video Poker',
      summary: 'Four machines, and a trainer that knows the best hold.',
      art: `<rect x="4" y="14" width="112" height="52" rx="5" fill="#12209a" stroke="#ffd35c"/>${['10', 'J', 'Q', 'K', 'A'].map((rank, i) => card(17 + 21.5 * i, 40, 0, `${rank}♥`)).join('')}`,
      rules: [
        'Bet one to five coins and deal. Hold any cards, draw the rest, and be paid by the table. Five coins earn the royal flush bonus.',
        'The trainer shows what a wrong hold cost on average. Keys: 1 to 5 hold, Enter deals and draws, B changes the bet, and H hints.',
      ],
      logic: async () => (await import('@cards/poker/video')).videoPoker,
      board: () => import('./VideoPoker.svelte'),
    },
  ],
  tools: [
    {
      id: 'poker-odds',
      title: 'Poker Odds',
      summary: 'The exact equity of hands and ranges.',
      art: Array.from(
        { length: 36 },
        (_, i) =>
          `<rect x="${30 + 10 * (i % 6)}" y="${10 + 10 * Math.floor(i / 6)}" width="9" height="9" fill="${i % 7 === 0 || i < 9 ? '#ffd35c' : '#fff4'}"/>`,
      ).join(''),
      page: () => import('./OddsCalculator.svelte'),
    },
    {
      id: 'poker-replayer',
      title: 'Hand Replayer',
      summary: 'Your PokerStars and PHH hands, with equities and statistics.',
      art: `${fan(50, 'Q♣ Q♦')}<path d="M78 26v26l22-13z" fill="#ffd35c"/>`,
      page: () => import('./Replayer.svelte'),
    },
  ],
  layouts: [2, 6, 9].map(layout),
};
export default plugin;
