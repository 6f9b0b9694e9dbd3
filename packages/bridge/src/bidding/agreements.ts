// Finds the part of a system that fits an auction, and spells its calls out for real suits and levels.
import { BIDS, isLegalCall, strainOf } from '../contract.js';
import { suitOfBid, type Context } from './context.js';
import { readConditions, SUIT_LETTERS, type Meaning } from './meaning.js';
import type { Agreement, BiddingSystem } from './standard.js';

type Suits = Readonly<Record<string, number>>;

const CHOICES: Readonly<Record<string, readonly number[]>> = {
  M: [3, 2],
  m: [1, 0],
  x: [3, 2, 1, 0],
  y: [3, 2, 1, 0],
  z: [3, 2, 1, 0],
};

export const lowestBid = ({ bid }: Context, strain: string, jumps = 0): string | undefined =>
  BIDS.slice(BIDS.indexOf(bid ?? '') + 1).filter((one) => strainOf(one) === strain)[jumps];

/** The ways that a letter can stand for a suit, beside the letters that already do. */
function bindings(letter: string, suits: Suits): Suits[] {
  if (!CHOICES[letter] || letter in suits) return [suits];
  return CHOICES[letter]
    .filter((suit) => !Object.values(suits).includes(suit))
    .map((suit) => ({ ...suits, [letter]: suit }));
}

const spell = (text: string, suits: Suits): string =>
  text.replace(/[Mmxyz]/, (letter) => SUIT_LETTERS[suits[letter]!]!);

function match(
  [token, ...rest]: readonly string[],
  calls: readonly string[],
  suits: Suits,
): Suits | undefined {
  if (token === undefined) return calls.length === 0 ? suits : undefined;
  const isTheirs = calls[0]?.startsWith('(');
  if (token === '(?)') return match(rest, isTheirs ? calls.slice(1) : calls, suits);
  if (token === '(*)') return isTheirs ? match(rest, calls.slice(1), suits) : undefined;
  const bound = bindings(/[Mmxyz]/.exec(token)?.[0] ?? '', suits).find(
    (some) => spell(token, some) === calls[0],
  );
  return bound && match(rest, calls.slice(1), bound);
}

function suitsFor(pattern: string, context: Context): Suits | undefined {
  const { calls, me, partner, bid, isForced } = context;
  if (pattern === '@theirs')
    return bid && !me.hasBid && !partner.hasBid && calls.filter((call) => call !== 'pass').join() !== '1NT'
      ? {}
      : undefined;
  if (pattern.startsWith('@')) {
    const [name, call] = pattern.slice(1).split(' ');
    if (partner.last?.name !== name || (partner.last!.forcing && !isForced && calls.at(-1) !== 'X'))
      return undefined;
    return call ? match([call], [partner.last!.call], {}) : {};
  }
  const first = calls.findIndex((call) => call !== 'pass');
  const written = calls.flatMap((call, at) => {
    const isTheirs = (calls.length - at) % 2 === 1;
    return first < 0 || at < first || (isTheirs && call === 'pass') ? [] : [isTheirs ? `(${call})` : call];
  });
  return match(pattern.split(' ').filter(Boolean), written, {});
}

function spellOut([written, name, conditions]: Agreement, known: Suits, context: Context): Meaning[] {
  const letter = /\b[Mmxyz]\b/.exec(`${written.replace(/\d/, '')} ${conditions}`)?.[0] ?? '';
  const isPartnersSuit = (suit: number): boolean => Object.values(known).includes(suit) && !(letter in known);
  return bindings(letter, known).flatMap((suits) => {
    const [, level, strain = '', side] = /^(\d|\+)?(NT|[CDHS])([<>])?$/.exec(spell(written, suits)) ?? [];
    const call = !strain
      ? written
      : level && level !== '+'
        ? level + strain
        : lowestBid(context, strain, level ? 1 : 0);
    if (!call || !isLegalCall(context.calls, call)) return [];
    const suit = strain ? suitOfBid(call) : -1;
    if (side && suit < suits.x! !== (side === '<')) return [];
    const suitOf = (one: string): number => suits[one] ?? SUIT_LETTERS.indexOf(one);
    const meaning = readConditions(conditions, suitOf, context.theirSuits);
    const isNatural = suit >= 0 && meaning.lengths[suit]![0] > 0;
    // Nobody offers to play in the opponents' suit, and a suit that the side has bid is no new suit.
    if (isNatural && (context.theirSuits.includes(suit) || isPartnersSuit(suit))) return [];
    if (
      name === 'takeout' &&
      (context.theirSuits.length === 0 || Number(context.bid![0]) > 3 || context.bid!.endsWith('NT'))
    )
      return [];
    return [{ ...meaning, call, name, trump: suit }];
  });
}

export function agreedCalls(system: BiddingSystem, context: Context): Meaning[] {
  return Object.entries(system).flatMap(([pattern, agreements]) => {
    const suits = suitsFor(pattern, context);
    return suits ? agreements.flatMap((agreement) => spellOut(agreement, suits, context)) : [];
  });
}
