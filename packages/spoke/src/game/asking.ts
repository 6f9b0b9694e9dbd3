import { createRandom, type Random, type Seat } from '@parlour/core';
import type { Insides } from '../machine/machine.js';
import { fieldOf, itemsOf, listOf } from '../machine/records.js';
import type { Heap, Value } from '../machine/value.js';

/** One way of answering a question. `named` is `askQuestion`'s: words that may name cards or piles. */
export interface Offer {
  readonly kind: 'card' | 'cards' | 'sets' | 'move' | 'number' | 'words' | 'named';
  readonly cards: readonly Heap[];
  readonly sets: readonly (readonly Heap[])[];
  readonly words: readonly string[];
  readonly least: number;
  readonly most: number;
  readonly step: number;
  /** The program's `Offer`. */
  readonly record?: Heap;
}

/** An offer's index, and then what is taken of it: the indexes of cards, of a set or of a word, or a number. */
export type Pick = readonly [offer: number, ...taken: number[]];

/** A question that waits for its answer. */
export interface Asking {
  /** Its place among those that were asked at once. */
  readonly index: number;
  readonly seat: Seat;
  readonly text: string;
  readonly offers: readonly Offer[];
  readonly advice: Pick | undefined;
}

/** An offer with more answers than this has only a sample of them numbered. */
const MOST_LISTED = 100;
const MOST_ANSWERS = 5000;
const wordsOf = (array: Value): string[] => listOf<string>(array).map((word) => word ?? '');

function cardsOf(array: Value): Heap[] {
  const cards = listOf(array);
  if (cards.includes(null)) throw new Error('a card that is offered has no value yet');
  return cards as Heap[];
}

function readOffer(record: Heap | null): Offer {
  const kind = record && fieldOf<Offer['kind']>(record, 'kind');
  if (!record || !['card', 'cards', 'sets', 'move', 'number', 'words'].includes(kind!))
    throw new Error("an offer is made by a question's methods, such as offerCard");
  const cards = cardsOf(fieldOf(record, 'cards'));
  const sets = itemsOf(fieldOf(record, 'sets')).map(cardsOf);
  const words = wordsOf(fieldOf(record, 'words'));
  const [least, most, step] = ['least', 'most', 'step'].map((name) => fieldOf(record, name)) as [
    number,
    number,
    number,
  ];
  if (step < 1) throw new Error(`an offer's step is at least 1, not ${step}`);
  if (kind === 'cards' && least < 0) throw new Error(`${least} cards can't be asked for`);
  if (cards.length + sets.length + words.length > MOST_ANSWERS)
    throw new Error(`an offer has at most ${MOST_ANSWERS} answers`);
  return {
    kind: kind!,
    cards,
    sets,
    words,
    least,
    most: kind === 'cards' ? Math.min(most, cards.length) : most,
    step,
    record,
  };
}

/** How many ways there are to take `size` of `all`. */
function ways(all: number, size: number): number {
  let count = 1;
  for (let taken = 0; taken < size && count < 1e9; taken++) count = (count * (all - taken)) / (taken + 1);
  return count;
}

/** How many answers an offer has; over a billion, only roughly. */
export function countOf({ kind, cards, sets, words, least, most, step }: Offer): number {
  if (kind === 'number') return Math.max(0, Math.floor((most - least) / step) + 1);
  if (kind === 'move') return 1;
  if (kind !== 'cards') return (kind === 'card' ? cards : kind === 'sets' ? sets : words).length;
  let count = 0;
  for (let size = least; size <= most; size++)
    count += ways(cards.length, Math.min(size, cards.length - size));
  return count;
}

/** Whether these are what an answer to the offer takes. */
export function allows(offer: Offer, taken: readonly number[]): boolean {
  const { kind, least, most, step, cards } = offer;
  const isBelow = (end: number): boolean =>
    taken.every((one) => Number.isInteger(one) && one >= 0 && one < end);
  if (kind === 'cards')
    return (
      taken.length >= least &&
      taken.length <= most &&
      isBelow(cards.length) &&
      new Set(taken).size === taken.length
    );
  if (taken.length !== 1) return false;
  if (kind !== 'number') return isBelow(countOf(offer));
  return taken[0]! >= least && taken[0]! <= most && (taken[0]! - least) % step === 0;
}

function adviceOf(offers: readonly Offer[]): Pick | undefined {
  for (const [index, offer] of offers.entries()) {
    const [advice, advised] = [
      fieldOf<number>(offer.record!, 'advice'),
      fieldOf(offer.record!, 'advisedCards'),
    ];
    if (offer.kind === 'cards' ? advised === null : advice === -1 || countOf(offer) === 0) continue;
    const places = itemsOf(advised).map((card) => offer.cards.indexOf(card));
    const taken = offer.kind === 'cards' ? places.sort((a, b) => a - b) : [advice];
    if (!allows(offer, taken)) throw new Error('the advice is not one of the answers');
    return [index, ...taken];
  }
  return undefined;
}

