import { cardName, suitName, type Card } from '@cards/deck';
import type { CardRule } from '@cards/flow';
import type { TrickTable } from './part.js';
import { beats, TRUMP } from './rank.js';
import type { RuleBook } from './rule-book.js';
import type { PlayRules } from './rules.js';

type Must = (table: TrickTable, card: Card) => boolean;

const isLeading = ({ vars }: TrickTable): boolean => !vars.trick;
const isFollowing = ({ vars }: TrickTable): boolean => Boolean(vars.trick);
const isFirstTrick = ({ vars }: TrickTable): boolean => vars.played === 0;

/** The rules that this game has, under any of its house rules. */
export function cardRules(book: RuleBook): CardRule<TrickTable>[] {
  const rule = (
    name: keyof PlayRules,
    applies: (table: TrickTable) => boolean,
    must: Must,
    because: CardRule<TrickTable>['because'],
  ): CardRule<TrickTable>[] =>
    book.mayHave((rules) => rules[name])
      ? [{ if: (table) => applies(table) && Boolean(book.at(table)[name]), must, because }]
      : [];
  return [
    ...rule(
      'firstLead',
      (table) => isFirstTrick(table) && isLeading(table),
      (table, card) => card === book.at(table).firstLead,
      (table) => `The ${cardName(book.at(table).firstLead!)} leads`,
    ),
    ...rule(
      'mustBreak',
      (table) => isLeading(table) && !table.vars.isBroken,
      (table, card) => book.of(table, card).suit !== book.at(table).mustBreak,
      (table) => `You can’t lead ${suitName(book.at(table).mustBreak!)} until one has been played`,
    ),
    {
      if: isFollowing,
      must: (table, card) => book.of(table, card).suit === table.vars.trick!.led,
      because: 'You must follow suit',
    },
    ...rule(
      'mustTrump',
      isFollowing,
      (table, card) => book.of(table, card).power >= TRUMP,
      'You must trump if you can’t follow suit',
    ),
    ...rule(
      'mustWin',
      isFollowing,
      (table, card) => beats(book.of(table, card), book.of(table, table.vars.trick!.best)),
      'You must win the trick if you can',
    ),
    ...rule(
      'cleanFirstTrick',
      isFirstTrick,
      (table, card) => book.of(table, card).points <= 0,
      'No points may be played to the first trick',
    ),
  ];
}
