import { CardError } from '@cards/deck';
import type { Seat } from '@parlour/core';
import type { Draft } from '../draft.js';
import { mistake } from '../mistakes.js';
import { PASS } from '../offers/words.js';
import { updateTally } from '../scores.js';
import { EVERYBODY, type Reply } from '../state.js';
import type { Asking, Taken } from './asking.js';
import { UNCALLED, type Call, type Running } from './stack.js';

const MOST_STEPS = 100_000;
const NOBODY: readonly Seat[] = [];
const NO_REPLIES: readonly Reply[] = [];

function pop(table: Draft): void {
  const frame = table.stack.frames.pop()!;
  frame.call.leave?.(table, frame);
}

function nextPass(table: Draft, frame: Running): void {
  if (!frame.call.enter(table, frame)) return pop(table);
  frame.block = frame.call.body(frame);
  frame.at = 0;
}

function begin(
  table: Draft,
  call: Call,
  from: number,
  value: unknown,
  replies: readonly Reply[] | null,
): void {
  nextPass(table, table.stack.push(call, from, value, replies));
}

/** Does what a step asked for: leaves a loop, a turn or a deal, and then runs the events that it emitted. */
function settle(table: Draft): void {
  const { stack } = table;
  const { leaving, emitted } = stack;
  stack.leaving = stack.emitted = undefined;
  const depth = leaving ? stack.frames.findLastIndex(({ call }) => leaving.includes(call.role!)) : -1;
  if (depth >= 0) {
    while (stack.frames.length > depth + 1) pop(table);
    if (stack.top.call.role === 'loop') pop(table);
    else stack.top.at = stack.top.block.length;
  } else if (leaving?.[0] === 'loop') throw new CardError('There is no repeat or turn to stop');
  if (emitted && leaving?.[0] !== 'deal') begin(table, table.plan.cards.emitted, UNCALLED, emitted, null);
}

// prettier-ignore
const sealed = (seat: Seat, { choice, answer }: Taken): Reply => (
  { seat, choice, answer, target: null, seenBy: 1 << seat, isChoiceSecret: true, pile: null, count: 0 }
);
const passOf = ({ choices }: Asking): Taken => ({ choice: choices.length, answer: PASS });

/** Acts on the replies to a question, and begins whatever steps follow from them. */
function resolve(table: Draft, asking: Asking, replies: readonly Reply[]): void {
  const frame = table.stack.top;
  const from = frame.at;
  let hasSteps = false;
  let hasAnswer = false;
  for (let at = 0; at < replies.length; at++) {
    const reply = replies[at]!;
    const offer = asking.offers[reply.choice!]!;
    table.seat = reply.seat;
    offer.act(table, reply);
    hasSteps ||= offer.then !== undefined;
    hasAnswer ||= reply.choice! < asking.choices.length;
  }
  if (!(asking.isAgain && hasAnswer)) frame.at++;
  if (hasSteps) begin(table, asking.call, from, null, replies);
}

/** True if the game must now wait for an answer. */
function ask(table: Draft, asking: Asking): boolean {
  const seats = asking.seatsAt(table);
  if (seats.length === 1) {
    table.seat = seats[0]!;
    table.asked = asking.concerns(table) ? seats : NOBODY;
  } else table.asked = seats.filter((seat) => ((table.seat = seat), asking.concerns(table)));
  if (table.asked.length > 0 && asking.mode !== 'allAtOnce') return true;

  // A seat that is not asked has passed, in silence.
  const skipped = asking.question.otherwise ? seats.filter((seat) => !table.asked.includes(seat)) : NOBODY;
  const passes = skipped.slice(0, asking.mode === 'anyone' ? 1 : undefined).map((seat) => ({
    ...sealed(seat, passOf(asking)),
    answer: '',
    seenBy: EVERYBODY,
    isChoiceSecret: false,
  }));
  if (table.asked.length === 0) resolve(table, asking, passes);
  else table.sealed = passes;
  return table.asked.length > 0;
}

