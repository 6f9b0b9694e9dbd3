import type { Card } from '@cards/deck';
import type { Words } from '@parlour/core';
import { isAuctionOver, isBid, isLegalCall } from '../contract.js';
import { agreedCalls } from './agreements.js';
import { contextAfter, suitOfBid } from './context.js';
import { ANY_LENGTH, ANY_STRENGTH, either, misfit, shapeOf, type Meaning, type Shape } from './meaning.js';
import { naturalCalls } from './natural.js';
import { standardSystem, type BiddingSystem } from './standard.js';

/** An auction as a system reads it. */
interface Reading {
  readonly meanings: readonly Meaning[];
  /** What the next player may say, in the order that they consider it. */
  readonly options: readonly Meaning[];
}

const MOST_REMEMBERED = 2000;
const readings = /* @__PURE__ */ new WeakMap<BiddingSystem, Map<string, Reading>>();

/** A call that the system has no use for is taken to show the suit that it names. */
function meaningAmong(options: readonly Meaning[], call: string): Meaning {
  const fitting = options.filter((option) => option.call === call);
  if (fitting.length > 0) return either(fitting);
  const lengths = [0, 1, 2, 3].map((suit) =>
    isBid(call) && suit === suitOfBid(call) ? ([4, 13] as const) : ANY_LENGTH,
  );
  return { call, name: 'unknown', measure: 'hcp', strength: ANY_STRENGTH, lengths };
}

function read(calls: readonly string[], system: BiddingSystem): Reading {
  if (!readings.has(system)) readings.set(system, new Map());
  const [known, key] = [readings.get(system)!, calls.join(' ')];
  if (known.has(key)) return known.get(key)!;
  const [earlier, call] = [calls.slice(0, -1), calls.at(-1)];
  if (call !== undefined && !isLegalCall(earlier, call))
    throw new RangeError(`'${call}' can't be called after '${earlier.join(' ')}'`);
  const before = call === undefined ? undefined : read(earlier, system);
  const meanings = before ? [...before.meanings, meaningAmong(before.options, call!)] : [];
  const context = contextAfter(meanings);
  const agreed = agreedCalls(system, context);
  const natural = naturalCalls(context).filter(
    (one) => one.call === 'pass' || one.name === 'game' || !agreed.some((other) => other.call === one.call),
  );
  // A pass that is agreed keeps its meaning, though a hand that fits nothing passes too.
  const hasPass = agreed.some((one) => one.call === 'pass');
  const reading = {
    meanings,
    options: [...agreed, ...natural.filter((one) => !hasPass || one.call !== 'pass')],
  };
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(key, reading);
  return reading;
}

const callAmong = (options: readonly Meaning[], shape: Shape): string =>
  options.find((option) => misfit(shape, option) === 0)?.call ?? 'pass';

/** The call that a system makes with this hand, after these calls. */
export function chooseCall(hand: readonly Card[], calls: readonly string[], system = standardSystem): string {
  if (isAuctionOver(calls)) throw new RangeError('The auction is over');
  return callAmong(read(calls, system).options, shapeOf(hand));
}

/** A test of how badly a hand fits the calls at these places of an auction: 0 if the system would make them all. */
export function auctionMisfit(
  calls: readonly string[],
  places: readonly number[],
  system = standardSystem,
): (hand: readonly Card[]) => number {
  const turns = places.map((at) => {
    const { options } = read(calls.slice(0, at), system);
    const fitting = options.filter(({ call }) => call === calls[at]);
    return {
      call: calls[at]!,
      options,
      meanings: fitting.length > 0 ? fitting : [meaningAmong([], calls[at]!)],
    };
  });
  return (hand) => {
    const shape = shapeOf(hand);
    let sum = 0;
    for (const { call, options, meanings } of turns)
      if (callAmong(options, shape) !== call)
        sum += 1 + Math.min(...meanings.map((meaning) => misfit(shape, meaning)));
    return sum;
  };
}

function wordsFor({ name, measure, strength, lengths, isBalanced, aces, forcing }: Meaning): Words {
  const bounded = (
    kind: string,
    [least, most]: readonly [number, number],
    top: number,
    values: object,
  ): Words[] => {
    if (least <= 0 && most >= top) return [];
    const form = least === most ? 'exactly' : most >= top ? 'at-least' : least <= 0 ? 'at-most' : 'between';
    return [{ phrase: `shows.${kind}`, amount: { phrase: `amount.${form}`, least, most }, ...values }];
  };
  const suits = lengths.flatMap((range, suit) =>
    isBalanced && range[0] === 2 && range[1] === 5
      ? []
      : bounded('length', range, 13, { suit: 'cdhs'[suit] }),
  );
  const shows = [
    ...bounded(measure === 'hcp' ? 'hcp' : 'points', strength, 40, {}),
    ...suits.reverse(),
    ...(isBalanced ? ['shows.balanced'] : []),
    ...(aces && name === 'aces'
      ? [{ phrase: aces.length > 1 ? 'shows.aces-or' : 'shows.aces', count: aces[0], other: aces[1] }]
      : []),
  ];
  return {
    phrase: 'meaning',
    name: `meaning.${name}`,
    shows,
    ...(forcing && { forcing: `shows.forcing-${forcing}` }),
  };
}

/** What the last of these calls means, in the phrases of the game `bridge`. */
export function explainCall(calls: readonly string[], system = standardSystem): Words {
  const [earlier, call] = [calls.slice(0, -1), calls.at(-1)];
  if (call === undefined || !isLegalCall(earlier, call))
    throw new RangeError(`'${call}' can't be called after '${earlier.join(' ')}'`);
  return wordsFor(meaningAmong(read(earlier, system).options, call));
}
