import type { GameEntry, Match, Seat } from '@parlour/core';
import { thinkFor, type BotRequest } from '@parlour/frame';
import { wrap } from 'comlink';

const NAMES = ['You', 'Amber', 'Basil', 'Clover', 'Dune', 'Ember', 'Fern', 'Garnet', 'Hazel', 'Indigo'];

export const playerNames = (seats: number): string[] =>
  Array.from({ length: seats }, (_, seat) => NAMES[seat] ?? `Bot ${seat}`);

type Think = (id: string, request: BotRequest) => Promise<unknown>;

/** The bots of one game. Their worker starts when one first has a choice to make. */
export class Opponents {
  readonly #entry: GameEntry;
  readonly #createWorker: (() => Worker) | undefined;
  #remote: { worker: Worker; think: Think; broken: Promise<never> } | undefined;

  constructor(entry: GameEntry, createWorker?: () => Worker) {
    this.#entry = entry;
    this.#createWorker = createWorker;
  }

  async choose(match: Match, seat: Seat): Promise<unknown> {
    const moves = match.moves(seat);
    if (moves.length === 1 && !this.#entry.bot) return moves[0];
    const request = { view: match.view(seat), seat, moves, seed: `bot ${match.position} ${match.seed}` };
    if (!this.#createWorker) return thinkFor(this.#entry, request);
    if (!this.#remote) {
      const worker = this.#createWorker();
      const broken = new Promise<never>((_, reject) => {
        worker.onerror = (event) => reject(new Error(event.message || 'its worker could not be loaded'));
      });
      this.#remote = { worker, think: wrap<Think>(worker), broken };
    }
    return Promise.race([this.#remote.think(this.#entry.id, request), this.#remote.broken]);
  }

  dismiss(): void {
    this.#remote?.worker.terminate();
    this.#remote = undefined;
  }
}
