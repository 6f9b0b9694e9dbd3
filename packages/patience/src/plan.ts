import { createDeck, type Card } from '@cards/deck';
import { FieldError } from './rules.js';
import type { ColumnRules, FoundationRules, PatienceRules, StockRules } from './rules.js';

/** One card of the overlapping rows. */
export interface Place {
  readonly name: string;
  readonly row: number;
  /** In half cards. */
  readonly across: number;
  readonly isFaceDown: boolean;
  readonly coveredBy: readonly string[];
}

/** Rules with every default filled in, and the names of their piles. */
export interface Plan {
  readonly rules: PatienceRules;
  readonly pack: readonly Card[];
  /** How many there are of each card. */
  readonly copies: number;
  readonly column: Required<ColumnRules>;
  readonly foundation: Required<FoundationRules>;
  readonly stock: Required<StockRules> | undefined;
  readonly columns: readonly string[];
  readonly cells: readonly string[];
  readonly foundations: readonly string[];
  readonly places: readonly Place[];
  /** The piles that must be cleared, which are all but the stock, the waste and the foundations. */
  readonly tableau: readonly string[];
  readonly piles: readonly string[];
  /** True when cards leave one by one or in pairs to a single pile, and the stock need not be used up. */
  readonly isClearing: boolean;
}

export const MOST = { columns: 20, cells: 12, places: 56 };
const SUITS_IN_USE = { 1: ['s'], 2: ['h', 's'], 4: ['c', 'd', 'h', 's'] };

const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => name + index);

/** `column` for `column3`. */
export const kindOf = (pile: string): string => pile.replace(/\d+$/, '');

function placesOf(rows: readonly string[]): Place[] {
  const spots = rows
    .flatMap((text, row) => [...text].map((sign, across) => ({ sign, row, across })))
    .filter(({ sign }) => sign !== ' ')
    .map((spot, index) => ({ ...spot, name: `place${index}` }));
  return spots.map(({ sign, ...spot }) => ({
    ...spot,
    isFaceDown: sign === '?',
    coveredBy: spots
      .filter(({ row, across }) => row === spot.row + 1 && Math.abs(across - spot.across) <= 1)
      .map(({ name }) => name),
  }));
}

