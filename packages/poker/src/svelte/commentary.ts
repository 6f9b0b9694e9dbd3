import { formatCards, type Card } from '@cards/deck';
import { evaluate, evaluateOmaha, type HandValue, type Ranking } from '@cards/poker';
import type { Action, HandView, Variant } from '@cards/poker/dealer';

export const chipText = (chips: number): string => chips.toLocaleString('en');
export const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;
export const cardText = (cards: readonly Card[]): string => formatCards(cards, { symbols: true });
export const potName = (pot: number, pots: number): string =>
  pots === 1 ? 'pot' : pot === 0 ? 'main pot' : pots === 2 ? 'side pot' : `side pot ${pot}`;

/** A name and a verb that agree: `You fold`, but `Amber folds`. */
export const does = (name: string, verb: string): string => `${name} ${verb}${name === 'You' ? '' : 's'}`;

/** The best hand of a player whose cards can all be seen. */
export function valueOf(
  { players, board }: HandView,
  player: number,
  variant: Variant,
  ranking: Ranking = variant.rankings[0]!,
): HandValue | undefined {
  const { cards } = players[player]!;
  const all = [...cards, ...board];
  if (cards.length === 0 || all.includes(null)) return undefined;
  if (!variant.omaha) return evaluate(all as Card[], { ranking });
  return board.length < 3 ? undefined : evaluateOmaha(cards as Card[], board as Card[], { ranking });
}

/** The verb for the last of `log`, and what follows it. */
function wordsFor(log: readonly Action[], variant: Variant): [verb: string, rest: string] {
  const action = log.at(-1)!;
  if (action.kind === 'discard')
    return action.cards.length > 0 ? ['draw', ` ${action.cards.length}`] : ['stand', ' pat'];
  if (action.kind === 'bring-in') return ['bring', ' it in'];
  if (action.kind !== 'raise') return [action.kind, ''];
  const start = log.findLastIndex(({ kind }) => kind === 'board' || kind === 'deal' || kind === 'discard');
  const isFirstRound = log.slice(0, start + 1).every(({ kind }) => kind === 'deal');
  const to = chipText(action.to);
  if (log.slice(start + 1, -1).some(({ kind }) => kind === 'raise')) return ['raise', ` to ${to}`];
  return isFirstRound
    ? [variant.opening === 'blinds' ? 'raise' : 'complete', ` to ${to}`]
    : ['bet', ` ${to}`];
}

/** The last of `log` as a sentence. */
export function tell(log: readonly Action[], names: readonly string[], variant: Variant): string {
  const action = log.at(-1)!;
  if (action.kind === 'board') return `Board: ${cardText(action.cards)}`;
  const name = names[action.player]!;
  if (action.kind === 'deal') return `${does(name, 'get')} ${cardText(action.cards)}`;
  if (action.kind === 'show') return `${does(name, 'show')} ${cardText(action.cards ?? [])}`;
  const [verb, rest] = wordsFor(log, variant);
  return does(name, verb) + rest;
}

/** A word for what a player last did in this round, if anything. */
export function lastDeed(log: readonly Action[], player: number, variant: Variant): string | undefined {
  const index = log.findLastIndex((action) => action.kind === 'board' || action.player === player);
  if (index < 0 || ['board', 'deal', 'show'].includes(log[index]!.kind)) return undefined;
  const [verb, rest] = wordsFor(log.slice(0, index + 1), variant);
  return log[index]!.kind === 'raise' ? verb : verb + rest;
}

/** A sentence for each award of a finished hand. */
export function results(hand: HandView, names: readonly string[], variant: Variant): string[] {
  return hand.awards.map(({ pot, player, chips, ranking }) => {
    const value = ranking && valueOf(hand, player, variant, ranking);
    const source =
      hand.pots.length > 1
        ? ` from ${hand.pots.length > 2 && pot > 0 ? '' : 'the '}${potName(pot, hand.pots.length)}`
        : '';
    return `${does(names[player]!, 'win')} ${chipText(chips)}${source}${value ? `: ${value.description}` : ''}`;
  });
}
