import type { Card, Pile } from '@cards/deck';
import type { Random } from '@parlour/core';
import { Draft } from './draft.js';
import { dealerFor } from './knowledge/dealer.js';
import type { Knowledge } from './knowledge/memory.js';
import { pileLike } from './pile-reader.js';
import type { Plan } from './plan.js';
import { inventReply } from './program/replies.js';
import { guessSecrets } from './secrets.js';
import type { FlowState, FlowView, Frame, Mark, Reply } from './state.js';
import { indexOf } from './views.js';

/** How often secret answers are invented anew, in search of some that lead to where the game is waiting. */
const MOST_TRIES = 200;

const isHidden = ({ seenBy, replies }: Frame): boolean =>
  seenBy === 0 || (replies?.some(({ choice, answer }) => choice === null || answer === null) ?? false);

function inventSealed(table: Draft, reply: Reply, random: Random): Reply {
  if (reply.count > 0) return inventReply(table, table.stack.asking!, reply, random);
  table.seat = reply.seat;
  return reply.choice === null ? { ...reply, ...table.stack.asking!.sample(table, random) } : reply;
}

/** The state with something in place of each secret answer, or undefined if that leads elsewhere. */
function withAnswers(plan: Plan, state: FlowState, random: Random): FlowState | undefined {
  const table = new Draft(plan, { ...state, stack: [] });
  const { stack } = table;
  for (const frame of state.stack) {
    if (frame.from >= 0 && !stack.top.block[frame.from]?.call) return undefined;
    table.seat = stack.frames.at(-1)?.seat ?? table.dealer;
    const running = stack.resume(frame);
    if (isHidden(frame)) running.call.invent?.(table, running, random);
    if (isHidden(frame) && running.call.canResume?.(running) === false) return undefined;
    running.block = running.call.body(running);
  }
  if (!stack.asking) return undefined;
  return {
    ...state,
    stack: stack.freeze(),
    sealed: state.sealed.map((reply) => inventSealed(table, reply, random)),
  };
}

/** A function that gives states which fit a view, with all that it hides drawn at random. */
export function guesserFor(plan: Plan, view: FlowView): (random: Random) => FlowState {
  const { seats, revision, options, vars, dealer, deals, lastDeal, direction, totals, scores, stack, asked } =
    view;
  const { sealed, out, serial, stalls, ending } = view;
  const viewer = indexOf(view.seat ?? 'spectator', seats);
  const [pack, places] = [plan.packAt(revision), plan.placesAt(seats).list];
  const deal = dealerFor(view.knowledge as Knowledge, pack);
  const knowledge = Array<Knowledge | null>(seats + 1)
    .fill(null)
    .with(viewer, view.knowledge as Knowledge);
  const hasSecretAnswers = !ending && (sealed.length > 0 || stack.some(isHidden));

  function guessCards(random: Random): FlowState {
    const piles: Record<string, Pile> = {};
    const marks: Record<Card, Mark> = {};
    deal(random).forEach((hidden, id) => {
      const { name, empty } = places[id]!;
      const [seen, own] = [view.piles[name], view.marks[name]];
      let next = 0;
      const faces =
        hidden.length === 0
          ? ((seen ?? hidden) as Card[])
          : (seen?.map((card) => card ?? hidden[next++]!) ?? hidden);
      if (!own) return void (piles[name] = pileLike(empty, faces));
      const cards = faces.map((face, at) => {
        const mark = own[at];
        const card = mark && !seen![at] && pack.copiesOf(face).count > 1 ? `${face}#${mark.serial}` : face;
        if (mark) marks[card] = mark;
        return card;
      });
      const turned = cards.flatMap((card) => (marks[card]?.turned ? [[card, marks[card].turned]] : []));
      piles[name] = { ...empty, cards, ...(turned.length > 0 && { turned: Object.fromEntries(turned) }) };
    });
    const secrets = guessSecrets(plan.rules.secrets, view.secrets, 1 << viewer, seats, random);
    // prettier-ignore
    return {
      seats, revision, options, vars, dealer, deals, lastDeal, direction, totals, scores, stack, asked, sealed, out,
      serial, stalls, secrets, ending, piles, marks, knowledge, news: [], shown: [], isGuess: true,
    };
  }

  return (random) => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const state = hasSecretAnswers ? withAnswers(plan, guessCards(random), random) : guessCards(random);
      if (state) return state;
    }
    throw new RangeError(
      `In '${plan.rules.id}', no secret answer could be found that leads to this question`,
    );
  };
}
