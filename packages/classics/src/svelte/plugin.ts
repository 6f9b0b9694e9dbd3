import { cardEntry, fanOf } from '@cards/flow/plugin';
import type { GameEntry, MatchSetup, Plugin } from '@parlour/core';

/** A small card for the gallery, face down if it has no text. */
function card(x: number, y: number, text = '', angle = 0): string {
  const colour = /[♥♦]/.test(text) ? '#c8202b' : '#1a1a20';
  const print = text
    ? `<text x="-9" y="-7" font-size="8" font-weight="700" fill="${colour}">${text}</text><text y="10" text-anchor="middle" font-size="15" fill="${colour}">${text.at(-1)}&#xfe0e;</text>`
    : '<rect x="-9" y="-13" width="18" height="26" rx="1" fill="#24508f"/>';
  return `<g transform="translate(${x} ${y}) rotate(${angle})"><rect x="-11" y="-15" width="22" height="30" rx="2" fill="#fffefa" stroke="#0005" stroke-width=".5"/>${print}</g>`;
}
const column = (x: number, y: number, texts: string): string =>
  texts
    .split(',')
    .map((text, row) => card(x, y + 10 * row, text))
    .join('');

const logic = (): Promise<typeof import('@cards/classics')> => import('@cards/classics');
const tables = (): Promise<typeof import('./tables.js')> => import('./tables.js');
async function patienceTable(id: string): Promise<unknown> {
  const { shippedRules } = await import('@cards/patience');
  return (await import('@cards/patience/layout')).patienceLayout(shippedRules[id]!);
}
const winnable =
  (id: string) =>
  async (seed: string): Promise<MatchSetup> => {
    const { patience, shippedRules, winnableSeed } = await import('@cards/patience');
    return { seed: winnableSeed(patience(shippedRules[id]!), seed) };
  };
const patienceBoard: GameEntry['board'] = () => import('./Patience.svelte');
const isAutomatic = (move: unknown): boolean => (move as { kind?: string }).kind === 'auto';
const autoPlay = (moves: readonly unknown[]): unknown => moves.find(isAutomatic);
const CONTROLS =
  'Drag a card, or tap it and then where it should go. A second tap on the card sends it to the best place. By keyboard, the arrows move and Enter picks up and puts down.';

const plugin: Plugin = {
  id: 'classics',
  title: 'Classics',
  games: [
    {
      id: 'klondike',
      title: 'Klondike',
      group: 'Patience',
      daily: winnable('klondike'),
      summary: 'The patience that everyone knows. Draw one or three.',
      art:
        column(21, 25, 'A♠') + column(47, 25, ',9♦') + column(73, 25, ',Q♣,J♥') + column(99, 25, ',,8♥,7♠'),
      rules: [
        'Get all the cards to the four foundations, each built up in one suit from ace to king.',
        'In the columns, build down, putting a spade or a club on a heart or a diamond, and the other way round. Face-up cards move together, and only a king can fill a space. Turn the stock as often as you like.',
        'Once nothing stands in the way, the game finishes itself.',
        CONTROLS,
      ],
      logic: async () => (await logic()).klondike,
      board: patienceBoard,
      isAutomatic,
      autoPlay,
    },
    {
      id: 'freecell',
      title: 'FreeCell',
      group: 'Patience',
      daily: winnable('freecell'),
      summary: 'Every card in sight, and the Microsoft deal numbers.',
      art:
        column(21, 25, 'J♦,K♦,2♠') +
        column(47, 25, '2♦,K♣,K♥,4♣') +
        column(73, 25, '9♥,9♠,9♦') +
        column(99, 25, 'J♣,5♠'),
      rules: [
        'Get all the cards to the four foundations, each built up in one suit from ace to king.',
        'In the columns, build down, putting a spade or a club on a heart or a diamond, and the other way round. Any card can fill a space, and each free cell holds one card.',
        'You can move one card more than there are free cells, and twice that for each empty column. Cards that are no longer needed go home by themselves.',
        CONTROLS,
      ],
      logic: async () => (await logic()).freeCell,
      board: patienceBoard,
      isAutomatic,
      autoPlay,
    },
    cardEntry(async () => (await logic()).durak, {
      id: 'durak',
      group: 'Family games',
      summary: 'Attack, defend, and don’t be the last with cards.',
      art: fanOf('6♦', '9♦', '7♠'),
      rules: [
        'The pack runs from the six to the ace, and everybody holds six cards. The card beside the stock sets trumps, and is drawn last. The lowest trump attacks first.',
        'Attack the next player with any card. They beat it with a higher card of its suit, or with a trump. Then anybody else may throw in a card of a rank that is on the table, up to six attacks, and never more than the defender holds.',
        'A defender who beats them all attacks next. One who takes the cards, with any more that are thrown in, misses that turn. Hands are then filled to six, the defender’s last.',
        'Once the stock is gone, whoever runs out of cards is safe. The last player with cards is the durak, and loses.',
      ],
      seats: { min: 2, max: 6, default: 2 },
      pace: 800,
    }),
    {
      id: 'war',
      title: 'War',
      group: 'Family games',
      summary: 'The higher card takes both. Equal cards mean war.',
      art: card(18, 56) + card(102, 24) + card(49, 42, 'K♥', -12) + card(71, 38, 'K♠', 12),
      rules: [
        'Each player turns a card, and the higher takes both. Aces are high.',
        'Equal cards mean war: each lays three cards face down and one face up, and the higher takes them all.',
        'Win every card. Should the same order of cards come round again, the game stops, and whoever holds more wins.',
      ],
      seats: { min: 2, max: 2, default: 2 },
      logic: async () => (await logic()).war,
      board: () => import('./War.svelte'),
      pace: 200,
    },
    {
      id: 'trick',
      title: 'The 27-card trick',
      group: 'Puzzles and words',
      summary: 'Think of a card. Three questions find it.',
      art: column(32, 25, '4♣,Q♦,7♠,2♥') + column(60, 25, 'A♥,9♣,3♦,?') + column(88, 25, '8♦,J♠,5♥,6♣'),
      rules: [
        'Think of one of the 27 cards, and touch the column that holds it. The cards are gathered and dealt again. After the third time, your card is shown.',
        'Before you start, you may name any place from 1 to 27, and your card will land there. “How it works” shows why.',
      ],
      logic: async () => (await logic()).trick,
      board: () => import('./Trick.svelte'),
      showsOutcome: true,
    },
  ],
  layouts: [
    { id: 'klondike', title: 'Klondike', load: () => patienceTable('klondike') },
    { id: 'freecell', title: 'FreeCell', load: () => patienceTable('freecell') },
    { id: 'war', title: 'War', load: async () => (await tables()).warTable() },
    { id: 'trick', title: 'The 27-card trick', load: async () => (await tables()).trickTable() },
  ],
};

export default plugin;
