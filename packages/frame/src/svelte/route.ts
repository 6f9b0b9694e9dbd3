import { defaultOptions, type GameEntry, type LiveSetup, type OptionField, type Player } from '@parlour/core';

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

function readField(field: OptionField, text: string): unknown {
  const word = text.trim().toLowerCase();
  let allowed: string;
  if (field.kind === 'choice') {
    const choice = field.choices.find(({ value }) => String(value).toLowerCase() === word);
    if (choice) return choice.value;
    allowed = field.choices.map(({ value }) => value).join(' or ');
  } else if (field.kind === 'toggle') {
    if (/^(true|false|1|0)$/.test(word)) return word === 'true' || word === '1';
    allowed = 'true or false';
  } else {
    if (word !== '' && Number(word) >= field.min && Number(word) <= field.max) return Number(word);
    allowed = `a number from ${field.min} to ${field.max}`;
  }
  throw new RangeError(`The link's '${field.key}' must be ${allowed}, not '${text}'`);
}

function readPlayer(word: string): Player['kind'] {
  if (word === 'person' || word === 'bot') return word;
  throw new RangeError(`Each of the link's 'players' must be person or bot, not '${word}'`);
}

/** The deal that a query such as `seed=abc&seats=3&draw=1` asks for, if it asks for one. */
export function setupFromQuery(entry: GameEntry, query: URLSearchParams): LiveSetup | undefined {
  const fields = (entry.options ?? []).filter(({ key }) => query.has(key));
  if (fields.length === 0 && !['seed', 'seats', 'players'].some((key) => query.has(key))) return undefined;
  const chosen = Object.fromEntries(
    fields.map((field) => [field.key, readField(field, query.get(field.key)!)]),
  );
  const players = query.get('players')?.toLowerCase().split(',').map(readPlayer);
  return {
    players: players ?? [],
    options: { ...defaultOptions(entry), ...chosen },
    seats: query.has('seats')
      ? Number(query.get('seats'))
      : Math.max(players?.length ?? 0, entry.seats?.default ?? 0) || undefined,
    seed: query.get('seed') || undefined,
  };
}
