import { faceOf, iconOf, type Card, type CardSet, type DrawnFace, type FaceOptions } from '@cards/deck';
import { colourOf, escaped, iconMarkup, textMarkup, type PlacedBox } from '@cards/deck/internal';
import { suggestion } from '@parlour/core/internal';
import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { fieldFor } from './columns.js';
import { SheetError } from './problems.js';
import { allUnder, childrenOf, insideOf, nameOf, numberOf, ownStyle, styleOf, tagOf } from './svg-tree.js';

const HOLE = /\{\{\s*([^{}]+?)\s*\}\}/g;
/** Type shrinks no further than about 6.5 points on a poker card, as a share of its width. */
const SMALLEST = 9 / 250;
const ANCHORS: Readonly<Record<string, number>> = { middle: 0.5, center: 0.5, end: 1, right: 1 };

/** A designer's own drawing of a card, ready to be filled in. */
export interface Template {
  /** Its height over its width. */
  readonly shape: number;
  draw(set: CardSet, card: Card, options?: FaceOptions): DrawnFace;
}

/** A set that is drawn by a template, on the screen and on paper. */
export type Templated<Set> = Set & { readonly template: Template };

type Box = Pick<PlacedBox, 'x' | 'y' | 'width' | 'height'>;

/** A text of the template, and where it goes. */
interface Slot {
  readonly pattern: string;
  readonly box: PlacedBox;
  readonly fill: string;
  readonly transform: string | undefined;
}

const boxOf = (rect: XmlElement): Box => ({
  x: numberOf(rect, 'x'),
  y: numberOf(rect, 'y'),
  width: numberOf(rect, 'width'),
  height: numberOf(rect, 'height'),
});

function pageOf(root: XmlElement): Box {
  const { viewBox } = root.attributes;
  const [x = 0, y = 0, width = 0, height = 0] = viewBox
    ? viewBox
        .trim()
        .split(/[\s,]+/)
        .map(Number)
    : [0, 0, numberOf(root, 'width'), numberOf(root, 'height')];
  return { x, y, width, height };
}

/** A text's box is the frame that it flows in, or a rectangle named after it, or else the rest of its line. */
function slotOf(
  text: XmlElement,
  pattern: string,
  all: readonly XmlElement[],
  page: Box,
): [XmlElement, Slot] {
  const letters = allUnder(text).findLast((part) => part.text.trim()) ?? text;
  const start = allUnder(text).find(({ attributes }) => attributes.x !== undefined) ?? text;
  const largest = parseFloat(styleOf(letters, 'font-size') ?? '16');
  const across = ANCHORS[styleOf(letters, 'text-align') ?? styleOf(letters, 'text-anchor') ?? ''] ?? 0;
  const flowsIn = /#([^)"']+)/.exec(ownStyle(text, 'shape-inside') ?? '')?.[1];
  const field = fieldFor([...pattern.matchAll(HOLE)][0]![1]);
  const named = all.find((one) => one.name === 'rect' && nameOf(one) === `${field}Box`);
  const frame = named ?? all.find((one) => flowsIn && one.name === 'rect' && one.attributes.id === flowsIn);
  const [x, y] = [numberOf(start, 'x'), numberOf(start, 'y')];
  const [left, right] = [x - page.x, page.x + page.width - x].map((room) => room - page.width * 0.04) as [
    number,
    number,
  ];
  const width =
    parseFloat(ownStyle(text, 'inline-size') ?? '') ||
    Math.max(largest, across === 0.5 ? 2 * Math.min(left, right) : across ? left : right);
  const line = { x: x - across * width, y: y - 0.95 * largest, width, height: 1.21 * largest };
  const isBold = /^(bold|[6-9]\d\d)/.test(styleOf(letters, 'font-weight') ?? '');
  const box = {
    ...(frame ? boxOf(frame) : line),
    largest,
    smallest: Math.min(largest, SMALLEST * page.width),
    isBold,
    across,
    down: frame && !named ? 0 : 0.5,
  };
  // It is drawn in the place of a named box, since that is where the box's numbers hold.
  return [
    named ?? text,
    {
      pattern,
      box,
      fill: styleOf(letters, 'fill') ?? '#000',
      transform: (named ?? text).attributes.transform,
    },
  ];
}

function parse(svg: string, file: string): XmlElement {
  try {
    const { root } = parseXml(svg);
    if (root?.name === 'svg' && pageOf(root).width > 0 && pageOf(root).height > 0) return root;
    throw new Error('it is no SVG drawing with a size');
  } catch (error) {
    throw new SheetError([{ message: (error as Error).message.split('\n')[0]! }], file);
  }
}

