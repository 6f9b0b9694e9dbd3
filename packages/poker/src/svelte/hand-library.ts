import {
  eachHistory,
  Stats,
  writeHistories,
  type GraphPoint,
  type HandHistory,
  type PlayerStats,
  type Replay,
} from '@cards/poker/history';
import { decodeText } from '@parlour/core/internal';
import { holdingsOf, testOf } from './holdings.js';

/** A hand as the list shows it. */
export interface Listed {
  readonly index: number;
  readonly name: string;
  readonly players: string;
  readonly pot: number | undefined;
  readonly winners: string;
  readonly status: 'played' | 'warning' | 'unfinished' | 'error';
}

export const namesIn = ({ fields: { players } }: HandHistory, count: number): string[] =>
  Array.from({ length: count }, (_, player) =>
    String((Array.isArray(players) && players[player]) || `p${player + 1}`),
  );

function listing(
  history: HandHistory,
  index: number,
  { winnings = [], pot, error, unfinished, warnings }: Replay,
): Listed {
  const names = namesIn(history, winnings.length);
  return {
    index,
    name: history.name,
    players: names.join(', '),
    pot,
    winners: names.filter((_, player) => winnings[player]! > 0).join(', '),
    status: error ? 'error' : unfinished ? 'unfinished' : warnings.length > 0 ? 'warning' : 'played',
  };
}

function ensureReadable(text: string): void {
  let first: unknown;
  for (const { unreadable, fields } of eachHistory(text)) {
    const error = unreadable?.error ?? fields._error;
    if (error === undefined) return;
    first ??= error;
  }
  throw new Error(`no hand can be read; ${first}`);
}

const SLICE = 60;

/** The hands of one file, for a worker to keep. Each is stored as text, which is far smaller than its fields. */
export class HandLibrary {
  #hands: { listed: Listed; words: string; holdings: string[][]; text: string }[] = [];
  #stats = new Stats();
  #opening = 0;

  /** Tells `onprogress` the count as it goes, and answers other calls meanwhile. A file that can't be read changes nothing. */
  async open(file: Blob, encoding: string | undefined, onprogress: (hands: number) => void): Promise<void> {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()), encoding);
    ensureReadable(text);
    const histories = eachHistory(text);
    let next = histories.next();
    const turn = ++this.#opening;
    [this.#hands, this.#stats] = [[], new Stats()];
    while (turn === this.#opening && !next.done) {
      for (
        const end = performance.now() + SLICE;
        !next.done && performance.now() < end;
        next = histories.next()
      )
        this.#add(next.value);
      onprogress(this.#hands.length);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  #add(history: HandHistory): void {
    const result = this.#stats.add(history);
    const listed = listing(history, this.#hands.length, result);
    const { name, players, winners, status } = listed;
    const holdings = holdingsOf(history);
    const won = winners.split(', ').map((winner) => `won:${winner}`);
    const words = [
      name,
      players,
      result.variant?.name,
      status,
      ...won,
      ...holdings.map((cards) => cards.join('')),
    ]
      .join(' ')
      .toLowerCase();
    this.#hands.push({ listed, words, holdings, text: writeHistories([history]) });
  }

  /** Some of the hands that have every word of the query, and how many there are in all. */
  search(query: string, from: number, count: number): { total: number; rows: Listed[] } {
    const wanted = query
      .toLowerCase()
      .split(/\s+/)
      .filter(Boolean)
      .map((word) => ({ word, test: testOf(word) }));
    // A word that names cards may be a player's whole name too, or a hand's.
    const found = this.#hands.filter(({ words, holdings }) =>
      wanted.every(({ word, test }) =>
        test ? test(holdings) || words.split(/,? /).includes(word) : words.includes(word),
      ),
    );
    return { total: found.length, rows: found.slice(from, from + count).map(({ listed }) => listed) };
  }

  /** A hand as PHH. */
  text(index: number): string | undefined {
    return this.#hands[index]?.text;
  }

  players(): PlayerStats[] {
    return this.#stats.players;
  }

  repeats(): number {
    return this.#stats.repeats;
  }

  graph(player: PlayerStats): GraphPoint[] {
    return this.#stats.graph(player);
  }
}