function run(table: Draft): void {
  const { stack } = table;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    if (stack.frames.length === 0) table.end();
    if (table.ending) return void (table.asked = NOBODY);
    if (stack.leaving || stack.emitted) settle(table);
    const frame = stack.top;
    const instruction = frame.block[frame.at];
    table.seat = frame.seat ?? table.dealer;
    if (!instruction) {
      frame.count++;
      nextPass(table, frame);
    } else if (instruction.asking) {
      if (ask(table, instruction.asking)) return;
    } else if (instruction.run) {
      frame.at = instruction.run(table) ?? frame.at + 1;
    } else begin(table, instruction.call!, frame.at++, null, null);
  }
  const { block, at } = stack.top;
  const place = (block[at] ?? block[0])?.place ?? 'steps';
  throw mistake(
    place,
    `'${table.plan.rules.id}' took ${MOST_STEPS} steps with no question that anybody could answer`,
  );
}

/** Says which step misused the table. */
function located(error: unknown, place: string | undefined): unknown {
  return error instanceof CardError && place
    ? new CardError(`At ${place}: ${error.message}`, { cause: error })
    : error;
}

/** Runs the steps until one has a question that somebody must answer, or the game is over. */
export function advance(table: Draft): void {
  try {
    run(table);
  } catch (error) {
    const frame = table.stack.frames.findLast(({ block }) => block.length > 0);
    throw located(error, (frame?.block[frame.at] ?? frame?.block.at(-1))?.place);
  }
  if (table.witnesses || table.ending) updateTally(table);
}

function take(table: Draft, asking: Asking, seat: Seat, { choice, answer }: Taken): Reply {
  table.seat = seat;
  const isChoiceSecret = asking.mode === 'allAtOnce' || asking.isSecret;
  const reply = asking.offers[choice]!.take(table, answer, choice, asking.audience(seat), isChoiceSecret);
  table.witnesses?.show(choice, isChoiceSecret ? 1 << seat : EVERYBODY);
  return reply;
}

/** Opens an answer that was sealed whole. Another seat may have taken its cards first. */
function open(table: Draft, asking: Asking, reply: Reply): Reply {
  if (reply.count > 0 || !reply.isChoiceSecret) return reply;
  const offer = asking.offers[reply.choice!]!;
  table.seat = reply.seat;
  const isGone = offer.movesCards && typeof offer.judge(table, reply.answer) !== 'object';
  return take(table, asking, reply.seat, isGone ? passOf(asking) : (reply as Taken));
}

function gather(table: Draft, asking: Asking, seat: Seat, taken: Taken): readonly Reply[] | undefined {
  const isPass = taken.choice === asking.choices.length;
  if (asking.mode === 'ask' || (asking.mode === 'anyone' && (!isPass || table.asked.length === 1)))
    return [take(table, asking, seat, taken)];
  table.asked = table.asked.filter((other) => other !== seat);
  if (asking.mode === 'anyone')
    return void asking.offers[taken.choice]!.act(table, take(table, asking, seat, taken));

  const offer = asking.offers[taken.choice]!;
  table.seat = seat;
  const movesNow =
    offer.movesCards && (table.revision === 0 || (asking.movesAtOnce && !offer.showsCards(table)));
  const reply = movesNow ? take(table, asking, seat, taken) : sealed(seat, taken);
  table.witnesses?.show(taken, movesNow ? 0 : 1 << seat);
  const replies = (table.sealed = [...table.sealed, reply].sort((a, b) => a.seat - b.seat));
  if (table.asked.length > 0) return undefined;
  table.sealed = NO_REPLIES;
  return replies.map((one) => {
    const opened = open(table, asking, one);
    table.witnesses?.show(opened.choice, asking.audience(one.seat));
    return opened.seenBy === EVERYBODY ? { ...opened, isChoiceSecret: false } : opened;
  });
}

/** Plays a seat's answer, and runs on. */
export function give(table: Draft, seat: Seat, taken: Taken): void {
  const asking = table.stack.asking!;
  try {
    const replies = gather(table, asking, seat, taken);
    if (!replies) return;
    resolve(table, asking, replies);
  } catch (error) {
    throw located(error, asking.place);
  }
  advance(table);
}

/** Plays a seat's move, or throws `IllegalMove`. */
export function answer(table: Draft, seat: Seat, move: unknown): void {
  table.seat = seat;
  give(table, seat, table.stack.asking!.read(table, move));
}
