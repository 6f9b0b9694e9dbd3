import type { Draft } from '../draft.js';
import { checkFunctions, checkKeys, isObject, kindOf, mistake } from '../mistakes.js';
import { valueOf, type Step } from '../steps.js';
import { Asking } from './asking.js';
import { deals, each, effect, forSeats, loop, scope, turns } from './calls.js';
import type { CardBook } from './card-book.js';
import { KINDS, refuseStep, SHAPES } from './shapes.js';
import type { Block, Call, Instruction } from './stack.js';

export type AnyStep = Step<Draft>;
type Shape = Exclude<AnyStep, readonly unknown[] | ((table: Draft) => void)>;

const MOST_REMEMBERED = 2000;

/** A step that is compiled already. */
export class Called {
  constructor(readonly call: Call) {}
}

/** Turns steps into blocks of instructions, and names any mistake in them. */
export class Compiler {
  hasDeals = false;

  constructor(readonly cards: CardBook) {}

  block(step: unknown, place: string): Block {
    const block: Instruction[] = [];
    this.#add(block, step as AnyStep, place);
    return block;
  }

  /** The steps that a function makes for each value. They are made again whenever a saved match needs them. */
  blocksBy(make: unknown, place: string): (...values: unknown[]) => Block {
    if (typeof make !== 'function') {
      const block = this.block(make, place);
      return () => block;
    }
    const made = new Map<string, Block>();
    return (...values) => {
      const key = values.length === 1 && typeof values[0] === 'string' ? values[0] : JSON.stringify(values);
      let block = made.get(key);
      if (block) return block;
      let step: unknown;
      try {
        step = make(...values);
      } catch (cause) {
        const advice = `it is given the answer, here ${JSON.stringify(values[0])}, and not the table`;
        throw mistake(place, `${(cause as Error).message}; ${advice}`, { cause });
      }
      if (made.size >= MOST_REMEMBERED) made.clear();
      made.set(key, (block = this.block(step, place)));
      return block;
    };
  }

  #add(block: Instruction[], step: AnyStep, place: string): void {
    const add = (parts: Partial<Instruction>): number =>
      block.push({ run: parts.run, asking: parts.asking, call: parts.call, place });
    if (typeof step === 'function') return void add({ run: (table) => refuseStep(step(table), place) });
    if (Array.isArray(step)) return step.forEach((one, at) => this.#add(block, one, `${place}[${at}]`));
    if (step instanceof Called) return void add({ call: step.call });
    if (!isObject(step))
      throw mistake(place, `a step is a function, a list or an object, not ${String(step)}`);

    const shape = step as Shape;
    const kind = kindOf(shape, KINDS, place, 'a step');
    const keys = SHAPES[kind];
    if (keys) checkKeys(shape, [kind, ...keys], place);
    checkFunctions(shape, ['if', 'until', 'from', 'seats', 'dealer', 'then'], place);
    if (kind === 'ask' || kind === 'allAtOnce' || kind === 'anyone') {
      const asking = new Asking(this, shape, kind, place);
      return void add({ asking, call: asking.call });
    }
    if (shape.if === undefined) return void add({ call: this.#callFor(shape, place) });

    const test = shape.if;
    let [otherwise, end] = [0, 0];
    add({ run: (table) => (test(table) ? undefined : otherwise) });
    this.#add(block, shape.do, `${place}.do`);
    if (shape.else) add({ run: () => end });
    otherwise = block.length;
    this.#add(block, shape.else ?? [], `${place}.else`);
    end = block.length;
  }

  #callFor(step: Shape, place: string): Call {
    const inner = (key: string): Block =>
      this.block((step as Record<string, unknown>)[key], `${place}.${key}`);
    if (step.inTurn)
      return turns(inner('inTurn'), step.from ?? ((table) => table.after(table.dealer)), step.until);
    if (step.eachOther) return forSeats(inner('eachOther'), ({ others }) => others);
    if (step.as !== undefined) return forSeats(inner('do'), (table) => [valueOf(step.as, table)]);
    if (step.repeat) return loop(inner('repeat'), step.until, step.times);
    if (step.forEach) return each(step.forEach, this.blocksBy(step.then, `${place}.then`));
    if (step.play !== undefined) return effect(step.play, step.target, (card) => this.cards.playOf(card));
    if (step.vars) return scope(inner('do'), step.vars);
    this.hasDeals ||= step.eachDeal !== undefined;
    if (step.eachDeal) return deals(inner('eachDeal'), step.until, step.dealer);
    const { event: name, about, do: steps = [] } = step as Extract<Shape, { event: string }>;
    return this.cards.happening(
      (table) => ({ seat: table.seat, ...valueOf(about, table), name }),
      this.block(steps, `${place}.do`),
    );
  }
}
