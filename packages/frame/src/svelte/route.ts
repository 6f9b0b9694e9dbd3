import type { Game, GameEntry, LiveSetup, Player } from '@parlour/core';
import { optionFields, readPlayerOptions, type OptionField } from '@parlour/core/internal';

export interface Route {
  readonly id: string;
  /** What follows `#/id/`. */
  readonly path: string;
  /** What follows `#/id?`. */
  readonly query: string;
}

export function parseRoute(hash: string): Route {
  const [, id = '', path = '', query = ''] = /^#?\/?([^/?]*)(?:\/(.*)|\?(.*))?$/s.exec(hash) ?? [];
  return { id, path, query };
}

export const urlOf = (route: string): string => `${location.href.split('#')[0]}#/${route}`;

/** The value that the text stands for. Text that stands for none is left for the schema to refuse. */
function valueIn(field: OptionField, text: string): unknown {
  const word = text.trim().toLowerCase();
  if (field.kind === 'choice')
    return field.list!.find(({ value }) => String(value).toLowerCase() === word)?.value ?? text;
  if (field.kind === 'toggle')
    return /^(true|false|1|0)$/.test(word) ? word === 'true' || word === '1' : text;
  return field.kind === 'number' && word !== '' && !Number.isNaN(Number(word)) ? Number(word) : text;
}

export function playerFor(word: string): Player {
  if (word === 'person') return { kind: word };
  if (word === 'bot' || word === 'hard') return { kind: 'bot' };
  if (word === 'easy' || word === 'normal') return { kind: 'bot', level: word };
  throw new RangeError(
    `Each of the link's 'players' must be person or bot, or easy, normal or hard, not '${word}'`,
  );
}

/** The deal that a query such as `seed=abc&seats=3&draw=1` asks for, if it asks for one. */
export function setupFromQuery(entry: GameEntry, game: Game, query: URLSearchParams): LiveSetup | undefined {
  const fields = optionFields(game).filter(({ key }) => query.has(key));
  if (fields.length === 0 && !['seed', 'seats', 'players'].some((key) => query.has(key))) return undefined;
  const chosen = fields.map((field) => [field.key, valueIn(field, query.get(field.key)!)]);
  const players = query.get('players')?.toLowerCase().split(',').map(playerFor);
  return {
    players: players ?? [],
    options: { ...entry.defaults, ...readPlayerOptions(game, Object.fromEntries(chosen)) },
    seats: query.has('seats')
      ? Number(query.get('seats'))
      : Math.max(players?.length ?? 0, entry.seats?.default ?? 0) || undefined,
    seed: query.get('seed') || undefined,
  };
}
