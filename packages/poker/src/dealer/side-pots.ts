import type { Card } from '@cards/deck';
import { numberOf } from '../hands/cards.js';
import { strengthWith } from '../hands/evaluate.js';
import type { Ranking } from '../hands/rankings.js';
import { cardMerit } from './opener.js';
import { isLive, type Award, type HandState, type Pot } from './state.js';

/** The chips gathered from finished rounds: the main pot, then a side pot above each all-in. */
export function sidePots({ players, dead }: HandState): Pot[] {
  const reach = players.map(({ folded, stack, bet, paid }) =>
    folded ? -1 : stack + bet > 0 ? Infinity : paid,
  );
  const pots: Pot[] = [];
  const top = Math.max(...reach);
  for (let floor = -1; floor < top;) {
    let ceiling = top;
    const entitled: number[] = [];
    reach.forEach((most, player) => {
      if (most <= floor) return;
      entitled.push(player);
      ceiling = Math.min(ceiling, most);
    });
    let chips = floor < 0 ? dead : 0;
    for (const { paid } of players) {
      chips += Math.max(0, (ceiling === top ? paid : Math.min(paid, ceiling)) - Math.max(0, floor));
    }
    if (chips > 0) pots.push({ chips, players: entitled });
    floor = ceiling;
  }
  return pots;
}

/** Odd chips go one each from the left of the button; in stud, which has none, by the best card. */
function inOddChipOrder({ variant, players }: HandState, winners: number[], ranking: Ranking): number[] {
  if (variant.opening === 'blinds') return winners;
  const merit = (player: number): number =>
    Math.max(...players[player]!.cards.map((card) => cardMerit(numberOf(card), ranking)));
  return winners.sort((a, b) => merit(b) - merit(a));
}

const shareOf = (chips: number, ways: number, place: number): number =>
  Math.floor(chips / ways) + (place < chips % ways ? 1 : 0);

/** The best of some players under one ranking: none, if nobody qualifies. */
function bestOf(
  { players, variant }: HandState,
  board: readonly Card[],
  claimants: readonly number[],
  ranking: Ranking,
): number[] {
  const shared = board.map(numberOf);
  let best = 1;
  let winners: number[] = [];
  for (const player of claimants) {
    const strength = strengthWith(
      players[player]!.cards.map(numberOf),
      shared,
      ranking,
      variant.omaha ?? false,
    );
    if (strength > best) winners = [];
    if (strength >= best) winners.push(player);
    best = Math.max(best, strength);
  }
  return winners;
}

/** Each run of the board: nearly always just one. */
export const boardsOf = ({ rerun, board }: HandState): (readonly Card[])[] => [
  ...(rerun?.boards ?? []),
  board,
];

function splitByCards(
  state: HandState,
  board: readonly Card[],
  claimants: number[],
  pot: number,
  chips: number,
): Award[] {
  const { rankings } = state.variant;
  const halves = rankings
    .map((ranking) => ({ ranking, winners: bestOf(state, board, claimants, ranking) }))
    .filter(({ winners }) => winners.length > 0);
  if (halves.length === 0) halves.push({ ranking: rankings[0]!, winners: claimants });
  const awards: Award[] = [];
  halves.forEach(({ ranking, winners }, half) => {
    const portion = shareOf(chips, halves.length, half);
    inOddChipOrder(state, winners, ranking).forEach((player, place) =>
      awards.push({ pot, player, chips: shareOf(portion, winners.length, place), ranking }),
    );
  });
  return awards;
}

/** Who wins what. A hand that was shown beats those that stayed unknown; if none was, they share. */
export function awardPots(state: HandState, pots: readonly Pot[]): Award[] {
  const { players } = state;
  const boards = boardsOf(state);
  const awards: Award[] = [];
  pots.forEach(({ chips, players: entitled }, pot) => {
    const live = entitled.filter((player) => isLive(players[player]!));
    const seen = live.filter((player) => players[player]!.shown || !players[player]!.unseen);
    if (seen.length > 1) {
      boards.forEach((board, run) => {
        for (const award of splitByCards(state, board, seen, pot, shareOf(chips, boards.length, run)))
          awards.push(boards.length > 1 ? { ...award, run } : award);
      });
      return;
    }
    // The last to muck had already won a side pot that nobody else still claimed.
    const lastToMuck = (): number =>
      entitled.reduce((a, b) => (players[a]!.mucked > players[b]!.mucked ? a : b));
    const takers = seen.length > 0 ? seen : live.length > 0 ? live : [lastToMuck()];
    takers.forEach((player, place) =>
      awards.push({ pot, player, chips: shareOf(chips, takers.length, place) }),
    );
  });
  return awards;
}
