import type { Patience } from '@cards/patience';
import type { GameEntry, Plugin } from '@parlour/core';
import { automaticMoves, CONTROLS, ONE_TAP } from './entry.js';
import { RULES_IN_WORDS } from './rules-in-words.js';

/** Small cards for the gallery. Spaces part the piles and commas their cards; a card with no text is face down. */
function art(piles: string, drop = 10, tops: readonly number[] = []): string {
  const card = (x: number, y: number, text: string): string => {
    const print = text
      ? `<g fill="${/[♥♦]/.test(text) ? '#c8202b' : '#1a1a20'}"><text x="-9" y="-7" font-size="8" font-weight="700">${text}</text><text y="10" text-anchor="middle" font-size="15">${text.at(-1)}&#xfe0e;</text></g>`
      : '<rect x="-9" y="-13" width="18" height="26" rx="1" fill="#24508f"/>';
    return `<g transform="translate(${x} ${y})"><rect x="-11" y="-15" width="22" height="30" rx="2" fill="#fffefa" stroke="#0005" stroke-width=".5"/>${print}</g>`;
  };
  const columns = piles.split(' ');
  const xOf = (index: number): number => 60 + 26 * (index - (columns.length - 1) / 2);
  return columns
    .flatMap((texts, index) =>
      texts.split(',').map((text, row) => card(xOf(index), (tops[index] ?? 25) + drop * row, text)),
    )
    .join('');
}

// The solver finds a winnable deal of these in a moment, so it needs no worker.
const DAILIES = ['pyramid', 'tripeaks'];

function entry(id: string, summary: string, picture: string, defaults?: GameEntry['defaults']): GameEntry {
  const [title, ...rules] = RULES_IN_WORDS[id]!;
  async function logic(): Promise<Patience> {
    const { patience, shippedRules } = await import('@cards/patience');
    return patience(shippedRules[id]!);
  }
  const daily: GameEntry['daily'] = async (seed) => ({
    seed: (await import('@cards/patience')).winnableSeed(await logic(), seed),
  });
  return {
    id,
    title: title!,
    summary,
    art: picture,
    rules: [...rules, ['golf', 'black-hole', 'tripeaks'].includes(id) ? ONE_TAP : CONTROLS],
    ...(defaults && { defaults }),
    ...(DAILIES.includes(id) && { daily }),
    logic,
    board: () => import('./PatienceBoard.svelte'),
    ...automaticMoves,
  };
}

const plugin: Plugin = {
  id: 'patience',
  title: 'Patience',
  games: [
    entry('spider', 'Two packs, and whole suits to put together.', art(',K♠,Q♠,J♠ ,,9♠ ,8♠,7♠,6♠ ,,,A♠'), {
      suits: 1,
    }),
    entry('pyramid', 'Pair off cards that add up to thirteen.', art('6♦ 9♣,K♥ 7♠', 22, [47, 25, 47])),
    entry('tripeaks', 'One up or one down, over three peaks.', art(',8♥ ,9♣ ,10♦', 20, [32, 22, 32])),
    entry('golf', 'One up or one down, with no way round the corner.', art('4♣,9♦,5♥ J♠,2♦,6♣ K♦,A♠,7♥')),
    entry('yukon', 'Klondike with no stock, where any face-up card can move.', art('7♦ ,Q♣,3♥,9♠ ,,6♠,K♦')),
    entry('canfield', 'A reserve of thirteen, and any rank to start from.', art(',,J♦ 5♣ 9♥,8♠ 4♠,3♦,2♣')),
    entry(
      'forty-thieves',
      'Two packs, one pass, and building in suit.',
      art('K♣,4♦,9♠,8♠ 2♥,J♣,6♦,5♦ 7♠,A♦,Q♥,J♥'),
    ),
    entry('klondike-3', 'The harder Klondike: every third card comes up.', art(',, 3♦,J♣,8♥ ,9♠ ,,Q♦')),
    entry('klondike-vegas', 'Pay 52 for the pack, and win 5 for each card home.', art('A♦,2♦ A♣ ,7♥ ,,7♣')),
    entry(
      'freecell-2-cells',
      'FreeCell with half the room.',
      art('Q♥ 4♣ 9♦,8♠,7♥ K♣,2♦', 10, [20, 20, 34, 34]),
    ),
    entry('bakers-game', 'The parent of FreeCell: build in suit.', art('J♥,10♥,9♥ 3♣,K♦ 6♠,5♠,4♠,3♠')),
    entry(
      'eight-off',
      'Eight cells, and building in suit.',
      art('8♣,2♥ 8♦,K♠ 8♥,5♦ 8♠,J♣', 34, [23, 23, 23, 23]),
    ),
    entry(
      'seahaven-towers',
      'Ten columns, four cells, and kings for the spaces.',
      art('K♦,Q♦,J♦,10♦ 4♠ 7♥ K♣,Q♣,J♣,10♣'),
    ),
    entry('fan', 'Eighteen little piles, and no room to spare.', art('9♣,2♦,Q♠ 5♥,K♣,J♠ A♦,7♠,4♥', 12)),
    entry(
      'beleaguered-castle',
      'Build in any suit, with only the spaces to help.',
      art('10♣,9♦,8♦ A♥,A♠ 5♠,4♠,3♥', 14),
    ),
    entry(
      'black-hole',
      'Every card in sight, and one pile to swallow them.',
      art('J♦,2♥ A♠ 6♣,K♦', 10, [22, 40, 48]),
    ),
  ],
  tools: [
    {
      id: 'patience-designer',
      title: 'Patience designer',
      summary: 'Write a patience in a few lines, play it, and measure its odds.',
      art: art('{ ,Q♥,J♣ }', 10, [40, 30, 40]),
      page: () => import('./Designer.svelte'),
    },
  ],
};

export default plugin;
export { patiencePlugin } from './own-plugin.js';
