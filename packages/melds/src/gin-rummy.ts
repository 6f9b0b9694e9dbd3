import { sortCards, type Card } from '@cards/deck';
import { cardGame, type Action, type CardRule, type FlowMove, type Table } from '@cards/flow';
import { deadwood, pipsOf, type Deadwood } from './deadwood.js';

type GinPile = 'stock' | 'discard' | 'hand' | 'shown';
export interface GinVars {
  /** The card just taken from the discards, which can't go straight back. */
  taken: Card | null;
  /** The most deadwood with which a player may knock. */
  limit: number;
  passes: number;
  turns: number;
}
type GinTable = Table<
  GinPile,
  GinVars,
  { target: number; ginBonus: number; undercutBonus: number; oklahoma: boolean }
>;

/** Two players who only ever swap discards would never finish. */
const MOST_TURNS = 120;
const SHOWING_TIME = 6000;

export const pointsWithout = (hand: readonly Card[], card: Card): number =>
  deadwood(hand.filter((one) => one !== card)).points;
const inOrder = ({ melds, laidOff, unmatched }: Deadwood): Card[] => [
  ...melds.flat(),
  ...laidOff,
  ...sortCards(unmatched, { by: 'rank', aces: 'low' }),
];

function showDown(table: GinTable): void {
  const { seat, options } = table;
  const other = table.after(seat);
  const knocker = deadwood(table.hand);
  const isGin = knocker.points === 0;
  const defender = deadwood(table.cards('hand', other), { layOffOn: isGin ? [] : knocker.melds });
  table.move('hand', 'shown', inOrder(knocker));
  table.move(['hand', other], ['shown', other], inOrder(defender));
  if (defender.laidOff.length > 0) {
    table.move(['shown', other], 'shown', defender.laidOff);
    table.say('laid-off', { seat: other, cards: defender.laidOff });
  }

  const lead = defender.points - knocker.points;
  const kind = isGin ? 'gin' : lead > 0 ? 'knocked' : 'undercut';
  const points = { gin: lead + options.ginBonus, knocked: lead, undercut: options.undercutBonus - lead }[
    kind
  ];
  const winner = kind === 'undercut' ? other : seat;
  table.score(winner, points);
  const highlight = [...knocker.unmatched, ...defender.unmatched];
  table.show(
    kind,
    { seat: winner, points, knock: knocker.points, against: defender.points, highlight },
    SHOWING_TIME,
  );
  table.endDeal();
}

/** Takes the discard if it goes into a meld and leaves less deadwood. */
export function isWorthTaking(hand: readonly Card[], card: Card): boolean {
  const more = [...hand, card];
  return (
    !deadwood(more).unmatched.includes(card) &&
    Math.min(...hand.map((one) => pointsWithout(more, one))) < deadwood(hand).points
  );
}

const adviseDraw = (table: GinTable, moves: readonly FlowMove[]): FlowMove | undefined =>
  isWorthTaking(table.hand, table.top('discard')!) ? 'take' : moves.find((move) => move !== 'take');

/** Throws whatever leaves the least deadwood, and knocks as soon as it can. */
function adviseDiscard({ hand, vars }: GinTable): FlowMove {
  const left = hand.map((card) => (card === vars.taken ? Infinity : pointsWithout(hand, card)));
  const least = Math.min(...left);
  const card = hand[left.indexOf(least)]!;
  return least <= vars.limit ? { knock: card } : card;
}

const take: Action<GinTable, GinPile> = {
  draw: 'discard',
  name: 'take',
  label: 'Take',
  do: ({ vars }, card) => (vars.taken = card),
};
const keepsWhatWasTaken: CardRule<GinTable> = {
  only: ({ vars }, card) => card !== vars.taken,
  because: 'You can’t throw back the card that you have just taken',
};
const isLowEnough: CardRule<GinTable> = {
  only: ({ hand, vars }, card) => pointsWithout(hand, card) <= vars.limit,
  because: 'That leaves too much deadwood to knock',
};

/** Gin Rummy for two. */
export const ginRummy = /* @__PURE__ */ cardGame({
  id: 'gin-rummy',
  seats: 2,
  options: {
    target: { kind: 'number', label: 'Play to', min: 1, default: 100 },
    ginBonus: { kind: 'number', label: 'Bonus for gin', min: 0, default: 25 },
    undercutBonus: { kind: 'number', label: 'Bonus for an undercut', min: 0, default: 25 },
    oklahoma: { kind: 'toggle', help: 'The first card turned sets the limit for a knock.', default: false },
  },
  piles: { stock: 'face-down', discard: 'face-up', hand: 'hand', shown: 'spread' },
  vars: { taken: null, limit: 10, passes: 0, turns: 0 } as GinVars,
  scoring: { target: ({ target }) => target },
  steps: {
    eachDeal: [
      (table) => {
        table.deal('hand', 10);
        table.move('stock', 'discard');
        if (table.options.oklahoma) table.vars.limit = pipsOf(table.top('discard')!);
      },
      {
        inTurn: [
          {
            if: ({ vars }) => vars.turns === 0 && vars.passes < 2,
            do: {
              ask: 'Take the first card, or pass',
              choices: [take, { pick: ['pass'], do: ({ vars }) => vars.passes++ }],
              advice: adviseDraw,
            },
            else: {
              ask: 'Draw from the stock, or take the discard',
              choices: [
                { draw: 'stock', label: 'Draw' },
                { ...take, if: ({ vars }) => vars.turns > 0 },
              ],
              advice: (table, moves) => (moves.length > 1 ? adviseDraw(table, moves) : 'draw'),
            },
          },
          {
            if: ({ hand }) => hand.length > 10,
            do: [
              {
                ask: ({ hand }) => ({
                  phrase: 'ask.discard',
                  count: Math.min(...hand.map((card) => pointsWithout(hand, card))),
                }),
                choices: [
                  { card: 'hand', to: 'discard', rules: [keepsWhatWasTaken] },
                  {
                    card: 'hand',
                    to: 'discard',
                    rules: [keepsWhatWasTaken, isLowEnough],
                    name: 'knock',
                    label: 'Knock',
                    do: showDown,
                  },
                ],
                advice: adviseDiscard,
              },
              ({ vars }) => Object.assign(vars, { taken: null, turns: vars.turns + 1 }),
            ],
          },
        ],
        until: (table) => table.cards('stock').length <= 2 || table.vars.turns >= MOST_TURNS,
      },
      (table) => table.show('drawn', {}, 2000),
    ],
  },
  look: {
    status: (table) => ({
      phrase: 'status.gin',
      limit: table.vars.limit,
      count: table.cards('stock').length,
    }),
    sort: ({ hand }) => inOrder(deadwood(hand)),
  },
  phrases: {
    'ask.discard': 'Discard. Your deadwood can be as low as {count}',
    'status.gin': 'Knock at {limit} · {count} in the stock',
    'laid-off': '{seat} {seat|lay|lays} off the {cards}.',
    knocked: '{seat} {seat|knock|knocks} with {knock} against {against}, for {points}.',
    gin: '{seat} {seat|go|goes} gin against {against}, for {points}.',
    undercut: '{seat} {seat|undercut|undercuts} a knock of {knock} with {against}, for {points}.',
    drawn: 'Nobody has knocked, so the deal is drawn.',
  },
});
