import { LiveMatch, type Game, type LiveOptions, type Match, type MatchRecord } from '@parlour/core';
import type { Player, Seat, Turn, Viewer } from '@parlour/core';
import { Refusal, type Request, type TableState } from '@parlour/client/protocol';

export const LOG_FORMAT = 1;

/** `key` is the hash of the player's token, so that the store holds nothing with which a seat could be taken. */
export type Sitter =
  { readonly kind: 'player'; readonly name: string; readonly key: string } | { readonly kind: 'bot' } | null;

export interface Opening {
  readonly kind: 'open';
  readonly format: number;
  readonly host: string;
  /** The id of the plugin's entry, which a variant has of its own. Left out, it is the game's. */
  readonly entry?: string;
  /** With no moves. */
  readonly record: MatchRecord;
}

/** A line of a table's log. The log is all that is stored, and replaying it gives the table. */
export type Entry =
  | Opening
  | { readonly kind: 'seats'; readonly sitters: readonly Sitter[] }
  | { readonly kind: 'move'; readonly turn: Turn }
  | { readonly kind: 'again'; readonly record: MatchRecord };

/** The rules of a table: who sits where, and who may do what. It knows no socket and no store. */
export class Table {
  readonly #host: string;
  readonly #entry: string;
  readonly live: LiveMatch;
  #sitters: readonly Sitter[];
  #round = 0;
  #turnsBySeat: unknown[][] = [];

  constructor(game: Game, log: readonly Entry[], bots: LiveOptions) {
    const opening = log[0] as Opening;
    let record = opening.record;
    let moves: Turn[] = [];
    this.#host = opening.host;
    this.#entry = opening.entry ?? game.id;
    this.#sitters = Array(record.seats).fill(null);
    for (const entry of log) {
      if (entry.kind === 'seats') this.#sitters = entry.sitters;
      else if (entry.kind === 'move') moves.push(entry.turn);
      else if (entry.kind === 'again') [record, moves, this.#round] = [entry.record, [], this.#round + 1];
    }
    const players = this.#sitters.map((): Player => ({ kind: 'remote' }));
    this.live = new LiveMatch(game, { ...bots, players, record: { ...record, moves } });
    this.#begin();
  }

  get #match(): Match {
    return this.live.match;
  }

  get sitters(): readonly Sitter[] {
    return this.#sitters;
  }

