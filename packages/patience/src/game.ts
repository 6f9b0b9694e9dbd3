import { cardToNumber, moveCards, shuffle, viewPiles } from '@cards/deck';
import type { Card, Piles, PilesView } from '@cards/deck';
import { IllegalMove, readOptions, type Outcome } from '@parlour/core';
import { automaticStep } from './automatic.js';
import { dealPiles, partlyHidden, readDeal } from './deal.js';
import { eventsOf, patiencePhrases } from './events.js';
import { isPlayable } from './hint.js';
import { anyDealNumber, microsoftDeal } from './microsoft.js';
import { cardMoves, carried, isCovered, objection, readMove, tidied, type PatienceMove } from './moves.js';
import { optionsOf } from './options.js';
import { planOf, type Plan } from './plan.js';
import { FieldError, variant, type PatienceRules } from './rules.js';
import { checkShape } from './shape.js';
import type { Patience, PatienceSettings, PatienceState } from './state.js';
import { cardsToCome, drawn, whyNotDraw } from './stock.js';

const cardsOf = (piles: Piles): PilesView =>
  Object.fromEntries(Object.entries(piles).map(([name, { cards }]) => [name, cards]));
const hiddenIn = (piles: Piles, name: string): number => Object.keys(piles[name]!.turned ?? {}).length;
const countIn = (piles: Piles, names: readonly string[]): number =>
  names.reduce((sum, name) => sum + piles[name]!.cards.length, 0);

/** Puts the cards in their new places, and turns up those that are now free. */
function rearranged(plan: Plan, piles: Piles, lists: PilesView): Piles {
  const next = { ...piles };
  for (const name of plan.piles) {
    const [cards, hidden] = [lists[name] as readonly Card[], hiddenIn(piles, name)];
    if (name === 'stock') next[name] = { ...piles[name]!, cards };
    else if (cards !== piles[name]!.cards || (hidden === cards.length && !isCovered(plan, lists, name)))
      next[name] = partlyHidden(cards, Math.min(hidden, cards.length - 1));
  }
  return next;
}

function settled(plan: Plan, piles: Piles): Piles {
  for (;;) {
    const seen = viewPiles(piles, 0);
    const tidy = tidied(plan, seen);
    if (tidy === seen) return piles;
    const lists = cardsOf(piles);
    const wholeSuits = plan.columns.filter((name) => tidy[name] !== seen[name]).map((name) => lists[name]);
    piles = rearranged(
      plan,
      piles,
      tidied(plan, lists, (column) => column.length > 0 && wholeSuits.includes(column)),
    );
  }
}

function scored(plan: Plan, before: PatienceState, move: PatienceMove, after: PatienceState): PatienceState {
  if (!plan.rules.scoring) return after;
  const { home = 0, streak = 0, turnUp = 0, move: perMove = 0, redeal = 0 } = plan.rules.scoring;
  const isDraw = move.kind === 'draw';
  const hidden = ({ piles }: PatienceState): number =>
    plan.tableau.reduce((sum, name) => sum + hiddenIn(piles, name), 0);
  const cards = countIn(after.piles, plan.foundations) - countIn(before.piles, plan.foundations);
  const gone = plan.foundation.build === 'whole-suits' ? cards / 13 : isDraw ? 0 : cards;
  const run = isDraw ? 0 : (before.streak ?? 0);
  const points =
    gone * home +
    Math.max(0, gone) * run * streak +
    (hidden(before) - hidden(after)) * turnUp +
    (after.moves - before.moves) * perMove +
    (isDraw && before.piles.stock!.cards.length === 0 ? redeal : 0);
  return {
    ...after,
    score: before.score! + points,
    ...(streak !== 0 && { streak: run + Math.max(0, gone) }),
  };
}

function played(plan: Plan, state: PatienceState, move: PatienceMove): PatienceState {
  const { piles, redeals = 0 } = state;
  if (move.kind === 'resign') return { ...state, resigned: true };
  const seen = viewPiles(piles, 0);
  if (move.kind === 'auto') {
    const step = automaticStep(plan, seen, piles.stock?.cards ?? []);
    const isFinishOnly = plan.rules.automatic === 'finish';
    if (!step)
      throw new IllegalMove(
        isFinishOnly ? 'The game can’t finish itself yet' : 'No card can go home by itself',
      );
    const lists = cardsOf(moveCards(piles, step.from, step.to, [step.card]));
    return { ...state, piles: settled(plan, rearranged(plan, piles, lists)) };
  }

  const reason = move.kind === 'move' ? objection(plan, seen, move) : whyNotDraw(plan, seen, redeals);
  if (reason) throw new IllegalMove(reason);
  const lists = move.kind === 'move' ? carried(plan, cardsOf(piles), move) : drawn(plan, cardsOf(piles));
  const next = { ...state, moves: state.moves + 1, piles: settled(plan, rearranged(plan, piles, lists)) };
  if (move.kind === 'move' || !piles.waste) return next;
  const isCounted = seen.stock!.length === 0 && plan.stock!.passes > 0;
  const stockSeen = state.stockSeen || lists.stock!.length === 0 || seen.stock!.length === 0;
  return { ...next, stockSeen, ...(isCounted && { redeals: redeals + 1 }) };
}

