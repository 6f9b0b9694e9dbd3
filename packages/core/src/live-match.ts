import { randomBot } from './bot.js';
import { paceOf } from './catalogue.js';
import { EventLog } from './event-log.js';
import { IllegalMove, type Game, type GameEvent, type Seat, type Viewer } from './game.js';
import type { LiveOptions, LiveSetup, LiveSnapshot } from './live-options.js';
import { Match } from './match.js';
import { mctsBot } from './mcts.js';
import { lastingOptions } from './options.js';
import { sameJson } from './plain-json.js';
import { createRandom } from './random.js';
import type { Turn } from './record.js';
import { reopen, Saves, type StoredMatch } from './saves.js';
import { passScreen, peopleAmong, seatPlayers } from './seating.js';
import type { LoggedEvent, NoRecord, Playable, Player, SeatSnapshot } from './snapshot.js';
import { TurnClocks, type Pending } from './turn-clocks.js';

const AUTOMATIC_PACE = 110;
const [THINKING_TIME, HURRIED_TIME] = [200, 25];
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
  readonly #clocks = new TurnClocks((...move) => this.#playWhenDue(...move));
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
  #speed = 1;
  #isPaused = false;
  #isFollowing = false;
  #isClosed = false;
  #isStoreShut = false;
  /** For each seat, a number that changes whenever it has a new decision to make. */
  #decisions: number[] = [];
  #changes = 0;
  #wasMove = false;
  #snapshot: LiveSnapshot<Move, View, Options> | undefined;
  /** Kept until the position changes, so that a board can tell a move by a new `view`. */
  #seen: (SeatSnapshot<Move, View> & Pick<LiveSnapshot, 'seat' | 'log' | 'events'>) | undefined;

  constructor(game: Game<State, Move, View, Options>, options: LiveOptions<Move, View, Options> = {}) {
    const { shelf, record, resume, players } = options;
    this.game = game;
    this.#options = options;
    this.#saves = shelf && new Saves(shelf);
    const text = this.#saves?.read(resume);
    try {
      if (text !== undefined) this.#open(text);
    } catch (error) {
      this.#unreadable = { text: text!, reason: (error as Error).message };
    }
    const isResumed = this.#round > 0;
    if (!isResumed) this.#seat(record ? Match.load(game, record) : new Match(game, options), players);
    else if (record) this.load(JSON.stringify(record));
    if (!isResumed && !this.#unreadable) this.#store();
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
    const restarted =
      match.position === 0 && this.#isWorthKeeping(match.turns.length) ? this.#text() : undefined;
    match.play(seat, move);
    if (restarted) this.#saves?.putAside(restarted);
    this.#log.add({ before, seat, move, after: match.state });
    this.#decisions[seat] = ++this.#changes;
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
  load(save: string | Uint8Array): void {
    const isOwn = this.setAside.includes(save as string);
    const opened = reopen(this.game as Game, save);
    this.#replace(() => {
      this.#open(opened);
      if (isOwn) this.#saves?.takeBack(this.#stored());
      else this.#noRecord = 'shared';
    });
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

  /** Scales every pace and pause: 0 for none. */
  setSpeed(factor: number): void {
    this.#speed = factor;
    this.#wind();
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
    this.#wind();
  }

  #seat(match: Match<State, Move, View, Options>, players: LiveSetup['players']): void {
    this.#players = seatPlayers(match.seats, players);
    this.#match = match;
    this.#log = new EventLog(match as Match);
    this.#decisions = this.#players.map(() => ++this.#changes);
    this.#holder = this.#replayEnd = this.#refusal = this.#seen = undefined;
    this.#noRecord = this.#players.every(({ kind }) => kind === 'bot') ? 'watched' : undefined;
    this.#wasMove = false;
    this.#round++;
  }

  #open(save: string | ReturnType<typeof reopen>): void {
    const { match, stored } = typeof save === 'string' ? reopen(this.game as Game, save) : save;
    this.#seat(match as Match<State, Move, View, Options>, stored.players);
    this.#noRecord ??= stored.noRecord;
  }

  #replace(begin: () => void): void {
    if (this.#replayEnd !== undefined) this.#match.seek(this.#replayEnd);
    if (!this.#match.outcome && this.#isWorthKeeping(this.#match.turns.length))
      this.#saves?.putAside(this.#text());
    begin();
    this.#isFollowing = false;
    if (this.#unreadable && this.#saves!.keep(this.#unreadable.text)) this.#unreadable = undefined;
    // With no room to keep that save, the player plays on and nothing is stored over it.
    else if (this.#unreadable) this.#isStoreShut = true;
    this.#moved(false);
  }

  /** Takes up what another tab has made of this match. True if there was anything. */
  #follow(): boolean {
    const text = this.#saves?.news(this.#match.save());
    if (text === undefined || this.#isClosed) return false;
    const round = this.#round;
    try {
      this.#open(text);
    } catch {
      // A newer release wrote it. The next move here sets it aside.
      this.#saves!.putAside(text);
      return false;
    }
    [this.#round, this.#isFollowing] = [round, true];
    this.#changed();
    return true;
  }

  #isChoice([seat, move]: Turn<Move>): boolean {
    const { isAutomatic } = this.#options;
    return this.#players[seat]!.kind === 'person' && !isAutomatic?.(move);
  }

  #isWorthKeeping(moves: number): boolean {
    return (
      this.#saves !== undefined && this.#match.turns.some((turn, at) => at < moves && this.#isChoice(turn))
    );
  }

  #undoTarget(): number | undefined {
    if (this.#options.hasFinalEnding && this.#match.outcome) return undefined;
    const { turns, position } = this.#match;
    const index = turns.findLastIndex((turn, at) => at < position && this.#isChoice(turn));
    return index >= 0 && this.#replayEnd === undefined ? index : undefined;
  }

  #redoTarget(): number | undefined {
    const { turns, position } = this.#match;
    if (position === turns.length || this.#replayEnd !== undefined) return undefined;
    const index = turns.findIndex((turn, at) => at > position && this.#isChoice(turn));
    return index < 0 ? turns.length : index;
  }

  #goTo(position: number | undefined): void {
    if (position === undefined) return;
    this.#match.seek(position);
    this.#decisions.fill(++this.#changes);
    this.#isFollowing = false;
    this.#refusal = undefined;
    this.#moved(false);
  }

  #moved(wasMove: boolean): void {
    [this.#seen, this.#wasMove] = [undefined, wasMove];
    this.#store();
    this.#changed();
  }

  #changed(): void {
    this.#snapshot = undefined;
    this.#wind();
    for (const listener of [...this.#listeners]) listener(this.snapshot);
  }

  #stored(): StoredMatch {
    const match = this.#match;
    const undone = match.turns.slice(match.position);
    return {
      ...match.save(),
      ...(undone.length > 0 && { undone }),
      ...(!sameJson(this.#players, seatPlayers(match.seats)) && { players: this.#players }),
      ...(this.#noRecord && { noRecord: this.#noRecord }),
    };
  }

  #text(): string {
    return JSON.stringify(this.#stored());
  }

  #store(): void {
    if (this.#replayEnd === undefined && !this.#unreadable) this.#saves?.write(this.#stored());
  }

  get #isStill(): boolean {
    const isBlocked = this.#unreadable !== undefined && !this.#isStoreShut;
    return (
      this.#isPaused || this.#isFollowing || this.#isClosed || this.#replayEnd !== undefined || isBlocked
    );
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
      unreadable: this.#isStoreShut ? undefined : this.#unreadable,
    };
  }

  #wind(): void {
    const actors = this.#isStill ? [] : this.#match.actors;
    this.#clocks.set(
      this.#players.map((player, seat) => (actors.includes(seat) ? this.#due(seat, player) : undefined)),
    );
  }

  /** What will be done for a seat that may move, if its player does nothing. */
  #due(seat: Seat, { kind, timeLimit }: Player): Pending | undefined {
    const match = this.#match;
    const { autoPlay, thinkingTime } = this.#options;
    const about = `${this.#decisions[seat]} ${kind} ${timeLimit} ${this.#speed}`;
    const automatic = kind === 'bot' ? undefined : autoPlay?.(match.moves(seat));
    if (automatic !== undefined) return { about, delay: AUTOMATIC_PACE, lead: 0, choose: () => automatic };
    if (kind !== 'bot' && timeLimit === undefined) return undefined;

    const latest = this.#wasMove && kind === 'bot' ? this.eventsFor('spectator', match.position - 1) : [];
    const pause = latest.reduce((sum, { event }) => sum + (event.pause ?? 0), 0);
    const delay =
      kind === 'bot' ? (paceOf(this.#options, match.moves(seat)) + pause) * this.#speed : timeLimit!;
    const time = thinkingTime ?? (delay < THINKING_TIME ? HURRIED_TIME : THINKING_TIME);
    // A move by somebody else shows that the pause has been seen, and so starts the clock afresh.
    return {
      about: `${about} ${pause}`,
      delay,
      lead: kind === 'bot' ? time : 0,
      choose: () => this.#think(seat, time),
    };
  }

  async #think(seat: Seat, time: number): Promise<Move | undefined> {
    const { game, match } = this;
    const { think, bot = game.guess ? mctsBot(game) : randomBot, onerror } = this.#options;
    try {
      const situation = { view: match.view(seat), seat, moves: match.moves(seat), time };
      const seed = `bot ${match.position} ${match.seed}`;
      return await (think
        ? think({ ...situation, seed })
        : bot({ ...situation, random: createRandom(seed) }));
    } catch (error) {
      if (!this.#isClosed) onerror?.(error, seat);
      return undefined;
    }
  }

  #playWhenDue(seat: Seat, chosen: unknown, isWanted: () => boolean): void {
    const tryMove = (choose: () => Move): boolean => {
      try {
        this.playFor(seat, choose());
        return true;
      } catch (error) {
        this.#options.onerror?.(error, seat);
        return false;
      }
    };
    if (this.#follow() || !isWanted()) return;
    if (chosen === undefined || !tryMove(() => chosen as Move)) tryMove(() => this.#match.moves(seat)[0]!);
  }
}
