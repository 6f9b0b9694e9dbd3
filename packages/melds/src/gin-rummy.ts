import { sortCards, type Card } from '@cards/deck';
import { cardGame, type Action, type CardRule, type FlowMove, type Table } from '@cards/flow';
import { deadwood, pipsOf, type Deadwood } from './deadwood.js';
import { meldKind } from './melds.js';
import type { Seat } from '@parlour/core';
import { pointsWithoutEach } from './throws.js';

type GinPile = 'stock' | 'discard' | 'hand' | 'shown';
export interface GinVars {
  /** The card just taken from the discards, which can't go straight back. */
  taken: Card | null;
  /** The most deadwood with which a player may knock. */
  limit: number;
  passes: number;
  turns: number;
  /** How many deals each seat has won. */
  boxes: number[];
  /** At the showdown, each seat's melds with what was laid off on them. */
  melds: Card[][][];
}
type GinTable = Table<
  GinPile,
  GinVars,
  {
    target: number;
    ginBonus: number;
    undercutBonus: number;
    gameBonus: number;
    boxBonus: number;
    oklahoma: boolean;
  }
>;

/** Two players who only ever swap discards would never finish. */
const MOST_TURNS = 120;

export const pointsWithout = (hand: readonly Card[], card: Card): number =>
  pointsWithoutEach(hand)[hand.indexOf(card)]!;
const inOrder = ({ melds, laidOff, unmatched }: Deadwood): Card[] => [
  ...melds.flat(),
  ...laidOff,
  ...sortCards(unmatched, { by: 'rank', aces: 'low' }),
];

/** Each card joins a run if it can, since another may have to follow it there. */
function withLayOffs(melds: Deadwood['melds'], cards: readonly Card[]): Card[][] {
  const grown = melds.map((meld) => [...meld]);
  const left = [...cards];
  for (const kind of ['run', 'set']) {
    const fits = (meld: Card[], card: Card): boolean => meldKind([...meld, card]) === kind;
    for (let at; (at = left.findIndex((card) => grown.some((meld) => fits(meld, card)))) >= 0;) {
      const [card] = left.splice(at, 1) as [Card];
      grown.find((meld) => fits(meld, card))!.push(card);
    }
  }
  return grown.map((meld) => sortCards(meld, { by: 'rank', aces: 'low' }));
}

function award(table: GinTable, seat: Seat, points: number, reason: string, values?: object): void {
  table.score(seat, points);
  table.explain(reason, { seat, points, ...values });
}

/** Matches of revision 0 were scored without these. */
function addFinalBonuses(table: GinTable, winner: Seat): void {
  const { target, gameBonus, boxBonus } = table.options;
  if (table.revision === 0 || table.totals[winner]! < target) return;
  if (gameBonus > 0) award(table, winner, gameBonus, 'bonus.game');
  table.vars.boxes.forEach((count, seat) => {
    if (count * boxBonus > 0) award(table, seat, count * boxBonus, 'bonus.boxes', { count });
  });
}

function showDown(table: GinTable): void {
  const { seat, options } = table;
  const other = table.after(seat);
  const knocker = deadwood(table.hand);
  const isGin = knocker.points === 0;
  const defender = deadwood(table.cards('hand', other), { layOffOn: isGin ? [] : knocker.melds });
  table.move('hand', 'shown', inOrder(knocker));
  table.move(['hand', other], ['shown', other], inOrder(defender));
  table.move(['shown', other], 'shown', defender.laidOff);
  table.vars.melds[seat] = withLayOffs(knocker.melds, defender.laidOff);
  table.vars.melds[other] = defender.melds.map((meld) => [...meld]);

  table.explain(isGin ? 'gin' : 'knocked', { count: knocker.points, highlight: knocker.unmatched });
  if (defender.laidOff.length > 0)
    table.explain('laid-off', { seat: other, cards: defender.laidOff, highlight: defender.laidOff });
  table.explain('left', { seat: other, count: defender.points, highlight: defender.unmatched });

  const isUndercut = !isGin && defender.points <= knocker.points;
  const winner = isUndercut ? other : seat;
  const [low, high] = isUndercut ? [defender.points, knocker.points] : [knocker.points, defender.points];
  award(table, winner, high - low, 'difference', { high, low });
  if (isGin) award(table, winner, options.ginBonus, 'bonus.gin');
  if (isUndercut) award(table, winner, options.undercutBonus, 'bonus.undercut');
  table.vars.boxes[winner]!++;
  addFinalBonuses(table, winner);
  table.endDeal();
}

/** Takes the discard if it goes into a meld and leaves less deadwood. */
export function isWorthTaking(hand: readonly Card[], card: Card): boolean {
  const more = [...hand, card];
  const points = pointsWithoutEach(more);
  return Math.min(...points) < points[hand.length]! && !deadwood(more).unmatched.includes(card);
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
    gameBonus: { kind: 'number', label: 'Bonus for the game', min: 0, default: 100 },
    boxBonus: {
      kind: 'number',
      label: 'Box bonus',
      help: 'At the end, for each deal that was won.',
      min: 0,
      default: 25,
    },
    oklahoma: { kind: 'toggle', help: 'The first card turned sets the limit for a knock.', default: false },
  },
  piles: { stock: 'face-down', discard: 'face-up', hand: 'hand', shown: 'spread' },
  vars: { taken: null, limit: 10, passes: 0, turns: 0, boxes: [0, 0], melds: [[], []] } as GinVars,
  keep: ['boxes'],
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
      (table) => table.explain('drawn'),
    ],
  },
  look: {
    status: (table) => ({
      phrase: 'status.gin',
      limit: table.vars.limit,
      count: table.cards('stock').length,
    }),
    groups: { hand: ({ hand }) => deadwood(hand).melds, shown: ({ vars, seat }) => vars.melds[seat]! },
    sort: ({ hand }) => inOrder(deadwood(hand)),
  },
  phrases: {
    'ask.discard': 'Discard. Your deadwood can be as low as {count}',
    'status.gin': 'Knock at {limit} · {count} in the stock',
    'laid-off': '{seat} {seat|lay|lays} off the {cards}.',
    knocked: '{seat} {seat|knock|knocks} with {count} in deadwood.',
    gin: '{seat} {seat|go|goes} gin.',
    left: '{seat} {seat|have|has} {count} in deadwood.',
    difference: '{seat} {seat|score|scores} {high} − {low} from the knock.',
    'bonus.gin': '{seat} {seat|get|gets} the bonus for gin.',
    'bonus.undercut': '{seat} {seat|undercut|undercuts} the knock.',
    'bonus.game': '{seat} {seat|get|gets} the bonus for the game.',
    'bonus.boxes': '{seat} won {count} {count|deal|deals}.',
    drawn: 'Nobody has knocked, so the deal is drawn.',
  },
});
