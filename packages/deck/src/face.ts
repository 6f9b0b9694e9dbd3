import type { CardFields, CardSet } from './card-set.js';
import { faceOf, type Card } from './card.js';
import { fitText, LINE_HEIGHT, withoutIcons, type Measure, type TextBox } from './fit-text.js';
import { ICONS } from './icons.js';

export interface FaceOptions {
  /** Puts the card's name, type and text into the reader's language. */
  readonly translate?: (words: string) => string;
  /** The widths of the font that it will be drawn in. */
  readonly measure?: Measure | undefined;
  /** Leaves the text out, and draws the rest large enough for a card the size of a thumb. */
  readonly isSmall?: boolean;
  /** Fields that stand in for the printed ones, and are marked as changed. */
  readonly changed?: Readonly<Record<string, number>> | undefined;
}

export interface DrawnFace {
  /** The inside of an `<svg viewBox="0 0 250 350">`. */
  readonly svg: string;
  /** The fields that overflow even in the smallest type. */
  readonly overflows: readonly string[];
}

type Fields = CardFields & Readonly<Record<string, unknown>>;
interface Box extends TextBox {
  readonly x: number;
  readonly y: number;
}

const [INK, PAPER, CHANGED] = ['#1a1a20', '#fffefa', '#ffe27a'];
const PALETTE = ['#2b5ea7', '#a8342b', '#1f7447', '#8a5a00', '#6b3fa0', '#0f6f7a', '#a1306e', '#4d5560'];

const escaped = (text: unknown): string =>
  String(text).replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const round = (number: number): number => Math.round(number * 100) / 100;
const fieldsOf = (set: CardSet, card: Card): Fields => set.fields?.[faceOf(card)] ?? {};

/** The path of one of a set's icons, or of one that every set has. */
export function iconOf(set: Pick<CardSet, 'icons'> | undefined, name: string): string | undefined {
  const icons = [set?.icons ?? {}, ICONS].find((all) => Object.hasOwn(all, name));
  return icons?.[name];
}

/** A card's own colour, or else that of its type. Types with none take the next of a palette. */
export function colourOf(set: CardSet, card: Card): string {
  const { colour, type = '' } = fieldsOf(set, card);
  if (colour) return colour;
  if (set.colours && Object.hasOwn(set.colours, type)) return set.colours[type]!;
  const types = new Set(Object.values(set.fields ?? {}).map((fields) => fields.type ?? ''));
  return PALETTE[Math.max(0, [...types].indexOf(type)) % PALETTE.length]!;
}

/** All that a face says after its name, as sentences for a screen reader. */
export function describeFace(
  set: CardSet,
  card: Card,
  { translate = String, changed }: FaceOptions = {},
): string {
  const fields: Fields = { ...fieldsOf(set, card), ...changed };
  const numbers = ['cost', ...Object.keys(set.stats ?? {})].filter((name) => fields[name] !== undefined);
  const facts = [
    fields.type && translate(fields.type),
    ...numbers.map((name) => `${translate(name)} ${fields[name]}`),
  ];
  const text = withoutIcons(translate(fields.text ?? ''), (icon) => iconOf(set, icon) && translate(icon));
  return [facts.filter(Boolean).join(', '), text.replace(/\.?\s*\n\s*/g, '. ')].filter(Boolean).join('. ');
}

