import { faceOf, rankOf, RANKS, suitOf, type Card } from '@cards/deck';
import type { PlayRules, Ranking } from './rules.js';

/** A card's part in a deal. */
export interface Standing {
  /** The suit that it follows as, which for the left bower is trumps. */
  readonly suit: string;
  /** Higher beats lower. Every trump is over `TRUMP`. */
  readonly power: number;
  /** How many cards of its suit beat it. */
  readonly above: number;
  readonly points: number;
  /** Its suit's place in `vars.gone`, its own bit there, and the bits of the cards that beat it. */
  readonly lane: number;
  readonly bit: number;
  readonly higher: number;
}

export type Standings = ReadonlyMap<Card, Standing>;

export const TRUMP = 100;
const MOST_BITS = 30;
const SAME_COLOUR: Readonly<Record<string, string>> = { c: 's', s: 'c', d: 'h', h: 'd' };

/** Where each card of a deck stands under some trumps. */
export function standings(deck: readonly Card[], rules: PlayRules, trump: string | null): Standings {
  const {
    ranks = RANKS,
    bowers,
    topTrumps = [],
    points = {},
  } = { ...rules, ...rules.rankings?.[trump ?? 'none'] };
  const placed = deck.map((card) => {
    const [rank, own] = [rankOf(card), suitOf(card)];
    const top = topTrumps.indexOf(faceOf(card));
    const worth = points[faceOf(card)] ?? points[rank] ?? points[own] ?? 0;
    if (top >= 0)
      return { card, suit: trump ?? 'trumps', power: TRUMP + ranks.length + 2 + top, points: worth };
    if (!ranks.includes(rank as never))
      throw new RangeError(`The deck has ${card}, but '${rank}' is not among the ranks`);
    const isBower = bowers && trump !== null && rank === 'J' && (own === trump || own === SAME_COLOUR[trump]);
    const suit = isBower ? trump : own;
    const place = isBower ? ranks.length + (own === trump ? 1 : 0) : ranks.indexOf(rank as never);
    return {
      card,
      suit,
      power: place + (suit === trump ? TRUMP : 0),
      points: worth,
    };
  });
  const suits = [...new Set(placed.map(({ suit }) => suit))];
  const byCard = Object.fromEntries(
    placed.map(({ card, suit, power, points }) => {
      const above = placed.filter((other) => other.suit === suit && other.power > power).length;
      // Copies share one bit, and the next rank's is some way on, so a card under copies never seems the highest.
      const bit = above < MOST_BITS ? 1 << above : 0;
      const higher = bit ? bit - 1 : -1;
      return [card, { suit, power, points, above, lane: suits.indexOf(suit), bit, higher }];
    }),
  );
  // An object's keys are the engine's shared strings, as a table's cards are, so the map compares them by address.
  return new Map(Object.entries(byCard));
}

export const beats = (card: Standing, best: Standing): boolean =>
  card.power > best.power && (card.suit === best.suit || card.power >= TRUMP);

/** The rules of one trick, for a game that is not made by `trickGame`. A trick lists its cards as they were played. */
export interface TrickJudge {
  /** Those that follow suit, or the whole hand if none does or nothing has been led. */
  playable(hand: readonly Card[], trick: readonly Card[]): readonly Card[];
  /** The place of the card that takes it. */
  winner(trick: readonly Card[]): number;
}

/** Judges tricks of a deck's cards. `trump` is a suit such as `'s'`, or null for none. */
export function trickJudge(deck: readonly Card[], trump: string | null, rules: Ranking = {}): TrickJudge {
  const table = standings(deck, rules, trump);
  function standingOf(card: Card): Standing {
    const standing = table.get(card);
    if (!standing) throw new RangeError(`'${card}' has no rank in this trick`);
    return standing;
  }
  return {
    playable(hand, [led]) {
      const following = led ? hand.filter((card) => standingOf(card).suit === standingOf(led).suit) : [];
      return following.length > 0 ? following : hand;
    },
    winner: (trick) =>
      trick.reduce(
        (best, card, place) => (beats(standingOf(card), standingOf(trick[best]!)) ? place : best),
        0,
      ),
  };
}
