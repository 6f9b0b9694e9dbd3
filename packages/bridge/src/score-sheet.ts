// Duplicate, Chicago and rubber scoring, each with the lines that show its arithmetic.
import type { Seat } from '@parlour/core';
import {
  BOOK,
  formatContract,
  isVulnerable,
  trumpOf,
  vulnerabilityOf,
  type Vulnerability,
} from './contract.js';
import { wordsOfCall } from './phrases.js';
import { GAME, gameBonus, pointsFor } from './score.js';
import { contractOf, tricksOfSide, type BridgeTable } from './table.js';

const DEALS = 4;

export function vulnerabilityAt({ options, vars, deals, dealer }: BridgeTable): Vulnerability {
  if (options.scoring === 'duplicate') return vulnerabilityOf(deals + 1);
  if (options.scoring === 'rubber')
    return vars.games[0] ? (vars.games[1] ? 'All' : 'NS') : vars.games[1] ? 'EW' : 'None';
  const deal = vars.contracts % DEALS;
  return deal === 0 ? 'None' : deal === 3 ? 'All' : dealer % 2 === 0 ? 'NS' : 'EW';
}

/** So that a rubber in which nobody makes a game still ends. */
const MOST_DEALS = 100;

export function isMatchOver({ options, vars, deals }: BridgeTable): boolean {
  if (options.scoring === 'duplicate') return deals >= DEALS;
  return (
    deals >= MOST_DEALS || (options.scoring === 'rubber' ? vars.games.includes(2) : vars.contracts >= DEALS)
  );
}

function award(table: BridgeTable, seat: Seat, line: string, points: number): void {
  if (points === 0) return;
  table.score(seat, points);
  if (table.options.scoring === 'duplicate') table.score(table.after(seat), -points);
  table.explain(`sum.${line}`, { seat, seats: [seat % 2, (seat % 2) + 2], points });
}

/** Four or five of the top five trumps in one hand, or all the aces at no-trumps. */
function scoreHonours(table: BridgeTable): void {
  const trump = trumpOf(contractOf(table.vars).strain);
  table.vars.spent!.forEach((hand, seat) => {
    const count = hand.filter(([rank, suit]) =>
      trump ? suit === trump && 'AKQJT'.includes(rank!) : rank === 'A',
    ).length;
    if (count >= 4) award(table, seat, 'honours', trump && count === 4 ? 100 : 150);
  });
}

/** Part-scores add up until a side has a game, and then both sides start again. */
function scoreTowardsGame(table: BridgeTable, points: number, isVul: boolean): void {
  const { vars, options } = table;
  const [seat, side] = [vars.maker!, vars.maker! % 2];
  vars.partScores[side]! += points;
  if (vars.partScores[side]! < GAME) {
    if (options.scoring === 'chicago' && vars.contracts % DEALS === 0) award(table, seat, 'part-score', 100);
    return;
  }
  vars.partScores = [0, 0];
  if (options.scoring === 'chicago') return award(table, seat, 'game', gameBonus(isVul));
  if (++vars.games[side]! < 2) table.explain('sum.game-won', { seats: [side, side + 2] });
  else award(table, seat, 'rubber', vars.games[1 - side] === 0 ? 700 : 500);
}

export function scoreContract(table: BridgeTable): void {
  const { vars, options } = table;
  const [seat, contract] = [vars.maker!, contractOf(vars)];
  const [tricks, isVul] = [tricksOfSide(vars, seat), isVulnerable(vars.vulnerable, seat)];
  const points = pointsFor(contract, isVul, tricks);
  const count = BOOK + contract.level - tricks;
  vars.contracts++;
  table.explain(count > 0 ? 'sum.contract-down' : 'sum.contract-made', {
    contract: wordsOfCall(formatContract(contract)),
    seat,
    tricks,
    count,
  });
  award(table, table.after(seat), 'undertricks', points.undertricks);
  award(table, seat, 'trick-score', points.contract);
  award(table, seat, 'overtricks', points.overtricks);
  award(table, seat, 'insult', points.insult);
  award(table, seat, 'slam', points.slam);
  if (options.scoring !== 'duplicate') {
    scoreHonours(table);
    if (count <= 0) scoreTowardsGame(table, points.contract, isVul);
  } else if (points.contract >= GAME) award(table, seat, 'game', gameBonus(isVul));
  else if (count <= 0) award(table, seat, 'part-score', 50);
}

/** Where a set number of deals goes on past a rubber, or past Chicago's four, another begins. */
export function startAfresh({ vars, options }: BridgeTable): void {
  if (vars.games.includes(2)) vars.games = [0, 0];
  if (options.scoring === 'chicago' && vars.contracts % DEALS === 0) vars.partScores = [0, 0];
}
