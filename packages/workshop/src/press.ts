// Draws the sides of cards for paper or for pictures, and finds all that would come out wrong.
import { cardName, drawFace, faceOf, type Card, type CardArt, type CardSet } from '@cards/deck';
import { escaped, loadFigure, standardFace, type Figure } from '@cards/deck/internal';
import { typeOf, type Fonts, type Type } from './fonts.js';
import { cardSize, type Size } from './paper.js';
import { SheetError, type Problem } from './problems.js';
import type { Sheet } from './sheet.js';
import type { Template } from './template.js';

export const MOST_PRINTED = 20_000;

/** A set, or a list of standard cards. */
export type Printable = CardSet<unknown> | readonly Card[];

export interface PressOptions {
  readonly fonts: Fonts;
  /** The bytes of a PNG or JPEG picture, by the name that a card gives it. Undefined if there is none. */
  readonly picture?: ((name: string) => Uint8Array | undefined) | undefined;
  /** `poker`, `bridge`, `tarot`, `mini`, or a size such as `60x90` in millimetres. Default `poker`. */
  readonly size?: string | undefined;
  /** Millimetres by which the colours run past each edge, for a cut that is not exact. Default 0. */
  readonly bleed?: number | undefined;
  /** Draws lines in place of areas of colour. */
  readonly saveInk?: boolean | undefined;
  /** Only the cards that are new or look different since this set, and any further copies. */
  readonly since?: Printable | undefined;
}

type Known = CardSet & Partial<Pick<Sheet, 'rows' | 'file'>> & { readonly template?: Template };

const unescaped = (text: string): string =>
  text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
const textIn = (svg: string): string =>
  unescaped([...svg.matchAll(/<(?:text|tspan)\b[^>]*>([^<]*)/g)].map(([, text]) => text).join(''));
const PICTURE = /(<image\b[^>]*? href=")(?!data:)([^"]*)"/g;
const kindOf = (bytes: Uint8Array): string | undefined =>
  bytes[0] === 0x89 && bytes[1] === 0x50
    ? 'png'
    : bytes[0] === 0xff && bytes[1] === 0xd8
      ? 'jpeg'
      : undefined;
const cardsOf = (set: Printable): readonly Card[] => ('cards' in set ? set.cards : set).map(faceOf);

function countsOf(set: Printable): Map<Card, number> {
  const counts = new Map<Card, number>();
  for (const card of cardsOf(set)) counts.set(card, (counts.get(card) ?? 0) + 1);
  return counts;
}

export class Press {
  readonly size: Size;
  readonly bleed: number;
  readonly type: Type;
  /** How many of each card are wanted, in the set's order. */
  readonly counts: Map<Card, number>;
  readonly #set: Printable;
  readonly #options: PressOptions;
  readonly #figures = new Map<Card, Figure | undefined>();
  /** A card is always 250 units wide. */
  readonly #height: number;
  readonly #overrun: number;

