import type { Seat } from '@parlour/core';
import { createSeed } from '@parlour/core/internal';
import { Refusal } from '@parlour/client/internal';
import type { Attendance } from './attendance.js';
import { afterVote, without } from './ballot.js';
import type { Entry, Motion, Person, Voter } from './log.js';
import type { Reached, Referee } from './referee.js';
import type { Table } from './table.js';

const BALLOT_TIME = 30_000;

interface Effects {
  readonly commit: (entry: Entry | undefined, reached?: Reached) => Promise<void>;
  readonly onchange: () => void;
}

/** What needs the players' consent at an open table: a seat, a take-back or a pause. One is decided at a time. */
export class Proposals {
  readonly #table: Table;
  readonly #attendance: Attendance;
  readonly #referee: Referee;
  readonly #commit: Effects['commit'];
  readonly #onchange: Effects['onchange'];
  #motion: Motion | undefined;
  #proposedAt = performance.now();

  constructor(table: Table, attendance: Attendance, referee: Referee, { commit, onchange }: Effects) {
    [this.#table, this.#attendance, this.#referee] = [table, attendance, referee];
    [this.#commit, this.#onchange, this.#motion] = [commit, onchange, table.takeBack];
  }

  /** The open one, or the latest until the next move. Only a take-back is stored. */
  get motion(): Motion | undefined {
    return this.#motion;
  }

  get lapsesAt(): number {
    const motion = this.#motion;
    const lapses = motion?.status === 'open' && !(this.#table.isSlow && motion.kind === 'takeBack');
    return lapses ? this.#proposedAt + BALLOT_TIME : Infinity;
  }

  /** Call after each move or deal. */
  moveOn(): void {
    if (this.#motion?.status !== 'open') this.#motion = undefined;
    else if (this.#motion.kind === 'takeBack') this.#motion = { ...this.#motion, status: 'lapsed' };
  }

  /** Ends the open motion if its time is up or its seat's owner is back, and excuses the voters who have gone. */
  async review(): Promise<void> {
    const motion = this.#motion;
    if (motion?.status !== 'open') return;
    const owner = motion.kind === 'seat' ? this.#table.ownerOf(motion.seat) : undefined;
    const isOwnerBack =
      owner && this.#attendance.isHere(owner.key) && !motion.voters.some(({ key }) => key === owner.key);
    const rest = without(motion, (voter) => this.#isExcused(motion, voter));
    if (isOwnerBack || performance.now() >= this.lapsesAt) await this.#move({ ...motion, status: 'lapsed' });
    else if (rest.waitingFor.length < motion.waitingFor.length) await this.#move(rest);
  }

  /** A seat is never taken from a person who is at the table, or who sits in it, without asking. */
  needsConsent(key: string, seat: Seat): boolean {
    const owner = this.#table.ownerOf(seat);
    const isAnothers = owner !== undefined && owner.key !== key;
    const isHeld = isAnothers && (this.#attendance.isHere(owner.key) || !this.#table.isKept(seat));
    return isHeld || this.#table.needsConsent(key, seat);
  }

  async askForSeat(key: string, typed: string, seat: Seat): Promise<void> {
    const table = this.#table;
    const entry = table.sit(key, typed, seat, this.#attendance.mayBeAsked(seat));
    if (!entry || !this.needsConsent(key, seat)) return this.#commit(entry);
    const { name } = (entry as Entry & { kind: 'seats' }).sitters[seat] as Person;
    const isHere = (person: Voter): boolean => this.#attendance.isHere(person.key);
    const others = (people: readonly Voter[]): Voter[] => people.filter((person) => person.key !== key);
    const owner = table.ownerOf(seat);
    // The first of these that has anyone decides, so a stranger does not get in just because the players are out.
    const deciders =
      [
        this.#attendance.playing(),
        table.known.filter(isHere),
        [{ key: table.host, name: '' }].filter((host) => isHere(host) && table.status !== 'playing'),
        table.known,
        [{ key: table.host, name: '' }].filter(isHere),
      ]
        .map(others)
        .find((people) => people.length > 0) ?? [];
    const voters = owner && isHere(owner) && !deciders.includes(owner) ? [owner, ...deciders] : deciders;
    return this.#propose({ kind: 'seat', asker: { key, name }, seat, holder: owner?.name }, voters);
  }

  async askToTakeBack(key: string): Promise<void> {
    const table = this.#table;
    const seat = table.viewerOf(key);
    if (seat === 'spectator') throw new Refusal('You have no seat');
    if (table.status !== 'playing') throw new Refusal('A move can be taken back only during a match');
    const position = await this.#referee.takeBack(table.record, seat);
    const voters = table.people.filter(
      (one) => !this.#attendance.timedOut.has(table.viewerOf(one.key) as Seat),
    );
    return this.#propose({ kind: 'takeBack', asker: this.#table.personOf(key), seat, position }, voters);
  }

  async askToPause(key: string): Promise<void> {
    const table = this.#table;
    const asker = this.#table.personOf(key);
    if (table.status !== 'playing') throw new Refusal('Only a match can be paused');
    if (table.pausedBy !== undefined) return;
    const seat = table.keptSeatOf(key) ?? (table.viewerOf(key) as Seat);
    return this.#propose({ kind: 'pause', asker, seat }, this.#attendance.playing());
  }

  async #propose(
    wish: Omit<Motion, 'id' | 'status' | 'voters' | 'waitingFor'>,
    asked: readonly Voter[],
  ): Promise<void> {
    const open = this.#motion?.status === 'open' ? this.#motion : undefined;
    if (open?.asker.key === wish.asker.key && open.kind === wish.kind && open.seat === wish.seat) return;
    if (open) throw new Refusal({ phrase: 'The table has yet to answer {name}', name: open.asker.name });
    const voters = asked.filter(({ key }) => key !== wish.asker.key);
    this.#proposedAt = performance.now();
    const motion: Motion = {
      ...wish,
      id: createSeed().slice(0, 16),
      status: 'open',
      voters,
      waitingFor: voters,
    };
    await this.#move(without(motion, (voter) => this.#isExcused(motion, voter)));
  }

  async vote(key: string, id: string, agrees: boolean): Promise<void> {
    if (this.#motion?.id !== id) throw new Refusal('That question is no longer open');
    const next = afterVote(this.#motion, key, agrees);
    if (next !== this.#motion) await this.#move(next);
  }

  /** Nobody waits for a player who has gone; but a seat needs a yes, and a slow table keeps a player's own moves. */
  #isExcused({ kind, position }: Motion, { key }: Voter): boolean {
    if (kind === 'seat') return false;
    if (!this.#table.isSlow || kind === 'pause') return this.#attendance.hasGone(key);
    const seat = this.#table.viewerOf(key);
    return (
      this.#attendance.hasGone(key) &&
      !this.#table.record.moves.slice(position).some(([mover]) => mover === seat)
    );
  }

  /** Takes a motion to its next state, and carries it out if nobody is left to ask. */
  async #move(motion: Motion): Promise<void> {
    const isCarried = motion.status === 'open' && motion.waitingFor.length === 0;
    let reached = motion;
    try {
      if (isCarried) {
        reached = { ...motion, status: 'lapsed' };
        await this.#carryOut(motion);
        reached = { ...motion, status: 'agreed' };
      } else if (motion.kind === 'takeBack') await this.#commit({ kind: 'motion', motion });
    } finally {
      this.#motion = reached;
      this.#onchange();
    }
  }

  async #carryOut({ kind, asker, seat, position = 0 }: Motion): Promise<void> {
    const table = this.#table;
    if (kind === 'pause') return this.#commit({ kind, name: asker.name });
    if (kind === 'seat')
      return this.#commit(table.sit(asker.key, asker.name, seat, this.#attendance.mayBeAsked(seat)));
    const earlier = await this.#referee.replay({
      ...table.deal,
      moves: table.record.moves.slice(0, position),
    });
    await this.#commit({ kind, position }, earlier);
  }
}
