import { copyOf, faceOf, makeCard, parseCards, pile, rankOf, suitOf } from '@cards/deck';
import type { Card, Pile, Piles } from '@cards/deck';
import { baseRank, buildsUp } from './building.js';
import type { Plan } from './plan.js';

/** A deal written out. Each pile is text such as `Th 9s Js`, from the bottom up. */
export interface WrittenDeal {
  readonly columns?: readonly string[];
  /** The cards of the overlapping rows, in reading order. */
  readonly rows?: string;
  readonly cells?: string;
  readonly reserve?: string;
  readonly stock?: string;
  readonly waste?: string;
  readonly foundations?: readonly string[];
}

type Lists = Record<string, Card[]>;

const emptyPiles = (plan: Plan): Lists => Object.fromEntries(plan.piles.map((name) => [name, []]));

/** A face-up pile with its lowest cards face down. */
export function partlyHidden(cards: readonly Card[], hidden: number): Pile {
  if (hidden <= 0) return pile(cards);
  const turned = Object.fromEntries(cards.slice(0, hidden).map((card) => [card, 'faceDown' as const]));
  return { ...pile(cards), turned };
}

function layOut(plan: Plan, lists: Lists): Piles {
  const { faceDown } = plan.column;
  function hiddenIn(name: string): number {
    const belowTop = lists[name]!.length - 1;
    const column = plan.columns.indexOf(name);
    if (name === 'reserve') return belowTop;
    if (column >= 0 && faceDown !== 'none')
      return faceDown === 'all-but-top' ? belowTop : Math.min(belowTop, faceDown[column]!);
    const place = plan.places.find((one) => one.name === name);
    return place?.isFaceDown && place.coveredBy.length > 0 ? 1 : 0;
  }
  return Object.fromEntries(
    Object.entries(lists).map(([name, cards]) => [
      name,
      name === 'stock' ? pile(cards, 'faceDown') : partlyHidden(cards, hiddenIn(name)),
    ]),
  );
}

/** Deals from the end of the pack, row by row. */
export function dealPiles(plan: Plan, pack: readonly Card[]): Piles {
  const { rules, column, foundation } = plan;
  const lists = emptyPiles(plan);
  const starters = plan.pack.filter((card) =>
    foundation.start === 'aces'
      ? rankOf(card) === 'A'
      : foundation.start === 'ace-of-spades' && card === 'As',
  );
  starters.forEach((card, index) => lists[`foundation${index}`]!.push(card));
  const rest = pack.filter((card) => !starters.includes(card));
  const dealTo = (name: string): void => void lists[name]!.push(rest.pop()!);

  for (let row = 0; row < Math.max(...column.deal); row++)
    plan.columns.filter((_, index) => column.deal[index]! > row).forEach(dealTo);
  for (const { name } of plan.places) dealTo(name);
  plan.cells.slice(0, rules.cells?.filled ?? 0).forEach(dealTo);
  for (let count = 0; count < (rules.reserve?.cards ?? 0); count++) dealTo('reserve');
  if (foundation.start === 'dealt') dealTo('foundation0');
  if (plan.stock) lists.stock = rest;
  return layOut(plan, lists);
}

function parseIn(field: string, text: string): Card[] {
  try {
    return parseCards(text);
  } catch (cause) {
    throw new RangeError(`${field} has "${text.slice(0, 80)}": ${(cause as Error).message}`, { cause });
  }
}

/** Lays out a written deal. Throws a `RangeError` unless it has the game's piles, and each card once. */
export function readDeal(plan: Plan, written: WrittenDeal): Piles {
  const lists = emptyPiles(plan);
  const unused = new Set(plan.pack);
  function fail(reason: string): never {
    throw new RangeError(reason);
  }
  function cardsOf(field: string, text: unknown): Card[] {
    if (typeof text !== 'string') fail(`${field} must be cards as text, such as "Th 9s"`);
    return parseIn(field, text).map((given) => {
      let card = faceOf(given);
      while (!unused.has(card) && copyOf(card) < plan.copies)
        card = makeCard(rankOf(card), suitOf(card), copyOf(card) + 1);
      return unused.delete(card) ? card : fail(`${field} has one ${faceOf(card)} more than the pack holds`);
    });
  }
  function fill(field: string, names: readonly string[], piles: Card[][], isExact = false): void {
    if (piles.length > names.length || (isExact && piles.length < names.length))
      fail(`${field} has ${piles.length}, and ${plan.rules.id} has ${names.length}`);
    piles.forEach((cards, index) => (lists[names[index]!] = cards));
  }

  for (const field of ['columns', 'foundations'] as const) {
    const texts = written[field] ?? [];
    if (!Array.isArray(texts)) fail(`${field} must be a list, with the cards of each as text`);
    const piles = texts.map((text) => cardsOf(field, text));
    fill(field, plan[field], piles, field === 'columns');
  }
  const singly = (field: 'cells' | 'rows'): Card[][] =>
    cardsOf(field, written[field] ?? '').map((card) => [card]);
  fill('cells', plan.cells, singly('cells'));
  fill(
    'rows',
    plan.places.map(({ name }) => name),
    singly('rows'),
    true,
  );
  for (const field of ['reserve', 'stock', 'waste'] as const) {
    const cards = cardsOf(field, written[field] ?? '');
    if (cards.length === 0) continue;
    if (!lists[field]) fail(`${plan.rules.id} has no ${field}`);
    lists[field] = cards;
  }
  if (unused.size > 0) fail(`the deal lacks ${[...unused].map(faceOf).join(' ')}`);

  const { build, start } = plan.foundation;
  if (start === 'dealt' && lists.foundation0!.length === 0) fail('foundations lacks its first card');
  const base = baseRank(plan, lists);
  for (const cards of plan.foundations.map((name) => lists[name]!)) {
    if (build === 'suit' && !cards.every((card, at) => buildsUp(card, cards.slice(0, at), base)))
      fail(`foundations has ${cards.join(' ')}, which is not built up in suit from the bottom`);
    if (build === 'whole-suits' && cards.length % 13 !== 0) fail('foundations must hold whole suits');
  }
  return layOut(plan, lists);
}
