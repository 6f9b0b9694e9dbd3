import { rankOf, sortCards, type Card } from '@cards/deck';
import { cardGame, seenOrNot, type Table } from '@cards/flow';
import type { Seat } from '@parlour/core';
import {
  countOf,
  cribbageScore,
  peggingScore,
  type CribbagePart,
  type CribbageScore,
} from './cribbage-score.js';
import { pipsOf } from './deadwood.js';

type CribTable = Table<
  'hand' | 'laid' | 'count' | 'starter' | 'crib' | 'stock',
  { go: Seat | null; pegged: number[]; sequence: Card[]; laidBy: Seat[] },
  { target: number }
>;

const SHOWING_TIME = 4000;
const fits = ({ vars }: CribTable, card: Card): boolean => countOf(vars.sequence) + pipsOf(card) <= 31;
const canPlay = (table: CribTable, seat: Seat): boolean =>
  table.cards('hand', seat).some((card) => fits(table, card));

/** The game ends the moment that a peg goes out. */
function peg(table: CribTable, seat: Seat, points: number): void {
  const left = table.options.target - table.totals[seat]!;
  table.score(seat, Math.min(points, left));
  if (points >= left) table.end([seat]);
}

/** The points of each kind, as in "fifteens 4, a run 3". */
function called({ parts }: CribbageScore): { phrase: string; points: number }[] {
  const ofKind = (name: string): CribbagePart[] => parts.filter((part) => part.name === name);
  return [...new Set(parts.map(({ name }) => name))].map((name) => ({
    phrase: `part.${name}`,
    count: ofKind(name).length,
    points: ofKind(name).reduce((sum, { points }) => sum + points, 0),
  }));
}

function cut(table: CribTable): void {
  table.move('stock', 'starter');
  const card = table.top('starter')!;
  table.say(rankOf(card) === 'J' ? 'heels' : 'cut', { card });
  if (rankOf(card) === 'J') peg(table, table.dealer, 2);
}

/** The cards of a count that is over go back to lie before their players. */
function clearCount(table: CribTable): void {
  const { vars } = table;
  [...table.cards('count')].forEach((card, at) => table.move('count', ['laid', vars.laidBy[at]!], [card]));
  [vars.sequence, vars.laidBy, vars.go] = [[], [], null];
}

function addToCount(table: CribTable, card: Card): void {
  const { seat, vars } = table;
  const other = table.after(seat);
  const { sequence } = vars;
  sequence.push(card);
  const score = peggingScore(sequence);
  const count = countOf(sequence);
  vars.laidBy.push(seat);
  const isLast = table.disclose(!canPlay(table, seat) && !canPlay(table, other));
  const go = isLast && count < 31 ? 1 : 0;
  vars.pegged[seat]! += score.points + go;
  peg(table, seat, score.points + go);
  if (score.points + go > 0) {
    const parts = [...called(score), ...(go ? [{ phrase: 'part.go' }] : [])];
    table.show(
      'pegged',
      { total: count, parts, highlight: go ? sequence.slice(-1) : score.parts.flatMap(({ cards }) => cards) },
      1000,
    );
  }
  if (isLast) clearCount(table);
  else if (
    vars.go === null &&
    !table.disclose(canPlay(table, other)) &&
    table.cards('hand', other).length > 0
  ) {
    table.say('go', { seat: (vars.go = other) });
  }
}

function show(table: CribTable, crib = false): void {
  const [cards, starter] = [table.cards('laid'), table.top('starter')!];
  const score = cribbageScore(cards, starter, { crib });
  peg(table, table.seat, score.points);
  const lines = score.parts.map(({ name, points, cards: highlight }) => ({
    phrase: `line.${name}`,
    points,
    highlight,
  }));
  table.show(
    `${crib ? 'crib' : 'hand'}-${score.points > 0 ? 'shown' : 'empty'}`,
    { count: score.points, lines },
    SHOWING_TIME,
  );
  if (!crib) table.explain('sum.pegged', { points: table.vars.pegged[table.seat] });
  table.explain(crib ? 'sum.crib' : 'sum.hand', { points: score.points });
}

function showCrib(table: CribTable): void {
  table.move('laid', 'stock', 'all');
  table.move('crib', 'laid', 'all');
  show(table, true);
}

/** Keeps the four cards that count most before the cut. */
function bestKeep({ hand }: CribTable, discard: readonly Card[]): number {
  const kept = hand.filter((card) => !discard.includes(card));
  const blank = ['Kc', 'Qc', 'Tc', '9c', 'Kd', 'Qd', 'Td'].find((card) => !hand.includes(card))!;
  const { parts } = cribbageScore(kept, blank);
  return parts.reduce((sum, { cards, points }) => sum + (cards.includes(blank) ? 0 : points), 0);
}

