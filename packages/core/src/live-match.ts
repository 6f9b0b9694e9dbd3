import { AutoPlayer } from './auto-player.js';
import { EventLog } from './event-log.js';
import { IllegalMove, type Game, type GameEvent, type Seat, type Viewer } from './game.js';
import type { LiveOptions, LiveSetup, LiveSnapshot } from './live-options.js';
import { Match } from './match.js';
import { lastingOptions } from './options.js';
import { Saves } from './saves.js';
import { passScreen, peopleAmong, seatPlayers } from './seating.js';
import type { LoggedEvent, NoRecord, Playable, Player, SeatSnapshot } from './snapshot.js';
import { reopen, seatedRecord, storedMatch, type Reopened, type SeatedRecord } from './stored-match.js';
import { redoTarget, undoTarget, type IsChosen } from './undo.js';

const NO_EVENTS: readonly GameEvent[] = [];

/** A match being played: who holds each seat, whose view is shown, bots, undo and storage. It needs no DOM. */
export class LiveMatch<
  State = unknown,
  Move = unknown,
  View = unknown,
  Options = unknown,
> implements Playable<Move, View, Options> {
  readonly game: Game<State, Move, View, Options>;
  readonly #options: LiveOptions<Move, View, Options>;
  readonly #saves: Saves | undefined;
  readonly #auto: AutoPlayer;
  readonly #listeners = new Set<(snapshot: LiveSnapshot<Move, View, Options>) => void>();
  readonly #stopWatching: (() => void) | undefined;
  #match!: Match<State, Move, View, Options>;
  #log!: EventLog;
  #players: readonly Player[] = [];
  #round = 0;
  #noRecord: NoRecord | undefined;
  #holder: Seat | undefined;
  #replayEnd: number | undefined;
  #refusal: LiveSnapshot['refusal'];
  #unreadable: LiveSnapshot['unreadable'];
  #isPaused = false;
  #isHeld = false;
  #wasPauseSeen = false;
  #isFollowing = false;
  #isClosed = false;
  #wasMove = false;
  #snapshot: LiveSnapshot<Move, View, Options> | undefined;
  /** Kept until the position changes, so that a board can tell a move by a new `view`. */
  #seen: (SeatSnapshot<Move, View> & Pick<LiveSnapshot, 'seat' | 'log' | 'events'>) | undefined;

  constructor(game: Game<State, Move, View, Options>, options: LiveOptions<Move, View, Options> = {}) {
    const { shelf, record, resume, players } = options;
    this.game = game;
    this.#options = options;
    this.#saves = shelf && new Saves(shelf);
    this.#auto = new AutoPlayer(options as LiveOptions, {
      catchUp: () => this.#follow(),
      play: (seat, move) => this.playFor(seat, move as Move),
    });
    const text = this.#saves?.read(resume);
    try {
      if (text !== undefined) this.#open(reopen(game as Game, text));
    } catch (error) {
      this.#unreadable = { text: text!, reason: (error as Error).message };
    }
    const isResumed = this.#round > 0;
    if (isResumed && record) this.load(JSON.stringify(record));
    else if (record) {
      const opened = reopen(game as Game, record);
      this.#open({ ...opened, players: players ? seatPlayers(opened.match.seats, players) : opened.players });
    } else if (!isResumed) this.#seat(new Match(game, options), players);
    if (!isResumed) this.#store();
    this.#stopWatching = shelf?.watch?.((key) => key === 'match' && this.#follow());
    this.#changed();
  }

  /** The record, with every secret in it. Read it; change it only through this object. */
  get match(): Match<State, Move, View, Options> {
    return this.#match;
  }

  get snapshot(): LiveSnapshot<Move, View, Options> {
    return (this.#snapshot ??= this.#takeSnapshot());
  }

  readonly subscribe = (listener: (snapshot: LiveSnapshot<Move, View, Options>) => void): (() => void) => {
    this.#listeners.add(listener);
    listener(this.snapshot);
    return () => void this.#listeners.delete(listener);
  };

  /** The move is made, or refused, before this returns. It rejects if the game itself fails. */
  readonly play = async (move: Move): Promise<boolean> => {
    try {
      if (this.#follow()) throw new IllegalMove('The game has moved on in another tab');
      const { seat } = this.snapshot;
      if (this.#replayEnd !== undefined) throw new IllegalMove('This is a replay');
      if (seat === 'spectator')
        throw new IllegalMove(this.#match.outcome ? 'The game is over' : 'You have no seat');
      this.#refusal = undefined;
      this.#isFollowing = false;
      this.playFor(seat, move);
      return true;
    } catch (error) {
      this.#refusal = { reason: (error as Error).message };
      this.#changed();
      if (error instanceof IllegalMove) return false;
      throw error;
    }
  };

  /** Plays for any seat, as a server does for its clients. Throws `IllegalMove`. */
  playFor(seat: Seat, move: Move): void {
    const match = this.#match;
    const before = match.state;
    const restarted = match.position === 0 && this.#isWorthKeeping ? this.#text() : undefined;
    match.play(seat, move);
    if (restarted) this.#saves?.putAside(restarted);
    this.#log.add({ before, seat, move, after: match.state });
    this.#auto.restart(seat);
    const isShared = peopleAmong(this.#players).length > 1;
    if (isShared && this.eventsFor('spectator', match.position - 1).some(({ event }) => event.scene))
      this.#holder = undefined;
    this.#moved(true);
  }

  readonly playAgain = async (): Promise<void> => this.start();

  /** Starts another match. What is left out stays as it was, but for the seed and any option that is for one deal. Throws if it can't be set up. */
  start({ players = this.#players, ...setup }: LiveSetup<Options> = {}): void {
    const {
      options = lastingOptions(this.game, this.#match.options) as Options,
      seats = this.#match.seats,
      seed,
    } = setup;
    const match = new Match(this.game, { options, seats, seed });
    const seated = seatPlayers(seats, players);
    this.#replace(() => this.#seat(match, seated));
  }

  /** Opens a save. One that is not among this player's own is marked as shared. Throws a `SaveError`. */
  load(save: string | Uint8Array, { isOwn = this.setAside.includes(save as string) } = {}): void {
    const opened = reopen(this.game as Game, save);
    this.#replace(() => {
      this.#open(opened);
      if (!isOwn) this.#noRecord = 'shared';
    }, isOwn);
  }

  /** The match so far and who holds its seats, for a file or a link. It gives away every hidden card. */
  save(): SeatedRecord {
    return seatedRecord(this.#match as Match, this.#players);
  }

  /** Changes who holds the seats, in the middle of a match too. */
  setPlayers(players: LiveSetup['players']): void {
    const old = this.#players;
    this.#players = seatPlayers(this.#match.seats, players);
    const hasSwapped = this.#players.some(({ kind }, seat) => kind !== old[seat]!.kind);
    if (hasSwapped && this.#match.position > 0) this.#noRecord ??= 'watched';
    this.#store();
    this.#changed();
  }

  /** The person named by `handOver` has the screen, and may see their cards. */
  readonly reveal = (): void => {
    this.#holder = this.snapshot.handOver ?? this.#holder;
    this.#changed();
  };

  /** Takes back a person's latest choice, with the bots' and automatic moves that followed it. */
  readonly undo = (): void => this.#goTo(this.#undoTarget());
  readonly redo = (): void => this.#goTo(this.#redoTarget());

  /** Goes back to an earlier position. The moves can still be redone. */
  readonly rewind = (position: number): void => {
    if (this.#replayEnd === undefined && position < this.#match.position) this.#goTo(position);
  };

  /** Goes back to the deal. The moves can still be redone. */
  readonly restart = (): void => {
    this.#replayEnd = undefined;
    this.#round++;
    this.#goTo(0);
  };

  /** Shows an earlier position and leaves the match as it stands. With no position, ends the replay. */
  replay(position?: number): void {
    const end = this.#replayEnd ?? this.#match.position;
    const target = Math.max(0, Math.min(end, position ?? end));
    const isStep = target === this.#match.position + 1;
    this.#replayEnd = position === undefined ? undefined : end;
    this.#match.seek(target);
    this.#moved(isStep);
  }

  /** Stops or restarts all that moves by itself. Restarting takes the match back from another tab too. */
  setPaused(isPaused: boolean): void {
    if (isPaused === this.#isPaused && !this.#isFollowing) return;
    [this.#isPaused, this.#isFollowing] = [isPaused, false];
    this.#changed();
  }

  /** Keeps the bots waiting while a person reads. They then go on without the latest move's pause. */
  readonly hold = (isHeld: boolean): void => {
    if (isHeld === this.#isHeld) return;
    [this.#isHeld, this.#wasPauseSeen] = [isHeld, !isHeld];
    this.#runClocks();
  };

  /** Scales every pace and pause: 0 for none. */
  setSpeed(factor: number): void {
    this.#auto.speed = factor;
    this.#runClocks();
  }

  /** Keeps this match out of the statistics. */
  readonly noRecord = (reason: NoRecord): void => {
    if (this.#noRecord) return;
    this.#noRecord = reason;
    this.#store();
    this.#changed();
  };

  /** The present position as any viewer may know it. */
  seenBy(viewer: Viewer): SeatSnapshot<Move, View> {
    const { game } = this;
    const { state, actors, outcome } = this.#match;
    const seat = actors.find((actor) => actor === viewer && this.#replayEnd === undefined);
    return {
      view: game.view(state, viewer),
      moves: seat === undefined ? [] : game.moves(state, seat),
      choices: game.choices && (seat === undefined ? [] : game.choices(state, seat)),
      actors,
      outcome,
      standings: game.standings?.(state),
    };
  }

  /** A viewer's events since a position, from the latest 300 moves at most. */
  eventsFor(viewer: Viewer, since = 0): LoggedEvent[] {
    return this.#log.since(viewer, since);
  }

  /** The saves of up to 20 matches that others replaced, here or in another tab. The latest comes first. */
  get setAside(): string[] {
    return this.#saves?.setAside ?? [];
  }

  /** Stored saves that could not be opened. */
  get kept(): string[] {
    return this.#saves?.kept ?? [];
  }

  /** Stops the bots and the clocks for good. */
  close(): void {
    this.#isClosed = true;
    this.#stopWatching?.();
    this.#runClocks();
  }

  #seat(match: Match<State, Move, View, Options>, players: LiveSetup['players']): void {
    this.#players = seatPlayers(match.seats, players);
    this.#match = match;
    this.#log = new EventLog(match as Match);
    this.#auto.restart();
    this.#holder = this.#replayEnd = this.#refusal = this.#seen = undefined;
    this.#noRecord = this.#players.every(({ kind }) => kind === 'bot') ? 'watched' : undefined;
    this.#wasMove = false;
    this.#round++;
  }

  #open({ match, players, noRecord }: Reopened): void {
    this.#seat(match as Match<State, Move, View, Options>, players);
    this.#noRecord ??= noRecord;
  }

  #replace(begin: () => void, isTakenBack = false): void {
    if (this.#replayEnd !== undefined) this.#match.seek(this.#replayEnd);
    if (!this.#match.outcome && this.#isWorthKeeping) this.#saves?.putAside(this.#text());
    if (this.#unreadable) this.#saves!.keep(this.#unreadable.text);
    begin();
    [this.#isFollowing, this.#unreadable] = [false, undefined];
    this.#store(isTakenBack);
    this.#changed();
  }

  /** Takes up what another tab has made of this match. True if there was anything. */
  #follow(): boolean {
    const text = this.#saves?.news(this.#match.save());
    if (text === undefined || this.#isClosed) return false;
    const round = this.#round;
    try {
      this.#open(reopen(this.game as Game, text));
    } catch {
      // A newer release wrote it. The next move here sets it aside.
      this.#saves!.putAside(text);
      return false;
    }
    [this.#round, this.#isFollowing] = [round, true];
    this.#changed();
    return true;
  }

  readonly #isChosen: IsChosen = ([seat, move]) =>
    this.#players[seat]!.kind === 'person' && !this.#options.isAutomatic?.(move);

  get #isWorthKeeping(): boolean {
    return this.#saves !== undefined && this.#match.turns.some(this.#isChosen);
  }

  #undoTarget(): number | undefined {
    const isFinal = this.#options.hasFinalEnding && this.#match.outcome;
    return isFinal || this.#replayEnd !== undefined
      ? undefined
      : undoTarget(this.#match as Match, this.#isChosen);
  }

  #redoTarget(): number | undefined {
    return this.#replayEnd === undefined ? redoTarget(this.#match as Match, this.#isChosen) : undefined;
  }

  #goTo(position: number | undefined): void {
    if (position === undefined) return;
    this.#match.seek(position);
    this.#auto.restart();
    this.#isFollowing = false;
    this.#refusal = undefined;
    this.#moved(false);
  }

  #moved(wasMove: boolean): void {
    [this.#seen, this.#wasMove, this.#wasPauseSeen] = [undefined, wasMove, false];
    this.#store();
    this.#changed();
  }

  #changed(): void {
    this.#snapshot = undefined;
    this.#runClocks();
    for (const listener of [...this.#listeners]) listener(this.snapshot);
  }

  #text(): string {
    return JSON.stringify(storedMatch(this.#match as Match, this.#players, this.#noRecord));
  }

  #store(isTakenBack = false): void {
    if (this.#replayEnd === undefined && !this.#unreadable)
      this.#saves?.write(storedMatch(this.#match as Match, this.#players, this.#noRecord), isTakenBack);
  }

  get #isStill(): boolean {
    const isHeld = this.#replayEnd !== undefined || this.#unreadable !== undefined;
    return this.#isPaused || this.#isFollowing || this.#isClosed || isHeld;
  }

  #takeSnapshot(): LiveSnapshot<Move, View, Options> {
    const match = this.#match;
    const people = peopleAmong(this.#players);
    const isShared = people.length > 1 && this.#replayEnd !== undefined;
    const { seat, handOver } = passScreen(match as Match, isShared ? [] : people, this.#holder);
    this.#holder = seat === 'spectator' ? undefined : seat;
    if (this.#seen?.seat !== seat) {
      const log = this.eventsFor(seat);
      const isNews = this.#wasMove && !this.#seen;
      const latest = log.filter(({ position }) => isNews && position === match.position);
      const events = latest.length > 0 ? latest.map(({ event }) => event) : NO_EVENTS;
      this.#seen = { ...this.seenBy(seat), seat, log, events };
    }
    return {
      ...this.#seen,
      handOver,
      players: this.#players,
      options: match.options,
      round: this.#round,
      position: match.position,
      refusal: this.#refusal,
      canUndo: this.#undoTarget() !== undefined,
      canRedo: this.#redoTarget() !== undefined,
      replayEnd: this.#replayEnd,
      isPaused: this.#isStill,
      noRecord: this.#noRecord,
      unreadable: this.#unreadable,
    };
  }

  #runClocks(): void {
    if (this.#isStill || this.#isHeld) return this.#auto.stop();
    const pause = (): number =>
      this.#wasMove && !this.#wasPauseSeen
        ? this.eventsFor('spectator', this.#match.position - 1).reduce(
            (sum, { event }) => sum + (event.pause ?? 0),
            0,
          )
        : 0;
    this.#auto.update(this.#match as Match, this.#players, pause);
  }
}
