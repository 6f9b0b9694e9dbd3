import { cardPhrases, phrasesOfSet } from '@cards/deck';
import { IllegalMove, readOptions, type Game, type Random, type Seat } from '@parlour/core';
import { gameCardsOf } from './card-uses.js';
import { freshVars, layOut } from './deals.js';
import { Draft } from './draft.js';
import { guesserFor } from './guess.js';
import { lookOf, type BoardLook } from './look.js';
import { schemaOf, type OptionValues } from './options.js';
import { flowPhrases } from './phrases.js';
import { planOf, type Plan } from './plan.js';
import { advance, answer } from './program/run.js';
import { UNCALLED } from './program/stack.js';
import type { CardRules, DealOptions } from './rules.js';
import { outcomeOf, standingsOf } from './scores.js';
import { searchPartsOf } from './search.js';
import { readSetDeal } from './set-deal.js';
import { EVERYBODY, type FlowMove, type FlowState, type FlowView } from './state.js';
import type { SetDeal } from './table.js';
import { eventFor, indexOf, secrecyOf, viewOf } from './views.js';

type Contract<Vars, Options> = Game<
  FlowState<Vars, Options>,
  FlowMove,
  FlowView<Vars, Options>,
  Partial<Options> & DealOptions
>;

type Optional = 'migrate' | 'standings' | 'reveals' | 'standIn';

/** A whole `Game`, with what the common board needs to draw it. */
export interface CardGame<Vars = object, Options = object>
  extends Omit<Required<Contract<Vars, Options>>, Optional>, Pick<Contract<Vars, Options>, Optional> {
  readonly look: BoardLook;
}

/** In revision 0, copies of a card differed, a hidden card was picked by name, and a seat with no choice was never asked. */
const REVISION = 1;

function begin(plan: Plan, given: object, seats: number, random: Random, revision: number): FlowState {
  const { id, teams } = plan.rules;
  const { deals, deal, ...options } = given as DealOptions;
  if (teams && seats % teams !== 0)
    throw new RangeError(`'${id}' can't make ${teams} teams of ${seats} players`);
  const setDeal =
    deal === undefined ? undefined : readSetDeal(deal as SetDeal, plan.packAt(revision).listed, seats);
  const piles = Object.fromEntries(plan.placesAt(seats).list.map(({ name, empty }) => [name, empty]));
  const main = { from: UNCALLED, at: 0, seat: null, count: 0, value: null, seenBy: EVERYBODY, replies: null };
  // prettier-ignore
  const table = new Draft(plan, {
    seats, revision, options, vars: {}, dealer: setDeal?.dealer ?? seats - 1, deals: 0, lastDeal: deals ?? null,
    direction: 1, totals: Array(teams ?? seats).fill(0), scores: [], stack: [main], asked: [], sealed: [], out: [],
    serial: 0, stalls: {}, secrets: {}, ending: null, piles, marks: {}, knowledge: Array(seats + 1).fill(null),
    news: [], shown: [], isGuess: false,
  }, random);
  table.setDeal = setDeal;
  table.vars = freshVars(table);
  layOut(table);
  advance(table);
  return table.freeze();
}

/** Turns declared rules into a game, with its views, events, standings and an honest `guess`. */
export function cardGame<
  Pile extends string,
  Vars extends object = object,
  Options extends object = object,
  Fields = object,
  CardState extends object = object,
  Secrets = object,
>(rules: CardRules<Pile, Vars, Options, Fields, CardState, Secrets>): CardGame<Vars, OptionValues<Options>> {
  const plan = planOf(rules as unknown as CardRules);
  const { id, version = 1, migrate, scoring } = plan.rules;
  // A game that is not played in deals still takes `deals`, but its players are not offered it.
  const schema = {
    ...schemaOf(plan.rules.options),
    ...(!plan.cards.compiler.hasDeals && { deals: { kind: 'data' as const } }),
  };
  const readerFor = (state: FlowState, seat: Seat): Draft => Object.assign(new Draft(plan, state), { seat });

  const game: CardGame = {
    id,
    version,
    revision: REVISION,
    seats: plan.seats,
    search: searchPartsOf(plan),
    cards: gameCardsOf(plan, (changed) => cardGame(changed) as Game),
    options: schema,
    phrases: { ...cardPhrases, ...(plan.set && phrasesOfSet(plan.set)), ...flowPhrases, ...rules.phrases },
    look: lookOf(plan),

    setup: (given, seats, random, revision = REVISION) =>
      begin(plan, readOptions(schema, given), seats, random, revision),
    actors: ({ asked }) => asked,
    moves(state, seat) {
      const table = state.asked.includes(seat) ? readerFor(state, seat) : undefined;
      return table?.stack.asking!.moves(table).slice() ?? [];
    },
    choices(state, seat) {
      const table = state.asked.includes(seat) ? readerFor(state, seat) : undefined;
      return table?.stack.asking!.describe(table) ?? [];
    },
    play(state, seat, move, random) {
      if (!state.asked.includes(seat))
        throw new IllegalMove(state.ending ? 'The game is over' : 'It is not your turn');
      const table = new Draft(plan, state, random);
      answer(table, seat, move);
      return table.freeze();
    },

    view: (state, viewer) => viewOf(plan, state, viewer),
    guess: (view, random) => guesserFor(plan, view)(random),
    secrecy: (state, viewer) => secrecyOf(plan, state, viewer),
    events: ({ after }, viewer) =>
      after.news.map((news) => eventFor(plan, news, 1 << indexOf(viewer, after.seats))),
    outcome: (state) => outcomeOf(plan, state),
    ...(scoring && { standings: (state) => standingsOf(plan, state) }),
    ...(migrate && { migrate }),
  };
  return game as unknown as CardGame<Vars, OptionValues<Options>>;
}
