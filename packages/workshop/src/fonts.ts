import type { Measure } from '@cards/deck/internal';
import { create, type Font } from 'fontkit';

/** The bytes of two TrueType or OpenType fonts. */
export interface Fonts {
  readonly regular: Uint8Array;
  readonly bold: Uint8Array;
}

/** Ligatures would turn "->" into an arrow and "3x4" into a product, and the text would no longer be the designer's. */
export const NO_LIGATURES = { calt: false, liga: false, clig: false };

export interface Type {
  readonly measure: Measure;
  readonly family: string;
  /** The letters of a text that the fonts lack. */
  lacking(text: string): string[];
}

function open(bytes: Uint8Array): Font {
  try {
    const font = create(bytes as never) as Font;
    if (font.unitsPerEm) return font;
    throw new Error('it is a collection');
  } catch (cause) {
    throw new RangeError('A font must be one TrueType or OpenType font, in a .ttf or .otf file', { cause });
  }
}

export function typeOf({ regular, bold }: Fonts): Type {
  const fonts = [regular, bold].map(open);
  const widths = fonts.map(() => new Map<string, number>());
  function widthOf(word: string, weight: number): number {
    const [font, known] = [fonts[weight]!, widths[weight]!];
    if (!known.has(word))
      known.set(word, font.layout(word, { ...NO_LIGATURES }).advanceWidth / font.unitsPerEm);
    return known.get(word)!;
  }
  return {
    family: fonts[0]!.familyName ?? 'sans-serif',
    measure: (text, isBold) =>
      text.split(/( )/).reduce((sum, word) => sum + widthOf(word, Number(isBold)), 0),
    lacking: (text) =>
      [...new Set(text)].filter(
        (letter) =>
          !/\s/.test(letter) && !fonts.every((font) => font.hasGlyphForCodePoint(letter.codePointAt(0)!)),
      ),
  };
}
