// A hand as events, and the English for them. The table and the replayer both speak through these.
import { formatCards, rankName, type Card } from '@cards/deck';
import type { GameEvent, Phrases, Seat, Words } from '@parlour/core';
import { localeOf } from '@parlour/core/internal';
import { UNKNOWN, type Action } from '../dealer/state.js';
import type { Variant } from '../dealer/variants.js';
import type { HandView } from '../dealer/view.js';
import { evaluate, evaluateOmaha, type HandValue } from '../hands/evaluate.js';
import type { Ranking } from '../hands/rankings.js';

/** Chips that a seat won from one pot, and with what. */
export interface PotWon extends GameEvent {
  readonly kind: 'pot-won';
  readonly seat: Seat;
  readonly chips: number;
  /** 0 for the main pot, and how many pots there are. */
  readonly pot: number;
  readonly pots: number;
  /** Which board, where there are several. */
  readonly run?: number;
  readonly isLow?: boolean;
  /** Absent when nobody else went to the showdown for this pot. */
  readonly hand?: string;
  /** The cards that play. */
  readonly cards?: readonly Card[];
  /** The card that beat a hand of the same name. */
  readonly kicker?: Card;
}

/** Such as `1,200` or `0.50`, and `?` for a stack that is not known. */
export function formatChips(chips: number): string {
  return chipsIn('en', chips);
}

function chipsIn(locale: string, chips: number): string {
  if (chips === Infinity) return '?';
  return chips.toLocaleString(locale, {
    minimumFractionDigits: Number.isInteger(chips) ? 0 : 2,
    maximumFractionDigits: 8,
  });
}

/** The best hand of a player whose cards can all be seen. */
export function handValue(
  view: HandView,
  player: number,
  variant: Variant,
  ranking: Ranking = variant.rankings[0]!,
  run?: number,
): HandValue | undefined {
  const { cards } = view.players[player]!;
  const board = view.boards?.[run ?? -1] ?? view.board;
  const all = [...cards, ...board];
  if (cards.length === 0 || all.includes(null)) return undefined;
  if (!variant.omaha) return evaluate(all as Card[], { ranking });
  return board.length < 3 ? undefined : evaluateOmaha(cards as Card[], board as Card[], { ranking });
}

function kickerOf(winner: HandValue, rivals: readonly (HandValue | undefined)[]): Card | undefined {
  const [best] = rivals
    .filter((rival) => rival && rival.strength < winner.strength)
    .sort((a, b) => b!.strength - a!.strength);
  if (best?.description !== winner.description) return undefined;
  return winner.cards.find((card, place) => card[0] !== best.cards[place]![0]);
}

/** An event for each award of a finished hand, from what the view shows. `seats` has each player's seat. */
export function awardEvents(view: HandView, variant: Variant, seats?: readonly Seat[]): PotWon[] {
  return view.awards.map(({ pot, player, chips, ranking, run }) => {
    const rivals = view.pots[pot]!.players.filter((other) => other !== player);
    const value =
      rivals.length > 0 && view.players[player]!.shown
        ? handValue(view, player, variant, ranking, run)
        : undefined;
    const kicker =
      value &&
      kickerOf(
        value,
        rivals.map((rival) => handValue(view, rival, variant, ranking, run)),
      );
    return {
      kind: 'pot-won',
      seat: seats?.[player] ?? player,
      chips,
      pot,
      pots: view.pots.length,
      ...(run !== undefined && { run }),
      ...(ranking !== undefined && ranking === variant.rankings[1] && { isLow: true }),
      ...(value && { hand: value.description, cards: value.cards }),
      ...(kicker && { kicker }),
    };
  });
}

function raiseKind(log: readonly Action[], { opening }: Variant): string {
  const start = log.findLastIndex(({ kind }) => kind === 'board' || kind === 'deal' || kind === 'discard');
  if (log.slice(start + 1, -1).some(({ kind }) => kind === 'raise')) return 'raised';
  if (log.slice(0, start + 1).some(({ kind }) => kind !== 'deal')) return 'bet';
  return opening === 'blinds' ? 'raised' : 'completed';
}

const PLAIN_KINDS = {
  fold: 'folded',
  check: 'checked',
  call: 'called',
  'bring-in': 'brought-in',
  muck: 'mucked',
};

