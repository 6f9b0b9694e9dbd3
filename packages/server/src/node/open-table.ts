import type { Level, Seat, Turn, Viewer } from '@parlour/core';
import { setTimeout as pause } from 'node:timers/promises';
import { Refusal, type Request } from '@parlour/client/internal';
import { Ballot, type Motion } from './ballot.js';
import type { LoadedTable } from './load-table.js';
import { writeLine, type Entry } from './log.js';
import type { Position, Reached, Referee } from './referee.js';
import { Scenery } from './scenery.js';
import { SeatClocks, type DueMove, type Mover } from './seat-clocks.js';
import { Conflict, isReachable } from './store.js';
import type { TableHost } from './table-host.js';
import { stateWriter, type Heard } from './table-state.js';
import type { Table } from './table.js';
import { TooSlow } from './thread-pool.js';

const MAX_SPECTATORS = 50;
const MAX_CONNECTIONS_TO_A_SEAT = 4;
const MAX_LOG_LENGTH = 200_000;
const RETRY_GAP = 500;

/** One connection to a table. */
export interface Guest {
  readonly key: string;
  readonly tell: (state: string) => void;
}

/** A table while somebody is at it. One change is made at a time: it is judged, then stored, and only then shown. */
export class OpenTable {
  readonly id: string;
  /** Resolves when it has stopped, and its guests should be sent away. */
  readonly closed: Promise<void>;
  readonly #host: TableHost;
  readonly #table: Table;
  readonly #referee: Referee;
  readonly #clocks: SeatClocks;
  readonly #scenery = new Scenery();
  readonly #guests = new Map<Guest, Heard | undefined>();
  /** Players who ran out of time, and for whom a bot plays until they come back. */
  readonly #timedOut = new Set<Seat>();
  #position: Position;
  #length: number;
  #ballot: Ballot | undefined;
  #fault: string | undefined;
  #work: Promise<unknown> = Promise.resolve();
  #isStalled = false;
  #isClosed = false;
  #onclose!: () => void;

