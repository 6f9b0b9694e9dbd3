import { inWords } from '@parlour/core/internal';
import type { CardFields, CardSet } from './card-set.js';
import { faceOf, type Card } from './card.js';
import { withoutIcons, type Measure } from './fit-text.js';
import { ICONS } from './icons.js';
import { escaped, iconMarkup, round, textMarkup, type PlacedBox } from './markup.js';

export interface FaceOptions {
  /** Puts the card's name, type and text into the reader's language. */
  readonly translate?: (words: string) => string;
  /** The widths of the font that it will be drawn in. */
  readonly measure?: Measure | undefined;
  /** Leaves the text out, and draws the rest large enough for a card the size of a thumb. */
  readonly isSmall?: boolean;
  /** Fields that stand in for the printed ones, and are marked as changed. */
  readonly changed?: Readonly<Record<string, number>> | undefined;
  /** For a card of another shape. Its width is always 250. Default 350. */
  readonly height?: number | undefined;
  /** For paper: the corners are square, and the colours run this far past the edge. */
  readonly bleed?: number | undefined;
}

export interface DrawnFace {
  /** The inside of an `<svg viewBox="0 0 250 350">`. */
  readonly svg: string;
  /** The fields that overflow even in the smallest type. */
  readonly overflows: readonly string[];
}

type Fields = CardFields & Readonly<Record<string, unknown>>;

const [INK, PAPER, CHANGED] = ['#1a1a20', '#fffefa', '#ffe27a'];
const PALETTE = ['#2b5ea7', '#a8342b', '#1f7447', '#8a5a00', '#6b3fa0', '#0f6f7a', '#a1306e', '#4d5560'];

const fieldsOf = (set: CardSet, card: Card): Fields => set.fields?.[faceOf(card)] ?? {};

/** The path of one of a set's icons, or of one that every set has. */
export function iconOf(set: Pick<CardSet, 'icons'> | undefined, name: string): string | undefined {
  const icons = [set?.icons ?? {}, ICONS].find((all) => Object.hasOwn(all, name));
  return icons?.[name];
}

const typesOf = /* @__PURE__ */ new WeakMap<object, string[]>();

