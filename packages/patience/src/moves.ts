import { cardName, rankName, type Card, type PilesView } from '@cards/deck';
import { IllegalMove } from '@parlour/core';
import { baseRank, buildsDown, countRun, followsInSuit, goesHome, heightOf, runLength } from './building.js';
import type { Plan } from './plan.js';

/** Takes the top `count` cards of one pile to another. In a game of pairs, `to` may hold the partner. */
export interface CardMove {
  readonly kind: 'move';
  readonly from: string;
  readonly to: string;
  readonly count: number;
}

/** `auto` sends one card home, when the rules allow that to happen by itself. */
export type PatienceMove = CardMove | { readonly kind: 'draw' | 'auto' | 'resign' };

export const isColumn = (name: string): boolean => name.startsWith('column');
export const isFoundation = (name: string): boolean => name.startsWith('foundation');
const isCell = (name: string): boolean => name.startsWith('cell');

export const BUILDING = {
  'alternate-colours': 'with ♠ or ♣ and ♥ or ♦ by turns',
  'same-suit': 'in one suit',
  'any-suit': 'in any suit',
  none: '',
};

export function isCovered(plan: Plan, piles: PilesView, name: string): boolean {
  const place = name.startsWith('place') ? plan.places[Number(name.slice(5))] : undefined;
  return place?.coveredBy.some((other) => piles[other]!.length > 0) ?? false;
}

/** The longest run that could go to this column card by card. */
function roomFor(plan: Plan, piles: PilesView, to: string): number {
  const free = (names: readonly string[]): number =>
    names.filter((name) => name !== to && piles[name]!.length === 0).length;
  return (free(plan.cells) + 1) * 2 ** (plan.column.spaces === 'any' ? free(plan.columns) : 0);
}

function whyNotLift(plan: Plan, piles: PilesView, { from, to, count }: CardMove): string | undefined {
  const source = piles[from]!;
  const { move, build } = plan.column;
  if (from === 'stock')
    return plan.stock?.to === 'waste' ? 'Turn the stock, and play from the waste' : 'Turn the stock';
  if (isFoundation(from) && !plan.foundation.giveBack) return 'A card that is home stays there';
  if (from === to) return 'The cards are there already';
  if (source.length === 0) return 'There is no card to move';
  if (isCovered(plan, piles, from)) return 'That card is still covered';
  if (count === 1) return undefined;
  if (move === 'one') return 'Cards move one at a time';
  if (!isColumn(from) || !isColumn(to)) return 'Only one card can move there at a time';
  if (!source[source.length - count]) return 'Only face-up cards can move';
  if (count <= runLength(plan, source, baseRank(plan, piles))) return undefined;
  return `Cards move together only in sequence, ${BUILDING[move === 'suit-run' ? 'same-suit' : build]}`;
}

function whyNotHome(plan: Plan, piles: PilesView, card: Card, to: string): string | undefined {
  const { build, sum, start } = plan.foundation;
  if (goesHome(plan, card, piles[to]!, baseRank(plan, piles))) return undefined;
  if (build === 'pairs') return `The ${cardName(card)} needs a partner, to add up to ${sum}`;
  if (build === 'whole-suits') return 'Only a whole suit goes home, from king to ace';
  if (build === 'up-or-down')
    return `The ${cardName(card)} is not one higher or lower than the ${cardName(piles[to]!.at(-1)!)}`;
  const first = start === 'dealt' ? rankName(piles.foundation0![0]![0]!) : 'ace';
  return `A foundation is built up in one suit, from the ${first}`;
}

function whyNotBuild(plan: Plan, piles: PilesView, card: Card, move: CardMove): string | undefined {
  const { build, spaces } = plan.column;
  const under = piles[move.to]!.at(-1);
  const base = baseRank(plan, piles);
  if (under && build === 'none') return 'Nothing is built on the columns';
  if (under && !buildsDown(plan, card, under, base))
    return `The ${cardName(card)} can’t go on the ${cardName(under)}: build down, ${BUILDING[build]}`;
  if (!under && spaces === 'none') return 'A space stays empty';
  if (!under && spaces === 'waste' && move.from !== 'waste')
    return 'Only a card from the waste can fill a space';
  if (!under && spaces === 'king' && heightOf(card, base) !== 13)
    return `Only ${base === 1 ? 'a king' : 'the last rank of a foundation'} can fill a space`;
  if (move.count === 1 || plan.column.move !== 'by-cells') return undefined;
  const most = roomFor(plan, piles, move.to);
  const room = plan.cells.length > 0 ? 'free cells and spaces' : 'spaces';
  return move.count > most ? `The ${room} let you move ${most} at once, not ${move.count}` : undefined;
}

function isPairing(plan: Plan, piles: PilesView, { to }: CardMove): boolean {
  return plan.foundation.build === 'pairs' && to !== 'stock' && !isFoundation(to) && piles[to]!.length > 0;
}

