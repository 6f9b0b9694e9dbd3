import { fitText, LINE_HEIGHT, type Measure, type TextBox } from './fit-text.js';

export const escaped = (text: unknown): string =>
  String(text).replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
export const round = (number: number): number => Math.round(number * 100) / 100;

export interface PlacedBox extends TextBox {
  readonly x: number;
  readonly y: number;
  /** Where a line stands across the box, and the lines down it: 0 at the start, 1 at the end. Default 0.5. */
  readonly across?: number;
  readonly down?: number;
}

/** What a set's text is drawn with. */
export interface Pen {
  readonly measure: Measure | undefined;
  readonly iconOf: (name: string) => string | undefined;
}

export function iconMarkup(
  { iconOf }: Pen,
  name: string,
  x: number,
  y: number,
  size: number,
  fill: string,
): string {
  const place = `translate(${round(x)} ${round(y)}) scale(${Math.round((size / 24) * 1000) / 1000})`;
  const path = iconOf(name);
  return path ? `<path d="${escaped(path)}" fill="${fill}" fill-rule="evenodd" transform="${place}"/>` : '';
}

/** A text with its icons, wrapped and shrunk into a box. */
export function textMarkup(
  pen: Pen,
  text: string,
  box: PlacedBox,
  fill: string,
  iconFill = fill,
): { svg: string; fits: boolean } {
  const { across = 0.5, down = 0.5 } = box;
  const { size, lines, fits } = fitText(text, box, pen.measure, (name) => pen.iconOf(name) !== undefined);
  const top = box.y + down * Math.max(0, box.height - lines.length * size * LINE_HEIGHT);
  const drawn = lines.flatMap(({ pieces, width }, row) =>
    pieces.map((piece) => {
      const [x, y] = [
        box.x + across * (box.width - width * size) + piece.x * size,
        top + row * size * LINE_HEIGHT,
      ];
      if ('icon' in piece)
        return iconMarkup(pen, piece.icon, x + size * 0.04, y + size * 0.12, size * 0.96, iconFill);
      return `<text x="${round(x)}" y="${round(y + size * 0.95)}" xml:space="preserve">${escaped(piece.text)}</text>`;
    }),
  );
  return {
    fits,
    svg: `<g font-size="${round(size)}" font-weight="${box.isBold ? 700 : 400}" fill="${fill}">${drawn.join('')}</g>`,
  };
}
