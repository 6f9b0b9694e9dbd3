import type { MatchRecord, Seat, Turn, Viewer } from '@parlour/core';
import {
  CHAT_LINES_KEPT,
  isSlow,
  MOVED_ON,
  NO_SEAT_LEFT,
  Refusal,
  type TableSettings,
  type TallyRow,
  type ChatLine,
  type Request,
  type TableState,
} from '@parlour/client/internal';
import { isPartOf } from './bare-move.js';
import type { Entry, Motion, Opening, Person, Sitter } from './log.js';
import { withNewKey, withResult, type Tally } from './tally.js';
import { readChat, readName } from './words.js';

const MAX_CHAT_LINES = 10_000;

type Asked<Kind> = Extract<Request, { kind: Kind }>;

/**
 * The rules of a table: who sits where, and who may do what. It knows no socket, store or game. A request gives
 * the entry that would carry it out, or none if that has been done, and changes nothing until that is applied.
 */
export class Table {
  readonly host: string;
  readonly game: string;
  /** Set once the match is over. It is for the game to say, and not the log. */
  winners: readonly Seat[] | undefined;
  /** Those of the next match's players who have asked for it, by key. */
  readonly ready = new Set<string>();
  #settings: TableSettings;
  #tally: Tally = new Map();
  /** Who had each seat at the latest move, since seats may change while a result is on show. */
  #owners: readonly (Person | undefined)[] | undefined;
  #pausedBy: string | undefined;
  #takeBack: Motion | undefined;
  #movedAt = 0;
  #deal: MatchRecord;
  #turns: Turn[] = [];
  #sitters: readonly Sitter[];
  #round = 0;
  #takeBacks = 0;
  /** By seat, with the moves that were taken back. */
  #made: unknown[][] = [];
  /** Who left each bot its seat. */
  readonly #leftBy = new Map<Seat, Person>();
  /** By key, the seat whose cards each person has seen in this match. */
  readonly #seen = new Map<string, Seat>();
  readonly #chat: { readonly line: ChatLine; readonly nonce: string }[] = [];

