import { IllegalMove, type Choice, type Random, type Seat, type Words } from '@parlour/core';
import type { Draft } from '../draft.js';
import { checkFunctions, checkKeys, mistake } from '../mistakes.js';
import { offerFor } from '../offers/kinds.js';
import type { Offer } from '../offers/offer.js';
import { Pass, PASS } from '../offers/words.js';
import { EVERYBODY, type Answer, type FlowMove } from '../state.js';
import { valueOf, type Question } from '../steps.js';
import type { Compiler } from './compile.js';
import { followUps } from './replies.js';
import type { Call } from './stack.js';

// prettier-ignore
const KEYS = ['ask', 'seat', 'choices', 'pass', 'otherwise', 'again', 'secret', 'admitsNone', 'advice'];

const ALONE = /* @__PURE__ */ Array.from({ length: 10 }, (_, seat): readonly Seat[] => [seat]);
const NO_MOVES: readonly FlowMove[] = [];
const MOST_MOVES = 2 ** 29;

/** One of a question's choices, and the answer given to it. */
export interface Taken {
  readonly choice: number;
  readonly answer: Answer;
}

/** A question, ready to be asked. */
export class Asking {
  readonly question: Question<Draft>;
  readonly mode: 'ask' | 'allAtOnce' | 'anyone';
  readonly place: string;
  readonly choices: readonly Offer[];
  /** The choices, and then the pass. */
  readonly offers: readonly Offer[];
  readonly hasPass: boolean;
  readonly advice: Question<Draft>['advice'];
  /** Whether sealed answers' cards can move at once, which they can if every choice would look the same. */
  readonly movesAtOnce: boolean;
  /** The frame for the steps that follow from the answers. */
  readonly call: Call = followUps(this);
  /** These are read from the question once, since questions come in too many shapes to be read quickly. */
  readonly isAgain: boolean;
  readonly isSecret: boolean;
  readonly #seat: Question<Draft>['seat'];
  readonly #seats: ((table: Draft) => readonly Seat[]) | undefined;
  readonly #mayClash: boolean;
  /** Where each choice's moves ended in the latest list. */
  readonly #ends: number[];

  constructor(compiler: Compiler, step: object, mode: Asking['mode'], stepPlace: string) {
    const place = (this.place = mode === 'ask' ? stepPlace : `${stepPlace}.${mode}`);
    const question = (this.question = (mode === 'ask' ? step : step[mode as never]) as Question<Draft>);
    checkKeys(question, mode === 'ask' ? KEYS : KEYS.filter((key) => key !== 'seat'), place);
    checkFunctions(question, ['seat', 'advice'], place);
    if (question.ask === undefined) throw mistake(place, "a question needs its prompt, as 'ask'");
    if (!Array.isArray(question.choices)) throw mistake(place, "a question needs a list of 'choices'");

    const { pass, otherwise } = question;
    const choices = question.choices.map((choice, at) =>
      offerFor(choice, `${place}.choices[${at}]`, (then, path) => compiler.blocksBy(then, path)),
    );
    const instead = otherwise && compiler.block(otherwise, `${place}.otherwise`);
    this.mode = mode;
    [this.isAgain, this.isSecret, this.#seat] = [
      question.again ?? false,
      question.secret ?? false,
      question.seat,
    ];
    this.advice = question.advice;
    this.choices = choices;
    this.offers = [...choices, new Pass(pass ?? 'answer.pass', instead, place)];
    this.hasPass = pass !== undefined || mode === 'anyone';
    this.movesAtOnce =
      !this.hasPass &&
      choices.every((one) => one.movesCards && (one === choices[0] || one.looksLike(choices[0]!)));
    this.#seats = (step as { seats?: (table: Draft) => readonly Seat[] }).seats;
    const shapes = (this.hasPass ? this.offers : choices).map(({ name, shape }) => `${name} ${shape}`);
    this.#ends = this.offers.map(() => MOST_MOVES);
    this.#mayClash = new Set(shapes).size < shapes.length;
  }

