// Sizes and places on a page, in millimetres.
import { suggestion } from '@parlour/core/internal';

export type Size = readonly [width: number, height: number];

const PAPERS: Readonly<Record<string, Size>> = { a4: [210, 297], letter: [215.9, 279.4], a3: [297, 420] };
const CARDS: Readonly<Record<string, Size>> = {
  poker: [63.5, 88.9],
  bridge: [57.15, 88.9],
  tarot: [70, 120],
  mini: [44, 63],
};
/** Home printers leave about this much of the edge blank. */
const MARGIN = 5;

function sizeOf(given: string, known: Readonly<Record<string, Size>>, what: string): Size {
  const name = given.trim().toLowerCase();
  if (Object.hasOwn(known, name)) return known[name]!;
  const [, width, height, unit] =
    /^(\d*\.?\d+)\s*(?:mm|in)?\s*[x×]\s*(\d*\.?\d+)\s*(mm|in)?$/.exec(name) ?? [];
  const size = [width, height].map((side) => Number(side) * (unit === 'in' ? 25.4 : 1));
  if (size.every((side) => side >= 15 && side <= 1200)) return [size[0]!, size[1]!];
  const advice = `; give ${Object.keys(known).join(', ')}, or sides of 15 to 1200 mm, such as 60x90 or 2.5x3.5in`;
  throw new RangeError(`There is no ${what} '${given}'${suggestion(name, Object.keys(known)) || advice}`);
}

export const paperSize = (name = 'a4'): Size => sizeOf(name, PAPERS, 'paper');
export const cardSize = (name = 'poker'): Size => sizeOf(name, CARDS, 'card size');

/** The left edges of a page's columns of cards, and the top edges of its rows. They are centred, so backs line up. */
export function placesOn(paper: Size, card: Size, bleed: number): [lefts: number[], tops: number[]] {
  const [lefts, tops] = [0, 1].map((axis) => {
    const step = card[axis]! + 2 * bleed;
    const count = Math.floor((paper[axis]! - 2 * MARGIN) / step);
    if (count < 1)
      throw new RangeError(
        `A card of ${card.join(' × ')} mm does not fit on paper of ${paper.join(' × ')} mm`,
      );
    return Array.from({ length: count }, (_, at) => (paper[axis]! - count * step) / 2 + at * step + bleed);
  });
  return [lefts!, tops!];
}