/** A face from a card's fields: its cost, name, icon or picture, text, type and the set's `stats`. */
export function drawFace(set: CardSet, card: Card, options: FaceOptions = {}): DrawnFace {
  const { translate = String, measure, isSmall = false, changed = {} } = options;
  const fields: Fields = { ...fieldsOf(set, card), ...changed };
  const colour = escaped(colourOf(set, card));
  const overflows: string[] = [];

  const icon = (name: string, x: number, y: number, size: number, fill: string): string => {
    const place = `translate(${round(x)} ${round(y)}) scale(${Math.round((size / 24) * 1000) / 1000})`;
    const path = iconOf(set, name);
    return path ? `<path d="${escaped(path)}" fill="${fill}" fill-rule="evenodd" transform="${place}"/>` : '';
  };
  function words(field: string, text: string, box: Box, fill: string): string {
    const { size, lines, fits } = fitText(text, box, measure, (name) => iconOf(set, name) !== undefined);
    if (!fits) overflows.push(field);
    const top = box.y + Math.max(0, box.height - lines.length * size * LINE_HEIGHT) / 2;
    const drawn = lines.flatMap(({ pieces, width }, row) =>
      pieces.map((piece) => {
        const [x, y] = [
          box.x + (box.width - width * size) / 2 + piece.x * size,
          top + row * size * LINE_HEIGHT,
        ];
        if ('icon' in piece)
          return icon(
            piece.icon,
            x + size * 0.04,
            y + size * 0.12,
            size * 0.96,
            fill === INK ? colour : fill,
          );
        return `<text x="${round(x)}" y="${round(y + size * 0.95)}" xml:space="preserve">${escaped(piece.text)}</text>`;
      }),
    );
    return `<g font-size="${round(size)}" font-weight="${box.isBold ? 700 : 400}" fill="${fill}">${drawn.join('')}</g>`;
  }
  const bold = (
    x: number,
    y: number,
    width: number,
    height: number,
    largest: number,
    smallest = 12,
  ): Box => ({
    ...{ x, y, width, height, largest, smallest },
    isBold: true,
  });

  const cornerField = fields.index === undefined ? 'cost' : 'index';
  const corner = fields[cornerField];
  const stats = Object.entries(set.stats ?? {}).filter(([name]) => fields[name] !== undefined);
  const [band, foot] = isSmall
    ? [108, stats.length > 0 ? 84 : 0]
    : [68, stats.length > 0 ? 48 : fields.type ? 32 : 0];
  const text = isSmall ? '' : translate(fields.text ?? '');
  const name = translate(set.name(faceOf(card)));
  const parts = [
    `<rect width="250" height="350" rx="17" fill="${PAPER}"/>`,
    `<path d="M0 ${band}V17a17 17 0 0 1 17-17h216a17 17 0 0 1 17 17V${band}z" fill="${colour}"/>`,
  ];

  const badge = band - 16;
  if (corner !== undefined) {
    const fill = cornerField in changed ? CHANGED : PAPER;
    parts.push(`<circle cx="${8 + badge / 2}" cy="${band / 2}" r="${badge / 2}" fill="${fill}"/>`);
    parts.push(words(cornerField, String(corner), bold(12, 8, badge - 8, badge, badge * 0.8), INK));
  }
  if (isSmall) {
    parts.push(icon(fields.icon ?? '', 150, 14, 80, PAPER));
    parts.push(words('name', name, bold(6, band + 4, 238, 338 - band - foot, 62, 22), INK));
  } else {
    const left = corner === undefined ? 12 : band;
    parts.push(words('name', name, bold(left, 5, 240 - left, band - 10, 31), PAPER));
    const room = 350 - band - foot;
    const hasArt = Boolean(fields.picture ?? iconOf(set, fields.icon ?? ''));
    const art = !hasArt ? 0 : !text ? room : text.length > 110 ? room * 0.3 : room * 0.42;
    const size = Math.min(140, art - 24);
    if (hasArt)
      parts.push(
        `<rect y="${band}" width="250" height="${round(text ? art : room - 17)}" fill="${colour}" opacity="0.13"/>`,
      );
    if (fields.picture)
      parts.push(
        `<image href="${escaped(fields.picture)}" y="${band}" width="250" height="${round(text ? art : room - 17)}" preserveAspectRatio="xMidYMid slice"/>`,
      );
    else parts.push(icon(fields.icon ?? '', 125 - size / 2, band + (art - size) / 2, size, colour));
    if (text)
      parts.push(
        words(
          'text',
          text,
          { x: 14, y: band + art + 5, width: 222, height: room - art - 12, largest: 27, smallest: 11 },
          INK,
        ),
      );
    if (fields.type) {
      const [width, y] = stats.length > 0 ? [stats.length > 2 ? 0 : 96, 312] : [222, 316];
      if (width > 0)
        parts.push(words('type', translate(fields.type), bold(125 - width / 2, y, width, 26, 19, 9), colour));
    }
  }

  const width = isSmall || stats.length > 2 ? Math.min(116, 238 / stats.length) : 68;
  stats.forEach(([field, sign], at) => {
    const x = stats.length === 1 ? 244 - width : 6 + (at * (238 - width)) / (stats.length - 1);
    const [y, height] = [350 - foot, foot - 6];
    const isChanged = field in changed;
    parts.push(
      `<rect x="${round(x)}" y="${y}" width="${round(width)}" height="${height}" rx="12" fill="${isChanged ? CHANGED : colour}"/>`,
    );
    const box = bold(x + 3, y, width - 6, height, height * 0.8);
    parts.push(
      words(field, `${fields[field]}${iconOf(set, sign) ? `[${sign}]` : ''}`, box, isChanged ? INK : PAPER),
    );
  });
  return { svg: parts.join(''), overflows };
}