function check({ rules, pack, column, foundation, stock, places, cells, isClearing }: Plan): void {
  function need(holds: unknown, field: string, reason: string): void {
    if (!holds) throw new FieldError(`${field} ${reason}`, field.split('.'));
  }
  const { build, start } = foundation;
  const { deal, faceDown } = column;
  need(rules.columns || rules.rows, 'columns', 'is missing: a game has columns or rows');
  need(!rules.columns || !rules.rows, 'rows', 'can’t be had together with columns');
  need(deal.length + places.length > 0, rules.rows ? 'rows' : 'columns.deal', 'is empty');
  need(deal.length <= MOST.columns, 'columns.deal', `has over ${MOST.columns} columns`);
  need(cells.length <= MOST.cells, 'cells.count', `is over ${MOST.cells}`);
  need(places.length <= MOST.places, 'rows', `hold over ${MOST.places} cards`);
  need(!rules.rows?.some((row) => /[#?]{2}/.test(row)), 'rows', 'need a space between two cards');
  need(!rules.rows || isClearing, 'rows', 'need foundations that build up-or-down or by pairs');
  if (typeof faceDown !== 'string') {
    need(
      faceDown.length === deal.length,
      'columns.faceDown',
      `must have ${deal.length} numbers, as deal has`,
    );
    const leavesTops = faceDown.every((count, index) => count === 0 || count < deal[index]!);
    need(leavesTops, 'columns.faceDown', 'must leave the top card of each column face up');
  }
  need((rules.cells?.filled ?? 0) <= cells.length, 'cells.filled', `is more than the ${cells.length} cells`);
  need(!rules.numbered || (pack.length === 52 && !pack.includes('As#2')), 'numbered', 'needs one whole pack');

  const startsWell = {
    suit: true,
    'whole-suits': start === 'empty',
    pairs: start === 'empty',
    'up-or-down': start !== 'aces',
  };
  need(startsWell[build], 'foundations.start', `can’t be ${start} when they build ${build}`);
  need(!foundation.wrap || build === 'up-or-down', 'foundations.wrap', 'is only for up-or-down');
  const mayGiveBack = build === 'suit' && start !== 'dealt';
  need(!foundation.giveBack || mayGiveBack, 'foundations.giveBack', 'needs suits built up from the ace');
  need(build !== 'pairs' || column.build === 'none', 'columns.build', 'must be none in a game of pairs');
  need(build !== 'whole-suits' || column.build !== 'none', 'columns.build', 'is needed to make whole suits');
  need(
    column.spaces !== 'waste' || stock?.to === 'waste',
    'columns.spaces',
    'names a waste, and there is none',
  );
  if (stock) {
    need(
      stock.to !== 'foundation' || build === 'up-or-down',
      'stock.to',
      'needs a foundation that is up-or-down',
    );
    need(stock.to !== 'columns' || deal.length > 0, 'stock.to', 'names columns, and there are none');
    need(stock.to === 'waste' || stock.draw === 1, 'stock.draw', 'is only for a stock with a waste');
    need(stock.to === 'waste' || stock.passes === 1, 'stock.passes', 'is only for a stock with a waste');
  }

  const atHome = { empty: 0, aces: pack.length / 13, 'ace-of-spades': 1, dealt: 1 }[start];
  const dealt = [...deal, places.length, rules.cells?.filled ?? 0, rules.reserve?.cards ?? 0, atHome].reduce(
    (sum, count) => sum + count,
  );
  const field = rules.rows ? 'rows' : 'columns.deal';
  need(dealt <= pack.length, field, `makes the deal ${dealt} cards, and there are only ${pack.length}`);
  need(
    stock || dealt === pack.length,
    field,
    `leaves ${pack.length - dealt} cards over, and there is no stock`,
  );
}

function draft(rules: PatienceRules): Plan {
  const { packs = 1, suits = 4 } = rules;
  const { deal = [], faceDown = 'none', build = 'none', move = 'one' } = rules.columns ?? {};
  const spaces = rules.columns?.spaces ?? (build === 'none' ? 'none' : 'any');
  const foundation = {
    ...({ build: 'suit', start: 'empty', wrap: false, giveBack: false, sum: 13 } as const),
    ...rules.foundations,
  };
  const stock = rules.stock && { to: 'waste' as const, draw: 1, passes: 1, overSpaces: true, ...rules.stock };
  const isClearing = foundation.build === 'up-or-down' || foundation.build === 'pairs';
  const copies = (4 * packs) / suits;
  const columns = numbered('column', deal.length);
  const cells = numbered('cell', rules.cells?.count ?? 0);
  const foundations = numbered('foundation', isClearing ? 1 : 4 * packs);
  const places = placesOf(rules.rows ?? []);
  const tableau = [
    ...(rules.reserve ? ['reserve'] : []),
    ...cells,
    ...columns,
    ...places.map(({ name }) => name),
  ];
  const talon = !stock ? [] : stock.to === 'waste' ? ['stock', 'waste'] : ['stock'];
  return {
    ...{ rules, copies, foundation, stock, columns, cells, foundations, places, tableau, isClearing },
    pack: createDeck({ suits: SUITS_IN_USE[suits], copies }),
    column: { deal, faceDown, build, move, spaces },
    piles: [...talon, ...tableau, ...foundations],
  };
}

const plans = /* @__PURE__ */ new WeakMap<PatienceRules, Plan>();

/** Throws a `FieldError` if the rules don't fit together. */
export function planOf(rules: PatienceRules): Plan {
  let plan = plans.get(rules);
  if (!plan) {
    check((plan = draft(rules)));
    plans.set(rules, plan);
  }
  return plan;
}
