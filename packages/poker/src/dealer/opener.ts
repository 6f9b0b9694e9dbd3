import { numberOf } from '../hands/cards.js';
import { strengthWith } from '../hands/evaluate.js';
import { faceValue, isLow, type Ranking } from '../hands/rankings.js';
import { isLive, UNKNOWN, type HandState, type Player } from './state.js';

/** The numbers of a player's up cards, or undefined if one is unknown. */
export function upCards({ cards, up }: Player): number[] | undefined {
  const showing = cards.filter((_, index) => (up >> index) & 1);
  return showing.includes(UNKNOWN) ? undefined : showing.map(numberOf);
}

/** Orders single cards by rank, and then clubs, diamonds, hearts, spades. Higher is better for the ranking. */
export function cardMerit(card: number, ranking: Ranking): number {
  return (4 * faceValue(card, ranking) + (card & 3)) * (isLow(ranking) ? -1 : 1);
}

function afterTheBlinds({ setup: { blinds = [] }, players }: HandState): number {
  let last = -1;
  for (let index = 0; index < blinds.length; index++) {
    if (blinds[index]! > 0 && (last < 0 || blinds[index]! >= blinds[last]!)) last = index;
  }
  // With two players the blinds are reversed, so whoever follows the last of them has its index.
  return players.length === 2 ? Math.max(0, last) : last + 1;
}

/**
 * Who starts a round of betting; if they are all in, the turn passes to their left. In stud the worst card
 * brings it in, and later the best cards showing start. Undefined if an unknown card hides the answer.
 */
export function findOpener(state: HandState): number | undefined {
  const { variant, street, players } = state;
  if (variant.opening === 'blinds') return street === 0 ? afterTheBlinds(state) % players.length : 0;
  const ranking = variant.rankings[0]!;
  let opener = 0;
  let best = -Infinity;
  for (const [index, player] of players.entries()) {
    if (!isLive(player)) continue;
    const showing = upCards(player);
    if (!showing) return undefined;
    const claim =
      street === 0 ? -cardMerit(showing.at(-1)!, ranking) : strengthWith(showing, [], ranking, false);
    if (claim > best) [opener, best] = [index, claim];
  }
  return opener;
}

export function showsPair(player: Player): boolean {
  const ranks = isLive(player) ? (upCards(player) ?? []).map((card) => card >> 2) : [];
  return new Set(ranks).size < ranks.length;
}
