import { CardError, makeCard, SUIT_ORDER, type Card } from './card.js';

const SYMBOLS = '♣♦♥♠♧♢♡♤';
// Gaps include the invisible marks that come with pasted text and with emoji suits.
const GAP = /(?:[\s,;[\]\u200B]|\uFE0E|\uFE0F)*/y;
const STANDARD = /(10|[2-9tjqka])([cdhs♣♦♥♠♧♢♡♤])(?:\uFE0E|\uFE0F)?(?:#([1-9]\d{0,5}))?/iy;
const JOKER = /(?:x([rb])|joker|jk)(?:#([1-9]\d{0,5}))?/iy;
const CUSTOM = /([^\s,;:#[\]]{1,64}):([^\s,;:#[\]]+)(?:#([1-9]\d{0,5}))?/y;
const MAX_TEXT_LENGTH = 1_000_000;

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

function readCard(
  text: string,
  index: number,
  mayBeCustom: boolean,
): [card: Card, length: number] | undefined {
  let found = mayBeCustom && matchAt(CUSTOM, text, index);
  if (found) return [makeCard(found[1]!, found[2]!, Number(found[3] ?? 1)), found[0].length];
  if ((found = matchAt(STANDARD, text, index))) {
    const rank = found[1] === '10' ? 'T' : found[1]!.toUpperCase();
    const suit = SUIT_ORDER[SYMBOLS.indexOf(found[2]!) % 4] ?? found[2]!.toLowerCase();
    return [found[3] ? makeCard(rank, suit, Number(found[3])) : rank + suit, found[0].length];
  }
  if ((found = matchAt(JOKER, text, index))) {
    return [makeCard('X', found[1]?.toLowerCase() ?? 'r', Number(found[2] ?? 1)), found[0].length];
  }
  const glyph = fromGlyph(text.codePointAt(index)!);
  return glyph ? [glyph, 2] : undefined;
}

/**
 * Reads cards as people write them: `As Td`, `AsTd`, `10s`, `A♠`, `as, td`, `🂡`, `joker`.
 * A card may be repeated; whether that is allowed is the game's business.
 */
export function parseCards(text: string): Card[] {
  if (typeof text !== 'string') throw new CardError(`Cards are read from text, not from ${typeof text}`);
  if (text.length > MAX_TEXT_LENGTH) throw new CardError(`The text is over ${MAX_TEXT_LENGTH} characters`);
  const cards: Card[] = [];
  const mayBeCustom = text.includes(':');
  for (let index = 0; ;) {
    index += matchAt(GAP, text, index)![0].length;
    if (index === text.length) return cards;
    const read = readCard(text, index, mayBeCustom);
    if (!read) {
      const word = /^[^\s,;\]]+/u.exec(text.slice(index, index + 12))![0];
      throw new CardError(
        `Unknown card '${word}' at character ${index + 1}: write a rank (2-10, T, J, Q, K, A), then a suit (c, d, h, s)`,
      );
    }
    cards.push(read[0]);
    index += read[1];
  }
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
