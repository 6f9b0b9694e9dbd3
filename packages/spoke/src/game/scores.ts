import type { Outcome, Seat, Standings } from '@parlour/core';
import { fieldOf, itemsOf, listOf } from '../machine/records.js';
import type { Heap } from '../machine/value.js';
import { usersOf } from './piles.js';

const sheetOf = (game: Heap | undefined): Heap | null => (game ? fieldOf<Heap | null>(game, 'sheet') : null);

export function roundsPlayed(game: Heap | undefined): number {
  const sheet = sheetOf(game);
  return sheet ? (fieldOf<Heap | null>(sheet, 'rounds')?.length ?? 1) - 1 : 0;
}

/** The users' scores and the game's `sheet`. */
function scoresOf(game: Heap | undefined, seats: number): Standings {
  const scores = usersOf(game, seats).map((user) => (user ? fieldOf<number>(user, 'score') : 0));
  const sheet = sheetOf(game);
  if (!sheet) return { totals: scores };
  const [count, target] = [fieldOf<number>(sheet, 'teams'), fieldOf<number>(sheet, 'target')];
  if (count < 0 || count > seats) throw new Error(`${seats} users can't make ${count} teams`);
  const sides = count || seats;
  const teams = Array.from({ length: sides }, (_, side) =>
    [...scores.keys()].filter((seat) => seat % sides === side),
  );
  const bySide = (row: readonly (number | null)[]): number[] =>
    teams.map((team) => team.reduce((sum, seat) => sum + (row[seat] ?? 0), 0));
  const rounds = itemsOf(fieldOf(sheet, 'rounds')).map((row) => bySide(listOf<number>(row)));
  const unit = fieldOf<string | null>(sheet, 'unit');
  return {
    totals: bySide(scores),
    ...(count > 0 && { teams }),
    ...(rounds.length > 0 && { rounds }),
    ...(unit && { unit }),
    ...(fieldOf(sheet, 'lowestWins') && { best: 'low' }),
    ...(target !== 0 && { target }),
  };
}

/** Scores are public only once the sheet has a `unit`, since a program may keep a secret in them. */
export function standingsOf(game: Heap | undefined, seats: number): Standings | undefined {
  const standings = scoresOf(game, seats);
  return standings.unit ? standings : undefined;
}

/** How the game has ended, if it has. Until then, its scores so far. */
export function outcomeOf(game: Heap | undefined, seats: number): Outcome {
  const { totals, best } = scoresOf(game, seats);
  const scores = Array.from({ length: seats }, (_, seat) => totals[seat % totals.length]!);
  const declared = game ? itemsOf(fieldOf(game, 'winners')) : [];
  const winners = new Set(declared.map((user) => fieldOf<Seat>(user, 'playerDealingOrder')));
  const summary = game && fieldOf<string | null>(game, 'summary');
  return {
    winners: [...scores.keys()].filter((seat) => winners.has(seat)),
    ...(scores.some(Boolean) && { scores: best === 'low' ? scores.map((score) => 0 - score) : scores }),
    ...(summary && { summary }),
  };
}
