import type { Rank } from '@cards/deck';
import { readInput } from '@parlour/core/node';
import { readCards } from '../hands/cards.js';
import type { Ranking } from '../hands/rankings.js';
import { valueAtShowdown } from '../hands/showdown.js';
import { readHistories, type HandHistory } from '../history/phh.js';
import { replay } from '../history/replay.js';
import type { PoolOptions } from '../odds/pool.js';
import { equityAsync } from './equity-async.js';

interface Output {
  readonly json?: boolean;
}

/** Text from a file must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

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

function readHands(file: string): HandHistory[] {
  const bytes = readInput(file);
  try {
    return readHistories(bytes);
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

export async function replayCommand(
  file: string,
  { json, strict }: Output & { strict?: boolean },
): Promise<void> {
  const lines = readHands(file).flatMap((history) => {
    const { stacks, error, warnings, variant } = replay(history, { strict });
    for (const note of error ? [error] : warnings.map((warning) => `warning: ${warning}`)) {
      console.error(printable(`${file}: hand ${history.name}: ${note}`));
    }
    if (error) process.exitCode = 1;
    if (!json) return stacks ? printable(`hand ${history.name}  ${variant!.code}  ${stacks.join(' ')}`) : [];
    const notes = { error, warnings: warnings.length > 0 ? warnings : undefined };
    return JSON.stringify({
      hand: history.name,
      variant: variant?.code,
      finishing_stacks: stacks ?? null,
      ...notes,
    });
  });
  if (lines.length > 0) console.log(json ? `[\n${lines.join(',\n')}\n]` : lines.join('\n'));
}
