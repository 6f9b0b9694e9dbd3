import { cardPhrases, phrasesOfSet, shuffle, type CardSet, type PilesView } from '@cards/deck';
import type { Layout } from '@cards/layout';
import { IllegalMove, readOptions, type Game, type Outcome, type Seat, type Standings } from '@parlour/core';
import { Draft, freshVars, scoresSince } from './draft.js';
import { layoutFor } from './layout.js';
import { choicesOf, movesOf } from './offers.js';
import { schemaOf, type OptionValues } from './options.js';
import { flowPhrases } from './phrases.js';
import { layPiles } from './piles.js';
import { planOf, type Plan } from './plan.js';
import type { CardRules, DealOptions, PileKind } from './rules.js';
import { readSetDeal } from './set-deal.js';
import type { FlowMove, FlowState, FlowView } from './state.js';
import { valueOf } from './steps.js';
import type { SetDeal } from './table.js';
import { advance, answer, questionOf } from './turns.js';
import { eventFor, guessOf, viewOf } from './views.js';

type Contract<Vars, Options> = Game<
  FlowState<Vars, Options>,
  FlowMove,
  FlowView<Vars, Options>,
  Partial<Options> & DealOptions
>;

/** A whole `Game`, with what the common board needs to draw it. */
export interface CardGame<Vars = object, Options = object>
  extends
    Omit<Required<Contract<Vars, Options>>, 'migrate' | 'standings' | 'revision' | 'secrecy'>,
    Pick<Contract<Vars, Options>, 'standings'> {
  readonly look: {
    readonly layout: (seats: number, aspect: number, piles?: PilesView) => Layout;
    /** The kind of each pile of a view, by its name there. */
    readonly kinds: Readonly<Record<string, PileKind>>;
    readonly set: CardSet | undefined;
    readonly pegs: boolean;
    readonly howToPlay?: readonly string[] | undefined;
  };
  /** For flow's own bots. */
  readonly plan: unknown;
}

function outcomeOf({ rules: { scoring } }: Plan, { ending, totals, seats }: FlowState): Outcome | undefined {
  if (!ending) return undefined;
  const isLow = scoring?.best === 'low';
  const scores = Array.from({ length: seats }, (_, seat) => totals[seat % totals.length]!).map((total) =>
    isLow ? 0 - total : total,
  );
  const best = Math.max(...scores);
  const summary = ending.summary ?? (isLow ? `The lowest score was ${0 - best}.` : undefined);
  return {
    winners: ending.winners ?? [...scores.keys()].filter((seat) => scoring && scores[seat] === best),
    ...(scoring && { scores }),
    ...(summary && { summary }),
  };
}

function standingsOf(
  { rules: { scoring = {}, teams } }: Plan,
  { totals, scores, seats, options, lastDeal }: FlowState,
): Standings {
  const members = (side: number): Seat[] =>
    [...Array(seats).keys()].filter((seat) => seat % totals.length === side);
  const unfinished = scoresSince(scores, totals);
  return {
    totals,
    rounds: unfinished.some((points) => points !== 0) ? [...scores, unfinished] : scores,
    teams: teams ? totals.map((_, side) => members(side)) : undefined,
    unit: scoring.unit,
    best: scoring.best,
    target: lastDeal === null ? valueOf(scoring.target, options) : undefined,
  };
}

/** Turns declared rules into a game, with its views, events, standings and an honest `guess`. */
export function cardGame<Pile extends string, Vars extends object = object, Options extends object = object>(
  rules: CardRules<Pile, Vars, Options>,
): CardGame<Vars, OptionValues<Options>> {
  const plan = planOf(rules as unknown as CardRules);
  const { id, version = 1, teams, look } = plan.rules;
  const schema = schemaOf(plan.rules.options);

  function asking(state: FlowState, seat: Seat, table = new Draft(plan, state)): Draft {
    if (!state.asked.includes(seat))
      throw new IllegalMove(state.ending ? 'The game is over' : 'It is not your turn');
    table.seat = seat;
    return table;
  }
  const whenAsked =
    <Item>(list: (table: Draft, question: ReturnType<typeof questionOf>) => Item[]) =>
    (state: FlowState, seat: Seat): Item[] => {
      if (!state.asked.includes(seat)) return [];
      const table = asking(state, seat);
      return list(table, questionOf(table));
    };

  const game: CardGame = {
    id,
    version,
    seats: plan.seats,
    plan,
    options: schema,
    phrases: { ...cardPhrases, ...(plan.set && phrasesOfSet(plan.set)), ...flowPhrases, ...rules.phrases },
    look: {
      layout(seats, aspect, piles) {
        const own = look?.layout;
        return typeof own === 'function'
          ? own(seats, aspect)
          : (own ?? layoutFor(plan.piles, seats, aspect, piles));
      },
      kinds: Object.fromEntries(plan.piles.flatMap(({ names, kind }) => names.map((name) => [name, kind]))),
      set: plan.set,
      pegs: look?.pegs ?? false,
      howToPlay: look?.howToPlay,
    },

    setup(given, seats, random) {
      const { deals, deal, ...options } = readOptions(schema, given);
      if (teams && seats % teams !== 0)
        throw new RangeError(`'${id}' can't make ${teams} teams of ${seats} players`);
      const setDeal = deal === undefined ? undefined : readSetDeal(deal as SetDeal, plan.deck, seats);
      // prettier-ignore
      const start: FlowState = {
        seats, options, vars: freshVars(plan, seats), dealer: setDeal?.dealer ?? seats - 1,
        deals: 0, lastDeal: deals ?? null, direction: 1, totals: Array(teams ?? seats).fill(0), scores: [], step: 0,
        rounds: [], asked: [], lacks: {}, ending: null, piles: layPiles(plan.piles, seats, shuffle(plan.deck, random)),
        sealed: Array(seats).fill(null), known: [], news: [], isGuess: false,
      };
      const table = Object.assign(new Draft(plan, start, random), { setDeal });
      advance(table);
      return table.freeze();
    },

    actors: ({ asked }) => asked,
    moves: whenAsked(movesOf),
    choices: whenAsked(choicesOf),

    play(state, seat, move, random) {
      const table = asking(state, seat, new Draft(plan, state, random));
      answer(table, seat, move);
      return table.freeze();
    },

    view: (state, viewer) => viewOf(plan, state, viewer),
    guess: (view, random) => guessOf(plan, view, random),
    events: ({ after }, viewer) => after.news.map((news) => eventFor(plan, news, viewer)),
    outcome: (state) => outcomeOf(plan, state),
  };
  const standings = plan.rules.scoring && ((state: FlowState) => standingsOf(plan, state));
  return { ...game, ...(standings && { standings }) } as unknown as CardGame<Vars, OptionValues<Options>>;
}
