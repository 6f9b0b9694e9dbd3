import type { Card } from '@cards/deck';
import type { Random, Seat } from '@parlour/core';
import type { Draft } from '../draft.js';
import type { Plan } from '../plan.js';
import { EVERYBODY, type Frame, type Reply, type Target } from '../state.js';
import type { TableEvent } from '../table.js';
import type { Asking } from './asking.js';

/** Steps laid out in a line, so that a frame's place in them is one number. */
export type Block = readonly Instruction[];

/** It runs and may give the place to go on from, asks a question, or begins a frame. */
export interface Instruction {
  readonly run: ((table: Draft) => number | undefined) | undefined;
  readonly asking: Asking | undefined;
  readonly call: Call | undefined;
  /** The path to its step in the rules. */
  readonly place: string;
}

export type Role = 'turns' | 'deal' | 'loop' | 'event' | 'scope';

export interface Playing {
  readonly card: Card;
  readonly owner: Seat;
  readonly target?: Target | null;
}

/** A step that holds other steps, and makes any number of passes through them. */
export interface Call {
  readonly role?: Role;
  /** Readies the frame for its next pass. False if there is none. */
  enter(table: Draft, frame: Frame): boolean;
  /** The steps of the present pass. It reads only the frame, so that a saved match finds the same ones. */
  body(frame: Frame): Block;
  leave?(table: Draft, frame: Frame): void;
  /** The card whose effect it is running. */
  playing?(frame: Frame): Playing | undefined;
  /** Fills in what a view hid of the frame. */
  invent?(table: Draft, frame: Frame, random: Random): void;
  /** Whether what was invented has the pass that the frame is at. */
  canResume?(frame: Frame): boolean;
}

export interface Running extends Frame {
  readonly call: Call;
  block: Block;
}

/** The `from` of a frame that no instruction began. */
export const UNCALLED = -1;
const NO_STEPS: Block = [];

/** The frames of a game, from the outermost, each with the steps that it is running. */
export class Stack {
  readonly frames: Running[] = [];
  /** Events whose triggers are yet to run. */
  emitted: TableEvent[] | undefined = undefined;
  /** Set once a step has asked to leave the innermost frame that has one of these roles. */
  leaving: readonly Role[] | undefined = undefined;
  readonly #plan: Plan;

  constructor(plan: Plan, frames: readonly Frame[]) {
    this.#plan = plan;
    for (const frame of frames) {
      const running = this.resume(frame);
      running.block = running.call.body(running);
    }
  }

  get top(): Running {
    return this.frames[this.frames.length - 1]!;
  }

  /** The question that the game is waiting at. */
  get asking(): Asking | undefined {
    const { block, at } = this.top;
    return block[at]?.asking;
  }

  /** Puts a saved frame back. Its block is still to be found. */
  resume({ from, at, seat, count, value, seenBy, replies }: Frame): Running {
    const { main, cards } = this.#plan;
    const call =
      this.frames.length === 0 ? main : from === UNCALLED ? cards.emitted : this.top.block[from]!.call!;
    const running = { from, at, seat, count, value, seenBy, replies, call, block: NO_STEPS };
    this.frames.push(running);
    return running;
  }

  push(call: Call, from: number, value: unknown, replies: readonly Reply[] | null): Running {
    const running = {
      from,
      at: 0,
      seat: this.top.seat,
      count: 0,
      value,
      seenBy: EVERYBODY,
      replies,
      call,
      block: NO_STEPS,
    };
    this.frames.push(running);
    return running;
  }

  freeze(): Frame[] {
    // prettier-ignore
    return this.frames.map(({ from, at, seat, count, value, seenBy, replies }) => ({ from, at, seat, count, value, seenBy, replies }));
  }

  innermost(role: Role): Running | undefined {
    for (let depth = this.frames.length - 1; depth >= 0; depth--)
      if (this.frames[depth]!.call.role === role) return this.frames[depth];
    return undefined;
  }

  playing(): Playing | undefined {
    for (let depth = this.frames.length - 1; depth >= 0; depth--) {
      const playing = this.frames[depth]!.call.playing?.(this.frames[depth]!);
      if (playing) return playing;
    }
    return undefined;
  }

  /** Those who know all that the open frames' steps were made from. */
  get seenBy(): number {
    let all = EVERYBODY;
    for (const { seenBy, replies, count } of this.frames)
      all &= seenBy & (replies?.[count]?.seenBy ?? EVERYBODY);
    return all;
  }

  /** The variables that open steps have brought. */
  scopedNames(): string[] {
    return this.frames.flatMap(({ call, value }) =>
      call.role === 'scope' ? (value as { names: string[] }).names : [],
    );
  }

  emit(event: TableEvent): void {
    (this.emitted ??= []).push(event);
  }

  leave(roles: readonly Role[]): void {
    if (this.leaving?.[0] !== 'deal') this.leaving = roles;
  }
}
