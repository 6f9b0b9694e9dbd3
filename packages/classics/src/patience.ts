import {
  cardName,
  isRed,
  moveCards,
  rankValue,
  suitOf,
  type Card,
  type Piles,
  type PilesView,
  type PileView,
} from '@cards/deck';
import { IllegalMove, type Outcome } from '@parlour/core';

/** Takes the top `count` cards of one pile to another. */
export interface CardMove {
  readonly kind: 'move';
  readonly from: string;
  readonly to: string;
  readonly count: number;
}

/** `auto` sends one card home, when the rules allow that to happen by itself. */
export type PatienceMove = CardMove | { readonly kind: 'draw' | 'auto' | 'resign' };

export interface PatienceState {
  readonly piles: Piles;
  /** The player's own moves so far. */
  readonly moves: number;
  readonly resigned: boolean;
}

export const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => name + index);
export const FOUNDATIONS = /* @__PURE__ */ numbered('foundation', 4);
export const isFoundation = (name: string): boolean => name.startsWith('foundation');
export const isColumn = (name: string): boolean => name.startsWith('column');
export const valueOf = (card: Card): number => rankValue(card, 'low');

export function buildsDown(card: Card, under: Card): boolean {
  return valueOf(card) === valueOf(under) - 1 && isRed(card) !== isRed(under);
}

export function buildsUp(card: Card, foundation: PileView): boolean {
  const top = foundation.at(-1);
  return valueOf(card) === foundation.length + 1 && (!top || suitOf(top) === suitOf(card));
}

export function homeOf(card: Card | null | undefined, piles: PilesView): string | undefined {
  return card ? FOUNDATIONS.find((name) => buildsUp(card, piles[name]!)) : undefined;
}

/** How many cards at the top of a column are face up and in sequence. */
export function runLength(column: PileView): number {
  let start = column.length;
  while (column[start - 1] && (start === column.length || buildsDown(column[start]!, column[start - 1]!)))
    start--;
  return column.length - start;
}

/** No card still in play could need to be built on this one. */
export function isSafeToSendHome(card: Card, piles: PilesView): boolean {
  const covered = FOUNDATIONS.map((name) => piles[name]!).filter(
    (cards) => cards.length >= valueOf(card) - 1 && cards[0] && isRed(cards[0]) !== isRed(card),
  );
  return valueOf(card) <= 2 || covered.length === 2;
}

/** Why the cards can't make this move under the rules that Klondike and FreeCell share, if they can't. */
export function objection(piles: PilesView, { from, to, count }: CardMove): string | undefined {
  const [source, target] = [piles[from]!, piles[to]!];
  if (from === to) return 'The cards are there already';
  if (source.length === 0) return 'There is no card to move';
  if (count > 1 && !(isColumn(from) && isColumn(to))) return 'Only one card can move there at a time';
  const card = source[source.length - count];
  if (!card) return 'Only face-up cards can move';
  if (count > 1 && count > runLength(source))
    return 'Cards move together only in sequence, with ♠ or ♣ and ♥ or ♦ by turns';
  if (isFoundation(to)) {
    if (isFoundation(from)) return 'The card is home already';
    if (!buildsUp(card, target)) return 'A foundation is built up in one suit, from the ace';
  }
  const under = target.at(-1);
  if (isColumn(to) && under && !buildsDown(card, under)) {
    return `The ${cardName(card)} can’t go on the ${cardName(under)}: build down, with ♠ or ♣ and ♥ or ♦ by turns`;
  }
  return undefined;
}

/** Each move from these piles to those that `refuse` has nothing against, the best destinations first. */
export function cardMoves(
  piles: PilesView,
  sources: readonly string[],
  targets: readonly string[],
  refuse: (move: CardMove) => string | undefined,
): CardMove[] {
  const isBare = (name: string): boolean => !isFoundation(name) && piles[name]!.length === 0;
  const ordered = [...targets.filter((name) => !isBare(name)), ...targets.filter(isBare)];
  const moves: CardMove[] = [];
  for (const from of sources) {
    const source = piles[from]!;
    const most = isColumn(from) ? runLength(source) : Math.min(1, source.length);
    for (let count = 1; count <= most; count++) {
      const card = source[source.length - count]!;
      for (const to of ordered) {
        // Most pairs fail here, before any reason has to be put into words.
        const under = piles[to]!.at(-1);
        if (isColumn(to) && under && !buildsDown(card, under)) continue;
        const move = { kind: 'move', from, to, count } as const;
        if (!refuse(move)) moves.push(move);
      }
    }
  }
  return moves;
}

/** Checks the shape of a move that may have come from a file. */
export function readMove(move: unknown, piles: Piles): PatienceMove {
  const { kind, from, to, count } = (move ?? {}) as Record<string, unknown>;
  if (kind === 'draw' || kind === 'auto' || kind === 'resign') return { kind };
  const isPile = (name: unknown): name is string => typeof name === 'string' && Object.hasOwn(piles, name);
  if (kind === 'move' && isPile(from) && isPile(to) && Number.isInteger(count) && (count as number) > 0) {
    return { kind, from, to, count: count as number };
  }
  throw new IllegalMove('That is no move of this game');
}

/** Sends home the lowest of these cards that can go. Undefined if none can. */
export function sendHome(
  piles: Piles,
  seen: PilesView,
  candidates: readonly (readonly [pile: string, card: Card])[],
): Piles | undefined {
  const [from, card] =
    candidates.filter(([, one]) => homeOf(one, seen)).sort((a, b) => valueOf(a[1]) - valueOf(b[1]))[0] ?? [];
  return from && card ? moveCards(piles, from, homeOf(card, seen)!, [card]) : undefined;
}

export function patienceOutcome({ piles, moves, resigned }: PatienceState): Outcome | undefined {
  const home = FOUNDATIONS.reduce((sum, name) => sum + piles[name]!.cards.length, 0);
  if (home === 52)
    return { winners: [0], scores: [home], summary: `All 52 cards are home, in ${moves} moves.` };
  return resigned ? { winners: [], scores: [home], summary: `${home} of the 52 cards got home.` } : undefined;
}