/** Why the rules refuse this move, if they do. */
export function objection(plan: Plan, piles: PilesView, move: CardMove): string | undefined {
  const { from, to, count } = move;
  const reason = whyNotLift(plan, piles, move);
  if (reason) return reason;
  const card = piles[from]!.at(-count)!;
  if (isPairing(plan, piles, move)) {
    if (count > 1) return 'A pair is two single cards';
    if (isCovered(plan, piles, to)) return 'That card is still covered';
    const other = piles[to]!.at(-1)!;
    const { sum } = plan.foundation;
    const isPair = heightOf(card) + heightOf(other) === sum;
    return isPair ? undefined : `The ${cardName(card)} and the ${cardName(other)} don’t add up to ${sum}`;
  }
  if (isColumn(to)) return whyNotBuild(plan, piles, card, move);
  if (isFoundation(from))
    return isFoundation(to) ? 'The card is home already' : 'From home, a card goes only to a column';
  if (isFoundation(to)) return whyNotHome(plan, piles, card, to);
  if (isCell(to)) return piles[to]!.length > 0 ? 'A free cell holds one card' : undefined;
  return 'Cards can’t be put there';
}

/** Every legal move of cards. For each card, the likeliest destination comes first. */
export function cardMoves(plan: Plan, piles: PilesView): CardMove[] {
  const base = baseRank(plan, piles);
  const isInPlay = (name: string): boolean => piles[name]!.length > 0 && !isCovered(plan, piles, name);
  const free = [...(piles.waste ? ['waste'] : []), ...plan.tableau].filter(isInPlay);
  const isPairs = plan.foundation.build === 'pairs';
  const filled = isPairs ? free.toReversed() : free.filter(isColumn);
  const bare = [...plan.columns, ...plan.cells].filter((name) => piles[name]!.length === 0);
  const moves: CardMove[] = [];
  for (const from of plan.foundation.giveBack ? [...free, ...plan.foundations.filter(isInPlay)] : free) {
    const source = piles[from]!;
    const most = isColumn(from) ? runLength(plan, source, base) : source.at(-1) ? 1 : 0;
    for (let count = 1; count <= most; count++) {
      const card = source.at(-count)!;
      // Most destinations fail here, before any reason has to be put into words.
      const homes = plan.foundations.filter((to) => goesHome(plan, card, piles[to]!, base));
      const others = filled.filter((to) => {
        const top = piles[to]!.at(-1);
        return top && (isPairs || buildsDown(plan, card, top, base));
      });
      if (plan.column.move === 'suit-run')
        others.sort(
          (a, b) => +followsInSuit(card, piles[b]!.at(-1)!) - +followsInSuit(card, piles[a]!.at(-1)!),
        );
      for (const to of [...homes, ...others, ...bare]) {
        const move = { kind: 'move', from, to, count } as const;
        if (!objection(plan, piles, move)) moves.push(move);
      }
    }
  }
  return moves;
}

export function shifted(piles: PilesView, from: string, to: string, count: number): PilesView {
  const source = piles[from]!;
  return { ...piles, [from]: source.slice(0, -count), [to]: piles[to]!.concat(source.slice(-count)) };
}

/** What follows any move at once: whole suits leave, and the reserve fills spaces. */
export function tidied(plan: Plan, piles: PilesView, isWholeSuit = endsInWholeSuit): PilesView {
  for (const name of plan.columns) {
    if (plan.foundation.build === 'whole-suits' && isWholeSuit(piles[name]!))
      piles = shifted(
        piles,
        name,
        plan.foundations.find((home) => piles[home]!.length === 0)!,
        13,
      );
    if (plan.rules.reserve?.fillsSpaces && piles[name]!.length === 0 && piles.reserve!.length > 0)
      piles = shifted(piles, 'reserve', name, 1);
  }
  return piles;
}

export const endsInWholeSuit = (column: PilesView[string]): boolean => countRun(column, followsInSuit) === 13;

/** The cards of a legal move in their new places. */
export function carried(plan: Plan, piles: PilesView, move: CardMove): PilesView {
  if (!isPairing(plan, piles, move)) return shifted(piles, move.from, move.to, move.count);
  return shifted(shifted(piles, move.to, 'foundation0', 1), move.from, 'foundation0', 1);
}

/** Checks the shape of a move that may have come from a file. */
export function readMove(plan: Plan, move: unknown): PatienceMove {
  const { kind, from, to, count } = (move ?? {}) as Record<string, unknown>;
  if (kind === 'draw' || kind === 'auto' || kind === 'resign') return { kind };
  const isPile = (name: unknown): name is string => plan.piles.includes(name as string);
  if (kind === 'move' && isPile(from) && isPile(to) && Number.isInteger(count) && (count as number) > 0)
    return { kind, from, to, count: count as number };
  throw new IllegalMove('That is no move of this game');
}