  constructor(host: TableHost, { id, table, referee, reached, length }: LoadedTable) {
    [this.#host, this.id, this.#table, this.#referee] = [host, id, table, referee];
    [this.#position, this.#length, table.isOver] = [reached.position, length, reached.position.isOver];
    this.#scenery.show(reached, false);
    this.closed = new Promise((resolve) => (this.#onclose = resolve));
    this.#clocks = new SeatClocks(
      host,
      (seat, time) =>
        referee
          .think(table.record, this.#position, seat, time, (table.sitters[seat] as { level?: Level })?.level)
          .catch((err) => this.#report(err, 'a bot failed, so its first move is played')),
      (due, isWanted) => void this.#enqueue(() => (isWanted() ? this.#playDue(due) : undefined)),
    );
  }

  get game(): string {
    return this.#table.game;
  }

  /** Throws a `Refusal` if there is no room. */
  admit(guest: Guest): void {
    const viewer = this.#table.viewerOf(guest.key);
    const alike = this.#connectionsOf(viewer);
    if (viewer === 'spectator' && alike >= MAX_SPECTATORS)
      throw new Refusal(`A table has room for ${MAX_SPECTATORS} spectators`);
    if (viewer !== 'spectator' && alike >= MAX_CONNECTIONS_TO_A_SEAT)
      throw new Refusal(`A seat can be open in ${MAX_CONNECTIONS_TO_A_SEAT} places`);
    if (this.#isClosed) throw new Error('The table is moving to another room');
    this.#guests.set(guest, undefined);
    this.#wake(viewer);
    this.#publish();
  }

  dismiss(guest: Guest): void {
    if (this.#guests.delete(guest)) this.#publish();
  }

  /** Calls back with the reason if the request is refused. If the table closes first, there is no answer. */
  ask(guest: Guest, request: Request, answer: (refusal?: string) => void): void {
    void this.#enqueue(async () => {
      if (!this.#guests.has(guest)) return;
      try {
        if (this.#length >= MAX_LOG_LENGTH) throw new Refusal('This table is worn out; make a new one');
        await this.#grant(guest.key, request);
        answer();
      } catch (err) {
        if (this.#isClosed) return;
        if (err instanceof Refusal) return answer(err.message);
        this.#report(err, 'a game failed on a move');
        // The game's own error might name a hidden card.
        answer(
          err instanceof TooSlow ? 'The game took too long over that move' : 'The game failed on that move',
        );
      }
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#clocks.stop();
    this.#ballot?.end('lapsed');
    this.#onclose();
  }

  #enqueue(task: () => void | Promise<void>): Promise<unknown> {
    return (this.#work = this.#work
      .then(() => (this.#isClosed ? undefined : task()))
      .catch((err) => this.#report(err, 'a table failed')));
  }

  #report(err: unknown, message: string): undefined {
    if (!this.#isClosed) this.#host.log.error({ err, table: this.id }, message);
  }

  async #grant(key: string, request: Request): Promise<void> {
    const table = this.#table;
    if (this.#wake(table.viewerOf(key))) this.#publish();
    switch (request.kind) {
      case 'move': {
        const isNext = table.isNext(key, request, this.#position.askedSince.get(request.seat));
        return isNext ? this.#play([request.seat, request.move], true) : undefined;
      }
      case 'sit': {
        const seat = request.seat ?? table.seatFor(key);
        const entry = table.sit(key, request.name, seat);
        if (table.needsConsent(key, seat))
          throw new Refusal('Seats change only between matches, unless you ask the table');
        return this.#commit(entry);
      }
      case 'bot':
      case 'clear':
        return this.#commit(table.arrange(key, request, this.#isAway, this.#isAwaited));
      case 'back':
        return this.#commit(table.comeBack(key));
      case 'say':
        return this.#commit(table.say(key, request));
      case 'again':
        return this.#playAgain(key, request.round);
      case 'askForSeat':
        return this.#askForSeat(key, request.name, request.seat);
      case 'takeBack':
        return request.round === table.round && request.takeBacks === table.takeBacks
          ? this.#askToTakeBack(key)
          : undefined;
      case 'vote':
        return this.#vote(key, request.proposal, request.agrees);
    }
  }

  async #play(turn: Turn, isFromClient: boolean, isTimeOut = false): Promise<void> {
    const next = await this.#referee.play(this.#table.deal, this.#position, turn, isFromClient);
    await this.#commit({ kind: 'move', turn }, next, isTimeOut);
  }

  async #playDue({ seat, moves, isTimeOut }: DueMove): Promise<void> {
    if (this.#length >= MAX_LOG_LENGTH) return;
    // Nobody can get back to a table while the store is away, so that time is not held against them.
    if (isTimeOut && !(await isReachable(this.#host.store))) {
      this.#clocks.restart();
      return this.#publish();
    }
    if (moves.length === 0) {
      this.#timedOut.add(seat);
      return this.#publish();
    }
    for (const tried of moves) {
      try {
        return await this.#play([seat, tried], false, isTimeOut);
      } catch (err) {
        this.#report(err, 'a game failed on a bot’s move');
      }
    }
    this.#fault = 'The game failed, and this match can’t go on';
    this.#publish();
  }

  async #playAgain(key: string, round: number): Promise<void> {
    const table = this.#table;
    if (!table.mayArrange(key)) throw new Refusal('Take a seat first');
    if (round < table.round) return;
    if (table.status !== 'over' && !this.#fault) throw new Refusal('The match is not over');
    const record = await this.#referee.deal({ previous: table.deal.options, seats: table.deal.seats });
    await this.#commit({ kind: 'again', record }, await this.#referee.replay(record));
  }

  async #askForSeat(key: string, typed: string, seat: Seat): Promise<void> {
    const table = this.#table;
    const entry = table.sit(key, typed, seat);
    if (!entry || !table.needsConsent(key, seat)) return this.#commit(entry);
    const { name } = (entry as Entry & { kind: 'seats' }).sitters[seat] as Motion['asker'];
    const isHere = (person: Motion['asker']): boolean =>
      [...this.#guests.keys()].some((guest) => guest.key === person.key);
    // The first of these that has anyone decides, so a stranger does not get in just because the players are out.
    const voters =
      [
        table.people.filter((person) => !this.#isAway(table.viewerOf(person.key) as Seat)),
        table.known.filter(isHere),
        table.known,
        [{ key: table.host, name: 'the host' }].filter(isHere),
      ].find((people) => people.length > 0) ?? [];
    const carryOut = async (): Promise<void> => this.#commit(table.sit(key, name, seat));
    return this.#propose({ kind: 'seat', asker: { key, name }, seat, voters, carryOut });
  }

  async #askToTakeBack(key: string): Promise<void> {
    const table = this.#table;
    const seat = table.viewerOf(key);
    if (seat === 'spectator') throw new Refusal('You have no seat');
    if (table.status !== 'playing') throw new Refusal('A move can be taken back only during a match');
    const position = await this.#referee.takeBack(table.record, seat);
    const voters = table.people.filter(
      (one) => one.key !== key && !this.#timedOut.has(table.viewerOf(one.key) as Seat),
    );
    const carryOut = async (): Promise<void> => {
      const earlier = await this.#referee.replay({
        ...table.deal,
        moves: table.record.moves.slice(0, position),
      });
      await this.#commit({ kind: 'takeBack', position }, earlier);
    };
    const asker = table.people.find((one) => one.key === key)!;
    return this.#propose({ kind: 'takeBack', asker, seat, voters, carryOut });
  }

  async #propose(motion: Motion): Promise<void> {
    const open = this.#ballot?.isOpen ? this.#ballot.motion : undefined;
    if (open?.asker.key === motion.asker.key && open.kind === motion.kind && open.seat === motion.seat)
      return;
    if (open) throw new Refusal(`The table has yet to answer ${open.asker.name}`);
    const ballot: Ballot = new Ballot(motion, () =>
      this.#enqueue(() => (ballot.end('lapsed'), this.#publish())),
    );
    this.#ballot = ballot;
    return this.#vote(motion.asker.key, ballot.id, true);
  }

  async #vote(key: string, id: string, agrees: boolean): Promise<void> {
    const ballot = this.#ballot;
    if (ballot?.id !== id) throw new Refusal('That question is no longer open');
    try {
      if (!ballot.vote(key, agrees)) return;
      await ballot.motion.carryOut().catch((error) => {
        ballot.end('lapsed');
        throw error;
      });
      ballot.end('agreed');
    } finally {
      this.#publish();
    }
  }

  async #commit(entry: Entry | undefined, reached?: Reached, isTimeOut = false): Promise<void> {
    if (!entry) return;
    await this.#store(entry);
    const table = this.#table;
    const sitters = table.sitters;
    table.apply(entry);
    if (reached) {
      [this.#position, table.isOver, this.#fault] = [reached.position, reached.position.isOver, undefined];
      this.#scenery.show(reached, entry.kind === 'move');
    }
    if (entry.kind === 'move' || entry.kind === 'again') {
      if (!this.#ballot?.isOpen) this.#ballot = undefined;
      else if (this.#ballot.motion.kind === 'takeBack') this.#ballot.end('lapsed');
    }
    if (entry.kind === 'move') {
      this.#clocks.restart(entry.turn[0]);
      if (isTimeOut) this.#timedOut.add(entry.turn[0]);
    } else if (reached) this.#clocks.restart();
    for (const [seat, sitter] of table.sitters.entries()) {
      if (sitter?.kind === sitters[seat]?.kind) continue;
      this.#timedOut.delete(seat);
      this.#clocks.restart(seat);
    }
    this.#publish();
  }

  /** Waits for as long as the store is away. */
  async #store(entry: Entry): Promise<void> {
    const line = writeLine(this.id, this.#length, entry);
    while (!this.#isClosed) {
      try {
        await this.#host.store.append(this.id, this.#length, line);
        this.#length++;
        if (this.#isStalled) this.#clocks.restart();
        this.#isStalled = false;
        return;
      } catch (err) {
        if (err instanceof Conflict) {
          this.#report(err, 'a table will be opened again from its log');
          this.close();
        } else if (!this.#isStalled) {
          this.#report(err, 'a table is waiting for the store');
          this.#isStalled = true;
          this.#publish();
        }
        await pause(RETRY_GAP);
      }
    }
    throw new Error('The table has closed');
  }

  /** True if a bot had been playing for the viewer. */
  #wake(viewer: Viewer): boolean {
    if (viewer === 'spectator' || !this.#timedOut.delete(viewer)) return false;
    this.#clocks.restart(viewer);
    return true;
  }

  #connectionsOf(viewer: Viewer): number {
    let count = 0;
    for (const { key } of this.#guests.keys()) if (this.#table.viewerOf(key) === viewer) count++;
    return count;
  }

  readonly #isAway = (seat: Seat): boolean => this.#timedOut.has(seat) || this.#connectionsOf(seat) === 0;

  readonly #isAwaited = (seat: Seat): boolean =>
    this.#timedOut.has(seat) &&
    this.#position.decisions.some((one) => one.seat === seat && one.standIn.kind === 'wait');

  /** `playing` holds the seats of the people who are neither away nor out of time. */
  #moverIn(seat: Seat, playing: readonly Seat[]): Mover {
    const table = this.#table;
    if (table.sitters[seat]?.kind === 'bot') return table.isKept(seat) ? 'keeper' : 'bot';
    if (this.#timedOut.has(seat)) return 'stand-in';
    if (playing.every((other) => other === seat)) return 'alone';
    return playing.includes(seat) ? 'present' : 'absent';
  }

  #publish(): void {
    if (this.#isClosed) return;
    const [table, ballot] = [this.#table, this.#ballot];
    const seats = [...table.sitters.keys()];
    const playing = seats.filter((seat) => table.sitters[seat]?.kind === 'player' && !this.#isAway(seat));
    // A table that has only ever had bots is there to be watched.
    const isPaused = table.status === 'playing' && playing.length === 0 && table.known.length > 0;
    if (isPaused) this.#clocks.pause();
    else if (table.status !== 'playing' || this.#isStalled || this.#fault) this.#clocks.stop();
    else
      this.#clocks.update(
        this.#position,
        seats.map((seat) => this.#moverIn(seat, playing)),
        ballot?.motion.kind === 'takeBack' && ballot.isOpen,
      );

    const write = stateWriter(table, this.#position.number, this.#scenery, {
      isAway: this.#isAway,
      isAwaited: this.#isAwaited,
      isPaused: isPaused || undefined,
      timedOut: this.#timedOut,
      ballot,
      timeLeft: seats.map((seat) => this.#clocks.timeLeft(seat)),
      isStalled: this.#isStalled || undefined,
      fault: this.#fault,
    });
    for (const [guest, before] of this.#guests) {
      const { text, heard } = write(guest.key, before);
      this.#guests.set(guest, heard);
      guest.tell(text);
    }
  }
}
