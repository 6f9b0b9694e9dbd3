import {
  guessPiles,
  viewPile,
  viewPiles,
  type Card,
  type Piles,
  type PilesView,
  type Visibility,
} from '@cards/deck';
import type { GameEvent, Random, Seat, Viewer } from '@parlour/core';
import { Draft } from './draft.js';
import { hasBit } from './memory.js';
import { answersTo, isOpen, isTaking } from './offers.js';
import { layPiles } from './piles.js';
import type { Plan } from './plan.js';
import type { FlowState, FlowView, News, Sealed } from './state.js';
import { questionOf } from './turns.js';

function inSight({ rules }: Plan, piles: Piles, viewer: Viewer): PilesView {
  const { stock, ...others } = piles;
  return viewPiles('stock' in rules.piles ? piles : others, viewer);
}

const bitOf = (viewer: Viewer, seats: number): number => 1 << (viewer === 'spectator' ? seats : viewer);

export function viewOf(plan: Plan, state: FlowState, viewer: Viewer): FlowView {
  const { seats, options, vars, dealer, deals, lastDeal, direction, totals, scores, step, rounds } = state;
  const { asked, lacks, ending, sealed } = state;
  const piles = inSight(plan, state.piles, viewer);
  const mine = state.known.filter(({ by }) => by & bitOf(viewer, seats)).map(({ card }) => card);
  const known: Record<string, Card[]> = {};
  const turned: Record<Card, Visibility> = {};
  for (const name in state.piles) {
    const { cards, turned: marks } = state.piles[name]!;
    const seen = piles[name];
    if (mine.length > 0 && (!seen || seen.includes(null))) {
      const held = cards.filter((card, at) => !seen?.[at] && mine.includes(card));
      // In the deck's order, since the pile's own may be a secret.
      if (held.length > 0) known[name] = held.sort((a, b) => plan.places.get(a)! - plan.places.get(b)!);
    }
    if (marks) for (const card of seen ?? []) if (card && marks[card]) turned[card] = marks[card];
  }

  const table = new Draft(plan, state);
  const { status, note, sort } = plan.rules.look ?? {};
  const as = <Result>(
    seat: Seat,
    read: ((table: Draft) => Result | undefined) | undefined,
  ): Result | null => {
    table.seat = seat;
    return read?.(table) ?? null;
  };
  const hide = ({ choice }: Sealed): Sealed => ({
    choice: isTaking(questionOf(table).choices[choice]!) ? choice : -1,
    answer: null,
  });
  // A server makes a view for everyone after each move, and a spread here would cost it more than the move.
  // prettier-ignore
  return {
    seat: viewer === 'spectator' ? null : viewer,
    seats, options, vars, dealer, deals, lastDeal, direction, totals, scores, step, rounds, asked, lacks, ending,
    piles, turned, known,
    sealed: sealed.map((one, seat) => (one && seat !== viewer ? hide(one) : one)),
    status: as(table.seat, status),
    notes: table.seats.map((seat) => as(seat, note)),
    sorted: viewer === 'spectator' ? null : as(viewer, sort),
  };
}

export function eventFor(plan: Plan, { event, about, scene }: News, viewer: Viewer): GameEvent {
  if (scene) return { ...event, scene: { piles: inSight(plan, scene.piles, viewer), totals: scene.totals } };
  const cards = about && viewPile(about, viewer);
  return cards && !cards.includes(null) ? { ...event, cards } : event;
}

/** An answer that another seat may have sealed: the cards that it was seen to move, or any other. */
function guessSealed(table: Draft, { choice }: Sealed, random: Random): Sealed {
  const { choices } = questionOf(table);
  const action = choices[choice];
  if (action && isTaking(action) && action.to) {
    const cards = table.cards(action.to);
    return { choice, answer: action.card === undefined ? cards : cards.at(-1)! };
  }
  const open = action ?? random.pick(choices.filter((one) => !isTaking(one) && isOpen(table, one)));
  const answer =
    open.draw === undefined ? random.pick(answersTo(table, open)) : table.cards(open.to ?? 'hand').at(-1)!;
  return { choice: choices.indexOf(open), answer };
}

export function guessOf(plan: Plan, view: FlowView, random: Random): FlowState {
  const { seat, piles: seen, turned, known, sealed, status, notes, sorted, ...progress } = view;
  const { deck, places } = plan;
  const inPlay = Object.values(seen).reduce((count, cards) => count + cards.length, 0);
  const like = Object.entries(layPiles(plan.piles, view.seats, [])).map(([name, empty]) => [
    name,
    { ...empty, turned },
  ]);
  const homes = new Map(
    Object.entries(known).flatMap(([name, cards]) => cards.map((card) => [card, name] as const)),
  );
  const mayHold = (name: string, card: Card): boolean =>
    homes.has(card) ? homes.get(card) === name : !hasBit(view.lacks[name], places.get(card)!);
  const stock = seen.stock ?? Array<null>(deck.length - inPlay).fill(null);
  const piles = guessPiles({ ...seen, stock }, deck, Object.fromEntries(like), random, mayHold);

  const by = bitOf(seat ?? 'spectator', view.seats);
  const state = {
    ...progress,
    piles,
    sealed,
    known: [...homes.keys()].map((card) => ({ card, by })),
    news: [],
    isGuess: true,
  };
  const table = new Draft(plan, state);
  const guessed = sealed.map((one, owner) => {
    table.seat = owner;
    return one?.answer === null ? guessSealed(table, one, random) : one;
  });
  return { ...state, sealed: guessed };
}