/** Takes the most points now, and otherwise gets rid of a high card without leaving 5 or 21. */
function pegValue({ vars }: CribTable, card: Card): number {
  const sequence = [...vars.sequence, card];
  return peggingScore(sequence).points + pipsOf(card) / 100 - ([5, 21].includes(countOf(sequence)) ? 0.5 : 0);
}

function most<Move>(moves: readonly Move[], worth: (move: Move) => number): Move {
  const values = moves.map(worth);
  return moves[values.indexOf(Math.max(...values))]!;
}

/** Six-card cribbage for two. */
export const cribbage = /* @__PURE__ */ cardGame({
  id: 'cribbage',
  seats: 2,
  options: { target: { kind: 'number', label: 'Play to', min: 1, presets: [121, 61], default: 121 } },
  piles: {
    stock: 'face-down',
    starter: { kind: 'face-up', label: 'Starter' },
    crib: { kind: 'face-down', label: 'Crib' },
    count: 'row',
    hand: 'hand',
    laid: 'spread',
  },
  vars: { go: null as Seat | null, pegged: [0, 0], sequence: [] as Card[], laidBy: [] as Seat[] },
  scoring: { target: ({ target }) => target },
  steps: {
    eachDeal: [
      (table) => table.deal('hand', 6),
      {
        allAtOnce: {
          ask: ({ dealer }) => ({ phrase: 'ask.crib', seat: dealer }),
          choices: [{ cards: 'hand', to: 'crib', count: 2, label: 'To the crib', says: 'cribbed' }],
          advice: (table, moves) => most(moves, (move) => bestKeep(table, move as Card[])),
        },
      },
      cut,
      {
        inTurn: {
          ask: 'Play a card',
          choices: [
            {
              card: 'hand',
              // Matches of revision 0 have each card before its player from the start.
              to: ({ revision }) => (revision === 0 ? 'laid' : 'count'),
              rules: [{ only: fits, because: 'The count can’t pass 31' }],
              do: addToCount,
            },
          ],
          admitsNone: true,
          advice: (table, moves) => most(moves, (move) => pegValue(table, move as Card)),
        },
        until: (table) => table.seats.every((seat) => table.cards('hand', seat).length === 0),
      },
      { inTurn: (table) => show(table) },
      showCrib,
    ],
  },
  look: {
    pegs: true,
    status: (table) =>
      table.vars.sequence.length > 0
        ? { phrase: 'status.count', count: countOf(table.vars.sequence) }
        : undefined,
    sort: ({ hand }) => sortCards(hand, { by: 'rank', aces: 'low' }),
  },
  phrases: {
    'ask.crib': { you: 'Choose two cards for your crib', other: 'Choose two cards for {seat}’s crib' },
    'status.count': 'Count: {count}',
    cribbed: seenOrNot('cribbed.seen', 'cribbed.unseen'),
    'cribbed.seen': '{seat} {seat|put|puts} the {cards} in the crib.',
    'cribbed.unseen': '{seat} {seat|put|puts} two cards in the crib.',
    cut: 'The starter is the {card}.',
    heels: 'The starter is the {card}: two for {seat}.',
    go: '{seat} {seat|say|says} “go”.',
    pegged: '{seat} {seat|make|makes} {total}: {parts}.',
    'hand-shown': '{seat} {seat|show|shows} {count}.',
    'hand-empty': '{seat} {seat|show|shows} nothing.',
    'crib-shown': 'The crib gives {seat} {count}.',
    'crib-empty': 'The crib holds nothing.',
    'sum.pegged': { you: 'Your pegging', other: '{seat}’s pegging' },
    'sum.hand': { you: 'Your hand', other: '{seat}’s hand' },
    'sum.crib': { you: 'Your crib', other: '{seat}’s crib' },
    'line.fifteen': 'Fifteen',
    'line.pair': 'Pair',
    'line.run': 'Run of {points}',
    'line.flush': 'Flush',
    'line.nobs': 'His nob',
    'part.fifteen': '{count|fifteen|fifteens} for {points}',
    'part.thirty-one': 'thirty-one for 2',
    'part.pair': ({ points }, say) => say(points === 2 ? 'part.one-pair' : 'part.pairs', { points }),
    'part.one-pair': 'a pair for 2',
    'part.pairs': 'pairs for {points}',
    'part.run': '{count|a run|runs} for {points}',
    'part.go': 'one for the last card',
  },
});
