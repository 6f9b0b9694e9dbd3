import type { Seat } from '@parlour/core';
import { createSeed } from '@parlour/core/internal';
import { Refusal, type Proposal } from '@parlour/client/internal';
import type { Person } from './log.js';

const BALLOT_TIME = 30_000;

export interface Motion {
  readonly kind: Proposal['kind'];
  readonly asker: Pick<Person, 'key' | 'name'>;
  readonly seat: Seat;
  readonly voters: readonly Pick<Person, 'key' | 'name'>[];
  readonly carryOut: () => Promise<void>;
}

/** A proposal and its answers. One no ends it. It is not stored, so it lapses if the table closes. */
export class Ballot {
  readonly id = createSeed().slice(0, 16);
  readonly motion: Motion;
  readonly #timer: ReturnType<typeof setTimeout>;
  #waitingFor: Motion['voters'];
  #status: Proposal['status'] = 'open';

  constructor(motion: Motion, onexpiry: () => void) {
    this.motion = motion;
    this.#waitingFor = motion.voters;
    this.#timer = setTimeout(onexpiry, BALLOT_TIME).unref();
  }

  get isOpen(): boolean {
    return this.#status === 'open';
  }

  /** True if this was the last yes that it needed. */
  vote(key: string, agrees: boolean): boolean {
    const { asker, voters } = this.motion;
    if (key !== asker.key && !voters.some((voter) => voter.key === key))
      throw new Refusal('You have no say in that');
    if (!this.isOpen) return false;
    if (!agrees) this.end(key === asker.key ? 'lapsed' : 'declined');
    this.#waitingFor = this.#waitingFor.filter((voter) => voter.key !== key);
    return agrees && this.#waitingFor.length === 0;
  }

  end(status: Exclude<Proposal['status'], 'open'>): void {
    clearTimeout(this.#timer);
    if (this.isOpen) this.#status = status;
  }

  seenBy(key: string): Proposal {
    const { kind, asker, seat } = this.motion;
    const waitingFor = this.isOpen ? this.#waitingFor : [];
    return {
      ...{ id: this.id, kind, name: asker.name, seat, status: this.#status },
      waitingFor: waitingFor.map(({ name }) => name),
      isMine: key === asker.key,
      mayVote: waitingFor.some((voter) => voter.key === key),
    };
  }
}
