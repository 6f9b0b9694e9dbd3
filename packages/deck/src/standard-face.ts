import { isJoker, isRed, rankOf, suitOf, type Card } from './card.js';
import { loaders } from './generated/figures.js';
import { escaped } from './markup.js';
import { BLACK, PIP_SPOTS, pipsPath, RED, SUIT_SHAPES, type Pip } from './pips.js';

export interface Figure {
  /** SVG centred on the origin: the upper half of a court figure, or the whole joker. */
  readonly markup: string;
  readonly pipOnRight: boolean;
}

const figureNameOf = (card: Card): string => (isJoker(card) ? 'joker' : rankOf(card) + suitOf(card));

export const hasFigure = (card: Card): boolean => Object.hasOwn(loaders, figureNameOf(card));

/** Each is about 12 kB, so it is loaded when it is first wanted. */
export const loadFigure = async (card: Card): Promise<Figure | undefined> =>
  hasFigure(card) ? (await loaders[figureNameOf(card)]!()).default : undefined;

/** A standard card's colour, and its face with the usual index and with a large one. The origin is the centre of 250 × 350. `letter` stands in the corners. */
export function standardFace(
  card: Card,
  figure: Figure | undefined,
  letter?: string,
): { colour: string; standard: string; large: string } {
  const [joker, rank, suit] = [isJoker(card), rankOf(card), suitOf(card)];
  const shape = joker ? undefined : SUIT_SHAPES.get(suit);
  const index = joker ? '★' : rank === 'T' ? '10' : [...rank].slice(0, 2).join('');
  const art = `<g fill="#000">${figure?.markup ?? ''}</g>`;
  const text = (words: string, x: number, y: number, size: number, more = ''): string =>
    `<text x="${x}" y="${y}" font-size="${size}"${more}>${escaped(words)}</text>`;
  const word = (words: string, y: number): string => text(words, 0, y, Math.min(44, 260 / words.length));
  const corner = (x: number, y: number, size: number, room: number): string =>
    text(
      letter ?? index,
      x,
      y,
      size,
      (letter ?? index).length > 1 ? ` textLength="${room}" lengthAdjust="spacingAndGlyphs"` : '',
    );
  function pips(...list: Pip[]): string {
    if (shape) return `<path d="${pipsPath(shape, list)}"/>`;
    return joker
      ? ''
      : list
          .map(([x, y, size]) => text([...suit][0]?.toUpperCase() ?? '', x, y + 36 * size, 100 * size))
          .join('');
  }

  function middle(): string {
    const spots = shape && PIP_SPOTS.get(rank);
    if (joker) return `<g transform="scale(0.8)">${art}</g>`;
    if (hasFigure(card))
      return '<rect x="-69.2" y="-130.4" width="138.4" height="260.8" rx="3" fill="none" stroke="#44f"/>';
    if (spots)
      return pips(...spots.map(([x, y]): Pip => [x, y, (y > 0 ? -1 : 1) * (spots.length > 8 ? 0.47 : 0.53)]));
    if (!shape) return word(rank, -10) + word(suit, 44);
    return index === rank ? pips([0, 0, suit === 's' ? 1.5 : 1.15]) : word(rank, -10) + pips([0, 50, 0.7]);
  }

  function largeMiddle(): string {
    if (joker) return `<g transform="translate(10 50) scale(0.7)">${art}</g>`;
    if (!figure) return pips([26, 76, 1.5]);
    return `<svg x="-48" y="-52" width="164" height="216" viewBox="-56 -130.4 112 147.5">${art}<g transform="rotate(180)">${art}</g></svg>`;
  }

  // In a column only the top edge shows, so there is a pip in each corner.
  const besideFigure: Pip[] = figure ? [[figure.pipOnRight ? 48 : -48, -106, 0.38]] : [];
  const half =
    corner(-95, -116, 56, 50) +
    (figure && !joker ? `<g transform="scale(0.84 1)">${art}</g>` : '') +
    pips([-95, -86, 0.38], [97, -140, 0.36], ...besideFigure);
  return {
    colour: shape?.colour ?? (isRed(card) ? RED : BLACK),
    standard: `<g>${half}</g><g transform="rotate(180)">${half}</g>${middle()}`,
    large: corner(-68, -82, 106, 96) + pips([72, -120, 0.76], [-80, -34, 0.58]) + largeMiddle(),
  };
}
