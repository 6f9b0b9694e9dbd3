import { IllegalMove, type Game, type Outcome, type Seat, type Step, type Viewer } from './game.js';
import { packLink, unpackLink } from './link.js';
import { readOptions } from './options.js';
import { ChaCha, createSeed } from './random.js';
import { damaged, readRecord, RECORD_FORMAT, upgrade, type MatchRecord, type Turn } from './record.js';
import { HISTORY_LENGTH } from './situation.js';

/** How to start a match. Left out: the default options, the fewest seats, and a fresh secure seed. */
export interface MatchSetup<Options = unknown> {
  readonly options?: Options;
  readonly seats?: number;
  readonly seed?: string | number;
  /** That of a saved match. Default: the game's own. */
  readonly revision?: number;
}

// Undo replays from the nearest kept state, so a long match holds one state in this many.
const CHECKPOINT_GAP = 32;

/** One playing of a game, with undo, redo, replay and saves. */
export class Match<State = unknown, Move = unknown, View = unknown, Options = unknown> {
  readonly options: Options;
  readonly seats: number;
  readonly seed: string;
  readonly revision: number;
  readonly #random: ChaCha;
  readonly #turns: Turn<Move>[] = [];
  readonly #checkpoints: State[];
  readonly #recent: Step<State, Move>[] = [];
  #state: State;
  #position = 0;

  constructor(
    readonly game: Game<State, Move, View, Options>,
    {
      options = {} as Options,
      seats = game.seats.min,
      seed = createSeed(),
      revision = game.revision ?? 0,
    }: MatchSetup<Options> = {},
  ) {
    const { min, max } = game.seats;
    if (!Number.isInteger(seats) || seats < min || seats > max) {
      throw new RangeError(`'${game.id}' seats ${min === max ? min : `${min} to ${max}`}, not ${seats}`);
    }
    this.options = game.options ? (readOptions(game.options, options) as Options) : options;
    this.seats = seats;
    this.seed = String(seed);
    this.revision = revision;
    this.#random = new ChaCha(this.seed);
    this.#state = game.setup(this.options, seats, this.#random, revision);
    this.#checkpoints = [this.#state];
  }

  /** Opens a save: a record, its JSON, or the bytes of its file. Throws a `SaveError`. */
  static load<State, Move, View, Options>(
    game: Game<State, Move, View, Options>,
    save: unknown,
  ): Match<State, Move, View, Options> {
    const record = upgrade(readRecord(save), game) as MatchRecord<Move, Options>;
    let match: Match<State, Move, View, Options> | undefined;
    try {
      match = new Match(game, { revision: 0, ...record });
      for (const [seat, move] of record.moves) match.play(seat, move);
      return match;
    } catch (cause) {
      throw damaged(match ? `move ${match.position + 1} can't be played` : "it can't be set up", cause);
    }
  }

  /** Opens what `toLink` gave. */
  static async fromLink<State, Move, View, Options>(
    game: Game<State, Move, View, Options>,
    link: string,
  ): Promise<Match<State, Move, View, Options>> {
    return Match.load(game, await unpackLink(link));
  }

  /** The whole truth, hidden cards included. Give players a `view` instead. */
  get state(): State {
    return this.#state;
  }

  /** How many moves have led to the present state. */
  get position(): number {
    return this.#position;
  }

  /** Every move so far. Those from `position` on were undone, and can be redone. */
  get turns(): readonly Turn<Move>[] {
    return this.#turns;
  }

  /** The latest moves, up to 64, with the states round each. After going back it may hold fewer. */
  get recent(): readonly Step<State, Move>[] {
    return this.#recent;
  }

  get actors(): readonly Seat[] {
    return this.game.actors(this.#state);
  }

  get outcome(): Outcome | undefined {
    return this.game.outcome(this.#state);
  }

  /** The moves open to a viewer: none when it is not their turn. */
  moves(viewer: Viewer): readonly Move[] {
    return viewer !== 'spectator' && this.actors.includes(viewer) ? this.game.moves(this.#state, viewer) : [];
  }

  view(viewer: Viewer): View {
    return this.game.view(this.#state, viewer);
  }

  /** Plays a move, or throws `IllegalMove` and changes nothing. Moves that were undone are dropped. */
  play(seat: Seat, move: Move): void {
    if (!this.actors.includes(seat)) {
      throw new IllegalMove(this.outcome ? 'The game is over' : 'It is not your turn');
    }
    const next = this.#after(seat, move);
    if (this.#position < this.#turns.length) {
      this.#turns.length = this.#position;
      this.#checkpoints.length = Math.floor(this.#position / CHECKPOINT_GAP) + 1;
    }
    this.#turns.push([seat, move]);
    this.#state = next;
    if (++this.#position % CHECKPOINT_GAP === 0) this.#checkpoints.push(next);
  }

  /** Takes back one move. False when there is none. */
  undo(): boolean {
    if (this.#position === 0) return false;
    this.seek(this.#position - 1);
    return true;
  }

  /** Plays an undone move again. False when there is none. */
  redo(): boolean {
    if (this.#position === this.#turns.length) return false;
    this.seek(this.#position + 1);
    return true;
  }

  /** Goes to the state after `position` moves, keeping all of them: 0 is the deal. */
  seek(position: number): void {
    if (!Number.isInteger(position) || position < 0 || position > this.#turns.length) {
      throw new RangeError(`The position must be from 0 to ${this.#turns.length}, not ${position}`);
    }
    const checkpoint = Math.floor(position / CHECKPOINT_GAP);
    if (position < this.#position || this.#position < checkpoint * CHECKPOINT_GAP) {
      this.#position = checkpoint * CHECKPOINT_GAP;
      this.#state = this.#checkpoints[checkpoint]!;
      this.#recent.length = 0;
    }
    for (; this.#position < position; this.#position++) {
      this.#state = this.#after(...this.#turns[this.#position]!);
    }
  }

  /** The match up to the present state, as JSON. It holds the seed, so it gives away every hidden card. */
  save(): MatchRecord<Move, Options> {
    const { game, options, seats, seed, revision } = this;
    const moves = this.#turns.slice(0, this.#position);
    const versions = { version: game.version, ...(revision > 0 && { revision }) };
    return { format: RECORD_FORMAT, game: game.id, ...versions, options, seats, seed, moves };
  }

  /** The save, packed for a URL. */
  toLink(): Promise<string> {
    return packLink(JSON.stringify(this.save()));
  }

  // Each move draws from a stream of its own, so undo has no generator state to restore.
  #after(seat: Seat, move: Move): State {
    const after = this.game.play(this.#state, seat, move, this.#random.seek(this.#position + 1));
    if (this.#recent.push({ before: this.#state, seat, move, after }) > HISTORY_LENGTH) this.#recent.shift();
    return after;
  }
}
