import { variant, type PatienceRules } from './rules.js';

const each = (count: number, cards: number): number[] => Array<number>(count).fill(cards);

export const klondikeRules: PatienceRules = {
  id: 'klondike',
  title: 'Klondike',
  columns: {
    deal: [1, 2, 3, 4, 5, 6, 7],
    faceDown: 'all-but-top',
    build: 'alternate-colours',
    move: 'run',
    spaces: 'king',
  },
  stock: { passes: 0 },
  foundations: { giveBack: true },
  automatic: 'finish',
};

export const freeCellRules: PatienceRules = {
  id: 'freecell',
  title: 'FreeCell',
  numbered: true,
  columns: { deal: [7, 7, 7, 7, 6, 6, 6, 6], build: 'alternate-colours', move: 'by-cells' },
  cells: { count: 4 },
};

function listGames(): PatienceRules[] {
  const eightOff: PatienceRules = {
    id: 'eight-off',
    title: 'Eight Off',
    columns: { deal: each(8, 6), build: 'same-suit', move: 'by-cells', spaces: 'king' },
    cells: { count: 8, filled: 4 },
  };
  const golf: PatienceRules = {
    id: 'golf',
    title: 'Golf',
    columns: { deal: each(7, 5) },
    stock: { to: 'foundation' },
    foundations: { build: 'up-or-down', start: 'dealt' },
  };
  return [
    klondikeRules,
    variant(klondikeRules, { id: 'klondike-3', title: 'Klondike by Threes', stock: { draw: 3 } }),
    variant(klondikeRules, {
      id: 'klondike-vegas',
      title: 'Vegas Klondike',
      stock: { draw: 3, passes: 3 },
      scoring: { start: -52, home: 5 },
    }),
    freeCellRules,
    variant(freeCellRules, { id: 'freecell-2-cells', title: 'Two-cell FreeCell', cells: { count: 2 } }),
    variant(freeCellRules, { id: 'bakers-game', title: 'Baker’s Game', columns: { build: 'same-suit' } }),
    eightOff,
    variant(eightOff, {
      id: 'seahaven-towers',
      title: 'Seahaven Towers',
      columns: { deal: each(10, 5) },
      cells: { count: 4, filled: 2 },
    }),
    {
      id: 'fan',
      title: 'Fan',
      columns: { deal: [...each(16, 3), 2, 2], build: 'same-suit', spaces: 'king' },
      foundations: { giveBack: true },
    },
    {
      id: 'beleaguered-castle',
      title: 'Beleaguered Castle',
      columns: { deal: each(8, 6), build: 'any-suit', move: 'by-cells' },
      foundations: { start: 'aces' },
    },
    {
      id: 'spider',
      title: 'Spider',
      packs: 2,
      columns: {
        deal: [...each(4, 6), ...each(6, 5)],
        faceDown: 'all-but-top',
        build: 'any-suit',
        move: 'suit-run',
      },
      stock: { to: 'columns', overSpaces: false },
      foundations: { build: 'whole-suits' },
      scoring: { start: 500, move: -1, home: 100 },
    },
    variant(klondikeRules, {
      id: 'yukon',
      title: 'Yukon',
      columns: { deal: [1, 6, 7, 8, 9, 10, 11], faceDown: [0, 1, 2, 3, 4, 5, 6], move: 'any' },
      stock: null,
      automatic: 'safe',
    }),
    {
      id: 'canfield',
      title: 'Canfield',
      columns: { deal: each(4, 1), build: 'alternate-colours', move: 'run', spaces: 'waste' },
      reserve: { cards: 13, fillsSpaces: true },
      stock: { draw: 3, passes: 0 },
      foundations: { start: 'dealt' },
    },
    {
      id: 'forty-thieves',
      title: 'Forty Thieves',
      packs: 2,
      columns: { deal: each(10, 4), build: 'same-suit', move: 'by-cells' },
      stock: {},
    },
    golf,
    variant(golf, {
      id: 'black-hole',
      title: 'Black Hole',
      columns: { deal: each(17, 3) },
      stock: null,
      foundations: { start: 'ace-of-spades', wrap: true },
    }),
    variant(golf, {
      id: 'tripeaks',
      title: 'TriPeaks',
      columns: null,
      // prettier-ignore
      rows: [
        '   ?     ?     ?',
        '  ? ?   ? ?   ? ?',
        ' ? ? ? ? ? ? ? ? ?',
        '# # # # # # # # # #',
      ],
      foundations: { wrap: true },
      scoring: { home: 1, streak: 1 },
    }),
    {
      id: 'pyramid',
      title: 'Pyramid',
      // prettier-ignore
      rows: [
        '      #',
        '     # #',
        '    # # #',
        '   # # # #',
        '  # # # # #',
        ' # # # # # #',
        '# # # # # # #',
      ],
      stock: { passes: 3 },
      foundations: { build: 'pairs' },
    },
  ];
}

/** The rules of every game that comes with the package, by id. */
export const shippedRules: Readonly<Record<string, PatienceRules>> = /* @__PURE__ */ (() =>
  Object.fromEntries(listGames().map((rules) => [rules.id, rules])))();