/** The last action of `log` as an event. `before` is the hand just before it, which tells the size of a call. */
export function actionEvent(
  log: readonly Action[],
  variant: Variant,
  before?: HandView,
  seats?: readonly Seat[],
): GameEvent {
  const action = log.at(-1)!;
  if (action.kind === 'board') return { kind: 'board-dealt', cards: action.cards };
  const seat = seats?.[action.player] ?? action.player;
  const { stack = Infinity, bet = 0 } = before?.players[action.player] ?? {};
  switch (action.kind) {
    case 'deal':
      if (action.cards.every((card) => card === UNKNOWN))
        return { kind: 'unknown-dealt', seat, count: action.cards.length };
      return { kind: 'cards-dealt', seat, cards: action.cards };
    case 'show':
      return { kind: 'showed', seat, cards: action.cards ?? [] };
    case 'discard':
      return { kind: action.cards.length > 0 ? 'drew' : 'stood-pat', seat, count: action.cards.length };
    case 'raise':
      return {
        kind: raiseKind(log, variant),
        seat,
        chips: action.to,
        isAllIn: action.to > stack + bet - 1e-9,
      };
    default:
      if (action.kind !== 'call' || before?.turn?.kind !== 'bet')
        return { kind: PLAIN_KINDS[action.kind], seat };
      return { kind: 'called', seat, chips: before.turn.call, isAllIn: before.turn.call === stack };
  }
}

const wager =
  (phrase: string): Phrases[string] =>
  (values, say) =>
    values.isAllIn ? say('wager.all-in', { words: { ...values, phrase } }) : say(phrase, values);

function potOf({ pot, pots }: PotWon): Words {
  return pots === 1
    ? 'pot.only'
    : pot === 0
      ? 'pot.main'
      : pots === 2
        ? 'pot.side'
        : { phrase: 'pot.numbered', number: pot };
}

/** The English for the events of poker. */
export const POKER_PHRASES: Phrases = {
  'name.chips': ({ value }, say) => chipsIn(localeOf(say), value as number),
  'name.cards': ({ value }, say) =>
    value === UNKNOWN ? say('a hidden card') : formatCards([value as Card], { symbols: true }),
  'name.kicker': ({ value }, say) => say(rankName((value as Card)[0]!)),
  'hand-started': 'Hand {number}',
  'bought-in': '{seat} {seat|buy|buys} in again for {chips}',
  'cards-dealt': '{seat} {seat|get|gets} {cards}',
  'unknown-dealt': '{seat} {seat|get|gets} {count} {count|card|cards}',
  'board-dealt': 'The board gets {cards}',
  folded: '{seat} {seat|fold|folds}',
  checked: '{seat} {seat|check|checks}',
  called: wager('wager.call'),
  bet: wager('wager.bet'),
  raised: wager('wager.raise'),
  completed: wager('wager.complete'),
  'wager.call': '{seat} {seat|call|calls} {chips}',
  'wager.bet': '{seat} {seat|bet|bets} {chips}',
  'wager.raise': '{seat} {seat|raise|raises} to {chips}',
  'wager.complete': '{seat} {seat|complete|completes} to {chips}',
  'wager.all-in': '{words}, all in',
  'brought-in': '{seat} {seat|bring|brings} it in',
  drew: '{seat} {seat|draw|draws} {count}',
  'stood-pat': '{seat} {seat|stand|stands} pat',
  showed: '{seat} {seat|show|shows} {cards}',
  mucked: '{seat} {seat|muck|mucks}',
  'knocked-out': '{seat} {seat|are|is} knocked out',
  'pot-won': (values, say) => {
    const event = values as PotWon;
    let words: Words = { ...event, phrase: event.pots > 1 ? 'won.from' : 'won.plain', from: potOf(event) };
    if (event.isLow) words = { phrase: 'won.low', words };
    if (event.run !== undefined) words = { phrase: 'won.run', words, number: event.run + 1 };
    if (event.hand) words = { ...event, phrase: event.kicker ? 'won.by-kicker' : 'won.with', words };
    return say(words);
  },
  'won.plain': '{seat} {seat|win|wins} {chips}',
  'won.from': '{seat} {seat|win|wins} {chips} from {from:words}',
  'won.low': '{words} for low',
  'won.run': '{words} on board {number}',
  'won.with': '{words}: {hand:words}',
  'won.by-kicker': '{words}: {hand:words}, {kicker} kicker',
  'pot.only': 'the pot',
  'pot.main': 'the main pot',
  'pot.side': 'the side pot',
  'pot.numbered': 'side pot {number}',
};
