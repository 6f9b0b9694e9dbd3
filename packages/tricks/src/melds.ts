import type { Card } from '@cards/deck';
import type { Words } from '@parlour/core';
import { part, type Part, type TrickTable } from './part.js';

export interface Meld {
  readonly name: Words;
  readonly cards: readonly Card[];
  readonly points: number;
}

const READING_TIME = 1400;
const copiesIn = (cards: readonly Card[], card: Card): number => cards.filter((one) => one === card).length;

/** Each player in turn shows the melds that `find` gives, and keeps the cards. Their worth goes in `vars.melds`. */
export function declareMelds(find: (hand: readonly Card[], trump: string | null) => readonly Meld[]): Part {
  function declare(table: TrickTable): void {
    const { seat, hand, vars } = table;
    const melds = table.disclose(find(hand, vars.trump));
    const points = melds.reduce((sum, meld) => sum + meld.points, 0);
    vars.melds![seat] = points;
    if (melds.length === 0) return;
    // A card may serve in several melds. Its twin is shown only if a meld, or a repeat of one, needs it.
    const needed = (card: Card): number =>
      Math.max(
        ...melds.map(({ name }) =>
          copiesIn(
            melds.flatMap((meld) => (meld.name === name ? meld.cards : [])),
            card,
          ),
        ),
      );
    const shown = [...new Set(melds.flatMap(({ cards }) => cards))].flatMap((card) =>
      Array<Card>(Math.min(needed(card), copiesIn(hand, card))).fill(card),
    );
    table.reveal('hand', shown);
    table.show(
      'melded',
      { points, melds: melds.map(({ name, points: worth }) => ({ phrase: 'meld', name, points: worth })) },
      READING_TIME,
    );
  }
  return part({}, [
    ({ vars, seats }) => void (vars.melds = seats.map(() => 0)),
    { inTurn: declare, from: (table) => table.vars.maker ?? table.after(table.dealer) },
  ]);
}
