// The tables that this browser has been to, and its token for each.
import type { Shelf } from '@parlour/core';

const idsIn = (shelf: Shelf): string[] => shelf.get('tables')?.split(' ').filter(Boolean) ?? [];

export const tokenFor = (shelf: Shelf, id: string | undefined): string | undefined =>
  shelf.get(`token-${id}`);

export const visitsIn = (shelf: Shelf): { id: string; token: string }[] =>
  idsIn(shelf).flatMap((id) => {
    const token = tokenFor(shelf, id);
    return token ? [{ id, token }] : [];
  });

export function keepToken(shelf: Shelf, { id, token }: { id: string; token: string }): void {
  shelf.set(`token-${id}`, token);
}

/** Puts a table under "My tables". */
export function remember(shelf: Shelf, visit: { id: string; token: string }): void {
  keepToken(shelf, visit);
  if (!idsIn(shelf).includes(visit.id)) shelf.set('tables', [...idsIn(shelf), visit.id].join(' '));
}

/** The tokens stay, so a table's link still leads to its seat. */
export function forget(shelf: Shelf, ids: readonly string[]): void {
  if (ids.length > 0)
    shelf.set(
      'tables',
      idsIn(shelf)
        .filter((id) => !ids.includes(id))
        .join(' '),
    );
}

/** The link that opens a seat on another device. What follows a `#` is never sent to a server. */
export const seatLink = (link: string, token: string): string => `${link}/seat-${token}`;
export const tokenInLink = (path: string): string | undefined => /\/seat-([0-9a-f]{64})/.exec(path)?.[1];
