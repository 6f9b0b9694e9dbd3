import { Refusal, type Proposal } from '@parlour/client/internal';
import type { Motion, Voter } from './log.js';

/** The motion after an answer. One no ends it; the asker's own withdraws it. */
export function afterVote(motion: Motion, key: string, agrees: boolean): Motion {
  const { asker, voters, status, waitingFor } = motion;
  if (key !== asker.key && !voters.some((voter) => voter.key === key))
    throw new Refusal('You have no say in that');
  if (status !== 'open') return motion;
  if (!agrees) return { ...motion, status: key === asker.key ? 'lapsed' : 'declined' };
  return waitingFor.some((voter) => voter.key === key)
    ? without(motion, (voter) => voter.key === key)
    : motion;
}

export const without = (motion: Motion, isExcused: (voter: Voter) => boolean): Motion => ({
  ...motion,
  waitingFor: motion.waitingFor.filter((voter) => !isExcused(voter)),
});

export function proposalFor(key: string, motion: Motion): Proposal {
  const { id, kind, asker, seat, holder, position, status } = motion;
  const waitingFor = status === 'open' ? motion.waitingFor : [];
  return {
    ...{ id, kind, name: asker.name, seat, holder, position, status },
    waitingFor: waitingFor.map(({ name }) => name),
    isMine: key === asker.key,
    mayVote: waitingFor.some((voter) => voter.key === key),
  };
}
