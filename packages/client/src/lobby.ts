import { createSeed } from '@parlour/core/internal';
import { OnlineTable, type Servers } from './online-table.js';
import { errorFor, NO_SEAT_LEFT, noAnswer, Refusal, TABLES_ASKED, type TableSummary } from './protocol.js';

const ANSWER_TIME = 15_000;
const QUICK_TRIES = 8;

async function askLobby<Answer>(servers: Servers, question: string, body: object): Promise<Answer> {
  let [failure, told]: [unknown?, Error?] = [];
  for (const server of [servers].flat()) {
    try {
      const response = await fetch(`${server.replace(/^ws/, 'http').replace(/\/$/, '')}/lobby/${question}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(ANSWER_TIME),
      });
      const answer = await response.json();
      if (response.ok) return answer as Answer;
      told = errorFor(response.status, (answer as { error: string }).error) ?? told;
      if (told instanceof Refusal) break;
    } catch (error) {
      failure = error;
    }
  }
  throw told ?? noAnswer([servers].flat(), failure);
}

/** Up to 50 listed tables that have an empty seat. Those whose players are waiting there now come first. */
export const openTables = (servers: Servers): Promise<TableSummary[]> => askLobby(servers, 'open', {});

/** The tables of these visits, with those that wait for you first. One that has expired is left out. */
export async function myTables(
  servers: Servers,
  visits: readonly { readonly id: string; readonly token: string }[],
): Promise<TableSummary[]> {
  const found: TableSummary[] = [];
  for (let start = 0; start < visits.length; start += TABLES_ASKED) {
    const tables = visits.slice(start, start + TABLES_ASKED).map(({ id, token }) => ({ id, token }));
    found.push(...(await askLobby<TableSummary[]>(servers, 'mine', { tables })));
  }
  const rank = ({ waitsForMe, status }: TableSummary): number => (waitsForMe ? 0 : status === 'over' ? 2 : 1);
  return found.sort((a, b) => rank(a) - rank(b) || b.changed - a.changed);
}

/** Seats you at a listed table of this game where somebody waits, or else at a new one that others will find. */
export async function quickMatch<Move = unknown, View = unknown>(
  servers: Servers,
  game: string,
  name: string,
): Promise<OnlineTable<Move, View>> {
  const setup = { game, clock: 'quick', isListed: true } as const;
  for (const tried: string[] = []; tried.length < QUICK_TRIES;) {
    const { id } = await askLobby<{ id: string }>(servers, 'quick', { game, tried });
    tried.push(id);
    const table = await OnlineTable.open<Move, View>(servers, id, createSeed(), setup);
    try {
      if (table.state.game === game && table.state.isListed) return await table.sit(name).then(() => table);
    } catch (error) {
      // Another was quicker.
      if ((error as Refusal).words !== NO_SEAT_LEFT) throw (table.close(), error);
    }
    table.close();
  }
  throw new Refusal(NO_SEAT_LEFT);
}
