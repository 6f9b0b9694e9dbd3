import type { Seat } from './seat.js';
import { decodeText } from './text.js';

export const RECORD_FORMAT = 1;
const MAX_RECORD_LENGTH = 16 * 2 ** 20;

/** One move, and the seat that made it. */
export type Turn<Move = unknown> = readonly [seat: Seat, move: Move];

/** A whole match as JSON: the save file, the share link and the replay. */
export interface MatchRecord<Move = unknown, Options = unknown> {
  readonly format: number;
  readonly game: string;
  readonly version: number;
  /** See `revision` of a `Game`. Absent for 0. */
  readonly revision?: number;
  readonly options: Options;
  readonly seats: number;
  readonly seed: string;
  readonly moves: readonly Turn<Move>[];
}

/** A save or a link that can't be opened. */
export class SaveError extends Error {
  override readonly name = 'SaveError';

  constructor(
    readonly reason: 'damaged' | 'newer' | 'other-game' | 'too-large',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function damaged(detail: string, cause?: unknown): SaveError {
  const because = cause instanceof Error ? ` (${cause.message})` : '';
  return new SaveError('damaged', `The save is damaged: ${detail}${because}`, { cause });
}

function parse(source: string | Uint8Array): unknown {
  if (source.length > MAX_RECORD_LENGTH) throw new SaveError('too-large', 'The save is over 16 MB');
  try {
    return JSON.parse(decodeText(source));
  } catch (cause) {
    throw damaged('it is not JSON', cause);
  }
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;

/** Checks the shape of a save, given as a value, as JSON text or as the bytes of a file. */
export function readRecord(source: unknown): MatchRecord {
  const value = typeof source === 'string' || source instanceof Uint8Array ? parse(source) : source;
  if (typeof value !== 'object' || value === null) throw damaged('it is not a JSON object');
  const {
    format,
    game,
    version,
    revision = 0,
    options = {},
    seats,
    seed,
    moves,
  } = value as Record<string, unknown>;
  if (!isCount(format)) throw damaged("'format' must be a whole number");
  if (format > RECORD_FORMAT) {
    throw new SaveError('newer', `The save has format ${format}, from a newer release; update to open it`);
  }
  if (typeof game !== 'string') throw damaged("'game' must be text");
  if (!isCount(version)) throw damaged("'version' must be a whole number");
  if (!isCount(revision)) throw damaged("'revision' must be a whole number");
  if (!isCount(seats)) throw damaged("'seats' must be a whole number");
  if (typeof seed !== 'string') throw damaged("'seed' must be text");
  if (!Array.isArray(moves)) throw damaged("'moves' must be a list");
  const bad = moves.findIndex((turn) => !Array.isArray(turn) || turn.length !== 2 || !isCount(turn[0]));
  if (bad >= 0) throw damaged(`move ${bad + 1} must be a pair of a seat and a move`);
  return { format, game, version, ...(revision > 0 && { revision }), options, seats, seed, moves };
}

interface Versioned {
  readonly id: string;
  readonly version: number;
  readonly revision?: number;
  migrate?(record: MatchRecord): MatchRecord;
}

/** The record as this version of the game reads it. */
export function upgrade(record: MatchRecord, game: Versioned): MatchRecord {
  if (record.game !== game.id) {
    throw new SaveError('other-game', `The save is of '${record.game}', not of '${game.id}'`);
  }
  if ((record.revision ?? 0) > (game.revision ?? 0))
    throw new SaveError('newer', `The save of '${game.id}' is from a newer release; update to open it`);
  if (record.version === game.version) return record;
  const versions = `version ${record.version} of '${game.id}', and this is version ${game.version}`;
  if (record.version > game.version) throw new SaveError('newer', `The save is from the newer ${versions}`);
  if (!game.migrate) throw damaged(`it is from ${versions}, which has no migration`);
  return { ...(record.revision && { revision: record.revision }), ...game.migrate(record) };
}
