import type { Card } from '@cards/deck';
import { UNKNOWN, type Action } from '../dealer/state.js';
import { PokerError, readCards } from '../hands/cards.js';

const FORMS = 'the actions are d dh pN CARDS, d db CARDS, and pN with pb, cbr CHIPS, cc, f, sd or sm';

/** A card with only its rank or its suit known, such as `A?`, counts as unknown. */
const UNKNOWN_CARD = /(\?[?cdhs]|(?:10|[2-9tjqka])\?)/i;

function readRun(words: readonly string[], from: number): Card[] {
  const text = words.slice(from).join('');
  if (text.length > 200) throw new PokerError('Too many cards');
  const cards: Card[] = [];
  text.split(UNKNOWN_CARD).forEach((run, index) => {
    if (index % 2) cards.push(UNKNOWN);
    else if (run !== '') cards.push(...readCards(run));
  });
  return cards;
}

function readPlayer(word = ''): number {
  if (!/^p[1-9]\d?$/i.test(word)) throw new PokerError(`'${word}' is not a player: write p1, p2 and so on`);
  return Number(word.slice(1)) - 1;
}

const BARE_VERBS = /* @__PURE__ */ new Map([
  ['cc', 'call'],
  ['f', 'fold'],
  ['pb', 'bring-in'],
  ['sm', 'muck'],
] as const);

/** Reads an action of a hand history, such as `p1 cbr 600`. Undefined for one that is blank or only a comment. */
export function parseAction(text: string): Action | undefined {
  const hash = text.indexOf('#');
  const bare = (hash < 0 ? text : text.slice(0, hash)).trim();
  if (bare === '') return undefined;
  const words = bare.split(/\s+/);
  const verb = words[1]?.toLowerCase();
  if (words[0] === 'd' || words[0] === 'D') {
    if (verb === 'dh') return { kind: 'deal', player: readPlayer(words[2]), cards: readRun(words, 3) };
    if (verb === 'db') return { kind: 'board', cards: readRun(words, 2) };
  } else {
    const player = readPlayer(words[0]);
    const kind = BARE_VERBS.get(verb as 'f');
    if (kind && words.length === 2) return { kind, player };
    if (verb === 'sd') return { kind: 'discard', player, cards: readRun(words, 2) };
    if (verb === 'sm')
      return words[2] === '-' ? { kind: 'show', player } : { kind: 'show', player, cards: readRun(words, 2) };
    if (verb === 'cbr' && words.length === 3) {
      if (!/^\d+(_\d+)*(\.\d+)?$/.test(words[2]!))
        throw new PokerError(`'${words[2]}' is not an amount: write it as 1200 or 12.50`);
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
