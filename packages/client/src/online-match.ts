import {
  isOffered,
  type GameEvent,
  type LoggedEvent,
  type MatchSnapshot,
  type Playable,
  type Words,
} from '@parlour/core';
import { Refusal, wordsOf, type TableState } from './protocol.js';

const MOVES_LOGGED = 300;

/** What a match asks of its table. Each rejects with a `Refusal`. */
interface Requests<Move> {
  play(move: Move): Promise<void>;
  playAgain(): Promise<void>;
}

/** A table's match, offered as a local one is, so that a board can't tell them apart. */
export class OnlineMatch<Move, View> implements Playable<Move, View> {
  readonly #table: Requests<Move>;
  readonly #listeners = new Set<(snapshot: MatchSnapshot<Move, View>) => void>();
  #state: TableState<Move, View> | undefined;
  /** The state in which the position was first seen. A guest who comes or goes must not look like a move. */
  #first!: TableState<Move, View>;
  readonly #heard: LoggedEvent[] = [];
  /** A copy for snapshots, made only if one is read. */
  #log: readonly LoggedEvent[] | undefined;
  #events: readonly GameEvent[] = [];
  #refusal: (MatchSnapshot['refusal'] & { readonly words?: Words }) | undefined;
  #isWaiting = false;
  #snapshot: MatchSnapshot<Move, View> | undefined;

  constructor(table: Requests<Move>) {
    this.#table = table;
  }

  get snapshot(): MatchSnapshot<Move, View> {
    const { occupants, options } = this.#state!;
    const { view, seat, moves, choices, actors, outcome, standings, round, position } = this.#first;
    return (this.#snapshot ??= {
      view: view!,
      seat,
      actors,
      outcome,
      standings,
      options,
      round,
      position,
      moves: this.#isWaiting ? [] : moves,
      choices: choices && (this.#isWaiting ? [] : choices),
      players: occupants.map(({ kind, name }, at) => ({
        kind: kind === 'bot' ? kind : at === seat ? 'person' : 'remote',
        name,
      })),
      events: this.#events,
      log: (this.#log ??= [...this.#heard]),
      refusal: this.#refusal,
    });
  }

  readonly subscribe = (listener: (snapshot: MatchSnapshot<Move, View>) => void): (() => void) => {
    this.#listeners.add(listener);
    listener(this.snapshot);
    return () => void this.#listeners.delete(listener);
  };

  readonly play = async (move: Move): Promise<boolean> => {
    if (this.#isWaiting) return this.#settle('Your last move is still on its way', true);
    const { moves, choices } = this.snapshot;
    // The server is the judge, and knows the reason; but what can be seen to be refused is marked so at once.
    const isHopeless = moves.length === 0 || (choices !== undefined && !isOffered(choices, move));
    this.#settle(isHopeless ? '' : undefined, !isHopeless);
    try {
      await this.#table.play(move);
      return this.#settle(undefined, false);
    } catch (error) {
      this.#settle((error as Error).message, false, wordsOf(error));
      if (error instanceof Refusal) return false;
      throw error;
    }
  };

  readonly playAgain = (): Promise<void> => this.#table.playAgain();

  /** Call with each state that the server sends. */
  hear(state: TableState<Move, View>): void {
    const { round, seat, status, position, news } = state;
    const old = this.#state;
    const isSameMatch = old?.round === round && old.seat === seat && old.status !== 'waiting';
    const isTakenBack = old?.takeBacks !== state.takeBacks;
    if (!isSameMatch || isTakenBack || old.position !== position || old.status !== status) {
      const { since = 0, events = [] } = news ?? {};
      const heard = this.#heard;
      while (heard[0] && (!isSameMatch || heard.at(-1)!.position > since)) heard.pop();
      for (const one of events) heard.push(one);
      while (heard[0] && heard[0].position <= position - MOVES_LOGGED) heard.shift();
      this.#log = undefined;
      const isMove = isSameMatch && !isTakenBack;
      this.#events = events.flatMap((one) => (isMove && one.position === position ? [one.event] : []));
      this.#first = state;
      if (!isSameMatch) this.#refusal = undefined;
    }
    this.#state = state;
    this.#tell();
  }

  #settle(reason: string | undefined, isWaiting: boolean, words?: Words): boolean {
    this.#refusal =
      reason === undefined ? undefined : { reason, ...(typeof words === 'object' && { words }) };
    this.#isWaiting = isWaiting;
    this.#tell();
    return reason === undefined;
  }

  #tell(): void {
    this.#snapshot = undefined;
    for (const listener of [...this.#listeners]) listener(this.snapshot);
  }
}
