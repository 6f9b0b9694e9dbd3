import { findGame } from '@parlour/core';
import { Refusal } from '@parlour/client/internal';
import { LOG_FORMAT, readLog, writeLine, type Entry, type Opening } from './log.js';
import { keyOf, type Admission } from './messages.js';
import { Referee, type Reached } from './referee.js';
import { Damage } from './store.js';
import type { TableHost } from './table-host.js';
import { Table } from './table.js';

export interface LoadedTable {
  readonly id: string;
  readonly table: Table;
  readonly referee: Referee;
  readonly reached: Reached;
  /** The lines in its log. */
  readonly length: number;
}

/**
 * Rebuilds a table from its log, or makes it. What won't go better at the next try is a `Refusal`, so that
 * clients don't open a broken table again and again.
 */
export async function loadTable(
  host: TableHost,
  { table: id, token, setup }: Admission,
  makeRoom: (stored: Table | undefined) => Promise<void>,
): Promise<LoadedTable> {
  const { store, plugins, threads, bound } = host;
  const key = keyOf(token);
  let log: Entry[];
  try {
    log = readLog(id, await store.read(id));
  } catch (err) {
    if (!(err instanceof Damage)) throw err;
    host.log.error({ err, table: id }, 'a table is damaged');
    throw new Refusal({
      phrase: 'The server’s record of this table is damaged: {detail}',
      detail: err.message,
    });
  }
  const opening = log[0] as Opening | undefined;
  if (opening && opening.format > LOG_FORMAT)
    throw new Refusal('The table was made by a newer release of the server');
  const stored = opening && new Table(log);
  const game = stored?.game ?? setup?.game;
  if (game === undefined) throw new Refusal('There is no such table; it may have expired');
  const entry = findGame(plugins, game);
  if (!entry) throw new Refusal({ phrase: "This server has no game '{game}'", game });
  if (!stored) await bound.allowTable();
  await makeRoom(stored);

  const referee = new Referee(threads, id, game);
  function refuse(err: Error): never {
    host.log[stored ? 'error' : 'warn']({ err, table: id }, 'a table could not be opened');
    const reason = err instanceof Refusal ? err.words : 'its game failed';
    throw new Refusal({ phrase: 'This table can’t be opened: {reason:words}', reason });
  }
  const news: Entry[] = [];
  if (!stored) {
    const dealing = referee.deal({ chosen: setup!.options ?? {}, seats: setup!.seats });
    const record = await dealing.catch((error) =>
      error instanceof Refusal ? Promise.reject(error) : refuse(error),
    );
    const { clock, isListed } = setup!;
    news.push({ kind: 'open', format: LOG_FORMAT, host: key, entry: game, record, clock, isListed });
  }
  const table = stored ?? new Table(news);
  const { upgraded, ...reached } = await referee.replay(table.record).catch(refuse);
  // Or the moves that follow would be taken for ones of the old version.
  if (upgraded) table.apply(news[news.push({ kind: 'upgrade', record: upgraded }) - 1]!);

  let { length } = log;
  for (const one of news) {
    const line = writeLine(id, length, one);
    await store.append(id, length++, line);
    bound.add(line);
  }
  return { id, table, referee, reached, length };
}
