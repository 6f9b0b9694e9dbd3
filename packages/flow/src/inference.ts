// Weighs an imagined deal by whether the others, following the game's advice, would have bid and played as they did.
import type { Card } from '@cards/deck';
import type { Seat, Seen, Situation } from '@parlour/core';
import { sameJson } from '@parlour/core/internal';
import { Draft } from './draft.js';
import { guesserFor } from './guess.js';
import type { Plan } from './plan.js';
import type { Answer, FlowMove, FlowState, FlowView } from './state.js';

/** Of the cards that were played, only the latest few are weighed. Every word and number is. */
const MOST_PLAYS = 5;
/** How likely an answer that the advice would not give is, beside the one that it would. */
const [OTHER_CARD, OTHER_WORD, NEXT_NUMBER] = [0.4, 0.1, 0.3];

/** A seat's answer that everybody saw, with the table as it was then. */
interface Clue {
  readonly table: Draft;
  readonly hand: number;
  readonly answer: Answer;
  readonly isCard: boolean;
  /** The cards that have left the hand since. */
  readonly gone: readonly Card[];
}

function answerIn({ seat, events }: Seen<FlowView>): {
  cards?: readonly Card[];
  answer?: Answer;
  count?: number;
} {
  const event = events.find((one) => one.seat === seat && ('count' in one || 'answer' in one));
  return (event ?? {}) as ReturnType<typeof answerIn>;
}

/** Goes back through this deal, for as long as each hidden hand has changed only by cards that were seen. */
function cluesIn(
  plan: Plan,
  { view, seat: self, history = [], random }: Situation<FlowMove, FlowView>,
): Clue[] {
  const { bySeat, list } = plan.placesAt(view.seats);
  const hands = bySeat.get('hand') ?? [];
  const isHidden = (hand: number): boolean =>
    !(list[hand]!.seenBy & (1 << self)) && !list[hand]!.plan.keepsState;
  const gone = hands.map((hand): readonly Card[] | undefined => (isHidden(hand) ? [] : undefined));
  const sizeIn = ({ piles }: FlowView, seat: Seat): number => piles[list[hands[seat]!]!.name]!.length;
  const clues: Clue[] = [];
  for (let at = history.length - 1, plays = 0; at >= 0 && history[at]!.view.deals === view.deals; at--) {
    const { view: before, seat } = history[at]!;
    const { cards, answer = cards, count = 0 } = answerIn(history[at]!);
    gone.forEach((since, other) => {
      const lost = since && sizeIn(before, other) - sizeIn(history[at + 1]?.view ?? view, other);
      const given = other === seat ? (cards ?? []) : [];
      const isPlain = lost === given.length && (other !== seat || !cards || count === lost);
      gone[other] = since && isPlain ? [...since, ...given] : undefined;
    });
    const since = gone[seat];
    if (!since || answer === undefined || (cards && ++plays > MOST_PLAYS)) continue;
    const table = new Draft(plan, guesserFor(plan, before)(random));
    table.seat = seat;
    const clue = { table, hand: hands[seat]!, answer, isCard: cards !== undefined, gone: since };
    if (table.stack.asking?.advice) clues.push(clue);
  }
  // Bids tell most, so they rule a deal out soonest.
  return clues.sort((a, b) => Number(a.isCard) - Number(b.isCard));
}

function weightOf({ table, hand, answer, isCard, gone }: Clue, { piles }: FlowState): number {
  table.lists[hand] = piles[table.places[hand]!.name]!.cards.concat(gone);
  const asking = table.stack.asking!;
  const moves = asking.moves(table);
  const move = moves.length === 1 ? moves[0] : asking.advice!(table, moves.slice());
  if (move === undefined) return 1;
  const advised = asking.readListed(table, move, moves).answer;
  if (typeof advised === 'number' && typeof answer === 'number')
    return NEXT_NUMBER ** Math.abs(advised - answer);
  if (!isCard) return sameJson(advised, answer) ? 1 : OTHER_WORD;
  const taken = typeof advised === 'object' && 'card' in advised ? advised.card : advised;
  return (answer as Card[]).every((card) => card === taken || (Array.isArray(taken) && taken.includes(card)))
    ? 1
    : OTHER_CARD;
}

/** How likely a state is, from 0 to 1, or undefined if nothing tells. It may stop early once below `floor`. */
export function likelihoodFor(
  plan: Plan,
  situation: Situation<FlowMove, FlowView>,
): ((state: FlowState, floor: number) => number) | undefined {
  const own = plan.rules.bot?.likelihood;
  const clues = cluesIn(plan, situation);
  if (!own && clues.length === 0) return undefined;
  return (state, floor) => {
    let weight = own ? own(Object.assign(new Draft(plan, state), { seat: situation.seat })) : 1;
    for (let at = 0; at < clues.length && weight > floor; at++) weight *= weightOf(clues[at]!, state);
    return weight;
  };
}
