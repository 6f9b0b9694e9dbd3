import type { Level, Seat, Turn, Viewer } from '@parlour/core';
import { setTimeout as pause } from 'node:timers/promises';
import { createSeed } from '@parlour/core/internal';
import { isSlow, Refusal, type Request } from '@parlour/client/internal';
import { Attendance } from './attendance.js';
import { afterVote, without } from './ballot.js';
import { noteOn } from './directory.js';
import type { LoadedTable } from './load-table.js';
import { writeLine, type Entry, type Motion, type Person, type Voter } from './log.js';
import { NoteKeeper } from './note-keeper.js';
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
const BALLOT_TIME = 30_000;
/** How long a slow table stays open, with nobody at it, for its bots to move. */
const SETTLING_TIME = 20_000;
/** The changes that start a player's day anew, at a table of a move a day. */
const DATED: readonly Entry['kind'][] = ['move', 'takeBack', 'again', 'pause'];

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
  readonly #attendance: Attendance;
  readonly #notes: NoteKeeper;
  #position: Position;
  #length: number;
  /** The open proposal, or the latest one until the next move. Only a take-back is stored. */
  #motion: Motion | undefined;
  #proposedAt = performance.now();
  #firstReadyAt = performance.now();
  #changed = Date.now();
  #alarm: ReturnType<typeof setTimeout> | undefined;
  #fault: string | undefined;
  #work: Promise<unknown> = Promise.resolve();
  #isStalled = false;
  #isClosed = false;
  #onclose!: () => void;

  constructor(host: TableHost, { id, table, referee, reached, length }: LoadedTable) {
    [this.#host, this.id, this.#table, this.#referee] = [host, id, table, referee];
    [this.#position, this.#length, table.winners] = [reached.position, length, reached.position.winners];
    this.#motion = table.takeBack;
    this.#attendance = new Attendance(table, host.limits.awaySeconds);
    this.#notes = new NoteKeeper(host.store, () => {
      const isAttended = table.people.some(({ key }) => this.#attendance.isHere(key));
      return noteOn(id, table, this.#awaited(), isAttended, this.#changed);
    });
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

  /** Whether nobody has a seat here, or one to come back to. */
  get isEmpty(): boolean {
    return this.#table.known.length === 0;
  }

  /** Throws a `Refusal` if there is no room. */
  admit(guest: Guest): void {
    const viewer = this.#table.viewerOf(guest.key);
    const alike = this.#connectionsOf(viewer);
    if (viewer === 'spectator' && alike >= MAX_SPECTATORS)
      throw new Refusal({ phrase: 'A table has room for {count} spectators', count: MAX_SPECTATORS });
    if (viewer !== 'spectator' && alike >= MAX_CONNECTIONS_TO_A_SEAT)
      throw new Refusal({ phrase: 'A seat can be open in {count} places', count: MAX_CONNECTIONS_TO_A_SEAT });
    if (this.#isClosed) throw new Error('The table is moving to another room');
    this.#guests.set(guest, undefined);
    this.#attendance.arrive(guest.key);
    this.#wake(viewer);
    this.#publish();
    if (viewer !== 'spectator') void this.#notes.now();
    void this.#enqueue(() => this.#review());
  }

  dismiss(guest: Guest): void {
    if (!this.#guests.delete(guest)) return;
    this.#attendance.leave(guest.key);
    this.#publish();
    if (!this.isEmpty) void this.#notes.now();
  }

  /** Resolves once the table may close. A slow one lets its bots move first, so that the lobby knows who is next. */
  async settled(): Promise<void> {
    const table = this.#table;
    const hasBotToMove = (): boolean =>
      this.#position.decisions.some(({ seat }) => table.sitters[seat]?.kind === 'bot');
    const isRunning = (): boolean =>
      table.status === 'playing' && !this.#isPaused && !this.#isClosed && !this.#fault && !table.takeBack;
    const end = performance.now() + SETTLING_TIME;
    while (this.#guests.size === 0 && isRunning() && hasBotToMove() && performance.now() < end)
      await pause(100);
  }

  /** Calls back with the reason if the request is refused. If the table closes first, there is no answer. */
  ask(guest: Guest, request: Request, answer: (refusal?: Refusal) => void): void {
    void this.#enqueue(async () => {
      if (!this.#guests.has(guest)) return;
      try {
        if (this.#length >= MAX_LOG_LENGTH) throw new Refusal('This table is worn out; make a new one');
        this.#host.bound.allowChange();
        await this.#grant(guest.key, request);
        if (request.kind !== 'move') await this.#review();
        answer();
      } catch (err) {
        if (this.#isClosed) return;
        if (err instanceof Refusal) return answer(err);
        this.#report(err, 'a game failed on a move');
        // The game's own error might name a hidden card.
        answer(
          new Refusal(
            err instanceof TooSlow ? 'The game took too long over that move' : 'The game failed on that move',
          ),
        );
      }
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#clocks.stop();
    this.#notes.stop();
    clearTimeout(this.#alarm);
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
        if (this.#needsConsent(key, seat))
          throw new Refusal('Seats change only between matches, unless you ask the table');
        return this.#commit(entry);
      }
      case 'bot':
      case 'clear':
        return this.#commit(
          table.arrange(
            key,
            request,
            this.#attendance.isAway,
            (seat) => this.#isAwaited(seat) || this.#isGone(seat),
            this.#attendance.isHere,
          ),
        );
      case 'back':
        return this.#commit(table.comeBack(key));
      case 'settings':
        if (!this.#isHost(key)) throw new Refusal('Only the host can change that');
        return this.#commit(table.changeSettings(request));
      case 'pause':
        return this.#askToPause(key);
      case 'resume':
        this.#personOf(key);
        return this.#commit(table.pausedBy === undefined ? undefined : { kind: 'pause' });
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
    await this.#commit({ kind: 'move', turn: [turn[0], next.move] }, next, isTimeOut);
  }

  async #playDue({ seat, moves, isTimeOut }: DueMove): Promise<void> {
    if (this.#length >= MAX_LOG_LENGTH) return;
    // Nobody can get back to a table while the store is away, so that time is not held against them.
    if (isTimeOut && !(await isReachable(this.#host.store))) {
      this.#clocks.restart();
      return this.#publish();
    }
    if (moves.length === 0) {
      this.#attendance.timedOut.add(seat);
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

  #personOf(key: string): Person {
    const person = this.#table.known.find((one) => one.key === key);
    if (!person) throw new Refusal('Take a seat first');
    return person;
  }

  async #playAgain(key: string, round: number): Promise<void> {
    const table = this.#table;
    if (key !== table.host) this.#personOf(key);
    if (round < table.round || table.ready.has(key)) return;
    if (table.status !== 'over' && !this.#fault) throw new Refusal('The match is not over');
    if (table.ready.size === 0) this.#firstReadyAt = performance.now();
    await this.#commit({ kind: 'ready', key });
  }

  /** Those who may still be reading the result. At a slow table, that is also whoever has yet to see it. */
  #unready(): Person[] {
    const { ready, known, people } = this.#table;
    if (ready.size === 0) return [];
    const isExpected = (person: Person): boolean =>
      people.includes(person)
        ? this.#isSlow || !this.#attendance.hasGone(person.key)
        : this.#attendance.isHere(person.key);
    return known.filter((person) => !ready.has(person.key) && isExpected(person));
  }

  async #dealAgain(): Promise<void> {
    const table = this.#table;
    const record = await this.#referee.deal({ previous: table.deal.options, seats: table.deal.seats });
    const reached = await this.#referee.replay(record);
    for (const { key } of table.known.filter((person) => this.#attendance.isHere(person.key))) {
      await this.#commit(table.comeBack(key));
      this.#wake(table.viewerOf(key));
    }
    await this.#commit({ kind: 'again', record, winners: table.winners }, reached);
  }

  /** A seat is never taken from a person who is at the table, or who sits in it, without asking. */
  #needsConsent(key: string, seat: Seat): boolean {
    const owner = this.#table.ownerOf(seat);
    const isAnothers = owner !== undefined && owner.key !== key;
    const isHeld = isAnothers && (this.#attendance.isHere(owner.key) || !this.#table.isKept(seat));
    return isHeld || this.#table.needsConsent(key, seat);
  }

  async #askForSeat(key: string, typed: string, seat: Seat): Promise<void> {
    const table = this.#table;
    const entry = table.sit(key, typed, seat, this.#mayBeAsked(seat));
    if (!entry || !this.#needsConsent(key, seat)) return this.#commit(entry);
    const { name } = (entry as Entry & { kind: 'seats' }).sitters[seat] as Person;
    const isHere = (person: Voter): boolean => this.#attendance.isHere(person.key);
    const others = (people: readonly Voter[]): Voter[] => people.filter((person) => person.key !== key);
    const owner = table.ownerOf(seat);
    // The first of these that has anyone decides, so a stranger does not get in just because the players are out.
    const deciders =
      [
        this.#playing(),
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

  async #askToTakeBack(key: string): Promise<void> {
    const table = this.#table;
    const seat = table.viewerOf(key);
    if (seat === 'spectator') throw new Refusal('You have no seat');
    if (table.status !== 'playing') throw new Refusal('A move can be taken back only during a match');
    const position = await this.#referee.takeBack(table.record, seat);
    const voters = table.people.filter(
      (one) => !this.#attendance.timedOut.has(table.viewerOf(one.key) as Seat),
    );
    return this.#propose({ kind: 'takeBack', asker: this.#personOf(key), seat, position }, voters);
  }

  async #askToPause(key: string): Promise<void> {
    const table = this.#table;
    const asker = this.#personOf(key);
    if (table.status !== 'playing') throw new Refusal('Only a match can be paused');
    if (table.pausedBy !== undefined) return;
    const seat = table.keptSeatOf(key) ?? (table.viewerOf(key) as Seat);
    return this.#propose({ kind: 'pause', asker, seat }, this.#playing());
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

  async #vote(key: string, id: string, agrees: boolean): Promise<void> {
    if (this.#motion?.id !== id) throw new Refusal('That question is no longer open');
    const next = afterVote(this.#motion, key, agrees);
    if (next !== this.#motion) await this.#move(next);
  }

  /** Nobody waits for a player who has gone; but a seat needs a yes, and a slow table keeps a player's own moves. */
  #isExcused({ kind, position }: Motion, { key }: Voter): boolean {
    if (kind === 'seat') return false;
    if (!this.#isSlow || kind === 'pause') return this.#attendance.hasGone(key);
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
      this.#publish();
      void this.#notes.now();
    }
  }

  async #carryOut({ kind, asker, seat, position = 0 }: Motion): Promise<void> {
    const table = this.#table;
    if (kind === 'pause') return this.#commit({ kind, name: asker.name });
    if (kind === 'seat') return this.#commit(table.sit(asker.key, asker.name, seat, this.#mayBeAsked(seat)));
    const earlier = await this.#referee.replay({
      ...table.deal,
      moves: table.record.moves.slice(0, position),
    });
    await this.#commit({ kind, position }, earlier);
  }

  /** When the open motion lapses, and when the next match starts without those who have not asked for it. */
  get #deadlines(): { lapse: number; rematch: number } {
    const motion = this.#motion;
    const lapses = motion?.status === 'open' && !(this.#isSlow && motion.kind === 'takeBack');
    const starts = this.#table.ready.size > 0 && !this.#isSlow;
    return {
      lapse: lapses ? this.#proposedAt + BALLOT_TIME : Infinity,
      rematch: starts ? this.#firstReadyAt + 1000 * this.#host.limits.turnSeconds : Infinity,
    };
  }

  /** Does what has fallen due because time has passed, or because somebody has come or gone. */
  async #review(): Promise<void> {
    const [table, motion, now] = [this.#table, this.#motion, performance.now()];
    if (motion?.status === 'open') {
      const owner = motion.kind === 'seat' ? table.ownerOf(motion.seat) : undefined;
      const isOwnerBack =
        owner && this.#attendance.isHere(owner.key) && !motion.voters.some(({ key }) => key === owner.key);
      const rest = without(motion, (voter) => this.#isExcused(motion, voter));
      if (isOwnerBack || now >= this.#deadlines.lapse) await this.#move({ ...motion, status: 'lapsed' });
      else if (rest.waitingFor.length < motion.waitingFor.length) await this.#move(rest);
    }
    if (table.ready.size > 0 && (this.#unready().length === 0 || now >= this.#deadlines.rematch))
      await this.#dealAgain();
  }

  #setAlarm(): void {
    clearTimeout(this.#alarm);
    const { lapse, rematch } = this.#deadlines;
    const due = Math.min(lapse, rematch, this.#attendance.nextGoing);
    if (due === Infinity) return;
    const ring = (): unknown => this.#enqueue(() => this.#review().finally(() => this.#publish()));
    this.#alarm = setTimeout(ring, Math.max(due - performance.now(), RETRY_GAP / 2)).unref();
  }

  /** The keys of those whom the table waits for. */
  #awaited(): string[] {
    const [table, motion] = [this.#table, this.#motion];
    const isRunning = table.status === 'playing' && table.pausedBy === undefined;
    const movers = table.people.filter(
      ({ key }) => isRunning && this.#position.askedSince.has(table.viewerOf(key) as Seat),
    );
    return [...movers, ...(motion?.status === 'open' ? motion.waitingFor : []), ...this.#unready()].map(
      ({ key }) => key,
    );
  }

  async #commit(change: Entry | undefined, reached?: Reached, isTimeOut = false): Promise<void> {
    if (!change) return;
    const isDaily = this.#table.settings.clock === 'daily';
    const isDated = isDaily && (DATED.includes(change.kind) || this.#table.status === 'waiting');
    const entry = isDated ? { ...change, at: Date.now() } : change;
    await this.#store(entry);
    const table = this.#table;
    const sitters = table.sitters;
    table.apply(entry);
    if (reached) {
      [this.#position, table.winners, this.#fault] = [reached.position, reached.position.winners, undefined];
      this.#scenery.show(reached, entry.kind === 'move');
    }
    if (entry.kind === 'move' || entry.kind === 'again') {
      if (this.#motion?.status !== 'open') this.#motion = undefined;
      else if (this.#motion.kind === 'takeBack') this.#motion = { ...this.#motion, status: 'lapsed' };
    }
    if (entry.kind === 'move') {
      this.#clocks.restart(entry.turn[0]);
      // A missed day costs one move, and not the match.
      if (isTimeOut && !isDaily) this.#attendance.timedOut.add(entry.turn[0]);
    } else if (reached) this.#clocks.restart();
    for (const [seat, sitter] of table.sitters.entries()) {
      if (sitter?.kind === sitters[seat]?.kind && (sitter as Person)?.key === (sitters[seat] as Person)?.key)
        continue;
      this.#attendance.timedOut.delete(seat);
      this.#clocks.restart(seat);
    }
    this.#changed = Date.now();
    const isRoutine =
      entry.kind === 'move' &&
      !table.winners &&
      !this.#isSlow &&
      this.#playing().length === table.people.length;
    if (isRoutine || entry.kind === 'say') this.#notes.soon();
    else await this.#notes.now();
    this.#publish();
  }

  /** Waits for as long as the store is away. */
  async #store(entry: Entry): Promise<void> {
    const line = writeLine(this.id, this.#length, entry);
    while (!this.#isClosed) {
      try {
        await this.#host.store.append(this.id, this.#length, line);
        this.#length++;
        this.#host.bound.add(line);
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
    if (viewer === 'spectator' || !this.#attendance.timedOut.delete(viewer)) return false;
    this.#clocks.restart(viewer);
    return true;
  }

  #connectionsOf(viewer: Viewer): number {
    let count = 0;
    for (const { key } of this.#guests.keys()) if (this.#table.viewerOf(key) === viewer) count++;
    return count;
  }

  get #isSlow(): boolean {
    return isSlow(this.#table.settings.clock);
  }

  /** A table that has only ever had bots is there to be watched, and at a slow one nobody is expected to stay. */
  get #isPaused(): boolean {
    const table = this.#table;
    const players = this.#isSlow ? table.people : this.#playing();
    return (
      table.status === 'playing' && (table.pausedBy !== undefined || (players.length === 0 && !this.isEmpty))
    );
  }

  /** The people who are neither away nor out of time. */
  #playing(): Person[] {
    return this.#table.sitters.filter(
      (sitter, seat): sitter is Person => sitter?.kind === 'player' && !this.#attendance.isAway(seat),
    );
  }

  readonly #isHost = (key: string): boolean =>
    key === this.#table.host ||
    (this.#table.mayArrange(key) &&
      !this.#attendance.isHere(this.#table.host) &&
      !this.#table.people.some((one) => one.key === this.#table.host));

  /** At a move a day everybody is away, so a seat is in doubt only while its player holds up the table. */
  readonly #mayBeAsked = (seat: Seat): boolean => {
    const sitter = this.#table.sitters[seat];
    const isExpected = this.#table.settings.clock === 'daily' && !this.#attendance.timedOut.has(seat);
    return sitter?.kind === 'player' && !this.#attendance.isHere(sitter.key) && !isExpected;
  };

  readonly #isGone = (seat: Seat): boolean =>
    this.#mayBeAsked(seat) && this.#attendance.hasGone(this.#table.ownerOf(seat)!.key);

  readonly #isAwaited = (seat: Seat): boolean =>
    this.#attendance.timedOut.has(seat) &&
    this.#position.decisions.some((one) => one.seat === seat && one.standIn.kind === 'wait');

  /** `playing` holds the seats of the people who are neither away nor out of time. */
  #moverIn(seat: Seat, playing: readonly Seat[]): Mover {
    const table = this.#table;
    if (table.sitters[seat]?.kind === 'bot') return table.isKept(seat) ? 'keeper' : 'bot';
    if (this.#attendance.timedOut.has(seat)) return 'stand-in';
    if (playing.every((other) => other === seat)) return 'alone';
    return playing.includes(seat) ? 'present' : 'absent';
  }

  #publish(): void {
    if (this.#isClosed) return;
    const [table, motion] = [this.#table, this.#motion];
    const seats = [...table.sitters.keys()];
    const playing = seats.filter(
      (seat) => table.sitters[seat]?.kind === 'player' && !this.#attendance.isAway(seat),
    );
    const isPaused = this.#isPaused;
    this.#setAlarm();
    if (isPaused) this.#clocks.pause();
    else if (table.status !== 'playing' || this.#isStalled || this.#fault) this.#clocks.stop();
    else
      this.#clocks.update(
        this.#position,
        seats.map((seat) => this.#moverIn(seat, playing)),
        {
          clock: table.settings.clock,
          movedAt: table.movedAt,
          areBotsHeld: motion?.kind === 'takeBack' && motion.status === 'open',
        },
      );

    const write = stateWriter(table, this.#position.number, this.#scenery, {
      isAway: this.#attendance.isAway,
      isGone: this.#isGone,
      mayBeAsked: this.#mayBeAsked,
      isHost: this.#isHost,
      teams: this.#position.teams,
      unready: this.#unready(),
      isAwaited: this.#isAwaited,
      isPaused: isPaused || undefined,
      timedOut: this.#attendance.timedOut,
      motion,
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
