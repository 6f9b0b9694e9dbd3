import { suitName, suitOf, type Card } from '@cards/deck';
import type { Question } from '@cards/flow';
import { adviseAlone, adviseCall, adviseDiscard, least } from './advice.js';
import { part, type Part, type TrickStep, type TrickTable } from './part.js';
import { bookOf } from './rule-book.js';
import type { TableRules } from './rules.js';

/** Euchre's way to make trumps, where `trump` is `called`: first the upcard's suit, and then any other. */
export function orderUp(rules: TableRules = {}): Part {
  const book = bookOf(rules);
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
  return part(
    {},
    {
      if: (table) => book.at(table).trump === 'called',
      do: {
        vars: { refused: null },
        do: [
          call(
            (table) => ({ phrase: 'ask.order', seat: table.dealer, card: table.top('upcard') }),
            (table) => ['pass', suitName(suitOf(table.top('upcard')!))],
          ),
          { if: isOpen, do: [turnDown, call('ask.call', otherSuits)], else: pickUp },
          { if: isOpen, do: (table) => (table.say('thrown-in'), table.endDeal()) },
          alone,
        ],
      },
    },
  );
}

export interface TrumpCall {
  /** Suits such as `'s'`, `'none'`, or words of your own that `rankings` gives a meaning. Default: the four suits. */
  readonly among?: readonly string[];
  /** For bots: how good these trumps are for the hand. Default: by their number. */
  readonly worth?: (hand: readonly Card[], trump: string) => number;
}

const lengthOf = (hand: readonly Card[], suit: string): number =>
  hand.filter((card) => suitOf(card) === suit).length;

/** The maker names trumps. The move is a suit's name, such as `'hearts'`, or one of your own words. */
export function callTrumps({ among = ['c', 'd', 'h', 's'], worth = lengthOf }: TrumpCall = {}): Part {
  const words = among.map((trump) => (trump.length === 1 ? suitName(trump) : trump));
  const trumpOf = (word: string): string => among[words.indexOf(word)]!;
  return part(
    {},
    {
      ask: 'ask.call',
      seat: ({ vars }) => vars.maker!,
      choices: [
        {
          pick: words,
          because: 'That can’t be called now',
          says: 'called',
          do: ({ vars }, word) => (vars.trump = word === 'none' ? null : trumpOf(word)),
        },
      ],
      advice: ({ hand }) => least(words, (word) => -worth(hand, trumpOf(word))),
    },
  );
}

/**
 * The maker names a card, and whoever holds it is their partner. Nobody else knows who until it is played.
 * A maker who names their own card, or one that was not dealt, plays alone.
 */
export function callPartner({ among }: { readonly among: readonly Card[] }): Part {
  return part(
    { called: null },
    {
      ask: 'ask.partner',
      seat: ({ vars }) => vars.maker!,
      choices: [
        {
          pick: among,
          label: (_, card) => ({ phrase: 'answer.card', card }),
          because: 'That card can’t be called',
          says: 'called-card',
          do: ({ vars }, card) => (vars.called = card),
        },
      ],
      advice: ({ hand }) => among.find((card) => !hand.includes(card)) ?? among[0],
    },
  );
}
