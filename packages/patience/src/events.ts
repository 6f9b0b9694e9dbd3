import { cardPhrases, type PilesView } from '@cards/deck';
import type { GameEvent, Phrases } from '@parlour/core';
import { isFoundation, type PatienceMove } from './moves.js';
import type { Plan } from './plan.js';

/** What a move did, from what was seen before and after it. */
export function eventsOf(plan: Plan, was: PilesView, move: PatienceMove, is: PilesView): GameEvent[] {
  const grown = plan.piles.filter((name) => is[name]!.length > was[name]!.length);
  const homes = grown.filter(isFoundation);

  function action(): GameEvent {
    if (move.kind === 'move') {
      const card = was[move.from]!.at(-move.count);
      const isPair = plan.foundation.build === 'pairs' && homes.length > 0 && !isFoundation(move.to);
      return isPair
        ? { kind: 'paired', card, other: was[move.to]!.at(-1) }
        : { kind: 'moved', card, place: move.to };
    }
    if (move.kind === 'resign') return { kind: 'resigned' };
    if (move.kind === 'auto') return { kind: 'moved', card: is[homes[0]!]!.at(-1), place: homes[0] };
    if (plan.stock?.to === 'columns') return { kind: 'dealt' };
    if (plan.stock?.to === 'foundation')
      return { kind: 'moved', card: is.foundation0!.at(-1), place: homes[0] };
    const card = is.waste!.at(-1);
    return card ? { kind: 'drawn', card } : { kind: 'redealt' };
  }

  const suits = plan.foundation.build === 'whole-suits' ? homes : [];
  const turned = plan.tableau.filter((name) => is[name]!.at(-1) && was[name]![is[name]!.length - 1] === null);
  return [
    action(),
    ...suits.map((name) => ({ kind: 'suit-home', suit: is[name]![0]![1] })),
    ...turned.map((place) => ({ kind: 'turned-up', card: is[place]!.at(-1), place })),
  ];
}

export const patiencePhrases = (): Phrases => ({
  ...cardPhrases,
  'name.place': ({ value }, say) => {
    const [, words, index] = /^([a-z]+)(\d+)$/.exec(String(value)) ?? [];
    return words ? say('place.numbered', { words, number: Number(index) + 1 }) : say(String(value));
  },
  'place.numbered': '{words} {number}',
  moved: 'The {card} goes to {place}.',
  paired: 'The {card} and the {other:card} go home.',
  'turned-up': 'The {card} is turned up in {place}.',
  'suit-home': 'A whole suit of {suit} goes home.',
  drawn: 'The waste shows the {card}.',
  dealt: 'A card is dealt to each column.',
  redealt: 'The waste is turned over.',
  resigned: 'You give up.',
});
