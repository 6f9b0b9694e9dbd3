// The steps that hold other steps.
import type { Card } from '@cards/deck';
import type { Seat } from '@parlour/core';
import { beginDeal, finishDeal } from '../deals.js';
import type { Draft } from '../draft.js';
import { copy } from '../json.js';
import { SCORED } from '../scores.js';
import type { Frame, Target } from '../state.js';
import { valueOf, type Given } from '../steps.js';
import type { Block, Call, Playing } from './stack.js';

type Test = (table: Draft) => boolean;

/** Keeps a value in a frame, for the eyes of those who see all that it was made from. */
export function keep(table: Draft, frame: Frame, read: () => unknown): void {
  if (!table.witnesses) return void (frame.value = copy(read()));
  const { value, seenBy } = table.watch(read);
  frame.value = value;
  frame.seenBy = seenBy & table.stack.seenBy;
}

export const once = (block: Block): Call => ({ enter: (_, { count }) => count === 0, body: () => block });

/** The frame's value is the seat that goes next, if that has been changed. */
export const turns = (block: Block, from: (table: Draft) => Seat, until: Test | undefined): Call => ({
  role: 'turns',
  body: () => block,
  enter(table, frame) {
    const { seats, out } = table;
    let seat = frame.count === 0 ? from(table) : ((frame.value as Seat | null) ?? table.nextTo(frame.seat!));
    if (out.length === seats.length) return false;
    for (; out.length > 0 && out.includes(seat); frame.count++) seat = table.nextTo(seat);
    frame.seat = table.seat = seat;
    frame.value = null;
    return until ? !until(table) : frame.count < seats.length;
  },
});

export const forSeats = (block: Block, seatsOf: (table: Draft) => readonly Seat[]): Call => ({
  body: () => block,
  enter(table, frame) {
    const seats = (frame.value ??= [...seatsOf(table)]) as Seat[];
    while (frame.count > 0 && table.out.includes(seats[frame.count]!)) frame.count++;
    frame.seat = seats[frame.count] ?? null;
    return frame.count < seats.length;
  },
});

export function loop(block: Block, until: Test | undefined, times: Given<Draft, number> | undefined): Call {
  const invent = (table: Draft, frame: Frame): void =>
    keep(table, frame, () => valueOf(times, table) ?? null);
  return {
    role: 'loop',
    body: () => block,
    invent,
    enter(table, frame) {
      if (times !== undefined && frame.count === 0) invent(table, frame);
      return (times === undefined || frame.count < (frame.value as number)) && !until?.(table);
    },
  };
}

export function each(list: Given<Draft, readonly unknown[]>, bodyFor: (item: unknown) => Block): Call {
  const invent = (table: Draft, frame: Frame): void =>
    keep(table, frame, () => Array.from(valueOf(list, table), (item) => item ?? null));
  return {
    body: ({ value, count }) => bodyFor((value as unknown[])[count]),
    invent,
    canResume: ({ value, count }) => count < (value as unknown[]).length,
    enter(table, frame) {
      if (frame.count === 0) invent(table, frame);
      return frame.count < (frame.value as unknown[]).length;
    },
  };
}

/** Runs steps as a card's own, so that they can read `table.card`. */
export function effect(
  card: Given<Draft, Card>,
  target: Target | undefined,
  bodyFor: (card: Card) => Block,
): Call {
  const invent = (table: Draft, frame: Frame): void =>
    keep(table, frame, () => ({ card: valueOf(card, table), owner: table.seat, target: target ?? null }));
  return {
    body: ({ value }) => bodyFor((value as Playing).card),
    playing: ({ value }) => (value as Playing | null) ?? undefined,
    invent,
    enter(table, frame) {
      if (frame.count > 0) return false;
      invent(table, frame);
      table.pack.copiesOf((frame.value as Playing).card);
      return true;
    },
  };
}

export const scope = (block: Block, vars: Given<Draft, object>): Call => ({
  role: 'scope',
  body: () => block,
  enter(table, frame) {
    if (frame.count > 0) return false;
    const own = copy(valueOf(vars, table));
    const outer = Object.entries(table.vars).filter(([name]) => name in own);
    frame.value = { names: Object.keys(own), outer: Object.fromEntries(outer) };
    table.vars = { ...table.vars, ...own };
    return true;
  },
  leave(table, { value }) {
    const { names, outer } = value as { names: string[]; outer: object };
    const others = Object.entries(table.vars).filter(([name]) => !names.includes(name));
    table.vars = { ...Object.fromEntries(others), ...copy(outer) };
  },
});

function hasReachedTarget(table: Draft): boolean {
  const target = valueOf(table.plan.rules.scoring?.target, table.options);
  return target === undefined || Math.max(...table.totals) >= target;
}

export const deals = (
  block: Block,
  until: Test = hasReachedTarget,
  dealerOf?: (table: Draft) => Seat,
): Call => ({
  role: 'deal',
  body: () => block,
  enter(table, frame) {
    if (frame.count > 0) {
      finishDeal(table);
      frame.value = SCORED;
      if (table.isGuess || (table.lastDeal === null ? until(table) : table.deals >= table.lastDeal))
        return false;
    }
    beginDeal(table, dealerOf);
    frame.value = null;
    return true;
  },
});
