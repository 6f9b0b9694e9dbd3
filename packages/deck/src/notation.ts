import { CardError, makeCard, SUIT_ORDER, type Card } from './card.js';

const SYMBOLS = '♣♦♥♠♧♢♡♤';
// Gaps include the invisible marks that come with pasted text and with emoji suits.
const GAP = /(?:[\s,;[\]\u200B]|\uFE0E|\uFE0F)+/y;
const COPY = /(?:\uFE0E|\uFE0F)?#([1-9]\d{0,5})/y;
const JOKER = /(?:x([rb])|joker|jk)(?:#([1-9]\d{0,5}))?/iy;
const CUSTOM = /([^\s,;:#[\]]{1,64}):([^\s,;:#[\]]+)(?:#([1-9]\d{0,5}))?/y;
const MAX_TEXT_LENGTH = 1_000_000;

const RANK_LETTERS = '23456789TJQKA';
const FACES = /* @__PURE__ */ Array.from(
  { length: 52 },
  (_, card) => RANK_LETTERS[card >> 2]! + 'cdhs'[card & 3]!,
);

/** By character code, the place of each sign in its list. Poker reads millions of cards, and patterns are slower. */
function signTable(size: number, ...lists: string[]): (number | undefined)[] {
  const table: number[] = [];
  for (const list of lists) [...list].forEach((sign, place) => (table[sign.charCodeAt(0)] = place % size));
  return table;
}
// The Deck of Cards API writes a ten as 0.
const RANK_OF_SIGN = /* @__PURE__ */ signTable(13, RANK_LETTERS, '234567890jqka', '23456789t');
const SUIT_OF_SIGN = /* @__PURE__ */ signTable(4, 'cdhsCDHS', SYMBOLS);

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** The Playing Cards block has a row of 16 for each suit, with a knight between the jack and the queen. */
function fromGlyph(codePoint: number): Card | undefined {
  if (codePoint === 0x1f0cf) return 'Xb';
  if (codePoint === 0x1f0bf || codePoint === 0x1f0df) return 'Xr';
  const suit = 'shdc'[(codePoint >> 4) - 0x1f0a];
  const rank = ' A23456789TJ QK '[codePoint & 15]!;
  return suit && rank !== ' ' ? rank + suit : undefined;
}

// Each of these adds the card that stands at `index`, and returns its length, or 0 if there is none.

function readStandard(text: string, index: number, cards: Card[]): number {
  const start = text[index] === '1' && text[index + 1] === '0' ? index + 1 : index;
  if (start + 2 > text.length) return 0;
  const rank = RANK_OF_SIGN[text.charCodeAt(start)];
  const suit = rank === undefined ? undefined : SUIT_OF_SIGN[text.charCodeAt(start + 1)];
  if (suit === undefined) return 0;
  const face = FACES[4 * rank! + suit]!;
  const copy = (text[start + 2] === '#' || text[start + 3] === '#') && matchAt(COPY, text, start + 2);
  cards.push(copy ? makeCard(face[0]!, face[1]!, Number(copy[1])) : face);
  return start + 2 - index + (copy ? copy[0].length : 0);
}

function readCustom(text: string, index: number, cards: Card[]): number {
  const found = matchAt(CUSTOM, text, index);
  if (found) cards.push(makeCard(found[1]!, found[2]!, Number(found[3] ?? 1)));
  return found?.[0].length ?? 0;
}

function readJoker(text: string, index: number, cards: Card[]): number {
  const found = matchAt(JOKER, text, index);
  if (found) cards.push(makeCard('X', found[1]?.toLowerCase() ?? 'r', Number(found[2] ?? 1)));
  return found?.[0].length ?? 0;
}

function readGlyph(text: string, index: number, cards: Card[]): number {
  const glyph = fromGlyph(text.codePointAt(index)!);
  if (glyph) cards.push(glyph);
  return glyph ? 2 : 0;
}

const skipGap = (text: string, index: number): number =>
  text[index] === ' ' ? 1 : (matchAt(GAP, text, index)?.[0].length ?? 0);

/**
 * Reads cards as people write them: `As Td`, `AsTd`, `10s`, `0S`, `A♠`, `as, td`, `🂡`, `joker`.
 * A card may be repeated; whether that is allowed is the game's business.
 */
export function parseCards(text: string): Card[] {
  if (typeof text !== 'string') throw new CardError(`Cards are read from text, not from ${typeof text}`);
  if (text.length > MAX_TEXT_LENGTH) throw new CardError(`The text is over ${MAX_TEXT_LENGTH} characters`);
  const cards: Card[] = [];
  const mayBeCustom = text.includes(':');
  for (let index = 0; index < text.length;) {
    const length =
      (mayBeCustom && (skipGap(text, index) || readCustom(text, index, cards))) ||
      readStandard(text, index, cards) ||
      skipGap(text, index) ||
      readJoker(text, index, cards) ||
      readGlyph(text, index, cards);
    if (length === 0) {
      const word = /^[^\s,;\]]+/u.exec(text.slice(index, index + 12))![0];
      throw new CardError(
        `Unknown card '${word}' at character ${index + 1}: write a rank (2-10, T, J, Q, K, A), then a suit (c, d, h, s)`,
      );
    }
    index += length;
  }
  return cards;
}

/** Reads exactly one card. */
export function parseCard(text: string): Card {
  const cards = parseCards(text);
  if (cards.length !== 1) throw new CardError(`Expected one card, but '${text}' has ${cards.length}`);
  return cards[0]!;
}

/** `As Td`, or with `symbols`, `A♠ 10♦`. `parseCards` reads both back. */
export function formatCards(cards: readonly Card[], { symbols = false } = {}): string {
  const withSymbol = (card: Card): string =>
    card.replace(/^([2-9TJQKA])([cdhs])(?=#|$)/, (_, rank: string, suit: string) => {
      return (rank === 'T' ? '10' : rank) + SYMBOLS[SUIT_ORDER.indexOf(suit)];
    });
  return (symbols ? cards.map(withSymbol) : cards).join(' ');
}
