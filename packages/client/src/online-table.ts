import { Client, type Room } from '@colyseus/sdk';
import type { Level, Playable, Seat } from '@parlour/core';
import { createSeed } from '@parlour/core/internal';
import { OnlineMatch } from './online-match.js';
import {
  CHAT_LINES_KEPT,
  MAX_REQUEST_BYTES,
  MOVED_ON,
  PROTOCOL,
  Refusal,
  errorFor,
  noAnswer,
  WordedError,
  type TableSettings,
  ROOM,
  tableIdIn,
  type StateMessage,
  type ChatLine,
  type Reply,
  type Request,
  type TableState,
} from './protocol.js';

/** A server's URL, or those of several processes of one cluster, which are tried in turn. */
export type Servers = string | readonly string[];

export interface TableSetup extends Partial<TableSettings> {
  /** The id of a game that the server has. */
  readonly game: string;
  /** Default: the game's usual number. */
  readonly seats?: number;
  readonly options?: object;
}

interface Asking {
  readonly id: number;
  readonly write: () => Request;
  /** Fixed when it is first sent, so that after a break the very same request goes again. */
  text?: string;
  readonly resolve: () => void;
  readonly reject: (error: Error) => void;
}

const LONGEST_PAUSE = 2000;
const JOIN_TIME = 15_000;
/** A broken network closes nothing, so a quiet server is pinged, and one that misses two pings is taken for dead. */
const PING_GAP = 4000;
const PINGS_MISSED = 2;