/** A card's own colour, or else that of its type. Types with none take the next of a palette. */
export function colourOf(set: CardSet, card: Card): string {
  const { colour, type = '' } = fieldsOf(set, card);
  if (colour) return colour;
  if (set.colours && Object.hasOwn(set.colours, type)) return set.colours[type]!;
  const all = set.fields ?? {};
  if (!typesOf.has(all))
    typesOf.set(all, [...new Set(Object.values(all).map((fields) => fields.type ?? ''))]);
  return PALETTE[Math.max(0, typesOf.get(all)!.indexOf(type)) % PALETTE.length]!;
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

const bold = (
  x: number,
  y: number,
  width: number,
  height: number,
  largest: number,
  smallest = 12,
): PlacedBox => ({ x, y, width, height, largest, smallest, isBold: true });
const rect = (x: number, y: number, width: number, height: number, paint: string): string =>
  `<rect x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}" ${paint}/>`;

/** The paper, and the colour behind the name. */
function groundOf(
  style: CardSet['style'],
  colour: string,
  band: number,
  { height = 350, bleed }: FaceOptions,
): string {
  const [out, corner] = [bleed ?? 0, bleed === undefined ? 17 : 0];
  const whole = (fill: string): string =>
    rect(-out, -out, 250 + 2 * out, height + 2 * out, `rx="${corner}" fill="${fill}"`);
  const paper = bleed === undefined ? PAPER : '#fff';
  if (style === 'plain') return whole(paper) + rect(10, band - 1, 230, 2, `fill="${colour}"`);
  if (style === 'frame')
    return whole(colour) + rect(8, band, 234, height - band - 8, `rx="10" fill="${paper}"`);
  if (bleed !== undefined)
    return whole(paper) + rect(-out, -out, 250 + 2 * out, band + out, `fill="${colour}"`);
  return `${whole(paper)}<path d="M0 ${band}V17a17 17 0 0 1 17-17h216a17 17 0 0 1 17 17V${band}z" fill="${colour}"/>`;
}

/** A face from a card's fields: its cost, name, icon or picture, text, type and the set's `stats`. */
export function drawFace(set: CardSet, card: Card, options: FaceOptions = {}): DrawnFace {
  const { translate = String, measure, isSmall = false, changed = {}, height = 350, bleed = 0 } = options;
  const fields: Fields = { ...fieldsOf(set, card), ...changed };
  const [colour, isPlain] = [escaped(colourOf(set, card)), set.style === 'plain'];
  const pen = { measure, iconOf: (name: string) => iconOf(set, name) };
  const stats = Object.entries(set.stats ?? {}).filter(([name]) => fields[name] !== undefined);
  const isCrowded = stats.length > 2 || stats.some(([, sign]) => !iconOf(set, sign));
  const band = isSmall ? 108 : 68;
  // The type stands between two numbers, or else above them.
  const typeRoom =
    !isSmall && fields.type && (stats.length === 0 || isCrowded) ? (stats.length > 0 ? 24 : 36) : 0;
  const statRoom = stats.length === 0 ? 0 : isSmall ? 84 : 52;
  const room = height - band - statRoom - typeRoom;
  const [parts, overflows] = [[groundOf(set.style, colour, band, options)], [] as string[]];
  const onColour = isPlain ? colour : PAPER;
  const badge = (field: string, fill: string): string =>
    field in changed
      ? `fill="${CHANGED}"`
      : isPlain
        ? `fill="none" stroke="${colour}" stroke-width="2"`
        : `fill="${fill}"`;

  function write(field: string, text: string, box: PlacedBox, fill: string): void {
    const { svg, fits } = textMarkup(pen, text, box, fill, fill === INK ? colour : fill);
    if (!fits) overflows.push(field);
    parts.push(svg);
  }

  function drawBody(): void {
    const text = translate(fields.text ?? '');
    const hasArt = Boolean(fields.picture ?? iconOf(set, fields.icon ?? ''));
    const art = !hasArt ? 0 : !text ? room - 12 : room * (text.length > 110 ? 0.3 : 0.42);
    const edge = set.style === 'frame' ? 8 : -bleed;
    if (fields.picture) {
      const place = `x="${edge}" y="${band}" width="${250 - 2 * edge}" height="${round(art)}"`;
      parts.push(`<image href="${escaped(fields.picture)}" ${place} preserveAspectRatio="xMidYMid slice"/>`);
    } else if (hasArt) {
      const size = Math.min(140, art - 24);
      if (!isPlain) parts.push(rect(edge, band, 250 - 2 * edge, art, `fill="${colour}" fill-opacity="0.13"`));
      parts.push(iconMarkup(pen, fields.icon!, 125 - size / 2, band + (art - size) / 2, size, colour));
    }
    if (text)
      write(
        'text',
        text,
        { x: 16, y: band + art + 6, width: 218, height: room - art - 14, largest: 26, smallest: 9 },
        INK,
      );
    if (!fields.type) return;
    const box =
      typeRoom > 0 ? bold(16, band + room - 2, 218, 26, 19, 9) : bold(82, height - 44, 86, 28, 19, 8);
    write('type', translate(fields.type), box, colour);
  }

  const cornerField = fields.index === undefined ? 'cost' : 'index';
  const [corner, name] = [fields[cornerField], translate(set.name(faceOf(card)))];
  if (corner !== undefined) {
    const size = band - 18;
    parts.push(
      `<circle cx="${10 + size / 2}" cy="${band / 2 + 1}" r="${size / 2}" ${badge(cornerField, PAPER)}/>`,
    );
    write(cornerField, String(corner), bold(14, 10, size - 8, size, size * 0.8, 9), INK);
  }
  if (isSmall) {
    parts.push(iconMarkup(pen, fields.icon ?? '', 150, 14, 80, onColour));
    write('name', name, bold(10, band + 4, 230, room - 12, 62, 22), INK);
  } else {
    const left = corner === undefined ? 12 : band;
    write('name', name, bold(left, 8, 238 - left, band - 14, 31, 10), onColour);
    drawBody();
  }

  const width = isSmall || isCrowded ? Math.min(112, 232 / stats.length - 4) : 68;
  stats.forEach(([field, sign], at) => {
    const x = stats.length === 1 ? 239 - width : 11 + (at * (228 - width)) / (stats.length - 1);
    const [y, tall] = [height - statRoom, statRoom - 11];
    const text = iconOf(set, sign)
      ? `${fields[field]}[${sign}]`
      : `${translate(inWords(field))} ${fields[field]}`;
    parts.push(rect(x, y, width, tall, `rx="12" ${badge(field, colour)}`));
    write(field, text, bold(x + 4, y, width - 8, tall, tall * 0.8, 8), field in changed ? INK : onColour);
  });
  return { svg: parts.join(''), overflows };
}
