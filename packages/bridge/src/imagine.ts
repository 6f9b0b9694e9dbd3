import type { Card } from '@cards/deck';
import type { FlowView } from '@cards/flow';
import type { Random, Seat } from '@parlour/core';
import { auctionMisfit } from './bidding/bidder.js';
import { bridge } from './game.js';
import type { Hands } from './hands.js';
import { Play } from './records/record.js';
import { contractOf, type BridgeOptions, type BridgeVars } from './table.js';

export type BridgeView = FlowView<BridgeVars, BridgeOptions>;

const SEATS = [0, 1, 2, 3];
const SWAPS = 400;
/** How readily a swap that fits the auction worse is kept. Players do not always keep to the system. */
const DOUBT = 0.45;

/** The play so far, with the suits that each seat has failed to follow. */
export function playIn({ vars, piles }: BridgeView): { play: Play; played: Card[][]; voids: string[] } {
  const play = new Play(null, contractOf(vars).strain, vars.maker!);
  const played = SEATS.map((seat) => [...vars.spent![seat]!, ...(piles[`trick${seat}`] as Card[])]);
  const voids = SEATS.map(() => '');
  for (let card; (card = played[play.seat]![play.cards.length >> 2]); play.add(card))
    if (play.trick[0] && play.trick[0][1] !== card[1]) voids[play.seat] += play.trick[0][1]!;
  return { play, played, voids };
}

/** Gives deals that fit a view: the game's own guess, with hidden cards swapped until the hands suit their calls. */
export function imaginer(view: BridgeView, random: Random): () => Hands {
  const { calls = [], callers = [] } = view.vars;
  const { played, voids } = playIn(view);
  const hidden = SEATS.filter(
    (seat) => view.piles[`hand${seat}`]!.includes(null) || view.piles[`open${seat}`]!.includes(null),
  );
  const tests = SEATS.map((seat) =>
    auctionMisfit(
      calls,
      [...calls.keys()].filter((at) => callers[at] === seat),
    ),
  );
  return () => {
    const { piles } = bridge.guess(view, random);
    const hands = SEATS.map((seat) => [...piles[`hand${seat}`]!.cards, ...piles[`open${seat}`]!.cards]);
    const misfitOf = (seat: Seat): number => tests[seat]!([...hands[seat]!, ...played[seat]!]);
    const misfits = SEATS.map((seat) => (hidden.includes(seat) ? misfitOf(seat) : 0));
    for (let count = 0; count < SWAPS && misfits.some((misfit) => misfit > 0); count++) {
      const [a, b] = [random.pick(hidden), random.pick(hidden)];
      const [one, other] = [hands[a]!, hands[b]!];
      const [i, j] = [random.int(one.length), random.int(other.length)];
      if (a === b || voids[a]!.includes(other[j]![1]!) || voids[b]!.includes(one[i]![1]!)) continue;
      [one[i], other[j]] = [other[j]!, one[i]!];
      const [first, second] = [misfitOf(a), misfitOf(b)];
      const gain = misfits[a]! + misfits[b]! - first - second;
      if (random.int(1000) < 1000 * Math.exp(gain / DOUBT)) [misfits[a], misfits[b]] = [first, second];
      else [one[i], other[j]] = [other[j]!, one[i]!];
    }
    return hands;
  };
}
