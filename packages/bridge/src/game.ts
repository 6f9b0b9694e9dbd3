import type { Card } from '@cards/deck';
import { cardGame, type Auction, type CardGame, type Step } from '@cards/flow';
import {
  auction,
  dealHands,
  playTricks,
  trickTable,
  type TableRules,
  type TrickPile,
  type TrickTable,
} from '@cards/tricks';
import type { Seat, Words } from '@parlour/core';
import { parAfter } from './afterword.js';
import { chooseCall, explainCall } from './bidding/bidder.js';
import {
  BIDS,
  BOOK,
  checkOneOf,
  COMPASS,
  contractAfter,
  formatContract,
  isAuctionOver,
  isBid,
  isVulnerable,
  strainOf,
  trumpOf,
  VULNERABILITIES,
} from './contract.js';
import { formatDeal } from './hands.js';
import { bridgePhrases, SYMBOLS, wordsOfCall } from './phrases.js';
import { isMatchOver, scoreContract, startAfresh, vulnerabilityAt } from './score-sheet.js';
import { contractOf, tricksOfSide, type BridgeOptions, type BridgeTable, type BridgeVars } from './table.js';

type BridgeStep = Step<BridgeTable, TrickPile>;

const RULES: TableRules = { leader: 'makers-left', dummy: true };

const OPTIONS = {
  scoring: {
    kind: 'choice',
    choices: [
      { value: 'duplicate', label: 'Duplicate, four boards' },
      { value: 'chicago', label: 'Chicago' },
      { value: 'rubber', label: 'Rubber' },
    ],
    default: 'duplicate',
  },
  dummyMayPlay: {
    kind: 'toggle',
    label: 'The dummy may play the hand',
    help: 'If the declarer agrees, as a bot always does.',
    default: false,
  },
} as const;

function beginDeal(table: BridgeTable): void {
  const { hands, vulnerable } = table.setDeal ?? {};
  if (hands && hands[0]!.length !== 13)
    throw new RangeError(`deal.hands must have 13 cards each, not ${hands[0]!.length}`);
  startAfresh(table);
  table.vars.vulnerable = checkOneOf(
    vulnerable ?? vulnerabilityAt(table),
    VULNERABILITIES,
    'deal.vulnerable',
  );
}

function findDeclarer({ vars, dealer }: BridgeTable): void {
  const { declarer, strain } = contractAfter(vars.calls!, dealer)!;
  vars.maker = declarer;
  vars.trump = trumpOf(strain);
}

/** The dummy is asked first, so that a person who declares is not troubled by a bot. */
const whoPlays: BridgeStep = {
  ask: 'ask.take-over',
  seat: (table) => table.after(table.vars.maker!, 2),
  choices: [
    { pick: ['watch'], label: () => 'answer.watch', says: 'unsaid' },
    {
      pick: ['take-over'],
      label: () => 'answer.take-over',
      says: 'unsaid',
      then: {
        ask: 'ask.hand-over',
        seat: ({ vars }) => vars.maker!,
        choices: [
          {
            pick: ['hand-over', 'keep'],
            label: (_, word) => `answer.${word}`,
            says: 'unsaid',
            do(table, word) {
              table.vars.player = table.after(table.seat, word === 'keep' ? 0 : 2);
              table.say('took-over', { seat: table.vars.player });
            },
          },
        ],
        advice: () => 'hand-over',
      },
    },
  ],
  advice: () => 'watch',
};

function showHands(table: BridgeTable): void {
  const { seats, vars, dealer } = table;
  const takerOf = (card: Card): Seat => seats.find((seat) => table.cards('won', seat).includes(card))!;
  for (const seat of seats) {
    table.move(['hand', seat], ['open', seat], 'all');
    for (const card of vars.spent![seat]!) table.move(['won', takerOf(card)], ['open', seat], [card]);
    table.turn(['open', seat], 'faceUp');
  }
  const deal = formatDeal(seats.map((seat) => table.cards('open', seat)));
  table.say('deal-shown', { deal, dealer: COMPASS[dealer], vulnerable: vars.vulnerable });
}

function auctionOf({ vars }: BridgeTable): Auction {
  const { calls = [], callers = [] } = vars;
  return {
    calls: calls.map((call, at) => ({
      seat: callers[at]!,
      label: wordsOfCall(call),
      help: explainCall(calls.slice(0, at + 1)),
    })),
    isOver: isAuctionOver(calls) && (!vars.bid || Boolean(vars.trick || vars.played)),
  };
}

function detailsOf({ vars }: TrickTable, call: string): { help: Words; parts?: [Words, Words] } {
  const help = explainCall([...vars.calls!, call]);
  return isBid(call) ? { help, parts: [call[0]!, SYMBOLS[strainOf(call)] ?? 'strain.notrump'] } : { help };
}

function statusOf({ vars }: BridgeTable): Words | undefined {
  if (vars.size === undefined) return undefined;
  return {
    phrase: 'status.final',
    contract: wordsOfCall(formatContract(contractOf(vars))),
    seat: vars.maker,
  };
}

function noteOf({ vars, seat }: BridgeTable): Words {
  const name = {
    phrase: isVulnerable(vars.vulnerable, seat) ? 'note.seat-vulnerable' : 'note.seat',
    compass: `compass.${COMPASS[seat]}`,
  };
  const points = vars.partScores[seat % 2];
  if (vars.size === undefined) return points ? { phrase: 'note.part-score', seat: name, points } : name;
  const need = BOOK + contractOf(vars).level;
  return {
    phrase: 'note.side',
    seat: name,
    count: tricksOfSide(vars, seat),
    need: seat % 2 === vars.maker! % 2 ? need : 14 - need,
  };
}

function bridgeGame(): CardGame<BridgeVars, BridgeOptions> {
  const base = trickTable(RULES);
  const playHand: BridgeStep = [
    findDeclarer,
    { if: ({ options }) => options.dummyMayPlay, do: whoPlays },
    playTricks(RULES),
    scoreContract,
  ];
  const deal: BridgeStep = [
    beginDeal,
    dealHands(RULES),
    auction({
      bids: BIDS,
      doubles: true,
      from: ({ dealer }) => dealer,
      allPass: (table) => table.explain('sum.passed-out'),
      label: wordsOfCall,
      details: detailsOf,
      advice: ({ hand, vars }) => chooseCall(hand, vars.calls!),
    }),
    { if: ({ vars }) => vars.bid !== null, do: playHand },
    showHands,
  ];
  return cardGame<TrickPile, BridgeVars, BridgeOptions>({
    ...base,
    id: 'bridge',
    seats: 4,
    teams: 2,
    options: { ...OPTIONS, ...base.options } as unknown as BridgeOptions,
    vars: (seats) => ({
      ...base.vars(seats),
      spent: [[], [], [], []],
      vulnerable: 'None',
      partScores: [0, 0],
      games: [0, 0],
      contracts: 0,
    }),
    keep: ['partScores', 'games', 'contracts'],
    scoring: {},
    steps: {
      eachDeal: deal,
      until: isMatchOver,
      dealer: (table) =>
        table.after(table.dealer, table.options.scoring === 'chicago' && !table.vars.bid ? 0 : 1),
    },
    look: { ...base.look, status: statusOf, note: noteOf, auction: auctionOf, afterword: parAfter },
    phrases: { ...base.phrases, ...bridgePhrases, unsaid: '', 'deal-shown': '' },
  });
}

/** Contract Bridge. Seats 0 to 3 are North, East, South and West. */
export const bridge = /* @__PURE__ */ bridgeGame();
