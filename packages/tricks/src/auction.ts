import type { FlowMove } from '@cards/flow';
import type { Seat, Words } from '@parlour/core';
import { part, type Part, type TrickStep, type TrickTable } from './part.js';

export interface Auction {
  /** Contracts from low to high, or numbers that go up by `step`, at most `jump` at a time (default: six steps). */
  readonly bids: readonly string[] | { readonly from: number; readonly step: number; readonly jump?: number };
  /** Who calls first. Default: the dealer's left. */
  readonly from?: (table: TrickTable) => Seat;
  /** Whoever has passed may not call again. */
  readonly passIsFinal?: boolean;
  /** An opponent's bid may be doubled (`X`), and a double redoubled (`XX`). */
  readonly doubles?: boolean;
  /** If all the others pass, the last to call must take the lowest bid. */
  readonly lastMustBid?: boolean;
  /** What happens if nobody bids. Default: the cards are thrown in. */
  readonly allPass?: TrickStep;
  /** The words on a bid's button. */
  readonly label?: (bid: string) => Words;
  /** What a call means, and the `parts` by which a bidding box finds it. */
  readonly details?: (
    table: TrickTable,
    call: string,
  ) => { readonly help?: Words; readonly parts?: readonly [Words, Words] };
  /** For bots: a rule of thumb. Default: pass. */
  readonly advice?: (table: TrickTable, calls: readonly FlowMove[]) => FlowMove | undefined;
}

const LABELS: Readonly<Record<string, string>> = {
  pass: 'answer.pass',
  X: 'answer.double',
  XX: 'answer.redouble',
};

function bidsOver(bids: Auction['bids'], highest: string | null | undefined): readonly string[] {
  if (!('step' in bids)) return bids.slice(highest ? bids.indexOf(highest) + 1 : 0);
  const { from, step, jump = 6 * step } = bids;
  const lowest = highest ? Number(highest) + step : from;
  return Array.from({ length: Math.floor(jump / step) }, (_, at) => String(lowest + at * step));
}

const hasPassed = ({ vars }: TrickTable, seat: Seat): boolean =>
  vars.callers!.some((caller, at) => caller === seat && vars.calls![at] === 'pass');

function throwIn(table: TrickTable): void {
  table.say('thrown-in');
  table.endDeal();
}

/** Players bid in turn until the others have passed. It sets `vars.maker`, `vars.bid` and `vars.doubled`. */
export function auction(rules: Auction): Part {
  const { bids, from, passIsFinal, doubles, lastMustBid, allPass = throwIn, label, details, advice } = rules;
  if (
    'step' in bids
      ? !(bids.step > 0 && (bids.jump ?? bids.step) >= bids.step)
      : !bids.length || bids.some((bid) => bid in LABELS)
  )
    throw new RangeError(
      'An auction’s bids are words other than pass, X and XX, or { from, step } with a step above 0',
    );

  function callsOpen(table: TrickTable): string[] {
    const { bid, maker, doubled, calls } = table.vars;
    const higher = bidsOver(bids, bid);
    if (lastMustBid && !bid && calls!.length === table.seats.length - 1) return [higher[0]!];
    if (!doubles || !bid) return ['pass', ...higher];
    const isOurs = table.sideOf(maker!) === table.sideOf(table.seat);
    const double = doubled === 0 && !isOurs ? ['X'] : doubled === 1 && isOurs ? ['XX'] : [];
    return ['pass', ...double, ...higher];
  }

  function record({ vars, seat }: TrickTable, call: string): void {
    vars.calls!.push(call);
    vars.callers!.push(seat);
    if (call === 'X' || call === 'XX') vars.doubled = call === 'X' ? 1 : 2;
    else if (call !== 'pass') Object.assign(vars, { bid: call, maker: seat, doubled: 0 });
  }

  function isOver(table: TrickTable): boolean {
    const { seats, seat, vars } = table;
    const last = vars.calls!.findLastIndex((call) => call !== 'pass');
    if (last < 0) return vars.calls!.length === seats.length;
    // The turn has come back to the last who did not pass.
    return seat === vars.callers![last];
  }

  const call: TrickStep = {
    ask: 'ask.auction',
    choices: [
      {
        if: (table) => !passIsFinal || !hasPassed(table, table.seat),
        pick: callsOpen,
        label: (_, word) => LABELS[word] ?? label?.(word) ?? word,
        details,
        because: 'That call is not open to you',
        do: record,
      },
    ],
    advice: advice ?? ((_, calls) => calls[0]),
  };
  return part({ calls: [], callers: [], bid: null, doubled: 0 }, [
    { inTurn: call, from, until: isOver },
    { if: ({ vars }) => !vars.bid, do: allPass },
  ]);
}
