import { cardName, suitName, type Card } from '@cards/deck';
import type { CardRule, Step } from '@cards/flow';
import { advisePlay } from './advice.js';
import { beats } from './rank.js';
import type { RuleBook } from './rule-book.js';
import type { PlayRules, TrickPile, TrickTable } from './rules.js';
import { bagsOf, type Side } from './scoring.js';

type Must = (table: TrickTable, card: Card) => boolean;

const isLeading = ({ vars }: TrickTable): boolean => vars.trick === null;
const isFollowing = ({ vars }: TrickTable): boolean => vars.trick !== null;
const isFirstTrick = ({ vars }: TrickTable): boolean => vars.played === 0;

/** The rules that this game has, under any of its house rules. */
function cardRules(book: RuleBook): CardRule<TrickTable>[] {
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
      (table, card) => book.of(table, card).suit === table.vars.trump,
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

export function playing(book: RuleBook): Step<TrickTable, TrickPile> {
  function findLeader(table: TrickTable): void {
    const { firstLead } = book.at(table);
    const holder = firstLead
      ? table.seats.find((seat) => table.cards('hand', seat).includes(firstLead))
      : undefined;
    table.vars.leader = table.disclose(holder) ?? table.after(table.dealer);
  }

  function addToTrick(table: TrickTable, card: Card): void {
    const { vars, seat } = table;
    const { mustBreak, alsoBrokenBy } = book.at(table);
    const played = book.of(table, card);
    const trick = (vars.trick ??= { led: played.suit, best: card, winner: seat, cards: 0 });
    if (beats(played, book.of(table, trick.best))) [trick.best, trick.winner] = [card, seat];
    trick.cards++;
    // The card that was turned for trumps goes into the dealer's hand as the dealer plays to the first trick.
    if (
      vars.played === 0 &&
      seat === table.dealer &&
      book.at(table).trump === 'last-card' &&
      table.revision > 0
    )
      table.turn('hand', 'back');
    if (played.suit === mustBreak || alsoBrokenBy?.includes(card)) vars.isBroken = true;
  }

  function takeTrick(table: TrickTable): void {
    const { vars } = table;
    const { winner, best } = vars.trick!;
    table.show('trick-won', { seat: winner, card: best, highlight: [best] });
    for (const seat of table.seats) {
      for (const card of table.cards('trick', seat)) vars.points[winner]! += book.of(table, card).points;
      table.move(['trick', seat], ['won', winner], 'all');
    }
    vars.tricks[winner]!++;
    vars.played++;
    vars.leader = winner;
    vars.trick = null;
  }

  const trick: Step<TrickTable, TrickPile> = {
    from: ({ vars }) => vars.leader,
    inTurn: {
      ask: (table) => (isLeading(table) ? 'ask.lead' : 'ask.follow'),
      choices: [
        {
          if: ({ seat, vars }) => seat !== vars.sitter,
          card: 'hand',
          to: 'trick',
          rules: cardRules(book),
          do: addToTrick,
        },
      ],
      advice: (table, moves) => advisePlay(book, table, moves),
    },
  };
  return [findLeader, { repeat: [trick, takeTrick], until: ({ vars }) => vars.played === vars.size }];
}

/** Saves of revision 0 were scored that way, unless their game has a version that says otherwise. */
function countsNilTricks(book: RuleBook, table: TrickTable): boolean {
  const { nilTricksCount, version } = book.at(table);
  return nilTricksCount ?? (table.revision === 0 && version === undefined);
}

export function scoring(book: RuleBook): Step<TrickTable, TrickPile> {
  return (table) => {
    const { vars } = table;
    const { points, score = (side) => (points ? side.points : side.tricks) } = book.at(table);
    const sides = table.totals.map((_, side): Side => {
      const seats = table.seats.filter((seat) => table.sideOf(seat) === side);
      const sum = (values: readonly (number | null)[]): number =>
        seats.reduce((total, seat) => total + (values[seat] ?? 0), 0);
      const isMaker = seats.includes(vars.maker!);
      return {
        ...{
          tricks: sum(vars.tricks),
          points: sum(vars.points),
          bid: sum(vars.bids),
          bags: vars.bags[side]!,
        },
        cards: seats.flatMap((seat) => table.cards('won', seat)),
        players: seats.map((seat) => ({ bid: vars.bids[seat]!, tricks: vars.tricks[seat]! })),
        isMaker,
        isAlone: isMaker && vars.sitter !== null,
      };
    });
    const deal = {
      sides,
      tricks: vars.size,
      trump: vars.trump,
      nilTricksCount: book.at(table).bidding?.none !== 'nil' || countsNilTricks(book, table),
      pointsOf: (card: Card) => book.of(table, card).points,
    };
    sides.forEach((side, seat) => {
      table.score(seat, score(side, deal));
      if (book.at(table).bidding) vars.bags[seat]! += bagsOf(side, deal);
    });
  };
}