/** One client's place at a table. It reconnects by itself, and sends again whatever was not answered. */
export class OnlineTable<Move = unknown, View = unknown> {
  /** Whoever has this id can watch, and take an empty seat. */
  readonly id: string;
  /** Whoever has this token owns the seat. Keep it to come back, and keep it secret. */
  readonly token: string;
  readonly #servers: readonly string[];
  readonly #asked: Asking[] = [];
  readonly #listeners = new Set<() => void>();
  readonly #match = new OnlineMatch<Move, View>({
    play: (move) => this.#play(move),
    playAgain: () => this.playAgain(),
  });
  #state!: TableState<Move, View>;
  #room: Room | undefined;
  #ending: Error | undefined;
  #outage: Error | undefined;
  #chat: readonly ChatLine[] = [];
  #deadlines: readonly (number | undefined)[] = [];
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #quietGaps = 0;
  #lastId = 0;

  private constructor(servers: Servers, id: string, token: string) {
    this.#servers = [servers].flat();
    this.id = id;
    this.token = token;
  }

  /** @internal */
  static async open<Move, View>(
    servers: Servers,
    id: string,
    token: string,
    setup?: TableSetup,
  ): Promise<OnlineTable<Move, View>> {
    const table = new OnlineTable<Move, View>(servers, id, token);
    let failure: unknown;
    // A room may be closing just as it is joined, so each server gets a second try.
    for (const server of [...table.#servers, ...table.#servers]) {
      try {
        await table.#connect(server, setup);
        return table;
      } catch (error) {
        if (error instanceof Refusal) throw error;
        if (!(failure instanceof WordedError)) failure = error;
      }
    }
    throw failure instanceof WordedError ? failure : noAnswer(table.#servers, failure);
  }

  get state(): TableState<Move, View> {
    return this.#state;
  }

  /** The match, with the interface of a `LiveMatch`. Its snapshot has a view once the seats are filled. */
  get match(): Playable<Move, View> {
    return this.#match;
  }

  /** The latest 100 lines. */
  get chat(): readonly ChatLine[] {
    return this.#chat;
  }

  get isConnected(): boolean {
    return this.#room !== undefined;
  }

  /** Why this client has stopped for good, if it has. */
  get ending(): Error | undefined {
    return this.#ending;
  }

  /** Why the server can't take this client back just now, if it has said. */
  get outage(): Error | undefined {
    return this.#room ? undefined : this.#outage;
  }

  /** The milliseconds that a seat has left for its move, before a bot takes over. Undefined if no clock runs. */
  timeLeft(seat: Seat): number | undefined {
    const deadline = this.#room && this.#deadlines[seat];
    return deadline && Math.max(0, deadline - performance.now());
  }

  /** Calls back after each change of `state`, `chat`, `isConnected` or `ending`. Returns a function that stops it. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Waits for a state that passes the test, which may be the present one. */
  until(test: (state: TableState<Move, View>) => unknown): Promise<TableState<Move, View>> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (test(this.#state)) resolve(this.#state);
        else if (this.#ending) reject(this.#ending);
        else return;
        stop();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  /** Takes this seat, or the first empty one. Like all that follow, it rejects with a `Refusal`. */
  sit(name: string, seat?: Seat): Promise<void> {
    return this.#ask(() => ({ kind: 'sit', name, seat }));
  }

  /** Puts a bot in this seat, or in every empty one. During a match, that may be your own, or one that `isAwaited` or `isGone`. */
  addBots(seat?: Seat, level?: Level): Promise<void> {
    return this.#ask(() => ({ kind: 'bot', seat, level }));
  }

  /** Between matches, empties your own seat, a bot's, or that of a player who has gone. */
  clearSeat(seat: Seat): Promise<void> {
    return this.#ask(() => ({ kind: 'clear', seat }));
  }

  /** For the host. The clock can't change during a match. */
  changeSettings(settings: Partial<TableSettings>): Promise<void> {
    return this.#ask(() => ({ ...settings, kind: 'settings' }));
  }

  /** Asks the players who are present to stop the clocks and the bots. `state.proposal` shows the answer. */
  pause(): Promise<void> {
    return this.#ask(() => ({ kind: 'pause' }));
  }

  /** Ends a pause. Any player may. */
  resume(): Promise<void> {
    return this.#ask(() => ({ kind: 'resume' }));
  }

  /** Says that you are ready for another match. It starts once the others are; see `state.rematch`. */
  playAgain(): Promise<void> {
    const { round } = this.#state;
    return this.#ask(() => ({ kind: 'again', round }));
  }

  /** Takes your seat back from a bot: the one that you left it to, or that began when your time ran out. */
  comeBack(): Promise<void> {
    return this.#ask(() => ({ kind: 'back' }));
  }

  /** Asks for the seat of a bot, or of a player who is away. Resolves once it is asked; `state.proposal` shows the answer. */
  askForSeat(name: string, seat: Seat): Promise<void> {
    return this.#ask(() => ({ kind: 'askForSeat', name, seat }));
  }

  /** Asks, in the same way, to take back your latest move. Refused if something hidden has been shown since. */
  takeBack(): Promise<void> {
    const { round, takeBacks } = this.#state;
    return this.#ask(() => ({ kind: 'takeBack', round, takeBacks }));
  }

  /** Answers `state.proposal`. Whoever made it can withdraw it with `false`. */
  vote(agrees: boolean): Promise<void> {
    const proposal = this.#state.proposal?.id ?? '';
    return this.#ask(() => ({ kind: 'vote', proposal, agrees }));
  }

  /** Says something to everyone at the table. A spectator must give a name. */
  say(text: string, name?: string): Promise<void> {
    return this.#ask(() => ({ kind: 'say', text, name, nonce: createSeed().slice(0, 16) }));
  }

  /** Hangs up. The seat stays yours. */
  close(): void {
    this.#end(new Error('The connection to the table was closed'));
  }

  /** Resolves once the move is stored, and `state` shows it. */
  #play(move: Move): Promise<void> {
    const { round, seat, turn, position, takeBacks } = this.#state;
    const wasOffline = !this.isConnected;
    return this.#ask(() => {
      if (seat === 'spectator') throw new Refusal('You have no seat');
      // The server lets a move cross those that others make at the same time. This one may be much older.
      if (wasOffline && position !== this.#state.position) throw new Refusal(MOVED_ON);
      return { kind: 'move', round, seat, turn, position, takeBacks, move };
    });
  }

  #ask(write: () => Request): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#ending) throw this.#ending;
      if (this.#asked.push({ id: ++this.#lastId, write, resolve, reject }) === 1) this.#sendFirst();
    });
  }

  #sendFirst(): void {
    const [asking, room] = [this.#asked[0], this.#room];
    if (!asking || !room) return;
    try {
      asking.text ??= JSON.stringify({ id: asking.id, ...asking.write() });
      if (asking.text.length > MAX_REQUEST_BYTES)
        throw new Refusal({ phrase: 'A message may take {count} bytes at most', count: MAX_REQUEST_BYTES });
    } catch (error) {
      this.#asked.shift()!.reject(error as Error);
      return this.#sendFirst();
    }
    room.send('request', asking.text);
  }

  #hear({ said = [], timeLeft = [], ...state }: StateMessage<Move, View>): void {
    this.#quietGaps = 0;
    this.#state = state;
    this.#deadlines = timeLeft.map((left) => (left === null ? undefined : performance.now() + left));
    const [first] = said;
    if (first) {
      const earlier = this.#chat.filter(({ number }) => number < first.number);
      this.#chat = [...earlier, ...said].slice(-CHAT_LINES_KEPT);
    }
    this.#match.hear(state);
  }

  // Gaps are counted, not timed, so a tab whose timers have slept does not blame the server.
  #watch(room: Room): void {
    this.#watchdog = setInterval(() => {
      if (this.#quietGaps > PINGS_MISSED) void this.#lose(room);
      else if (this.#quietGaps++ > 0) room.ping(() => (this.#quietGaps = 0));
    }, PING_GAP);
  }

  #answer({ id, refusal, words }: Reply): void {
    if (!this.#asked[0] || (id !== null && id !== this.#asked[0].id)) return;
    const asking = this.#asked.shift()!;
    if (refusal === undefined) asking.resolve();
    else asking.reject(new Refusal(words ?? refusal));
    this.#sendFirst();
  }

  async #connect(server: string, setup?: TableSetup): Promise<void> {
    const fetchFn: typeof fetch = (url, init) =>
      fetch(url, { ...init, signal: AbortSignal.timeout(JOIN_TIME) });
    const joining = new Client(server, { fetchFn }).joinOrCreate(ROOM, {
      protocol: PROTOCOL,
      table: this.id,
      token: this.token,
      setup,
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isSettled = false;
    const seated = new Promise<Room>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('The server took too long')), JOIN_TIME);
      joining.then((room) => {
        room.reconnection.enabled = false;
        room.onLeave(() =>
          room === this.#room ? this.#lose(room) : reject(new Error('The server hung up')),
        );
        room.onMessage('reply', (text: string) => room === this.#room && this.#answer(JSON.parse(text)));
        room.onMessage('state', (text: string) => {
          if (isSettled && room !== this.#room) return;
          this.#hear(JSON.parse(text));
          if (isSettled) this.#tell();
          else resolve(room);
        });
      }, reject);
    });
    try {
      this.#room = await seated;
    } catch (error) {
      joining.then(
        (room) => room.connection.close(),
        () => {},
      );
      throw errorFor((error as { code?: number }).code, (error as Error).message) ?? error;
    } finally {
      isSettled = true;
      clearTimeout(timer);
    }
    if (this.#ending) return this.#end(this.#ending);
    this.#outage = undefined;
    this.#watch(this.#room);
    this.#tell();
    this.#sendFirst();
  }

  async #lose(room: Room): Promise<void> {
    if (room !== this.#room) return;
    this.#hangUp();
    for (let attempt = 0; !this.#room && !this.#ending; attempt++) {
      // Clients of a table that lost its process all come back at once, so each waits a little differently.
      const jitter = crypto.getRandomValues(new Uint8Array(1))[0]! / 512;
      await new Promise((resume) =>
        setTimeout(resume, Math.min(LONGEST_PAUSE, 100 * 1.4 ** attempt) * (0.5 + jitter)),
      );
      if (this.#ending) return;
      await this.#connect(this.#servers[attempt % this.#servers.length]!).catch((error) => {
        if (error instanceof Refusal) return this.#end(error);
        const before = this.#outage?.message;
        this.#outage = error instanceof WordedError ? error : undefined;
        if (this.#outage?.message !== before) this.#tell();
      });
    }
  }

  #hangUp(): void {
    const room = this.#room;
    this.#room = undefined;
    clearInterval(this.#watchdog);
    room?.connection.close();
    this.#tell();
  }

  #end(reason: Error): void {
    this.#ending = reason;
    for (const { reject } of this.#asked.splice(0)) reject(reason);
    this.#hangUp();
  }

  #tell(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

/** Makes a table and joins it, not yet seated. */
export function createTable<Move = unknown, View = unknown>(
  servers: Servers,
  setup: TableSetup,
): Promise<OnlineTable<Move, View>> {
  return OnlineTable.open(servers, createSeed().slice(0, 24), createSeed(), setup);
}

/** Joins a table, by its id or its link: as a spectator, or with the `token` of an earlier visit, in that visit's seat. */
export function joinTable<Move = unknown, View = unknown>(
  servers: Servers,
  id: string,
  token = createSeed(),
): Promise<OnlineTable<Move, View>> {
  return OnlineTable.open(servers, tableIdIn(id) ?? id.slice(0, 100), token);
}
