import type { Level, MatchRecord, Seat, Turn, Viewer } from '@parlour/core';
import type { Proposal, TableSettings } from '@parlour/client/internal';
import { crc32 } from 'node:zlib';
import { Damage } from './store.js';

export const LOG_FORMAT = 3;

/** `key` is the hash of the player's token, so that the store holds nothing with which a seat could be taken. */
export interface Person {
  readonly kind: 'player';
  readonly name: string;
  readonly key: string;
}
export type Sitter = Person | { readonly kind: 'bot'; readonly level?: Level | undefined } | null;

export type Voter = Pick<Person, 'key' | 'name'>;

/** A proposal, and who has yet to answer it. */
export interface Motion extends Pick<Proposal, 'id' | 'kind' | 'seat' | 'holder' | 'position' | 'status'> {
  readonly asker: Voter;
  readonly voters: readonly Voter[];
  readonly waitingFor: readonly Voter[];
}

export interface Opening extends Partial<TableSettings> {
  readonly kind: 'open';
  readonly format: number;
  readonly host: string;
  /** The id of the plugin's entry, which a variant has of its own. Left out, it is the game's. */
  readonly entry?: string;
  /** With no moves. */
  readonly record: MatchRecord;
}

/** A line of a table's log. The log is all that is stored, and replaying it gives the table. */
export type Entry = Change & {
  /** When it was made, at a table of a move a day. */
  readonly at?: number;
};

type Change =
  | Opening
  | { readonly kind: 'seats'; readonly sitters: readonly Sitter[] }
  | { readonly kind: 'move'; readonly turn: Turn }
  /** `winners` are those of the match that has ended, if it did end. */
  | { readonly kind: 'again'; readonly record: MatchRecord; readonly winners?: readonly Seat[] | undefined }
  | { readonly kind: 'ready'; readonly key: string }
  | ({ readonly kind: 'settings' } & TableSettings)
  /** With no name, the pause ends. */
  | { readonly kind: 'pause'; readonly name?: string }
  /** A request to take back a move, as it now stands. */
  | { readonly kind: 'motion'; readonly motion: Motion }
  | { readonly kind: 'takeBack'; readonly position: number }
  /** The match so far, rewritten for a later version of its game. */
  | { readonly kind: 'upgrade'; readonly record: MatchRecord }
  | {
      readonly kind: 'say';
      readonly name: string;
      readonly seat: Viewer;
      readonly text: string;
      readonly nonce: string;
    };

const CHECKSUM_LENGTH = 8;

const checksum = (table: string, index: number, json: string): string =>
  crc32(`${table} ${index} ${json}`).toString(16).padStart(CHECKSUM_LENGTH, '0');

/** The checksum covers the line's place too, so one that is lost or misplaced shows. */
export function writeLine(table: string, index: number, entry: Entry): string {
  const json = JSON.stringify(entry);
  return checksum(table, index, json) + json;
}

/** Throws `Damage`. Lines of format 1 have no checksum. */
export function readLine(table: string, index: number, line: string): Entry {
  const damage = (what: string): Damage => new Damage(`line ${index + 1} of table ${table} ${what}`);
  const json = line.startsWith('{') ? line : line.slice(CHECKSUM_LENGTH);
  if (json !== line && !line.startsWith(checksum(table, index, json)))
    throw damage('does not match its checksum');
  let entry: Entry;
  try {
    entry = JSON.parse(json);
  } catch {
    throw damage('is not JSON');
  }
  if ((entry.kind === 'open') !== (index === 0)) throw damage('is out of place');
  return entry;
}

export const readLog = (table: string, lines: readonly string[]): Entry[] =>
  lines.map((line, index) => readLine(table, index, line));

/** Each line with a checksum, whether it was stored with one or not. Throws `Damage`. */
export const withChecksums = (table: string, lines: readonly string[]): string[] =>
  readLog(table, lines).map((entry, index) => writeLine(table, index, entry));

export const missingLine = (table: string, index: number): Damage =>
  new Damage(`line ${index + 1} of table ${table} is missing`);
