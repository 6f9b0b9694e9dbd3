// Cuts a range into terms, and takes the weight off each.
import { PokerError, readCards } from '../hands/cards.js';

export interface Term {
  readonly hands: string;
  readonly weight: number;
}

const WEIGHT = /^(\d+\.?\d*|\.\d+)(e-?\d+)?%?$/;
/** Two or more ranks from the highest down, which after a comma are a hand and not a fraction. */
const DESCENDING = /^(?=..)9*8*7*6*5*4*3*2*$/;
/** What only ProPokerTools writes. There a colon joins two conditions. */
const PATTERN_SIGNS = /[*%![($wxyzRONP]/;

function readWeight(term: string, text: string, isPercent = text.endsWith('%')): number {
  const weight = WEIGHT.test(text) ? parseFloat(text) / (isPercent ? 100 : 1) : NaN;
  if (weight === 0 || (weight >= 1e-9 && weight <= 1e9)) return weight;
  throw new PokerError(`The weight in '${term}' must be a number such as 0.5 or 50%`);
}

function refuseDecimalComma(text: string): void {
  for (const [whole, before, after] of text.matchAll(/[:@[] ?(\d+),(\d+)(?=%?\]?(?:[\s,;]|$)|%?\])/g)) {
    const isList = whole.startsWith('[') && !text.includes('[/');
    if (isList || (before !== '0' && DESCENDING.test(after!))) continue;
    throw new PokerError(
      `A comma parts hands, so '${before},${after}' is no weight: write ${before}.${after}, or put a space after the comma`,
    );
  }
}

/** Splits at some marks, except inside brackets. */
export function splitOutside(text: string, marks: string): string[] {
  const pieces: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    if ('(['.includes(text[at]!)) depth++;
    else if (')]'.includes(text[at]!)) depth--;
    else if (depth === 0 && marks.includes(text[at]!)) {
      pieces.push(text.slice(start, at));
      start = at + 1;
    }
    if (depth < 0 || depth > 8) break;
  }
  if (depth !== 0) throw new PokerError(`The brackets in '${text.slice(0, 40)}' don't match`);
  return [...pieces, text.slice(start)];
}

function isOneCard(word: string): boolean {
  try {
    return word.length < 5 && readCards(word).length === 1;
  } catch {
    return false;
  }
}

/** Commas part the terms. So do spaces, except between the cards of one hand. */
function wordsOf(text: string): string[] {
  return splitOutside(text, ',;\n').flatMap((piece) => {
    const words = splitOutside(
      piece
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/ ?([-:@,]) ?| (?=%)/g, '$1')
        .replace(/ ! |! /g, '!'),
      ' ',
    );
    const isOneHand = words.length > 1 && words.every((word) => isOneCard(word.split(/[:@]/)[0]!));
    return (isOneHand ? [words.join(' ')] : words).filter((word) => word !== '');
  });
}

function weighed(word: string, outer: number): Term {
  const [, hands, mark, amount] = /^(.*)([:@])([^:@)]*)$/.exec(word) ?? [];
  if (mark === '@') return { hands: hands!, weight: outer * readWeight(word, amount!, true) };
  const isCondition =
    /^(?:[2-9TJQKA*RONPcdhswxyz$([!]|[\d.]+%-)/.test(amount ?? '') &&
    !WEIGHT.test(amount!) &&
    !/^\d+\.\d*[^\d%]/.test(amount!);
  if (!mark || isCondition) return { hands: word, weight: outer };
  const weight = readWeight(word, amount!);
  if (
    PATTERN_SIGNS.test(hands!.replace(/^(random|any|xx|\*)$|(?<=^..|-..)O/gi, '')) &&
    (weight > 1 || amount!.endsWith('%'))
  )
    throw new PokerError(
      `'${word}' could be a weight or a condition: write ${hands}@${parseFloat(amount!)} or ${hands}:(${amount})`,
    );
  return { hands: hands!, weight: outer * weight };
}

/** The terms of a range. `[25]AK,AQ[/25]` gives a weight in percent to all that it holds. */
export function termsOf(range: string): Term[] {
  let text = range.replaceAll('–', '-');
  refuseDecimalComma(text);
  const terms: Term[] = [];
  const add = (part: string, weight: number): void => {
    const unclosed = /\[(\d*\.\d+%?|\d+%|\d*[01]\d*|2[3-9])\]/.exec(part);
    if (unclosed && !part.includes('[10]'))
      throw new PokerError(`The weight ${unclosed[0]} needs its end, [/${unclosed[1]}]`);
    for (const word of wordsOf(part)) terms.push(weighed(word, weight));
  };
  for (
    let closing;
    (closing = /\[\/([^\]]{0,20})\]/.exec(text));
    text = text.slice(closing.index + closing[0].length)
  ) {
    const opening = text.lastIndexOf(`[${closing[1]}]`, closing.index);
    if (opening < 0)
      throw new PokerError(`${closing[0]} ends a weight that did not start with [${closing[1]}]`);
    add(text.slice(0, opening), 1);
    add(
      text.slice(opening + closing[0].length - 1, closing.index),
      readWeight(closing[0], closing[1]!, true),
    );
  }
  add(text, 1);
  return terms;
}
