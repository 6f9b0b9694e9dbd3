import { suitName, suitOf, type Card } from '@cards/deck';
import { readCards, type Question, type Step } from '@cards/flow';
import { adviseAlone, adviseBid, adviseCall, adviseDiscard, byDanger } from './advice.js';
import type { RuleBook } from './rule-book.js';
import type { PassWay, TrickPile, TrickTable } from './rules.js';

type TrickStep = Step<TrickTable, TrickPile>;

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

export function dealing(book: RuleBook): TrickStep {
  return (table) => {
    const { vars, seats, deals, setDeal } = table;
    const { hand, pass } = book.at(table);
    table.deal(
      'hand',
      typeof hand === 'function'
        ? hand(deals, seats.length)
        : (hand ?? Math.floor(book.deck.length / seats.length)),
    );
    vars.size = table.cards('hand', 0).length;
    turnTrumps(book, table);
    if (setDeal?.pass === undefined) return;
    vars.way = pass?.ways.indexOf(setDeal.pass as PassWay) ?? (setDeal.pass === 'none' ? 0 : -1);
    if (vars.way < 0)
      throw new RangeError(`deal.pass must be ${pass?.ways.join(', ') ?? 'none'}, not '${setDeal.pass}'`);
  };
}

export function passing(book: RuleBook): TrickStep {
  const countAt = (table: TrickTable): number => book.at(table).pass!.cards;
  function wayAt(table: TrickTable): PassWay {
    const { pass } = book.at(table);
    return pass && pass.cards <= table.vars.size
      ? pass.ways[(table.vars.way + table.deals) % pass.ways.length]!
      : 'none';
  }
  /** There are hundreds of ways to pass. These leave out two of the most dangerous few. */
  function likely(table: TrickTable): Card[][] {
    const few = byDanger(book, table).slice(0, countAt(table) + 2);
    if (few.length < countAt(table) + 2) return [few.slice(0, countAt(table))];
    const passes = [];
    for (let a = 0; a < few.length; a++) {
      for (let b = a + 1; b < few.length; b++) passes.push(few.filter((_, at) => at !== a && at !== b));
    }
    return passes;
  }
  return {
    if: (table) => wayAt(table) !== 'none',
    do: [
      {
        allAtOnce: {
          ask: (table) => ({ phrase: 'ask.pass', count: countAt(table) }),
          choices: [
            {
              cards: 'hand',
              to: 'pass',
              count: countAt,
              likely,
              label: (table) => `pass.${wayAt(table)}`,
              says: 'passed',
            },
          ],
          advice: (_, passes) => passes.at(-1),
        },
      },
      (table) => {
        const places = { left: 1, right: -1, across: table.seats.length >> 1, none: 0 }[wayAt(table)];
        for (const seat of table.seats) {
          const [cards, receiver] = [table.cards('pass', seat), table.after(seat, places)];
          table.move(['pass', seat], ['hand', receiver], 'all');
          table.tell(receiver, 'received', cards);
        }
      },
    ],
  };
}

export function calling(book: RuleBook): TrickStep {
  const isOpen = ({ vars }: TrickTable): boolean => vars.maker === null;
  const call = (ask: Question<TrickTable>['ask'], words: (table: TrickTable) => string[]): TrickStep => ({
    inTurn: {
      ask,
      choices: [
        {
          if: isOpen,
          pick: words,
          because: 'That can’t be called now',
          says: 'called',
          do(table, word) {
            if (word === 'pass') return;
            table.vars.maker = table.seat;
            table.vars.trump = book.suits.find((suit) => suitName(suit) === word)!;
          },
        },
      ],
      advice: (table, moves) => adviseCall(book, table, moves),
    },
  });
  function otherSuits(table: TrickTable): string[] {
    const isStuck = book.at(table).stickTheDealer && table.seat === table.dealer;
    return [
      ...(isStuck ? [] : ['pass']),
      ...book.suits.filter((suit) => suit !== table.vars.refused).map(suitName),
    ];
  }
  const turnDown = (table: TrickTable): void => {
    table.vars.refused = suitOf(table.top('upcard')!);
    table.move('upcard', 'stock');
  };
  const pickUp: TrickStep = [
    {
      ask: 'ask.discard',
      choices: [{ card: 'hand', to: 'stock' }],
      advice: (table) => adviseDiscard(book, table),
    },
    (table) => table.move('upcard', 'hand'),
  ];
  const alone: TrickStep = {
    ask: 'ask.alone',
    seat: ({ vars }) => vars.maker!,
    choices: [
      {
        if: (table) => Boolean(book.at(table).goingAlone),
        pick: ['alone', 'partner'],
        label: (_, word) => `answer.${word}`,
        do: (table, word) =>
          (table.vars.sitter = word === 'alone' ? table.after(table.seat, table.totals.length) : null),
      },
    ],
    advice: (table) => adviseAlone(book, table),
  };
  return {
    if: (table) => book.at(table).trump === 'called',
    do: [
      call(
        (table) => ({ phrase: 'ask.order', seat: table.dealer, card: table.top('upcard') }),
        (table) => ['pass', suitName(suitOf(table.top('upcard')!))],
      ),
      { if: isOpen, do: [turnDown, call('ask.call', otherSuits)], else: pickUp },
      { if: isOpen, do: (table) => (table.say('thrown-in'), table.endDeal()) },
      alone,
    ],
  };
}

export function bidding(book: RuleBook): TrickStep {
  function bidsOpen(table: TrickTable): string[] {
    const { seat, vars } = table;
    const { none, hook } = book.at(table).bidding!;
    const total = (counts: (other: number) => boolean): number =>
      vars.bids.reduce<number>((sum, bid, other) => sum + (counts(other) ? (bid ?? 0) : 0), 0);
    const most = vars.size - total((other) => table.sideOf(other) === table.sideOf(seat));
    const barred = hook && seat === table.dealer ? vars.size - total(() => true) : -1;
    return Array.from({ length: most + 1 }, (_, bid) => bid)
      .filter((bid) => bid !== barred && (bid > 0 || none || most === 0))
      .map((bid) => (bid === 0 && none === 'nil' ? 'nil' : String(bid)));
  }
  return {
    if: (table) => Boolean(book.at(table).bidding),
    do: {
      inTurn: {
        ask: 'ask.bid',
        choices: [
          {
            pick: bidsOpen,
            because: 'That bid is not open to you',
            says: 'bid',
            do: (table, word) => (table.vars.bids[table.seat] = word === 'nil' ? 0 : Number(word)),
          },
        ],
        advice: (table, bids) => adviseBid(book, table, bids),
      },
    },
  };
}
