// What the lobby shows. It is answered from a short note on each table, so no table need be opened or held.
import { findGame } from '@parlour/core';
import { createSeed } from '@parlour/core/internal';
import { isSlow, Refusal, type TableSummary } from '@parlour/client/internal';
import { readLog } from './log.js';
import { keyOf } from './messages.js';
import { Damage, type Note, type Store } from './store.js';
import type { TableHost } from './table-host.js';
import { Table } from './table.js';

/** A live table's listing ends this many milliseconds after its note, in case its process has died. */
export const LISTING_TIME = 60_000;
const SLOW_LISTING_TIME = 7 * 24 * 60 * 60 * 1000;
const TABLES_SHOWN = 50;
const TABLES_SEARCHED = 500;
const MEETING_SECONDS = 10;

interface Noted extends TableSummary {
  /** The key of each seat's owner, and those of the people whom the table waits for. */
  readonly owners: readonly (string | null)[];
  readonly awaited: readonly string[];
}

export function noteOn(
  id: string,
  table: Table,
  awaited: readonly string[],
  isAttended: boolean,
  changed: number,
): Note {
  const { game, deal, status, sitters, settings, people } = table;
  const noted: Noted = {
    ...{ id, game, options: deal.options, clock: settings.clock, status, changed, awaited },
    occupants: sitters.map((one) => ({
      kind: one?.kind ?? 'empty',
      name: one?.kind === 'player' ? one.name : '',
    })),
    owners: sitters.map((_, seat) => table.ownerOf(seat)?.key ?? null),
  };
  const lasts = isAttended ? LISTING_TIME : isSlow(settings.clock) ? SLOW_LISTING_TIME : 0;
  const isListed = settings.isListed && status === 'waiting' && people.length > 0 && lasts > 0;
  return { table: id, text: JSON.stringify(noted), listedUntil: isListed ? Date.now() + lasts : 0 };
}

function summaryOf(text: string, key?: string): TableSummary {
  const { owners, awaited, ...summary }: Noted = JSON.parse(text);
  if (key === undefined) return summary;
  return {
    ...summary,
    seat: owners.includes(key) ? owners.indexOf(key) : undefined,
    waitsForMe: awaited.includes(key),
  };
}

/** For a table that has not been opened since it was migrated or restored. Its game is not asked whose turn it is. */
async function noteFromLog(store: Store, id: string): Promise<string | undefined> {
  try {
    const log = readLog(id, await store.read(id));
    return log.length === 0 ? undefined : noteOn(id, new Table(log), [], false, 0).text;
  } catch (error) {
    if (error instanceof Damage) return undefined;
    throw error;
  }
}

export async function listedTables(
  { store, plugins }: TableHost,
  most = TABLES_SHOWN,
): Promise<TableSummary[]> {
  return (await store.listed(most))
    .map((text) => summaryOf(text))
    .filter(({ game }) => findGame(plugins, game));
}

export async function visitedTables(
  { store }: TableHost,
  visits: readonly { id: string; token: string }[],
): Promise<TableSummary[]> {
  const notes = await store.notes(visits.map(({ id }) => id));
  const found: TableSummary[] = [];
  for (const [at, { id, token }] of visits.entries()) {
    const text = notes[at] ?? (await noteFromLog(store, id));
    if (text) found.push(summaryOf(text, keyOf(token)));
  }
  return found;
}

/** The fullest live table of this game; or else a new id, which all who ask in the next moments are given too. */
export async function quickTable(host: TableHost, game: string, tried: readonly string[]): Promise<string> {
  if (!findGame(host.plugins, game)) throw new Refusal({ phrase: "This server has no game '{game}'", game });
  const gaps = ({ occupants }: TableSummary): number =>
    occupants.filter(({ kind }) => kind === 'empty').length;
  const [fullest] = (await listedTables(host, TABLES_SEARCHED))
    .filter((one) => one.game === game && !isSlow(one.clock) && !tried.includes(one.id))
    .sort((a, b) => gaps(a) - gaps(b));
  return fullest?.id ?? host.store.agree(`quick:${game}`, createSeed().slice(0, 24), MEETING_SECONDS, tried);
}
