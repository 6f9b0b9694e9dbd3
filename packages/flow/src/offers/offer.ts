import type { Choice, Random, Words } from '@parlour/core';
import type { Draft } from '../draft.js';
import { refuseStep } from '../program/shapes.js';
import type { Block } from '../program/stack.js';
import { EVERYBODY, type Answer, type FlowMove, type Reply, type Viewers } from '../state.js';
import { valueOf, type Given } from '../steps.js';

/** The answer, or the reason why the move is not one; undefined if the move is not meant for this choice at all. */
export type Verdict = { readonly answer: Answer } | string | undefined;

/** What all kinds of choice have. */
export interface OfferSpec {
  readonly if?: (table: Draft) => boolean;
  readonly name?: string;
  readonly says?: string;
  readonly label?: unknown;
  readonly do?: (table: Draft, answer: never, target: never) => unknown;
}

export type FollowUp = (...answer: unknown[]) => Block;

/** The most answers of one size that are listed. */
export const MOST_LISTED = 64;

/** One of a question's choices, ready to be offered. */
export abstract class Offer<Spec extends OfferSpec = OfferSpec> {
  readonly spec: Spec;
  /** The field of the move that holds the answer, if the move is not the bare answer. */
  readonly name: string | undefined;
  readonly then: FollowUp | undefined;
  readonly place: string;
  readonly #if: OfferSpec['if'];
  readonly #do: OfferSpec['do'];
  /** The type of its answers. Choices with the same name and shape may give the same move. */
  abstract readonly shape: 'text' | 'list' | 'number';
  abstract readonly movesCards: boolean;

  constructor(spec: Spec, then: FollowUp | undefined, place: string, name = spec.name) {
    this.spec = spec;
    this.name = name || undefined;
    this.then = then;
    this.place = place;
    this.#if = spec.if;
    this.#do = spec.do;
  }

  /** All that differ, or a sample where there are very many. */
  abstract answers(table: Draft): readonly Answer[];
  abstract judge(table: Draft, given: unknown): Verdict;
  abstract describe(table: Draft): Choice<FlowMove>;
  /** Moves the answer's cards, if it has any. */
  abstract take(
    table: Draft,
    answer: Answer,
    choice: number,
    audience: Viewers,
    isChoiceSecret: boolean,
  ): Reply;
  /** An answer that another seat may have given in secret. */
  abstract invent(table: Draft, reply: Reply, random: Random): Answer;

  isAllowed(table: Draft): boolean {
    return this.#if === undefined || this.#if(table);
  }

  moves(table: Draft): readonly FlowMove[] {
    const answers = this.answers(table);
    return this.name === undefined ? answers : answers.map((answer) => this.moveOf(answer));
  }

  hasAnswer(table: Draft): boolean {
    return this.answers(table).length > 0;
  }

  isOpen(table: Draft): boolean {
    return this.isAllowed(table) && this.hasAnswer(table);
  }

  /** For a choice that is not open: whether somebody might think that it is. */
  mightBeOpen(table: Draft): boolean {
    return table.watch(() => this.isOpen(table)).seenBy !== EVERYBODY;
  }

  /** Whether the others would see the same if this choice or that were taken. */
  looksLike(_other: Offer): boolean {
    return false;
  }

  /** Whether taking it shows another seat a card that it could not see. */
  showsCards(_table: Draft): boolean {
    return false;
  }

  /** Shows the seat what it needs to see to answer. */
  prepare(_table: Draft): void {}

  /** Tells the others what follows from its not being open. */
  noteNone(_table: Draft): void {}

  act(table: Draft, { answer, target }: Reply): void {
    if (this.#do) refuseStep(this.#do(table, answer as never, (target ?? undefined) as never), this.place);
  }

  protected labelAt(table: Draft): Words | undefined {
    return valueOf(this.spec.label as Given<Draft, Words | undefined>, table);
  }

  protected moveOf(answer: Answer): FlowMove {
    return this.name === undefined ? answer : { [this.name]: answer };
  }
}
