import { cardSet, faceOf, cardName, type Card, type CardFields } from '@cards/deck';
import type { CardUse, GameCards, Seat } from '@parlour/core';
import { Draft } from './draft.js';
import { Taking } from './offers/taking.js';
import type { Plan } from './plan.js';
import type { CardRules } from './rules.js';
import type { FlowMove, FlowState } from './state.js';
import { valueOf } from './steps.js';

/** A card is taken if it is chosen from a pile that all share, and played if it goes from a hand into play. */
function usesOf(plan: Plan, state: FlowState, seat: Seat, move: FlowMove): CardUse[] {
  const table = Object.assign(new Draft(plan, state), { seat });
  const asking = table.stack.asking!;
  const { choice, answer } = asking.read(table, move);
  const offer = asking.offers[choice];
  if (!(offer instanceof Taking) || offer.to === undefined) return [];
  const [from, to] = [offer.sources(table)[0]!, table.idOf(valueOf(offer.to, table))].map(
    (id) => table.places[id]!,
  );
  const isPlayed =
    from!.plan.kind === 'hand' &&
    (to!.plan.isInPlay ||
      (to!.plan.visibility === 'faceUp' && offer.spec.says === undefined && offer.shape === 'text'));
  const use = from!.owner === undefined ? 'taken' : isPlayed ? 'played' : undefined;
  const words = [typeof answer === 'object' && 'card' in answer ? answer.card : answer].flat() as Card[];
  return use ? words.filter((word) => table.pack.has(word)).map((card) => ({ card: faceOf(card), use })) : [];
}

/** What the lab needs of a game's cards. `remake` gives the game for other rules. */
export function gameCardsOf(
  plan: Plan,
  remake: (rules: CardRules) => ReturnType<GameCards['with']>,
): GameCards<FlowState, FlowMove> {
  const { set, rules } = plan;
  const fields: Readonly<Record<Card, CardFields>> = set?.fields ?? {};
  return {
    fields: fields as GameCards['fields'],
    name: (card) => set?.name(card) ?? cardName(card),
    usesOf: (state, seat, move) => usesOf(plan, state, seat, move),
    with: (card, field, value) =>
      remake({
        ...rules,
        deck: cardSet({ ...fields, [card]: { ...fields[card], [field]: value } }, set) as never,
      }),
  };
}
