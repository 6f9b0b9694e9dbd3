import { cardPhrases, viewPiles } from '@cards/deck';
import type { Game, GameEvent } from '@parlour/core';
import type { PatienceMove, PatienceState } from './patience.js';

/** The events, standings and phrases that Klondike and FreeCell share. */
export const patienceNews: Pick<Game<PatienceState, PatienceMove>, 'events' | 'standings' | 'phrases'> = {
  events({ before, move, after }) {
    if (move.kind === 'resign') return [{ kind: 'resigned' }];
    const [was, is] = [viewPiles(before.piles, 0), viewPiles(after.piles, 0)];
    if (move.kind === 'draw') {
      const card = is.waste!.at(-1);
      return [card ? { kind: 'drawn', card } : { kind: 'redealt' }];
    }
    return Object.entries(is)
      .flatMap(([place, cards]): GameEvent[] => {
        const old = was[place]!;
        if (cards.length > old.length) return [{ kind: 'moved', card: cards[old.length], place }];
        const card = cards.at(-1);
        return card && old[cards.length - 1] === null ? [{ kind: 'turned-up', card, place }] : [];
      })
      .sort((a, b) => a.kind.localeCompare(b.kind));
  },
  standings: ({ moves }) => ({ unit: 'Moves', best: 'low', totals: [moves] }),
  phrases: {
    ...cardPhrases,
    'name.place': ({ value }, say) => {
      const name = String(value);
      return say('place', { words: name.slice(0, -1), number: Number(name.at(-1)) + 1 });
    },
    place: '{words} {number}',
    moved: 'The {card} goes to {place}.',
    'turned-up': 'The {card} is turned up in {place}.',
    drawn: 'The waste shows the {card}.',
    redealt: 'The waste is turned over.',
    resigned: 'You give up.',
  },
};
