// One term of a range, without its weight: hands, classes, patterns and percentages, joined by `:` and `!`.
import { DECK, eachSubset, naturalNumbers, PokerError } from '../hands/cards.js';
import { expandClass, matchClass } from './classes.js';
import { matcher, readPatterns } from './patterns.js';
import { percentileOf } from './percentiles.js';
import { splitOutside } from './terms.js';

/** A set of hands, each with its highest card first. One that has no `list` is found by trying every hand. */
export interface Hands {
  readonly has: (cards: readonly number[]) => boolean;
  readonly list?: readonly number[][];
}

/** What a range is being read for. */
export interface Context {
  readonly size: number;
  readonly game: string | undefined;
  /** How many more hands may be tried against patterns. */
  budget: number;
}

export const RANDOM = /^\s*(random|any|xx|\*)\s*$/i;
const PERCENT = /^(?:(\d+\.?\d*|\.\d+)%?-)?(\d+\.?\d*|\.\d+)%$/;
const MACROS: Record<string, string> = {
  s: ':xx',
  o: ':xy',
  ds: ':xxyy',
  ss: ':xxyz',
  np: '!RR',
  op: ':RRON',
  tp: ':RROO',
  nt: '!RRR',
};
const FORMS = 'write hands such as AsKs, QQ+, 88-55, AKs, ATo+, A5s-A2s, AK:0.5, 15%, AxKx, AA** or random';
const MOST_LISTED = 300_000;

export const idOf = (cards: readonly number[]): number => cards.reduce((id, card) => 53 * id + card + 1, 0);

function listed(list: readonly number[][]): Hands {
  let ids: Set<number> | undefined;
  return { list, has: (cards) => (ids ??= new Set(list.map(idOf))).has(idOf(cards)) };
}

/** The cards of a text that names nothing but cards. */
export function cardsIn(text: string): number[] | undefined {
  try {
    return text.includes(',') ? undefined : naturalNumbers(text).sort((a, b) => b - a);
  } catch (error) {
    if ((error as Error).message.startsWith('Unknown')) return undefined;
    throw error;
  }
}

function wrongSize(text: string, size: number): PokerError {
  const amount = size > 2 ? `too many cards (${size})` : 'too few cards';
  return new PokerError(`'${text}' has ${amount}: a hand has 2, or 4 to 6 in Omaha`);
}

function readPercent(text: string, [, from = '0', to]: RegExpExecArray, { size, game }: Context): Hands {
  const [low, high] = [Number(from), Number(to)];
  if (low >= high || high > 100)
    throw new PokerError(`'${text}' is no share of the hands: write one such as 15% or 5%-15%`);
  if (size > 4 || game === 'short-deck' || game === 'omaha-high-low')
    throw new PokerError(
      `'${text}' needs an order of hands, and there is one only for hold'em and four-card Omaha high`,
    );
  return { has: (cards) => ((place) => place > low && place <= high)(percentileOf(cards)) };
}

/** `isCondition` is for what follows `:` or `!`, which may speak of fewer cards than a hand has. */
function readAtom(text: string, context: Context, isCondition: boolean): Hands {
  const { size } = context;
  if (text.startsWith('(') && text.endsWith(')')) {
    const parts = splitOutside(text.slice(1, -1), ',').map((part) =>
      readExpression(part.trim(), context, isCondition),
    );
    return { has: (cards) => parts.some(({ has }) => has(cards)) };
  }
  if (RANDOM.test(text) && !(text === 'xx' && (isCondition || size > 2))) return { has: () => true };
  const percent = PERCENT.exec(text);
  if (percent) return readPercent(text, percent, context);
  const found = matchClass(text);
  if (found && size === 2) return listed(expandClass(text, found));
  if (found?.[3] || /^[2-9TJQKA]{2}[cdhwxyz]$/i.test(text)) {
    const [a, b] = text.toUpperCase();
    throw new PokerError(
      `'${text}' means different things to different tools: write ${a}x${b}x for suited, ${a}x${b}y for offsuit, or a suit after each rank`,
    );
  }
  const cards = cardsIn(text);
  if (cards && (cards.length === size || !isCondition)) {
    if (![2, 4, 5, 6].includes(cards.length)) throw wrongSize(text, cards.length);
    return listed([cards]);
  }
  // Players write Axs for any suited ace.
  const spelt =
    size === 2
      ? text
          .replace(/^([2-9TJQKA])[xX]([so])$/, (_, rank, kind) => `${rank}x*${kind === 's' ? 'x' : 'y'}`)
          .replace(/^([2-9TJQKA])[xX]$/, '$1*')
      : text;
  const patterns = readPatterns(spelt.replaceAll('10', 'T'));
  if (!patterns) throw new PokerError(`Unknown card or range '${text.slice(0, 40)}': ${FORMS}`);
  const { length } = patterns[0]!;
  if (length > size || (length === 1 && size === 2 && !isCondition)) throw wrongSize(text, length);
  spend(context, patterns.length);
  const tests = patterns.map(matcher);
  return { has: (hand) => tests.some((test) => test(hand)) };
}

function spend(context: Context, scans: number): void {
  if (context.size > 5) throw new PokerError('Six-card hands must be written out, or be random');
  context.budget -= scans * (context.size === 2 ? 1326 : context.size === 4 ? 270_725 : 2_598_960);
  if (context.budget < 0)
    throw new PokerError('The range has too many patterns: join some of them, as in AA-TT or [A-T]');
}

/** The parts of a term, each with the sign before it. */
export function operandsOf(term: string): { sign: string; text: string }[] {
  const spelt = term.replace(/\$([a-z]+)/g, (whole, name: string) =>
    Object.hasOwn(MACROS, name) ? MACROS[name]! : whole,
  );
  let at = -1;
  return splitOutside(spelt, ':!').map((text) => ({
    sign: spelt[(at += text.length + 1) - text.length - 1] ?? '',
    text,
  }));
}

export function readExpression(term: string, context: Context, isCondition = false): Hands {
  const operands = operandsOf(term);
  let hands: Hands = { has: () => true };
  operands.forEach(({ sign, text }, place) => {
    // A macro may start a term or follow a colon, and so leave nothing before its own sign.
    if (text === '' && sign !== '!' && place + 1 < operands.length) return;
    const [left, right] = [hands, readAtom(text, context, isCondition || place > 0)];
    const keeps = (cards: readonly number[]): boolean => right.has(cards) === (sign !== '!');
    hands =
      place === 0
        ? right
        : { has: (cards) => left.has(cards) && keeps(cards), list: left.list?.filter(keeps) };
  });
  return hands;
}

export function listHands({ has, list }: Hands, context: Context): readonly number[][] {
  if (list) return list;
  spend(context, 1);
  const found: number[][] = [];
  const keep = (cards: readonly number[]): void => {
    if (has(cards) && found.push(cards.slice()) > MOST_LISTED)
      throw new PokerError(`The range has over ${MOST_LISTED} hands: narrow it, or use random`);
  };
  for (let highest = 0; highest < DECK.length; highest++) {
    const hand = [highest];
    eachSubset([...Array(highest).keys()], context.size - 1, (rest) => {
      for (let place = 0; place < rest.length; place++) hand[place + 1] = rest[rest.length - 1 - place]!;
      keep(hand);
    });
  }
  return found;
}
