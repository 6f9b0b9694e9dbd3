import type { Rank } from '@cards/deck';
import { readCards } from '../hands/cards.js';
import type { Ranking } from '../hands/rankings.js';
import { valueAtShowdown } from '../hands/showdown.js';
import type { PoolOptions } from '../odds/pool.js';
import { equityAsync } from './equity-async.js';

interface Output {
  readonly json?: boolean;
}

export function evalCommand(
  words: string[],
  { ranking, wild, board, json }: Output & { ranking: Ranking; wild?: string; board?: string },
): void {
  const cards = readCards(words.join(' '));
  const omaha = board !== undefined && cards.length >= 4;
  const value = valueAtShowdown(cards, {
    ranking,
    board,
    omaha,
    wild: wild?.match(/10|[^\s,]/g) as Rank[] | undefined,
  });
  console.log(json ? JSON.stringify(value) : `${value.description}\n${value.cards.join(' ')}`.trim());
}

export async function equityCommand(
  hands: string[],
  { json, ...options }: Output & PoolOptions,
): Promise<void> {
  const onProgress = process.stderr.isTTY
    ? (done: number) => process.stderr.write(done < 1 ? `\r${Math.floor(100 * done)}%` : '\r    \r')
    : undefined;
  const result = await equityAsync(hands, {
    ...options,
    exact: options.trials ? false : options.exact,
    onProgress,
    onLongWait: (message) => console.error(`poker: ${message}`),
  });
  if (json) return console.log(JSON.stringify({ hands, ...result }));
  const width = Math.max(4, ...hands.map(({ length }) => length));
  const row = (name: string, cells: string[]): string =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(10)).join('');
  const columns = [result.equities, result.wins, result.ties, ...(result.exact ? [] : [result.errors])];
  console.log(row('Hand', ['Equity', 'Win', 'Tie', 'Error'].slice(0, columns.length)));
  hands.forEach((hand, player) =>
    console.log(
      row(
        hand,
        columns.map((column) => `${(100 * column[player]!).toFixed(2)}%`),
      ),
    ),
  );
  console.log(`${result.exact ? 'Exact, over' : 'Sampled from'} ${result.deals.toLocaleString('en')} deals`);
}
