import type { Plugin } from '@parlour/core';
import type { TwistView } from '@words/twist';

const tile = (letter: string, at: number): string =>
  `<g transform="translate(${18 + 21 * at} ${at % 2 ? 45 : 35}) rotate(${[-9, 6, -4, 9, -6][at]})">` +
  '<rect x="-10" y="-9" width="20" height="22" rx="3" fill="#96662f"/><rect x="-10" y="-11" width="20" height="21" rx="3" fill="#ecd09c"/>' +
  `<text y="5" text-anchor="middle" font-family="Georgia,serif" font-weight="700" font-size="15" fill="#35210c">${letter}</text></g>`;

/** The manifest of the word game. */
const plugin: Plugin = {
  id: 'twist',
  title: 'Words',
  games: [
    {
      id: 'twist',
      title: 'Twist',
      group: 'Puzzles and words',
      daily: (seed) => ({ seed, options: { daily: seed.slice(-10) } }),
      summary: 'Make words from scrambled letters against the clock, by rules that you can edit.',
      art: [...'TWIST'].map(tile).join(''),
      rules: [
        'Make words of three letters or more from the rack. A word that uses every letter passes the round; if time runs out before you find one, the game ends.',
        'Words of three, four and five letters score 10, 15 and 20, and longer ones 25. The very word that was scrambled scores 40. Common words have a blank; rarer ones score all the same.',
        'Type, or tap the tiles. Enter submits, Backspace takes a letter back, Escape clears and Space scrambles. A hint shows a letter for 5 points, up to three times a round.',
        'The first three rounds use everyday words. Under More are the daily puzzle, the plain board, your own word list, and an editor in which you can change all of these rules as you play.',
      ],
      logic: async () => (await import('@words/twist')).loadTwist(),
      board: () => import('./TwistBoard.svelte'),
      isAutomatic: (move) => (move as { kind?: string } | null)?.kind === 'tick',
      isLocalOnly: (move) => (move as { kind?: string } | null)?.kind === 'rules',
      hasFinalEnding: true,
      nextOptions({ rules, ...options }, view) {
        const { rules: inForce, areRulesEdited } = view as TwistView;
        return areRulesEdited ? { ...options, rules: inForce } : options;
      },
      restartOptions(options, view) {
        const { rules, areRulesEdited } = view as TwistView;
        const isChanged = options.rules === undefined ? areRulesEdited : options.rules !== rules;
        return isChanged ? { ...options, rules } : undefined;
      },
      showsOutcome: true,
    },
  ],
};
export default plugin;