  private constructor(set: Printable, options: PressOptions) {
    const { bleed = 0 } = options;
    if (!(bleed >= 0 && bleed <= 10)) throw new RangeError(`The bleed must be from 0 to 10 mm, not ${bleed}`);
    [this.#set, this.#options, this.size, this.bleed] = [set, options, cardSize(options.size), bleed];
    [this.#height, this.#overrun] = [(250 * this.size[1]) / this.size[0], (250 * bleed) / this.size[0]];
    [this.type, this.counts] = [typeOf(options.fonts), countsOf(set)];
  }

  /** Throws a `SheetError` that names each card which would not come out right. */
  static async for(set: Printable, options: PressOptions): Promise<Press> {
    const press = new Press(set, options);
    const file = (set as Known).file ?? 'The cards';
    if (!('cards' in set))
      for (const card of press.counts.keys()) press.#figures.set(card, await loadFigure(card));
    if (options.since) press.#leaveOut(options.since);
    const problems = press.#problems();
    if (problems.length > 0) throw new SheetError(problems, file);
    return press;
  }

  /** Each copy. Throws if there are none, or too many. */
  get copies(): Card[] {
    const copies = [...this.counts].flatMap(([card, count]) => Array<Card>(count).fill(card));
    if (copies.length === 0)
      throw new RangeError(
        this.#options.since
          ? 'No card has changed, so there is nothing to print'
          : 'Every count is 0, so there is nothing to print',
      );
    if (copies.length > MOST_PRINTED)
      throw new RangeError(`At most ${MOST_PRINTED} cards are printed at once, not ${copies.length}`);
    return copies;
  }

  /** A whole SVG drawing with its bleed: of a card's face, or with no card, of the back. */
  side(card?: Card): string {
    const [out, height] = [this.#overrun, this.#height];
    const inside = card === undefined ? this.#back() : this.#face(this.#set, card).svg;
    const family = escaped(this.type.family);
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-out} ${-out} ${250 + 2 * out} ${height + 2 * out}" font-family="${family}">${inside}</svg>`;
  }

  pictureNamed(name: string): Uint8Array {
    return this.#options.picture!(name)!;
  }

  /** The same drawing with its pictures inside it. */
  withPictures(svg: string, encode: (bytes: Uint8Array) => string): string {
    return svg.replace(PICTURE, (_, start, name) => {
      const bytes = this.pictureNamed(unescaped(name));
      return `${start}data:image/${kindOf(bytes)};base64,${encode(bytes)}"`;
    });
  }

  #whole(paint: string): string {
    return `<rect x="-50" y="-50" width="350" height="${this.#height + 100}" ${paint}/>`;
  }

  #art(art: CardArt | undefined): string | undefined {
    if (!art || 'component' in art) return undefined;
    if ('svg' in art) return `<g transform="scale(1 ${this.#height / 350})">${art.svg}</g>`;
    // With a bleed, a larger copy lies behind the picture, and shows past its edge.
    const image = (out: number): string =>
      `<image href="${escaped(art.picture)}" x="${-out}" y="${-out}" width="${250 + 2 * out}" height="${this.#height + 2 * out}" preserveAspectRatio="xMidYMid slice"/>`;
    return (this.#overrun > 0 ? image(this.#overrun) : '') + image(0);
  }

  #face(set: Printable, card: Card): { svg: string; overflows: readonly string[] } {
    if (!('cards' in set)) {
      const { colour, standard } = standardFace(card, this.#figures.get(card));
      const place = `translate(125 ${this.#height / 2}) scale(${Math.min(1, this.#height / 350)})`;
      return {
        overflows: [],
        svg: `<g transform="${place}" fill="${/#\w+/.exec(colour)![0]}" font-weight="700" text-anchor="middle">${standard}</g>`,
      };
    }
    const known = set as Known;
    const options = { measure: this.type.measure, height: this.#height, bleed: this.#overrun };
    if (this.#options.saveInk && known.fields) return drawFace({ ...known, style: 'plain' }, card, options);
    if (known.template) return known.template.draw(known, card, options);
    const svg = this.#art(known.face?.(card));
    return svg === undefined ? drawFace(known, card, options) : { svg, overflows: [] };
  }

  #back(): string {
    const [{ saveInk }, height] = [this.#options, this.#height];
    const own = saveInk ? undefined : this.#art((this.#set as Known).back);
    const line = saveInk ? '#24508f' : '#fff';
    const diamond = (size: number): string =>
      `M125 ${height / 2 - size * 1.3}l${size} ${size * 1.3}-${size} ${size * 1.3}-${size}-${size * 1.3}z`;
    const pattern = `<g fill="none" stroke="${line}" stroke-width="2"><rect x="20" y="20" width="210" height="${height - 40}" rx="10"/><path d="${[70, 50, 30, 10].map((size) => diamond(size * Math.min(1, height / 280))).join('')}"/></g>`;
    return own ?? (saveInk ? '' : this.#whole('fill="#24508f"')) + pattern;
  }

  #leaveOut(since: Printable): void {
    const before = countsOf(since);
    // A card is matched by how it looks, so a colour that has moved on to another type counts as a change.
    for (const [card, count] of this.counts) {
      const isSame = before.has(card) && this.#face(since, card).svg === this.#face(this.#set, card).svg;
      const more = isSame ? count - before.get(card)! : count;
      if (more > 0) this.counts.set(card, more);
      else this.counts.delete(card);
    }
  }

  #faultsIn(svg: string): string[] {
    const letters = this.type
      .lacking(textIn(svg))
      .map(
        (letter) => `'${letter}' (U+${letter.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')})`,
      );
    const pictures = [...new Set([...svg.matchAll(PICTURE)].map(([, , name]) => unescaped(name!)))].flatMap(
      (name) => {
        const bytes = this.#options.picture?.(name);
        return !bytes
          ? [`the picture '${name}' is missing`]
          : kindOf(bytes)
            ? []
            : [`the picture '${name}' is neither PNG nor JPEG`];
      },
    );
    return [
      ...(letters.length > 0 ? [`the font has no ${letters.join(', ')}; choose a font that has`] : []),
      ...pictures,
    ];
  }

  #problems(): Problem[] {
    const set = this.#set as Known;
    const { template } = set;
    if (template && !this.#options.saveInk && Math.abs((template.shape * 250) / this.#height - 1) > 0.02)
      return [
        {
          message: `the template is ${template.shape.toFixed(2)} times as high as it is wide, but a card of ${this.size.join(' × ')} mm is not; choose another size`,
        },
      ];
    const ofBack = this.#faultsIn(this.#back()).map((fault) => ({ message: `on the back, ${fault}` }));
    const ofCards = [...this.counts.keys()].flatMap((card) => {
      const { svg, overflows } = this.#face(this.#set, card);
      const faults = [
        ...overflows.map((field) => `the ${field} does not fit, even in the smallest type`),
        ...this.#faultsIn(svg),
      ];
      if ('cards' in this.#set && 'component' in (set.face?.(card) ?? {}) && !set.fields)
        faults.push('its art is a component, which only a browser can draw');
      return faults.map((fault) => ({
        row: set.rows?.[card],
        message: `on '${'cards' in this.#set ? set.name(card) : cardName(card)}', ${fault}`,
      }));
    });
    return [...ofBack, ...ofCards];
  }
}
