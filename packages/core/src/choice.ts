import type { Seat } from './seat.js';
import type { Words } from './phrases.js';
import { sameJson } from './plain-json.js';
import type { Random } from './random.js';

interface Asked {
  readonly prompt?: Words;
}

interface Filled extends Asked {
  /** The words on the button that gives this answer. */
  readonly label?: Words;
  /** Makes the move an object with the answer in this field, as in `{ knock: 'Qs' }`. Default: the bare answer. */
  readonly name?: string | undefined;
  /** The other fields of that object, as `kind` is in `{ kind: 'raise', to: 50 }`. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

/** Take one card of a pile, or a list of them if there is a `count`. */
export interface CardsChoice extends Filled {
  readonly kind: 'cards';
  readonly from: string;
  readonly to?: string;
  /** Those that may be taken, with each copy listed. A hidden one is named by its place, as in `hand1@2`. */
  readonly cards: readonly string[];
  /** Why each of the others may not. */
  readonly refused?: Readonly<Record<string, Words>>;
  readonly count?: { readonly min: number; readonly max: number };
  /** The only lists that may be taken, in any order, where not every one of that size will do. */
  readonly sets?: readonly (readonly string[])[];
  /** Whether the order of the list matters. */
  readonly isOrdered?: boolean;
}

/** Something at the table that can be pointed at: a player, a pile, or a card by its name or its place. */
export type Spot =
  { readonly seat: Seat } | { readonly pile: string; readonly card?: string; readonly index?: number };

/** Point at one thing, or at a card and then at its target. */
export interface SpotsChoice<Move = unknown> extends Asked {
  readonly kind: 'spots';
  readonly label?: Words;
  readonly ways: readonly { readonly spots: readonly Spot[]; readonly move: Move }[];
  readonly refused?: readonly { readonly spot: Spot; readonly because: Words }[];
}

/** Move the top cards of a pile, seen or not, to another. */
export interface PileChoice<Move = unknown> extends Asked {
  readonly kind: 'pile';
  readonly from: string;
  readonly to: string;
  /** Default 1. */
  readonly count?: number;
  readonly label?: Words;
  readonly move: Move;
}

/** Pick one of some labelled answers. */
export interface AnswerChoice<Move = unknown> extends Asked {
  readonly kind: 'answer';
  readonly answers: readonly {
    readonly label: Words;
    readonly move: Move;
    /** What it means, for the player to read before they give it. */
    readonly help?: Words;
    /** For one of many that are picked in two steps, as a bid is by its level and then its suit. */
    readonly parts?: readonly [Words, Words];
  }[];
}

/** Give a number from `min` to `max`, in steps of 1 unless set. */
export interface NumberChoice extends Filled {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

/** Something that a seat may do, as data. A board draws it and a bot samples it; `play` stays the judge. */
export type Choice<Move = unknown> =
  CardsChoice | SpotsChoice<Move> | PileChoice<Move> | AnswerChoice<Move> | NumberChoice;

/** The move that gives this card, these cards or this number as the answer to a choice. */
export function moveFor<Move = unknown>(
  { name, fields }: Pick<Filled, 'name' | 'fields'>,
  answer: string | readonly string[] | number,
): Move {
  return (name === undefined ? answer : { ...fields, [name]: answer }) as Move;
}

/** A random move that one of the choices allows. */
export function sampleMove<Move>(choices: readonly Choice<Move>[], random: Random): Move {
  const choice = random.pick(choices);
  if (choice.kind === 'pile') return choice.move;
  if (choice.kind === 'spots') return random.pick(choice.ways).move;
  if (choice.kind === 'answer') return random.pick(choice.answers).move;
  if (choice.kind === 'number') {
    const { min, max, step = 1 } = choice;
    return moveFor(choice, min + step * random.int(Math.floor((max - min) / step) + 1));
  }
  if (!choice.count) return moveFor(choice, random.pick(choice.cards));
  if (choice.sets) return moveFor(choice, random.pick(choice.sets));
  const left = [...choice.cards];
  const { min, max } = choice.count;
  const length = min + random.int(Math.min(max, left.length) - min + 1);
  return moveFor(
    choice,
    Array.from({ length }, () => left.splice(random.int(left.length), 1)[0]!),
  );
}

function allows(choice: Choice, move: unknown): boolean {
  if (choice.kind === 'pile') return sameJson(choice.move, move);
  if (choice.kind === 'spots') return choice.ways.some((way) => sameJson(way.move, move));
  if (choice.kind === 'answer') return choice.answers.some((answer) => sameJson(answer.move, move));
  const answer = choice.name === undefined ? move : (move as Record<string, unknown> | null)?.[choice.name];
  if (!sameJson(moveFor(choice, answer as string), move)) return false;
  if (choice.kind === 'number')
    return typeof answer === 'number' && answer >= choice.min && answer <= choice.max;
  if (!choice.count) return choice.cards.includes(answer as string);
  if (!Array.isArray(answer) || answer.length < choice.count.min || answer.length > choice.count.max)
    return false;
  const copiesIn = (cards: readonly unknown[], card: unknown): number =>
    cards.filter((one) => one === card).length;
  const isAmong = (cards: readonly string[]): boolean =>
    answer.every((card) => copiesIn(answer, card) <= copiesIn(cards, card));
  return choice.sets?.some((set) => set.length === answer.length && isAmong(set)) ?? isAmong(choice.cards);
}

/** Whether one of the choices offers this move. */
export function isOffered(choices: readonly Choice[], move: unknown): boolean {
  return choices.some((choice) => allows(choice, move));
}
