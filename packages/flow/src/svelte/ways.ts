// Every kind of choice at the table, in one shape: what is pointed at, and the move that this makes.
import { moveFor, type CardsChoice, type Choice, type Spot, type Words } from '@parlour/core';

export interface Way {
  readonly spots: readonly Spot[];
  readonly move: unknown;
  readonly label: Words | undefined;
  /** The pile that its card can be dragged to. */
  readonly to?: string | undefined;
  /** True where a button must name it, since pointing could mean something else. */
  readonly needsButton?: boolean;
  readonly isDraw?: boolean;
}

export const keyOfSpot = (spot: Spot): string =>
  JSON.stringify('seat' in spot ? spot.seat : [spot.pile, spot.card, spot.index]);

/** A hidden card is named by its place, as in `hand1@2`. */
export function spotOf({ from }: CardsChoice, word: string): Spot {
  const place = word.startsWith(`${from}@`) ? Number(word.slice(from.length + 1)) : NaN;
  return Number.isInteger(place) ? { pile: from, index: place } : { pile: from, card: word };
}

export function waysOf(choices: readonly Choice[]): Way[] {
  const hasSpots = choices.some(({ kind }) => kind === 'spots');
  return choices.flatMap((choice): Way[] => {
    if (choice.kind === 'answer' || choice.kind === 'number') return [];
    const { label } = choice;
    if (choice.kind === 'pile')
      return [{ spots: [{ pile: choice.from }], move: choice.move, label, to: choice.to, isDraw: true }];
    const needsButton = label !== undefined && hasSpots && choices.length > 1;
    if (choice.kind === 'spots') return choice.ways.map((way) => ({ ...way, label, needsButton }));
    if (choice.count) return [];
    return [...new Set(choice.cards)].map((word) => ({
      spots: [spotOf(choice, word)],
      move: moveFor(choice, word),
      label,
      to: choice.to,
      needsButton,
    }));
  });
}

/** Why each thing that was considered can't be pointed at. */
export function refusalsOf(choices: readonly Choice[]): { spot: Spot; because: Words }[] {
  return choices.flatMap((choice) => {
    if (choice.kind === 'spots') return choice.refused ?? [];
    if (choice.kind !== 'cards') return [];
    return Object.entries(choice.refused ?? {}).map(([word, because]) => ({
      spot: spotOf(choice, word),
      because,
    }));
  });
}
