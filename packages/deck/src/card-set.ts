import type { Phrases, Say } from '@parlour/core';
import { CardError, faceOf, type Card } from './card.js';

/** The look of one side of a card. */
export type CardArt =
  /** The inside of an `<svg viewBox="0 0 250 350">`. It is drawn as an image, so it can run no script. */
  | { readonly svg: string }
  /** A URL. If it can't be loaded, the card shows its name. */
  | { readonly picture: string }
  /** A Svelte component or a `Mountable`, which is given the `card`. */
  | { readonly component: unknown };

// A type, since an interface would keep a set with fields of its own from being given as any `CardSet`.
/** The fields that Parlour itself understands. A card may have any others. */
export type CardFields = {
  /** How many copies there are. Default 1. */
  readonly count?: number;
  /** Default: its id, in words. */
  readonly name?: string;
  /** What it does. `[coin]` or `{coin}` stands for an icon. */
  readonly text?: string;
  readonly type?: string;
  readonly cost?: number;
  /** A few characters for the corner, in place of the cost. */
  readonly index?: string | number;
  /** The name of an icon, drawn large. */
  readonly icon?: string;
  /** A URL, drawn in place of the icon. */
  readonly picture?: string;
  /** Any CSS colour. Default: that of its type. */
  readonly colour?: string;
};

/** How a set's cards are drawn. */
export interface SetLook {
  /** Left out, a face is drawn from the card's fields. */
  readonly face?: (face: Card) => CardArt;
  readonly back?: CardArt;
  /** Of a drawn face: a band of colour, a frame of it, or lines alone, which saves ink. Default `band`. */
  readonly style?: 'band' | 'frame' | 'plain';
  /** A colour for each type. */
  readonly colours?: Readonly<Record<string, string>>;
  /** Further icons, each the path of a filled shape in a square of 24. */
  readonly icons?: Readonly<Record<string, string>>;
  /** The number fields that are shown along the foot of a card, each with its icon: `{ power: 'sword' }`. With `''`, its name is written. */
  readonly stats?: Readonly<Record<string, string>>;
}

/** Cards of one's own, for any table, flow game or the composer. */
export interface CardSet<Fields = Readonly<Record<string, unknown>>> extends SetLook {
  /** Each card once, in the order in which a hand is sorted. Copies of one face are `skip`, `skip#2` and so on. */
  readonly cards: readonly Card[];
  /** What a face is called, in logs and by a screen reader. */
  readonly name: (face: Card) => string;
  /** Each face's fields. */
  readonly fields?: Readonly<Record<Card, Fields & CardFields>>;
}

/** A set whose cards have fields. */
export interface DataSet<Fields> extends CardSet<Fields> {
  readonly fields: Readonly<Record<Card, Fields & CardFields>>;
  /** Each different card once. */
  readonly faces: readonly Card[];
  /** The fields of a card, or of any copy of it. */
  readonly of: (card: Card) => Fields & CardFields;
}

export interface CardSetSpec extends SetLook {
  /** The id of each face, in order. Give a face twice for two copies of it. */
  readonly cards: readonly string[];
  /** Default: the id, with spaces for its colons, dashes and underscores. */
  readonly name?: (face: Card) => string;
}

/** One type with every field of some shapes. Those that only some have are optional. */
type Merged<Shapes> = { readonly [Key in keyof Shapes & string]: Shapes[Key] } & {
  readonly [Key in Shapes extends unknown ? keyof Shapes : never]?: FieldOf<Shapes, Key>;
};
type FieldOf<Shape, Key> = Shape extends unknown ? (Key extends keyof Shape ? Shape[Key] : never) : never;

const MOST_REMEMBERED = 10_000;
const MOST_CARDS = 100_000;
const spaced = (face: Card): string => face.replace(/[:_-]/g, ' ');

function numbered(counts: ReadonlyMap<Card, number>): Card[] {
  let total = 0;
  return [...counts].flatMap(([face, count]) => {
    if (!/^[^\s#,]+$/.test(face))
      throw new CardError(`'${face}' can't be a card: it is empty or holds a space, '#' or ','`);
    if (!Number.isInteger(count) || count < 0)
      throw new CardError(`The count of '${face}' must be a whole number, not ${JSON.stringify(count)}`);
    if ((total += count) > MOST_CARDS) throw new CardError(`A set holds at most ${MOST_CARDS} cards`);
    return Array.from({ length: count }, (_, copy) => (copy === 0 ? face : `${face}#${copy + 1}`));
  });
}

function dataSet<Fields>(
  fields: Readonly<Record<Card, Fields & CardFields>>,
  look: SetLook,
): DataSet<Fields> {
  const faces = Object.keys(fields);
  // Copies are remembered as they are met, since rules ask about the same few thousands of times a second.
  const known = new Map(Object.entries(fields));
  function of(card: Card): Fields & CardFields {
    let own = known.get(card);
    if (own) return own;
    own = known.get(faceOf(String(card)));
    if (!own) throw new CardError(`The set has no card '${card}'`);
    if (known.size < faces.length + MOST_REMEMBERED) known.set(card, own);
    return own;
  }
  const plain = faces.find((face) => typeof fields[face] !== 'object' || fields[face] === null);
  if (plain) throw new CardError(`The card '${plain}' must be an object of fields, such as { count: 2 }`);
  const name = (face: Card): string =>
    fields[face]?.name ?? spaced(face).replace(/(^| )./g, (start) => start.toUpperCase());
  const cards = numbered(new Map(faces.map((face) => [face, fields[face]!.count ?? 1])));
  return { ...look, cards, name, fields, faces, of };
}

/** A set from a list of faces, with the copies of each numbered. */
export function cardSet(spec: CardSetSpec): CardSet;
/** A set from each card's fields, by its id. */
export function cardSet<Cards extends Readonly<Record<Card, CardFields & object>>>(
  cards: Cards,
  look?: SetLook,
): DataSet<Merged<Cards[keyof Cards]>>;
/** The same, with the type of the fields given. */
export function cardSet<Fields>(
  cards: Readonly<Record<Card, Fields & CardFields>>,
  look?: SetLook,
): DataSet<Fields>;
export function cardSet(
  spec: CardSetSpec | Readonly<Record<Card, CardFields>>,
  look: SetLook = {},
): CardSet<unknown> {
  if (!Array.isArray(spec.cards)) return dataSet(spec as Readonly<Record<Card, CardFields>>, look);
  const { cards, name = spaced, ...art } = spec as CardSetSpec;
  const counts = new Map<Card, number>();
  for (const face of cards) counts.set(face, (counts.get(face) ?? 0) + 1);
  return { ...art, name, cards: numbered(counts) };
}

/** Phrases that call cards by a set's names. */
export function phrasesOfSet({ name }: Pick<CardSet, 'name'>): Phrases {
  return { 'name.card': ({ value }, say: Say) => say(name(faceOf(value as Card))) };
}