  constructor(log: readonly Entry[]) {
    const { host, entry, record, clock = 'relaxed', isListed = false } = log[0] as Opening;
    this.#settings = { clock, isListed };
    [this.host, this.game, this.#deal] = [host, entry ?? record.game, record];
    this.#sitters = Array(record.seats).fill(null);
    for (const one of log) this.apply(one);
  }

  /** The match with no moves. */
  get deal(): MatchRecord {
    return this.#deal;
  }

  get record(): MatchRecord {
    return { ...this.#deal, moves: this.#turns };
  }

  get sitters(): readonly Sitter[] {
    return this.#sitters;
  }

  get people(): Person[] {
    return this.#sitters.filter((sitter) => sitter?.kind === 'player');
  }

  /** Those who have a seat, or one to come back to. */
  get known(): Person[] {
    return [...this.people, ...this.#leftBy.values()];
  }

  get settings(): TableSettings {
    return this.#settings;
  }

  get isSlow(): boolean {
    return isSlow(this.#settings.clock);
  }

  get pausedBy(): string | undefined {
    return this.#pausedBy;
  }

  /** The request to take back a move that is still open. */
  get takeBack(): Motion | undefined {
    return this.#takeBack;
  }

  /** At a table of a move a day, when that day began. */
  get movedAt(): number {
    return this.#movedAt;
  }

  get tally(): TallyRow[] {
    return [...this.#tallyWith(this.winners).values()].sort((a, b) => b.won - a.won);
  }

  get round(): number {
    return this.#round;
  }

  get takeBacks(): number {
    return this.#takeBacks;
  }

  get status(): TableState['status'] {
    if (this.winners) return 'over';
    return this.#sitters.includes(null) ? 'waiting' : 'playing';
  }

  get linesSaid(): number {
    return (this.#chat.at(-1)?.line.number ?? -1) + 1;
  }

  chatSince(count: number): ChatLine[] {
    return this.#chat.map(({ line }) => line).filter(({ number }) => number >= count);
  }

  viewerOf(key: string): Viewer {
    const seat = this.#sitters.findIndex((sitter) => sitter?.kind === 'player' && sitter.key === key);
    return seat < 0 ? 'spectator' : seat;
  }

  turnOf(viewer: Viewer): number {
    return viewer === 'spectator' ? 0 : this.#made[viewer]!.length;
  }

  /** Whether a bot holds this seat for a person who may come back. */
  isKept(seat: Seat): boolean {
    return this.#leftBy.has(seat);
  }

  /** Throws a `Refusal` for somebody who has no seat, and none to come back to. */
  personOf(key: string): Person {
    const person = this.known.find((one) => one.key === key);
    if (!person) throw new Refusal('Take a seat first');
    return person;
  }

  /** The person who sits here, or who left the seat to its bot. */
  ownerOf(seat: Seat): Person | undefined {
    const sitter = this.#sitters[seat];
    return sitter?.kind === 'player' ? sitter : this.#leftBy.get(seat);
  }

  /** The seat that this person left to a bot. */
  keptSeatOf(key: string): Seat | undefined {
    for (const [seat, person] of this.#leftBy) if (person.key === key) return seat;
    return undefined;
  }

  mayArrange(key: string): boolean {
    return key === this.host || this.viewerOf(key) !== 'spectator';
  }

  apply(entry: Entry): void {
    this.#movedAt = entry.at ?? this.#movedAt;
    if (['move', 'takeBack', 'again', 'upgrade'].includes(entry.kind)) this.#takeBack = undefined;
    if (entry.kind === 'seats') this.#seat(entry.sitters);
    else if (entry.kind === 'ready') this.ready.add(entry.key);
    else if (entry.kind === 'pause') this.#pausedBy = entry.name;
    else if (entry.kind === 'settings') this.#settings = { clock: entry.clock, isListed: entry.isListed };
    else if (entry.kind === 'motion')
      this.#takeBack = entry.motion.status === 'open' ? entry.motion : undefined;
    else if (entry.kind === 'move') {
      this.#owners = this.#sitters.map((_, seat) => this.ownerOf(seat));
      this.#turns.push(entry.turn);
      this.#made[entry.turn[0]]!.push(entry.turn[1]);
    } else if (entry.kind === 'takeBack') {
      this.#turns.length = entry.position;
      this.#takeBacks++;
    } else if (entry.kind === 'say') {
      const { name, seat, text, nonce } = entry;
      this.#chat.push({ line: { number: this.linesSaid, name, seat, text }, nonce });
      if (this.#chat.length > CHAT_LINES_KEPT) this.#chat.shift();
    } else {
      [this.#deal, this.#turns] = [{ ...entry.record, moves: [] }, [...entry.record.moves]];
      if (entry.kind === 'upgrade') return;
      if (entry.kind === 'again') {
        this.#round++;
        [this.#tally, this.#pausedBy] = [this.#tallyWith(entry.winners), undefined];
        this.ready.clear();
      }
      this.#made = this.#sitters.map(() => []);
      this.#seen.clear();
      this.#seat(this.#sitters);
    }
  }

  /** Whether taking this seat would need the table's consent. */
  needsConsent(key: string, seat: Seat): boolean {
    const isOwn = seat === this.viewerOf(key) || seat === this.keptSeatOf(key);
    return this.status === 'playing' && !isOwn && !(key === this.host && this.known.length === 0);
  }

  /** Whether consent is needed, and given, is for the caller to see to. `mayReplace` lets a player be unseated. */
  sit(key: string, typed: string, seat: Seat, mayReplace = false): Entry | undefined {
    const viewer = this.viewerOf(key);
    if (seat !== viewer && this.#sitterAt(seat)?.kind === 'player' && !mayReplace)
      throw new Refusal('That seat is taken');
    if (this.status === 'playing' && (this.#seen.get(key) ?? seat) !== seat)
      throw new Refusal('You have seen another seat’s cards, so you can change seats only between matches');
    const others = this.#sitters.map((sitter, at) => (at === viewer ? null : sitter));
    return this.#reseat(others.with(seat, { kind: 'player', name: this.#nameFor(key, typed, seat), key }));
  }

  /** The seat for somebody who names none. */
  seatFor(key: string): Seat {
    const viewer = this.viewerOf(key);
    if (viewer !== 'spectator') return viewer;
    const empty = this.#sitters.indexOf(null);
    const bot = this.#sitters.findIndex(
      (sitter, at) => sitter?.kind === 'bot' && !this.needsConsent(key, at),
    );
    const seat = this.keptSeatOf(key) ?? (empty < 0 && this.known.length === 0 ? bot : empty);
    if (seat < 0) throw new Refusal(NO_SEAT_LEFT);
    return seat;
  }

  comeBack(key: string): Entry | undefined {
    const seat = this.keptSeatOf(key);
    return seat === undefined ? undefined : this.#reseat(this.#sitters.with(seat, this.#leftBy.get(seat)!));
  }

  arrange(
    key: string,
    request: Asked<'bot' | 'clear'>,
    isAway: (seat: Seat) => boolean,
    mayHandOver: (seat: Seat) => boolean,
    isHere: (key: string) => boolean,
  ): Entry | undefined {
    const { kind, seat } = request;
    const bot = { kind: 'bot', level: request.kind === 'bot' ? request.level : undefined } as const;
    if (kind === 'bot' && seat !== undefined && seat === this.keptSeatOf(key)) return undefined;
    if (!this.mayArrange(key)) throw new Refusal('Take a seat first');
    if (seat === undefined) return this.#reseat(this.#sitters.map((sitter) => sitter ?? bot));
    const isAnothers = this.#sitterAt(seat)?.kind === 'player' && seat !== this.viewerOf(key);
    const isWatched =
      kind === 'clear' &&
      this.isKept(seat) &&
      seat !== this.keptSeatOf(key) &&
      isHere(this.ownerOf(seat)!.key);
    if (isWatched || (isAnothers && !(this.status === 'playing' ? mayHandOver(seat) : isAway(seat))))
      throw new Refusal('That seat is another player’s');
    if (kind === 'bot' && this.#sitterAt(seat)?.kind === 'bot' && this.status === 'playing') return undefined;
    if (kind === 'clear' && this.status === 'playing')
      throw new Refusal('A seat can’t be emptied during a match');
    return this.#reseat(this.#sitters.with(seat, kind === 'bot' ? bot : null));
  }

  /**
   * True if the move is the seat's next, for the game to judge; false if it has been made before. `askedSince` is
   * the position from which the seat has had the same decision, while others may have moved.
   */
  isNext(key: string, asked: Asked<'move'>, askedSince: number | undefined): boolean {
    const { round, seat, turn, position, takeBacks, move } = asked;
    if (this.viewerOf(key) !== seat) throw new Refusal('That is not your seat');
    if (this.status === 'waiting') throw new Refusal('The match has not begun');
    if (round !== this.#round) throw new Refusal(MOVED_ON);
    const made = this.#made[seat]!;
    if (turn < made.length && isPartOf(made[turn], move)) return false;
    if (this.#pausedBy !== undefined) throw new Refusal('The table is paused');
    const isCurrent = position <= this.#turns.length && position >= (askedSince ?? this.#turns.length);
    if (turn === made.length && takeBacks === this.#takeBacks && isCurrent) return true;
    throw new Refusal(MOVED_ON);
  }

  say(key: string, { text, name = '', nonce }: Asked<'say'>): Entry | undefined {
    if (this.#chat.some((said) => said.nonce === nonce)) return undefined;
    if (this.linesSaid >= MAX_CHAT_LINES) throw new Refusal('This table’s chat is full');
    const speaker = this.known.find((person) => person.key === key)?.name ?? this.#nameFor(key, name);
    return { kind: 'say', name: speaker, seat: this.viewerOf(key), text: readChat(text), nonce };
  }

  changeSettings({
    clock = this.#settings.clock,
    isListed = this.#settings.isListed,
  }: Asked<'settings'>): Entry | undefined {
    if (clock === this.#settings.clock && isListed === this.#settings.isListed) return undefined;
    if (clock !== this.#settings.clock && this.status === 'playing')
      throw new Refusal('The clock can be changed only between matches');
    return { kind: 'settings', clock, isListed };
  }

  /** Whoever takes over a seat may have its owner's name, as the same person on another device does. */
  #nameFor(key: string, typed: string, seat?: Seat): string {
    const owner = seat === undefined ? undefined : this.ownerOf(seat);
    return readName(
      typed,
      this.known.flatMap((person) => (person.key === key || person === owner ? [] : [person.name])),
    );
  }

  #tallyWith(winners: readonly Seat[] | undefined): Tally {
    return winners && this.#owners ? withResult(this.#tally, this.#owners, winners) : this.#tally;
  }

  #seat(sitters: readonly Sitter[]): void {
    const old = this.#sitters;
    for (const [seat, sitter] of sitters.entries()) {
      const owner = this.ownerOf(seat);
      if (sitter?.kind !== 'player' || owner?.name !== sitter.name || owner.key === sitter.key) continue;
      this.#tally = withNewKey(this.#tally, owner.key, sitter.key);
      this.#owners = this.#owners?.map((one) => (one?.key === owner.key ? sitter : one));
    }
    this.#sitters = sitters;
    for (const [seat, sitter] of sitters.entries()) {
      if (sitter?.kind === 'bot' && old[seat]?.kind === 'player') this.#leftBy.set(seat, old[seat]);
      const left = this.#leftBy.get(seat);
      if (left && (sitter?.kind !== 'bot' || this.viewerOf(left.key) !== 'spectator'))
        this.#leftBy.delete(seat);
      if (sitter?.kind === 'player' && !sitters.includes(null)) this.#seen.set(sitter.key, seat);
    }
  }

  #sitterAt(seat: Seat): Sitter {
    if (seat >= this.#sitters.length)
      throw new Refusal({ phrase: 'The table’s seats are 0 to {last}', last: this.#sitters.length - 1 });
    return this.#sitters[seat]!;
  }

  #reseat(sitters: readonly Sitter[]): Entry | undefined {
    return JSON.stringify(sitters) === JSON.stringify(this.#sitters) ? undefined : { kind: 'seats', sitters };
  }
}
