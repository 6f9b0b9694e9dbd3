import { faceOf, type Card, type PileView } from '@cards/deck';
import type { GameEvent, Viewer } from '@parlour/core';
import { distinct } from './distinct.js';
import { Draft } from './draft.js';
import { sureCards } from './knowledge/memory.js';
import type { Plan } from './plan.js';
import { viewReply } from './program/replies.js';
import { viewSecrets } from './secrets.js';
import type { Captions, FlowState, FlowView, Frame, Mark, News, TableView, Viewers } from './state.js';
import { firstKnowledge } from './witnesses.js';

export const indexOf = (viewer: Viewer, seats: number): number => (viewer === 'spectator' ? seats : viewer);

/** What a line of the `look` gives for a seat, if the viewer sees all that it read. */
function caption<Value>(
  table: Draft,
  viewer: Viewers,
  seat: number,
  read?: (table: never) => Value | undefined,
): Value | null {
  if (!read) return null;
  table.seat = seat;
  const { value, seenBy } = table.watch(() => read(table as never));
  return seenBy & viewer ? (value ?? null) : null;
}

function changedFields(table: Draft, piles: TableView['piles'], viewer: Viewers): Captions['changed'] {
  const changed: Record<Card, Record<string, number>> = {};
  const { cards, set } = table.plan;
  for (const field of cards.changedAt(table)) {
    for (const card of new Set(Object.values(piles).flatMap((pile) => distinct(pile as Card[])))) {
      const printed = card && set?.fields?.[faceOf(card)]?.[field];
      if (typeof printed !== 'number') continue;
      const value = caption(table, viewer, table.inTurn, () => table.value(card!, field));
      if (value !== null && value !== printed) (changed[card!] ??= {})[field] = value;
    }
  }
  return changed;
}

function groupsOf(table: Draft, viewer: Viewers): Captions['groups'] {
  const groups: Record<string, Captions['groups'][string]> = {};
  const { look = {} } = table.plan.rules;
  const reads = (look.groups ?? look.stacks) && { ...look.groups, ...look.stacks };
  for (const { name, plan, owner = table.inTurn } of reads ? table.places : []) {
    const own = caption(table, viewer, owner, reads![plan.name]);
    if (own?.length) groups[name] = own;
  }
  return groups;
}

function pilesFor(table: Draft, viewer: Viewers): Pick<TableView, 'piles' | 'marks'> {
  const piles: Record<string, PileView> = {};
  const marks: Record<string, (Mark | null)[]> = {};
  table.places.forEach(({ name, plan }, id) => {
    const cards = table.lists[id]!;
    if (table.hasMarks && cards.some((card) => table.marks[card]))
      marks[name] = cards.map((card) => table.marks[card] ?? null);
    else if (!plan.isListed) return;
    piles[name] =
      table.viewersOfAll(id) & viewer
        ? cards
        : cards.map((card) => (table.viewersOf(id, card) & viewer ? card : null));
  });
  return { piles, marks };
}

function tableFor(table: Draft, viewer: Viewers): TableView {
  const { status, note, resources, auction } = table.plan.rules.look ?? {};
  const { piles, marks } = pilesFor(table, viewer);
  const { seat, seats, tally: totals, dealer, out } = table;
  // prettier-ignore
  return {
    piles, marks, totals, dealer, out,
    status: caption(table, viewer, seat, status),
    auction: caption(table, viewer, seat, auction),
    notes: seats.map((one) => caption(table, viewer, one, note)),
    resources: seats.map((one) => caption(table, viewer, one, resources)),
    groups: groupsOf(table, viewer),
    changed: changedFields(table, piles, viewer),
  };
}

function viewFrame(frame: Frame, viewer: Viewers): Frame {
  if (frame.replies) return { ...frame, replies: frame.replies.map((reply) => viewReply(reply, viewer)) };
  return frame.seenBy & viewer ? frame : { ...frame, value: null, seenBy: 0 };
}

export function viewOf(plan: Plan, state: FlowState, viewer: Viewer): FlowView {
  const {
    seats,
    revision,
    options,
    vars,
    deals,
    lastDeal,
    direction,
    scores,
    asked,
    serial,
    stalls,
    ending,
  } = state;
  const index = indexOf(viewer, seats);
  const bit = 1 << index;
  const table = new Draft(plan, state);
  const knowledge = state.knowledge[index] ?? firstKnowledge(table, index, 'ofCounts');
  const known: Record<string, Card[]> = {};
  sureCards(knowledge, table.pack).forEach((cards, id) => {
    if (cards.length > 0 && table.places[id]!.plan.isListed) known[table.places[id]!.name] = cards;
  });
  const asking = table.stack.seenBy & bit && !ending ? (table.stack.playing()?.card ?? null) : null;
  const { piles, marks, totals, dealer, out, status, notes, resources, groups, changed, auction } = tableFor(
    table,
    bit,
  );
  // A server makes a view for everyone after each move, and a spread here would cost it more than the move.
  // prettier-ignore
  return {
    seat: viewer === 'spectator' ? null : viewer,
    seats, revision, options, vars, dealer, deals, lastDeal, direction, totals, scores, asked, out, serial, stalls,
    ending, piles, marks, known, knowledge, asking, status, notes, resources, groups, changed, auction,
    stack: ending ? [] : state.stack.map((frame) => viewFrame(frame, bit)),
    sealed: state.sealed.map((reply) => viewReply(reply, bit)),
    secrets: viewSecrets(state.secrets, bit),
    sorted: viewer === 'spectator' ? null : caption(table, bit, viewer, plan.rules.look?.sort),
  };
}

export function eventFor(plan: Plan, { event, secret, scene }: News, viewer: Viewers): GameEvent {
  if (scene) return { ...event, scene: tableFor(new Draft(plan, scene), viewer) };
  return secret && secret.seenBy & viewer ? { ...event, ...secret.value } : event;
}

/** See `secrecy` of a `Game`. */
export function secrecyOf(plan: Plan, state: FlowState, viewer: Viewer): { shown: unknown; hidden: unknown } {
  const bit = 1 << indexOf(viewer, state.seats);
  const table = new Draft(plan, state);
  const { piles, marks } = pilesFor(table, bit);
  const turned = Object.values(marks).map((all) => all.map((mark) => mark?.turned ?? null));
  const told = state.shown.flatMap(({ value, seenBy }) => (seenBy & bit ? [value] : []));
  const hiddenCards = table.lists.map((cards, id) =>
    cards.filter((card) => !(table.viewersOf(id, card) & bit)),
  );
  const hiddenValues = Object.values(state.secrets).flatMap((all) =>
    all.filter(({ seenBy }) => !(seenBy & bit)),
  );
  const replies = [...state.sealed, ...state.stack.flatMap(({ replies: own }) => own ?? [])];
  return {
    shown: [piles, turned, told, viewSecrets(state.secrets, bit)],
    hidden: [hiddenCards, hiddenValues, replies.filter(({ seenBy }) => !(seenBy & bit))],
  };
}
