import type { Random } from '@parlour/core';
import type { Draft } from '../draft.js';
import { EVERYBODY, type Frame, type Reply, type Viewers } from '../state.js';
import type { Passage } from '../witnesses.js';
import type { Asking } from './asking.js';
import type { Call } from './stack.js';

/** A reply as a viewer may know it. */
export function viewReply(reply: Reply, viewer: Viewers): Reply {
  const isChoiceHidden = reply.isChoiceSecret && viewer !== 1 << reply.seat;
  if (reply.seenBy & viewer && !isChoiceHidden) return reply;
  const choice = isChoiceHidden ? null : reply.choice;
  return { ...reply, choice, ...(!(reply.seenBy & viewer) && { answer: null, target: null }) };
}

/** A reply that has been acted on, with something possible in place of each part that a view hid. */
export function inventReply(table: Draft, { offers, choices }: Asking, reply: Reply, random: Random): Reply {
  if (reply.choice !== null && reply.answer !== null) return reply;
  table.seat = reply.seat;
  const fitting = choices.filter(({ movesCards }) => movesCards === reply.count > 0);
  const choice =
    reply.choice ?? (fitting.length > 0 ? choices.indexOf(random.pick(fitting)) : choices.length);
  return { ...reply, choice, answer: reply.answer ?? offers[choice]!.invent(table, reply, random) };
}

/** The frame that runs the `then` of each reply in turn. */
export const followUps = (asking: Asking): Call => ({
  enter(_, frame) {
    const replies = frame.replies!;
    while (frame.count < replies.length && !asking.offers[replies[frame.count]!.choice!]!.then) frame.count++;
    frame.seat = replies[frame.count]?.seat ?? null;
    return frame.count < replies.length;
  },
  body({ replies, count }) {
    const { choice, answer, target } = replies![count]!;
    const then = asking.offers[choice!]!.then!;
    return target === null ? then(answer) : then(answer, target);
  },
  canResume: ({ replies, count }) => asking.offers[replies![count]!.choice!]!.then !== undefined,
  invent(table, frame, random) {
    frame.replies = frame.replies!.map((reply) => inventReply(table, asking, reply, random));
  },
});

/** A face-down answer that has a pile to itself is known to all who see that pile turned over. */
export function followSecretCards(table: Draft, { from, to, positions }: Passage): void {
  const isFollowed = ({ seenBy, pile, count }: Reply): boolean =>
    seenBy !== EVERYBODY &&
    pile === from &&
    count === positions.length &&
    count === table.lists[from]!.length;
  for (const frame of table.stack.frames as Frame[]) {
    if (!frame.replies?.some(isFollowed)) continue;
    frame.replies = frame.replies.map((reply) =>
      isFollowed(reply) ? { ...reply, pile: to, seenBy: reply.seenBy | table.places[to]!.seenBy } : reply,
    );
  }
}
