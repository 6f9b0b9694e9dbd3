import { suitOf, type Card } from '@cards/deck';
import { readCards } from '@cards/flow';
import { part, type Part, type TrickTable } from './part.js';
import { bookOf, type RuleBook } from './rule-book.js';
import type { PassWay, TableRules } from './rules.js';

function setUpcard(
  book: RuleBook,
  table: TrickTable,
  among: readonly Card[],
  where: string,
): Card | undefined {
  const given = table.setDeal?.upcard;
  const card = given === undefined ? among.at(-1) : readCards([given], book.deck, 'deal.upcard')[0]!;
  if (card && !among.includes(card)) throw new RangeError(`deal.upcard is ${card}, which must be ${where}`);
  return card;
}

function turnTrumps(book: RuleBook, table: TrickTable): void {
  const { vars, dealer } = table;
  const { trump = null } = book.at(table);
  if (trump === 'upcard' || trump === 'called') {
    const card = setUpcard(book, table, table.cards('stock'), 'in no hand');
    if (!card) return;
    table.move('stock', 'upcard', [card]);
    table.say('turned-up', { card });
    if (trump === 'upcard') vars.trump = suitOf(card);
  } else if (trump === 'last-card') {
    const card = setUpcard(book, table, table.cards('hand', dealer), "in the dealer's hand")!;
    table.turn(['hand', dealer], 'faceUp', [card]);
    table.say('turned-up', { card });
    vars.trump = suitOf(card);
  } else vars.trump = trump === 'rotation' ? book.suits[table.deals % book.suits.length]! : trump;
}

/** Deals the hands, and finds the trumps that `trump` names. Cards that are left over stay in the stock. */
export function dealHands(rules: TableRules = {}): Part {
  const book = bookOf(rules);
  return part({}, (table) => {
    const { seats, deals, setDeal } = table;
    const { hand, pass } = book.at(table);
    table.deal(
      'hand',
      typeof hand === 'function'
        ? hand(deals, seats.length)
        : (hand ?? Math.floor(book.deck.length / seats.length)),
    );
    turnTrumps(book, table);
    if (setDeal?.pass === undefined) return;
    const way = pass?.ways.indexOf(setDeal.pass as PassWay) ?? (setDeal.pass === 'none' ? 0 : -1);
    if (way < 0)
      throw new RangeError(`deal.pass must be ${pass?.ways.join(', ') ?? 'none'}, not '${setDeal.pass}'`);
    if (pass) table.vars.way = way;
  });
}
