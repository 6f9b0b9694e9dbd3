import type { Card } from '@cards/deck';
import { UNKNOWN, type Action } from '../dealer/state.js';
import { DECK, numberAt, PokerError, readCards } from '../hands/cards.js';

const FORMS = 'the actions are d dh pN CARDS, d db CARDS, and pN with pb, cbr CHIPS, cc, f, sd or sm';

/** Several times faster than splitting on a pattern, and a file has millions of actions. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (let start = 0, end = 0; end <= text.length; end++) {
    if (end < text.length && text.charCodeAt(end) > 32 && text.charCodeAt(end) !== 0xa0) continue;
    if (end > start) words.push(text.slice(start, end));
    start = end + 1;
  }
  return words;
}

/** The cards from a place to the end, if they are all known and plainly spelt. */
function plainRun(text: string, start: number): Card[] | undefined {
  const cards: Card[] = [];
  for (let index = start; index < text.length; index += 2) {
    const number = numberAt(text, index);
    if (number < 0) return undefined;
    cards.push(DECK[number]!);
  }
  return cards;
}

/** A card with only its rank or its suit known, such as `A?`, counts as unknown. */
const UNKNOWN_CARD = /(\?[?cdhs]|(?:10|[2-9tjqka])\?)/i;

function readRun(words: readonly string[], from: number): Card[] {
  const text = words.length === from + 1 ? words[from]! : words.slice(from).join('');
  if (text.length > 200) throw new PokerError('Too many cards');
  return (
    plainRun(text, 0) ??
    text.split(UNKNOWN_CARD).flatMap((run, index) => (index % 2 ? [UNKNOWN] : readCards(run)))
  );
}

function readPlayer(word = ''): number {
  const digit = word.charCodeAt(1) - 49;
  if (word.length === 2 && word[0] === 'p' && digit >= 0 && digit < 9) return digit;
  if (!/^p[1-9]\d?$/i.test(word)) throw new PokerError(`'${word}' is not a player: write p1, p2 and so on`);
  return Number(word.slice(1)) - 1;
}

/** Reads an action of a hand history, such as `p1 cbr 600`. Undefined for one that is blank or only a comment. */
export function parseAction(text: string): Action | undefined {
  // Deals are many and seldom alike, so a plainly spelt one is not split into words.
  if (text.startsWith('d dh p') && text.charCodeAt(7) === 32 && text.length <= 22) {
    const player = text.charCodeAt(6) - 49;
    const cards = plainRun(text, 8);
    if (cards && player >= 0 && player < 9) return { kind: 'deal', player, cards };
  }
  const hash = text.indexOf('#');
  const bare = (hash < 0 ? text : text.slice(0, hash)).trim();
  if (bare === '') return undefined;
  const words = wordsOf(bare);
  const verb = words[1]?.toLowerCase();
  if (words[0] === 'd' || words[0] === 'D') {
    if (verb === 'dh') return { kind: 'deal', player: readPlayer(words[2]), cards: readRun(words, 3) };
    if (verb === 'db') return { kind: 'board', cards: readRun(words, 2) };
  } else {
    const player = readPlayer(words[0]);
    const kind =
      verb === 'cc'
        ? 'call'
        : verb === 'f'
          ? 'fold'
          : verb === 'pb'
            ? 'bring-in'
            : verb === 'sm'
              ? 'muck'
              : undefined;
    if (kind && words.length === 2) return { kind, player };
    if (verb === 'sd') return { kind: 'discard', player, cards: readRun(words, 2) };
    if (verb === 'sm')
      return words[2] === '-' ? { kind: 'show', player } : { kind: 'show', player, cards: readRun(words, 2) };
    if (verb === 'cbr' && words.length === 3) {
      if (!/^\d+(_\d+)*(\.\d+)?$/.test(words[2]!))
        throw new PokerError(`'${words[2]}' is not a number of chips: write digits alone`);
      return { kind: 'raise', player, to: Number(words[2]!.replaceAll('_', '')) };
    }
  }
  throw new PokerError(`Unknown action: ${FORMS}`);
}

/** Writes an action as a hand history does. */
export function formatAction(action: Action): string {
  if (action.kind === 'board') return `d db ${action.cards.join('')}`;
  const player = `p${action.player + 1}`;
  switch (action.kind) {
    case 'deal':
      return `d dh ${player} ${action.cards.join('')}`;
    case 'raise':
      return `${player} cbr ${action.to}`;
    case 'discard':
      return `${player} sd ${action.cards.join('')}`.trimEnd();
    case 'show':
      return `${player} sm ${action.cards?.join('') ?? '-'}`;
    default:
      return `${player} ${{ fold: 'f', check: 'cc', call: 'cc', 'bring-in': 'pb', muck: 'sm' }[action.kind]}`;
  }
}