  /** The seats that it is for, whether or not they have a choice. */
  seatsAt(table: Draft): readonly Seat[] {
    const seats =
      this.mode === 'ask'
        ? (ALONE[this.#seat?.(table) ?? table.seat] ?? this.#refuseSeat(table))
        : (this.#seats?.(table) ?? table.seats);
    return table.out.length === 0 ? seats : seats.filter((seat) => !table.out.includes(seat));
  }

  /** Whether `table.seat` has to answer. */
  concerns(table: Draft): boolean {
    const { choices } = this;
    let isOpen = false;
    for (let at = 0; at < choices.length && !isOpen; at++) isOpen = choices[at]!.isOpen(table);
    // Matches that began before seats were asked regardless have no passes in their saves.
    if (!table.witnesses || table.revision === 0) return isOpen;
    if (!isOpen && this.question.admitsNone) {
      table.disclose({ hasNoChoice: table.seat });
      for (const offer of choices) offer.noteNone(table);
      return false;
    }
    if (!isOpen && !choices.some((offer) => offer.mightBeOpen(table))) return false;
    for (const offer of choices) if (offer.isAllowed(table)) offer.prepare(table);
    if (this.#mayClash) this.#checkClash(table);
    return true;
  }

  /** It may be a pile's own list, so a game's code is given a copy. */
  moves(table: Draft): readonly FlowMove[] {
    const { choices } = this;
    let moves = NO_MOVES;
    for (let choice = 0; choice < choices.length; choice++) {
      const offer = choices[choice]!;
      const own = offer.isAllowed(table) ? offer.moves(table) : NO_MOVES;
      if (own.length > 0) moves = moves.length === 0 ? own : [...moves, ...own];
      this.#ends[choice] = moves.length;
    }
    return this.hasPass || moves.length === 0 ? [...moves, PASS] : moves;
  }

  describe(table: Draft): Choice<FlowMove>[] {
    const prompt: Words = valueOf(this.question.ask, table);
    const open = this.choices.filter((offer) => offer.isOpen(table));
    const all = this.hasPass || open.length === 0 ? [...open, this.offers.at(-1)!] : open;
    return all.map((offer) => ({ prompt, ...offer.describe(table) }));
  }

  /** Which choice a move takes, and its answer. Throws `IllegalMove` with the likeliest reason. */
  read(table: Draft, move: unknown): Taken {
    const { choices } = this;
    let reason: string | undefined;
    for (let choice = 0; choice < choices.length; choice++) {
      const offer = choices[choice]!;
      const { name } = offer;
      if (name !== undefined && (typeof move !== 'object' || Object.keys(move ?? {}).join() !== name))
        continue;
      if (!offer.isAllowed(table)) continue;
      const verdict = offer.judge(table, name === undefined ? move : (move as Record<string, unknown>)[name]);
      if (typeof verdict === 'object') return { choice, answer: verdict.answer };
      if (verdict !== undefined && (reason === undefined || offer.movesCards)) reason = verdict;
    }
    if (move === PASS && (this.hasPass || !choices.some((offer) => offer.isOpen(table))))
      return { choice: choices.length, answer: PASS };
    throw new IllegalMove(reason ?? 'That is not one of your choices');
  }

  /** The same, but a move among those that `moves` has just listed need not be judged again. */
  readListed(table: Draft, move: FlowMove, listed: readonly FlowMove[]): Taken {
    const at = listed.indexOf(move);
    if (at < 0) return this.read(table, move);
    let choice = 0;
    while (at >= this.#ends[choice]!) choice++;
    const { name } = this.offers[choice]!;
    return {
      choice,
      answer: name === undefined ? (move as Answer) : (move as Record<string, Answer>)[name]!,
    };
  }

  /** Any legal answer. */
  sample(table: Draft, random: Random): Taken {
    return this.read(table, random.pick(this.moves(table)));
  }

  /** Those who are told an answer that moves no cards. */
  audience(seat: Seat): number {
    return this.isSecret ? 1 << seat : EVERYBODY;
  }

  #refuseSeat(table: Draft): never {
    throw mistake(this.place, `there is no seat ${this.#seat?.(table)}`);
  }

  #checkClash(table: Draft): void {
    const givers = new Map<string, number>();
    this.offers.forEach((offer, choice) => {
      if (choice === this.choices.length ? !this.hasPass : !offer.isAllowed(table)) return;
      for (const answer of offer.answers(table)) {
        const move = JSON.stringify(offer.name === undefined ? answer : { [offer.name]: answer });
        const earlier = givers.get(move) ?? choice;
        if (earlier !== choice) {
          const other = choice === this.choices.length ? 'the pass' : `choices[${choice}]`;
          throw mistake(
            this.place,
            `choices[${earlier}] and ${other} both give the move ${move}; give one a 'name'`,
          );
        }
        givers.set(move, choice);
      }
    });
  }
}
