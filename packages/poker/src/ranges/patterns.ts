// Patterns as ProPokerTools writes them: `AxKx`, `AA**`, `RROO`, `[A-T]ss`, `KQJT-9876`.
import { PokerError, RANK_LETTERS } from '../hands/cards.js';

/** What one card of a hand must be. */
interface Slot {
  /** For each suit, the mask of the ranks that fit. */
  readonly fits: readonly number[];
  /** The rank and the suit where one is written out, else -1. */
  readonly rank: number;
  readonly suit: number;
  /** The number of its variable, else -1. */
  readonly rankVariable: number;
  readonly suitVariable: number;
}

export type Pattern = readonly Slot[];

const ALL_RANKS = (1 << 13) - 1;
const [SUITS, SUIT_VARIABLES, RANK_VARIABLES] = ['cdhs', 'wxyz', 'RONP'];
const SLOT = /(?:([2-9TJQKAtjqka*RONP])|\[([^\]]+)\])([cdhswxyz])?|([cdhswxyz])/y;
const LISTED = /^([2-9TJQKA*])([CDHS])?(?:([+-])|-([2-9TJQKA])\2)?$/;

const rankOf = (letter: string): number => RANK_LETTERS.indexOf(letter.toUpperCase());
const inSuit = (ranks: number, suit: number): number[] =>
  [0, 1, 2, 3].map((each) => (suit < 0 || each === suit ? ranks : 0));

/** The cards of a list such as `A-T`, `T+` or `As,Kh,2`. */
function readList(list: string): number[] | undefined {
  const fits = [0, 0, 0, 0];
  for (const item of list.toUpperCase().split(',')) {
    const [, first, suit = '?', direction, last] = LISTED.exec(item) ?? [];
    if (!first) return undefined;
    const end = last ? rankOf(last) : direction === '+' ? 12 : direction === '-' ? 0 : rankOf(first);
    const [low, high] =
      first === '*' ? [0, 12] : [Math.min(rankOf(first), end), Math.max(rankOf(first), end)];
    inSuit((2 << high) - (1 << low), SUITS.indexOf(suit.toLowerCase())).forEach(
      (ranks, each) => (fits[each]! |= ranks),
    );
  }
  return fits;
}

function readSlots(text: string): Slot[] | undefined {
  const slots: Slot[] = [];
  for (SLOT.lastIndex = 0; SLOT.lastIndex < text.length;) {
    const [whole, letter = '*', list, suffix, bare] = SLOT.exec(text) ?? [];
    const listed = list ? readList(list) : inSuit(ALL_RANKS, -1);
    if (!whole || !listed) return undefined;
    const mark = suffix ?? bare ?? '?';
    const [rank, suit] = [rankOf(letter), SUITS.indexOf(mark)];
    const fits = inSuit(rank < 0 ? ALL_RANKS : 1 << rank, suit).map((ranks, each) => ranks & listed[each]!);
    slots.push({
      fits,
      rank,
      suit,
      rankVariable: RANK_VARIABLES.indexOf(letter),
      suitVariable: SUIT_VARIABLES.indexOf(mark),
    });
  }
  return slots.length > 0 ? slots : undefined;
}

/** How far each rank moves with a step of a span, and how many steps there are. */
function stepsOf(start: Pattern, end: Pattern | '+' | '-'): { moves: number[]; count: number } | undefined {
  const ranks = start.map(({ rank }) => rank).filter((rank) => rank >= 0);
  const [high, low] = [Math.max(...ranks), Math.min(...ranks)];
  if (typeof end === 'string') {
    // As in ATs+, of two ranks only the lower moves.
    const isKicker = ranks.length === 2 && high !== low;
    const count = end === '-' ? low : isKicker ? high - 1 - low : 12 - high;
    const moves = start.map(({ rank }) =>
      rank < 0 || (isKicker && rank === high) ? 0 : end === '+' ? 1 : -1,
    );
    return ranks.length > 0 ? { moves, count } : undefined;
  }
  const shape = (slots: Pattern): string =>
    slots.map((slot) => [slot.rank < 0 && slot.fits, slot.suit, slot.rankVariable, slot.suitVariable]).join();
  if (shape(start) !== shape(end)) return undefined;
  const gaps = start.map(({ rank }, place) => end[place]!.rank - rank);
  const [gap = 0, other] = new Set(gaps.filter((each) => each !== 0));
  return other ? undefined : { moves: gaps.map(Math.sign), count: Math.abs(gap) };
}

/** A pattern, or each pattern of a span. Undefined if the text is neither. */
export function readPatterns(text: string): Pattern[] | undefined {
  const [, first = text, direction, last] = /^((?:\[[^\]]*\]|[^+[-])+)([+-])(.*)$/.exec(text) ?? [];
  const start = readSlots(first);
  if (!start || !direction) return start && [start];
  const end = last ? direction === '-' && readSlots(last) : (direction as '+' | '-');
  if (!end) return undefined;
  const steps = stepsOf(start, end);
  if (!steps)
    throw new PokerError(`The ends of '${text}' don't match: write a run such as AA-TT or KQJT-9876`);
  return Array.from({ length: steps.count + 1 }, (_, step) =>
    start.map((slot, place) => {
      const rank = slot.rank + step * steps.moves[place]!;
      return slot.rank < 0 ? slot : { ...slot, rank, fits: inSuit(1 << rank, slot.suit) };
    }),
  );
}

/** Whether different cards of a hand fit each slot. Variables differ from each other, and from what is written out. */
export function matcher(pattern: Pattern): (cards: readonly number[]) => boolean {
  const isFree = (slot: Slot): boolean =>
    slot.rankVariable < 0 && slot.suitVariable < 0 && slot.fits.every((ranks) => ranks === ALL_RANKS);
  const slots = pattern.filter((slot) => !isFree(slot));
  const maskOf = (key: 'rank' | 'suit'): number =>
    slots.reduce((mask, slot) => (slot[key] < 0 ? mask : mask | (1 << slot[key])), 0);
  const [writtenRanks, writtenSuits] = [maskOf('rank'), maskOf('suit')];
  const chosen: number[] = [];

  function agrees({ rankVariable, suitVariable }: Slot, card: number, place: number): boolean {
    if (rankVariable >= 0 && (writtenRanks >> (card >> 2)) & 1) return false;
    if (suitVariable >= 0 && (writtenSuits >> (card & 3)) & 1) return false;
    for (let earlier = 0; earlier < place; earlier++) {
      const [slot, other] = [slots[earlier]!, chosen[earlier]!];
      if (other === card) return false;
      if (
        rankVariable >= 0 &&
        slot.rankVariable >= 0 &&
        (slot.rankVariable === rankVariable) !== (other >> 2 === card >> 2)
      )
        return false;
      if (
        suitVariable >= 0 &&
        slot.suitVariable >= 0 &&
        (slot.suitVariable === suitVariable) !== ((other & 3) === (card & 3))
      )
        return false;
    }
    return true;
  }
  function fill(cards: readonly number[], place: number): boolean {
    const slot = slots[place];
    if (!slot) return true;
    for (const card of cards) {
      if (!((slot.fits[card & 3]! >> (card >> 2)) & 1) || !agrees(slot, card, place)) continue;
      chosen[place] = card;
      if (fill(cards, place + 1)) return true;
    }
    return false;
  }
  return (cards) => fill(cards, 0);
}
