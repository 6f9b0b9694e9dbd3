import type { Level, Seat, Turn, Viewer } from '@parlour/core';
import { setTimeout as pause } from 'node:timers/promises';
import { Refusal, type Request } from '@parlour/client/internal';
import { Attendance } from './attendance.js';
import { noteOn } from './directory.js';
import type { LoadedTable } from './load-table.js';
import { writeLine, type Entry, type Person } from './log.js';
import { NoteKeeper } from './note-keeper.js';
import { Proposals } from './proposals.js';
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
  readonly #proposals: Proposals;
  readonly #notes: NoteKeeper;
  #position: Position;
  #length: number;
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
    this.#attendance = new Attendance(table, host.limits.awaySeconds);
    this.#proposals = new Proposals(table, this.#attendance, referee, {
      commit: (entry, next) => this.#commit(entry, next),
      onchange: () => (this.#publish(), void this.#notes.now()),
    });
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
      table.status === 'playing' &&
      !this.#attendance.isPaused &&
      !this.#isClosed &&
      !this.#fault &&
      !table.takeBack;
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
        if (this.#proposals.needsConsent(key, seat))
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
            (seat) => this.#isAwaited(seat) || this.#attendance.isGone(seat),
            this.#attendance.isHere,
          ),
        );
      case 'back':
        return this.#commit(table.comeBack(key));
      case 'settings':
        if (!this.#attendance.isHost(key)) throw new Refusal('Only the host can change that');
        return this.#commit(table.changeSettings(request));
      case 'pause':
        return this.#proposals.askToPause(key);
      case 'resume':
        this.#table.personOf(key);
        return this.#commit(table.pausedBy === undefined ? undefined : { kind: 'pause' });
      case 'say':
        return this.#commit(table.say(key, request));
      case 'again':
        return this.#playAgain(key, request.round);
      case 'askForSeat':
        return this.#proposals.askForSeat(key, request.name, request.seat);
      case 'takeBack':
        return request.round === table.round && request.takeBacks === table.takeBacks
          ? this.#proposals.askToTakeBack(key)
          : undefined;
      case 'vote':
        return this.#proposals.vote(key, request.proposal, request.agrees);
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

  async #playAgain(key: string, round: number): Promise<void> {
    const table = this.#table;
    if (key !== table.host) this.#table.personOf(key);
    if (round < table.round || table.ready.has(key)) return;
    if (table.status !== 'over' && !this.#fault) throw new Refusal('The match is not over');
    if (table.ready.size === 0) this.#firstReadyAt = performance.now();
    await this.#commit({ kind: 'ready', key });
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

  /** When the next match starts without those who have not asked for it. */
  get #rematchAt(): number {
    const starts = this.#table.ready.size > 0 && !this.#table.isSlow;
    return starts ? this.#firstReadyAt + 1000 * this.#host.limits.turnSeconds : Infinity;
  }

  /** Does what has fallen due because time has passed, or because somebody has come or gone. */
  async #review(): Promise<void> {
    await this.#proposals.review();
    const { ready } = this.#table;
    const isDue = this.#attendance.unready().length === 0 || performance.now() >= this.#rematchAt;
    // If the deal fails, it is not tried again until somebody asks.
    if (ready.size > 0 && isDue) await this.#dealAgain().finally(() => ready.clear());
  }

  #setAlarm(): void {
    clearTimeout(this.#alarm);
    const due = Math.min(this.#proposals.lapsesAt, this.#rematchAt, this.#attendance.nextGoing);
    if (due === Infinity) return;
    const ring = (): unknown => this.#enqueue(() => this.#review().finally(() => this.#publish()));
    this.#alarm = setTimeout(ring, Math.max(due - performance.now(), RETRY_GAP / 2)).unref();
  }

  /** The keys of those whom the table waits for. */
  #awaited(): string[] {
    const [table, motion] = [this.#table, this.#proposals.motion];
    const isRunning = table.status === 'playing' && table.pausedBy === undefined;
    const movers = table.people.filter(
      ({ key }) => isRunning && this.#position.askedSince.has(table.viewerOf(key) as Seat),
    );
    return [
      ...movers,
      ...(motion?.status === 'open' ? motion.waitingFor : []),
      ...this.#attendance.unready(),
    ].map(({ key }) => key);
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
    if (entry.kind === 'move' || entry.kind === 'again') this.#proposals.moveOn();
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
      !this.#table.isSlow &&
      this.#attendance.playing().length === table.people.length;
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
    const [table, motion] = [this.#table, this.#proposals.motion];
    const seats = [...table.sitters.keys()];
    const playing = seats.filter(
      (seat) => table.sitters[seat]?.kind === 'player' && !this.#attendance.isAway(seat),
    );
    const isPaused = this.#attendance.isPaused;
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
      isGone: this.#attendance.isGone,
      mayBeAsked: this.#attendance.mayBeAsked,
      isHost: this.#attendance.isHost,
      teams: this.#position.teams,
      unready: this.#attendance.unready(),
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