function readTemplate(svg: string, fields: readonly string[], file: string): Template {
  const root = parse(svg, file);
  const [all, page] = [allUnder(root), pageOf(root)];
  const [slots, samples, mistakes] = [new Map<XmlElement, Slot>(), new Set<XmlElement>(), [] as string[]];
  for (const element of all) {
    const name = nameOf(element);
    const isField = fields.includes(name) && !['picture', 'icon', 'colour'].includes(name);
    if (isField && element.name === 'path')
      mistakes.push(`'${name}' has been turned into outlines; export the drawing with its text as text`);
    if (element.name !== 'text') continue;
    const lines = childrenOf(element).filter(({ attributes }) => attributes['sodipodi:role'] === 'line');
    const words = lines.length > 0 ? lines.map((line) => line.text).join('\n') : element.text.trim();
    const holes = [...words.matchAll(HOLE)].map(([, hole]) => fieldFor(hole));
    for (const hole of holes.filter((one) => !fields.includes(one)))
      mistakes.push(`no card has the field '${hole}'${suggestion(hole, fields)}`);
    if (holes.length === 0 && !isField) continue;
    slots.set(...slotOf(element, holes.length > 0 ? words : `{{${name}}}`, all, page));
    samples.add(element);
  }
  if (slots.size === 0 && mistakes.length === 0)
    mistakes.push('it has no place for any field; write {{name}} in one of its texts');
  if (mistakes.length > 0)
    throw new SheetError(
      mistakes.map((message) => ({ message })),
      file,
    );

  function draw(
    set: CardSet,
    card: Card,
    { translate = String, measure, height = 350 }: FaceOptions = {},
  ): DrawnFace {
    const values: Readonly<Record<string, unknown>> = {
      ...set.fields?.[faceOf(card)],
      name: set.name(faceOf(card)),
    };
    const [pen, colour, overflows] = [
      { measure, iconOf: (name: string) => iconOf(set, name) },
      colourOf(set, card),
      [] as string[],
    ];

    function written({ pattern, box, fill, transform }: Slot): string {
      const holes = [...pattern.matchAll(HOLE)].map(([, hole]) => fieldFor(hole));
      if (holes.every((hole) => values[hole] === undefined)) return '';
      const words = pattern.replace(HOLE, (_, hole) => translate(String(values[fieldFor(hole)] ?? '')));
      const { svg: drawn, fits } = textMarkup(pen, words, box, escaped(fill));
      if (!fits) overflows.push(holes[0]!);
      return tagOf('g', { transform, stroke: 'none', 'text-anchor': 'start' }, drawn);
    }

    const inside = insideOf(root, (element, children) => {
      const [name, { attributes }, slot] = [nameOf(element), element, slots.get(element)];
      if (slot) return (samples.has(element) ? '' : tagOf(element.name, attributes, '')) + written(slot);
      if (samples.has(element)) return '';
      if (name === 'colour' || name === 'color')
        return tagOf(
          element.name,
          { ...attributes, style: `${attributes.style ?? ''};fill:${colour}`.replace(/^;/, '') },
          children(),
        );
      if (!['rect', 'image'].includes(element.name) || (name !== 'picture' && name !== 'icon'))
        return undefined;
      const [{ x, y, width, height: tall }, { transform }] = [boxOf(element), attributes];
      const size = Math.min(width, tall);
      const fill = ownStyle(element, 'fill')?.replace(/^none$/, colour) ?? colour;
      if (name === 'icon')
        return tagOf(
          'g',
          { transform },
          iconMarkup(
            pen,
            String(values.icon),
            x + (width - size) / 2,
            y + (tall - size) / 2,
            size,
            escaped(fill),
          ),
        );
      const place = {
        x: `${x}`,
        y: `${y}`,
        width: `${width}`,
        height: `${tall}`,
        transform,
        'clip-path': attributes['clip-path'],
      };
      return values.picture
        ? tagOf(
            'image',
            { href: String(values.picture), ...place, preserveAspectRatio: 'xMidYMid slice' },
            '',
          )
        : undefined;
    });
    const transform = `scale(${250 / page.width} ${height / page.height}) translate(${-page.x} ${-page.y})`;
    return {
      svg: tagOf('g', { transform, fill: root.attributes.fill, style: root.attributes.style }, inside),
      overflows,
    };
  }
  return { shape: page.height / page.width, draw };
}

/** The same cards, drawn by an SVG template. Throws a `SheetError` if it names a field that no card has. */
export function withTemplate<Set extends CardSet<unknown>>(
  set: Set,
  svg: string,
  file = 'The template',
): Templated<Set> {
  const fields = new Set(['name', ...Object.values(set.fields ?? {}).flatMap((card) => Object.keys(card))]);
  const template = readTemplate(svg, [...fields], file);
  return { ...set, template, face: (card: Card) => ({ svg: template.draw(set as CardSet, card).svg }) };
}