function choicesOf(plan: Plan, seen: PilesView, { redeals = 0 }: PatienceState): PatienceMove[] {
  return [...cardMoves(plan, seen), ...(whyNotDraw(plan, seen, redeals) ? [] : [{ kind: 'draw' } as const])];
}

function outcomeOf(plan: Plan, state: PatienceState): Outcome | undefined {
  const { piles, moves, score, resigned } = state;
  const [all, home] = [plan.pack.length, countIn(piles, plan.foundations)];
  if (!plan.isClearing) {
    const scores = [score ?? home];
    if (home === all)
      return { winners: [0], scores, summary: `All ${all} cards are home, in ${moves} moves.` };
    return resigned ? { winners: [], scores, summary: `${home} of the ${all} cards got home.` } : undefined;
  }
  const left = countIn(piles, plan.tableau);
  const scores = [score ?? all - left];
  if (left === 0) return { winners: [0], scores, summary: `The table is clear, in ${moves} moves.` };
  if (!resigned && choicesOf(plan, viewPiles(piles, 0), state).length > 0) return undefined;
  const summary = `${left} ${left === 1 ? 'card stays' : 'cards stay'} on the table.`;
  return { winners: [], scores, summary: resigned ? summary : `No move is left. ${summary}` };
}

function withSettings(rules: PatienceRules, { draw, passes, suits }: PatienceSettings): PatienceRules {
  const { id, title = id } = rules;
  const plan = planOf(rules);
  readOptions(optionsOf(plan), { draw, passes, suits });
  const stock = plan.stock && { draw: draw ?? plan.stock.draw, passes: passes ?? plan.stock.passes };
  return variant(rules, { id, title, suits, stock });
}

/** The game that these rules describe. Throws if they don't fit together. */
export function patience(rules: PatienceRules): Patience {
  checkShape(rules);
  if ('extends' in rules)
    throw new FieldError('extends is for rule files; in code, use variant(parent, changes)', ['extends']);
  const { stock } = planOf(rules);
  const variants = new Map<string, PatienceRules>();
  function rulesFor({ draw, passes, suits }: PatienceSettings): PatienceRules {
    const key = JSON.stringify({ draw, passes, suits });
    if (!variants.has(key)) variants.set(key, withSettings(rules, { draw, passes, suits }));
    return variants.get(key)!;
  }
  const planFor = (settings: PatienceSettings): Plan => planOf(rulesFor(settings));
  const outcome = (state: PatienceState): Outcome | undefined => outcomeOf(planFor(state), state);

  return {
    id: rules.id,
    version: 1,
    seats: { min: 1, max: 1 },
    options: optionsOf(planOf(rules)),
    rules,
    rulesFor,

    setup(options, _seats, random) {
      const plan = planFor(options);
      const { cards, passes, suits } = options;
      const deal = rules.numbered && !cards ? (options.deal ?? anyDealNumber(random)) : undefined;
      const pack = (): Card[] =>
        deal === undefined ? shuffle(plan.pack, random) : microsoftDeal(deal).reverse();
      return {
        piles: settled(plan, cards ? readDeal(plan, cards) : dealPiles(plan, pack())),
        moves: 0,
        resigned: false,
        ...(deal !== undefined && { deal }),
        ...(stock?.to === 'waste' && { draw: plan.stock!.draw, stockSeen: false }),
        ...(passes !== undefined && { passes }),
        ...(suits !== undefined && { suits }),
        ...(rules.scoring && { score: rules.scoring.start ?? 0 }),
      };
    },

    actors: (state) => (outcome(state) ? [] : [0]),

    moves(state) {
      const [plan, seen] = [planFor(state), viewPiles(state.piles, 0)];
      // The deal is left as it is until the player has made a move.
      const mayStart = state.moves > 0 || rules.automatic === 'finish';
      const isDue = mayStart && automaticStep(plan, seen, state.piles.stock?.cards ?? []);
      return [
        ...(isDue ? [{ kind: 'auto' } as const] : []),
        ...choicesOf(plan, seen, state),
        { kind: 'resign' },
      ];
    },

    play(state, _seat, given) {
      const plan = planFor(state);
      const move = readMove(plan, given);
      return scored(plan, state, move, played(plan, state, move));
    },

    view(state) {
      const { moves, deal, draw, passes, suits, redeals, score } = state;
      const facts = Object.entries({ deal, draw, passes, suits, redeals, score });
      const piles = viewPiles(state.piles, 0);
      const view = { piles, moves, ...Object.fromEntries(facts.filter(([, value]) => value !== undefined)) };
      if (!piles.waste) return view;
      if (!state.stockSeen) return { ...view, stockMayHelp: true };
      const plan = planFor(state);
      const toCome = cardsToCome(plan, cardsOf(state.piles), redeals ?? 0);
      const stockMayHelp = toCome.some((card) => isPlayable(plan, piles, card));
      return { ...view, stockMayHelp, toCome: toCome.map(cardToNumber) };
    },

    outcome,
    events: ({ before, move, after }) =>
      eventsOf(planFor(before), viewPiles(before.piles, 0), move, viewPiles(after.piles, 0)),
    standings: ({ moves, score }) =>
      score === undefined ? { unit: 'Moves', best: 'low', totals: [moves] } : { totals: [score] },
    phrases: patiencePhrases(),
  };
}