  get status(): TableState['status'] {
    if (this.#match.outcome) return 'over';
    return this.#sitters.includes(null) ? 'waiting' : 'playing';
  }

  viewerOf(key: string): Viewer {
    const seat = this.#sitters.findIndex((sitter) => sitter?.kind === 'player' && sitter.key === key);
    return seat < 0 ? 'spectator' : seat;
  }

  /** Carries out a request, and gives the entry to store; none if it has been carried out before. */
  grant(key: string, request: Request, isAway: (seat: Seat) => boolean): Entry | undefined {
    const viewer = this.viewerOf(key);
    if (request.kind === 'back') return undefined;
    if (request.kind === 'move') return this.#judge(viewer, request);
    if (request.kind === 'sit') return this.#sit(key, viewer, request.name, request.seat);
    if (!this.#mayArrange(key)) throw new Refusal('Take a seat first');
    if (request.kind === 'again') return this.#playAgain(request.round);

    const { seat } = request;
    if (seat === undefined) return this.#reseat(this.#sitters.map((sitter) => sitter ?? { kind: 'bot' }));
    if (
      this.#sitterAt(seat)?.kind === 'player' &&
      seat !== viewer &&
      (this.status === 'playing' || !isAway(seat))
    ) {
      throw new Refusal('That seat is another player’s');
    }
    if (request.kind === 'clear' && this.status === 'playing')
      throw new Refusal('A seat can’t be emptied during a match');
    return this.#reseat(this.#sitters.with(seat, request.kind === 'bot' ? { kind: 'bot' } : null));
  }

  /** Notes a move that the live match has made, and gives the entry to store. */
  note(turn: Turn): Entry {
    this.#turnsBySeat[turn[0]]!.push(turn[1]);
    return { kind: 'move', turn };
  }

  /** `told` is the state that this connection had last, so that it is sent no event twice. */
  stateFor(key: string, isAway: (seat: Seat) => boolean, told?: TableState): TableState {
    const [match, seat, { status }] = [this.#match, this.viewerOf(key), this];
    const occupants = this.#sitters.map((sitter, at) => {
      if (sitter?.kind === 'player') return { kind: sitter.kind, name: sitter.name, isAway: isAway(at) };
      return sitter
        ? { kind: sitter.kind, name: `Bot ${at + 1}`, isAway: false }
        : ({ kind: 'empty', name: '', isAway: false } as const);
    });
    const turn = seat === 'spectator' ? 0 : this.#turnsBySeat[seat]!.length;
    const { options, position } = match;
    const table = {
      game: this.#entry,
      options,
      status,
      occupants,
      seat,
      mayArrange: this.#mayArrange(key),
      round: this.#round,
      position,
      turn,
    };
    // Nobody sees a card before the match begins, or they could look at each seat's in turn.
    if (status === 'waiting') return { ...table, moves: [], actors: [] };
    const since = told?.news && told.round === this.#round && told.seat === seat ? told.position : 0;
    const state = Object.assign(table, this.live.seenBy(seat), {
      news: { since, events: this.live.eventsFor(seat, since) },
    });
    return status === 'over' ? { ...state, record: match.save() } : state;
  }

  #begin(): void {
    const match = this.#match;
    this.#turnsBySeat = Array.from({ length: match.seats }, (_, seat) =>
      match.turns.filter(([by]) => by === seat).map(([, move]) => move),
    );
  }

  #mayArrange(key: string): boolean {
    return key === this.#host || this.viewerOf(key) !== 'spectator';
  }

  #sitterAt(seat: Seat): Sitter {
    if (seat >= this.#sitters.length)
      throw new Refusal(`The table’s seats are 0 to ${this.#sitters.length - 1}`);
    return this.#sitters[seat]!;
  }

  #reseat(sitters: readonly Sitter[]): Entry | undefined {
    if (JSON.stringify(sitters) === JSON.stringify(this.#sitters)) return undefined;
    this.#sitters = sitters;
    return { kind: 'seats', sitters };
  }

  #sit(key: string, viewer: Viewer, name: string, wanted: Seat | undefined): Entry | undefined {
    const seat = wanted ?? (viewer === 'spectator' ? this.#sitters.indexOf(null) : viewer);
    if (seat < 0) throw new Refusal('Every seat is taken');
    if (seat !== viewer && this.#sitterAt(seat)?.kind === 'player') throw new Refusal('That seat is taken');
    if (seat !== viewer && this.status === 'playing') throw new Refusal('Seats change only between matches');
    const others = this.#sitters.map((sitter, at) => (at === viewer ? null : sitter));
    return this.#reseat(others.with(seat, { kind: 'player', name, key }));
  }

  #judge(viewer: Viewer, { round, seat, turn, move }: Request & { kind: 'move' }): Entry | undefined {
    if (viewer !== seat) throw new Refusal('That is not your seat');
    if (this.status === 'waiting') throw new Refusal('The match has not begun');
    const made = this.#turnsBySeat[seat]!;
    if (round === this.#round && turn === made.length) {
      this.live.playFor(seat, move);
      return this.note([seat, move]);
    }
    if (round === this.#round && turn < made.length && JSON.stringify(made[turn]) === JSON.stringify(move))
      return undefined;
    throw new Refusal('The table has moved on since that move was made');
  }

  #playAgain(round: number): Entry | undefined {
    if (round < this.#round) return undefined;
    if (this.status !== 'over') throw new Refusal('The match is not over');
    this.live.start();
    this.#begin();
    this.#round++;
    return { kind: 'again', record: this.#match.save() };
  }
}
