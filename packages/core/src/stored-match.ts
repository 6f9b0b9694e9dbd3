import { LEVELS, type Level } from './bot.js';
import type { Game } from './game.js';
import { Match } from './match.js';
import { sameJson } from './plain-json.js';
import { damaged, type MatchRecord, type Turn } from './record.js';
import { seatPlayers } from './seating.js';
import type { NoRecord, Player } from './snapshot.js';
import { decodeText } from './text.js';

/** A save, with who holds its seats unless that is a person in seat 0 and bots in the rest. */
export interface SeatedRecord extends MatchRecord {
  readonly players?: readonly Player[];
}

/** A save, with what a live match needs besides to go on where it stopped. */
export interface StoredMatch extends SeatedRecord {
  /** Moves that can be redone. */
  readonly undone?: readonly Turn[];
  readonly noRecord?: NoRecord;
}

export interface Reopened extends Pick<StoredMatch, 'players' | 'noRecord'> {
  readonly match: Match;
}

export const seatedRecord = (match: Match, players: readonly Player[]): SeatedRecord => ({
  ...match.save(),
  ...(!sameJson(players, seatPlayers(match.seats)) && { players }),
});

export function storedMatch(
  match: Match,
  players: readonly Player[],
  noRecord: NoRecord | undefined,
): StoredMatch {
  const undone = match.turns.slice(match.position);
  return {
    ...seatedRecord(match, players),
    ...(undone.length > 0 && { undone }),
    ...(noRecord && { noRecord }),
  };
}

function isPlayer(value: unknown): boolean {
  const { kind, name = '', timeLimit = 0, level = 'hard' } = (value ?? {}) as Record<string, unknown>;
  return (
    ['person', 'bot', 'remote'].includes(kind as string) &&
    LEVELS.includes(level as Level) &&
    typeof name === 'string' &&
    typeof timeLimit === 'number'
  );
}

/** Opens a save, with the moves that were undone ready to be redone. Throws a `SaveError`. */
export function reopen(game: Game, save: string | Uint8Array | SeatedRecord): Reopened {
  const match = Match.load(game, save);
  const stored: StoredMatch =
    typeof save === 'string' || save instanceof Uint8Array ? JSON.parse(decodeText(save)) : save;
  const { players, noRecord, undone } = stored;
  if (players !== undefined && !(Array.isArray(players) && players.every(isPlayer)))
    throw damaged("'players' must list a person or a bot for each seat");
  if (undone === undefined) return { match, players, noRecord };
  if (!Array.isArray(undone)) throw damaged("'undone' must be a list");
  const whole = Match.load(game, { ...stored, moves: [...stored.moves, ...undone] });
  whole.seek(Math.min(match.position, whole.position));
  return { match: whole, players, noRecord };
}