/** The questions that a machine is waiting on. */
export function askingsOf(insides: Insides, seats: number): Asking[] {
  const call = insides.waitingIn();
  if (call?.name === '_question') {
    const [seat, text, answers, advice] = call.args as [Seat, string | null, Value, number];
    const offer: Offer = {
      kind: 'named',
      words: wordsOf(answers),
      cards: [],
      sets: [],
      least: 1,
      most: 1,
      step: 1,
    };
    return [
      { index: 0, seat, text: text ?? '', offers: [offer], advice: advice < 0 ? undefined : [0, advice] },
    ];
  }
  if (call?.name !== '_ask') return [];
  const askings: Asking[] = [];
  for (const [index, question] of listOf(call.args[0]!).entries()) {
    if (!question) continue;
    const user = fieldOf<Heap | null>(question, 'user');
    const seat = user ? fieldOf<Seat>(user, 'playerDealingOrder') : -1;
    if (seat < 0 || seat >= seats) throw new Error("only one of the game's users can be asked");
    if (askings.some((other) => other.seat === seat))
      throw new Error('a user is asked two questions at once');
    const offers = listOf(fieldOf(question, 'offers')).map(readOffer);
    if (!offers.some(countOf))
      throw new Error('a question needs at least one answer; test that there is one first');
    askings.push({
      index,
      seat,
      text: fieldOf<string | null>(question, 'text') ?? '',
      offers,
      advice: adviceOf(offers),
    });
  }
  if (askings.length === 0) throw new Error('a question has no value yet');
  return askings;
}

/** What to resume the machine with. */
export const resultOf = ({ index, offers }: Asking, pick: Pick): unknown =>
  offers[0]!.kind === 'named' ? pick[1] : [index, ...pick];

function takeAtRandom(offer: Offer, random: Random): number[] {
  const { kind, cards, least, most, step } = offer;
  if (kind !== 'cards') {
    const place = random.int(countOf(offer));
    return [kind === 'number' ? least + step * place : place];
  }
  const left = [...cards.keys()];
  const length = least + random.int(most - least + 1);
  return Array.from({ length }, () => left.splice(random.int(left.length), 1)[0]!).sort((a, b) => a - b);
}

/** Any answer. An offer counts by its number of answers, as far as they are listed. */
export function pickAtRandom({ offers }: Asking, random: Random): Pick {
  const weights = offers.map((offer) => Math.min(countOf(offer), MOST_LISTED));
  let [index, left] = [0, offers.length > 1 ? random.int(weights.reduce((sum, weight) => sum + weight)) : 0];
  while (left >= weights[index]!) left -= weights[index++]!;
  return [index, ...takeAtRandom(offers[index]!, random)];
}

function* subsets(all: number, size: number, from = 0): Generator<number[]> {
  if (size === 0) return yield [];
  for (let first = from; first + size <= all; first++)
    for (const rest of subsets(all, size - 1, first + 1)) yield [first, ...rest];
}

function listed(offer: Offer): number[][] {
  const { kind, cards, least, most, step } = offer;
  const count = countOf(offer);
  if (kind === 'number') {
    const length = Math.min(count, MOST_LISTED);
    return Array.from({ length }, (_, i) => [
      least + step * Math.round((i * (count - 1)) / (length - 1 || 1)),
    ]);
  }
  if (kind !== 'cards') return Array.from({ length: count }, (_, place) => [place]);
  if (count <= MOST_LISTED)
    return Array.from({ length: most - least + 1 }, (_, more) => [
      ...subsets(cards.length, least + more),
    ]).flat();
  const random = createRandom('answers');
  const sample = Array.from({ length: MOST_LISTED }, () => takeAtRandom(offer, random));
  return [...new Map(sample.map((taken) => [String(taken), taken])).values()];
}

/** The answers that have numbers, in order. Saves hold those numbers, so this order is kept for ever. */
export function picksOf({ offers, advice }: Asking): Pick[] {
  const picks = offers.flatMap((offer, index) => listed(offer).map((taken): Pick => [index, ...taken]));
  return advice && placeOf(advice, picks) < 0 ? [...picks, advice] : picks;
}

export const placeOf = (pick: Pick, picks: readonly Pick[]): number =>
  picks.findIndex((other) => other.length === pick.length && other.every((part, i) => part === pick[i]));
