import type { Seat } from '@parlour/core';
import { COMPASS, isAuctionOver, parseContract, type Vulnerability } from '../contract.js';
import { completeHands, readHands, type Hands } from '../hands.js';
import { addRecord, assemble, boardOf, readCall, readCard, type Placed, type Warn } from './assemble.js';
import { recordsOf, type Tag } from './pbn-tags.js';
import {
  atLine,
  LineError,
  type BridgeRecord,
  type Play,
  type Reading,
  type RecordedCall,
} from './record.js';

/** Tags that become a record's own fields. */
const FIELDS = [
  'Board',
  'Dealer',
  'Vulnerable',
  'Deal',
  'Declarer',
  'Contract',
  'Result',
  'Auction',
  'Play',
  'Note',
];
const SEATS = ['NORTH', 'EAST', 'SOUTH', 'WEST'];
// prettier-ignore
const VULNERABLE = new Map<string, Vulnerability>([
  ['NONE', 'None'], ['LOVE', 'None'], ['-', 'None'], ['NS', 'NS'], ['N-S', 'NS'], ['EW', 'EW'], ['E-W', 'EW'], ['ALL', 'All'], ['BOTH', 'All'],
]);

function readSeat(text: string): Seat {
  const seat = SEATS.findIndex((name) => [name, name[0]].includes(text.replace('^', '').toUpperCase()));
  if (seat < 0) throw new RangeError(`'${text}' is not a seat: N, E, S or W`);
  return seat;
}

function readVulnerable(text: string): Vulnerability {
  const vulnerable = VULNERABLE.get(text.toUpperCase());
  if (!vulnerable) throw new RangeError(`'${text}' is not a vulnerability: None, NS, EW or All`);
  return vulnerable;
}

function readResult(text: string): (declarer: Seat) => number {
  const [, side, count] = /^\^?(?:(NS|EW)\s*)?(\d+)(?:\s+(?:NS|EW)\s*\d+)?$/i.exec(text) ?? [];
  if (!count) throw new RangeError(`'${text}' is not a number of tricks`);
  return (declarer) =>
    !side || (side.toUpperCase() === 'NS') === (declarer % 2 === 0) ? Number(count) : 13 - Number(count);
}

/** Null if the record gives too few hands to tell the rest. */
function readDeal(text: string): Hands | null {
  const hands = readHands(text);
  return hands.filter(({ length }) => length === 0).length > 1 ? null : completeHands(hands);
}

const wordsOf = ({ rows }: Tag): Placed<string>[] =>
  rows.flatMap(({ value, line }) =>
    (value.match(/=\d+=|\$\d+|\^[A-Z]|[!?]+|[*+]|[^\s=$^!?*+]+|\S/g) ?? []).map((word) => ({
      value: word,
      line,
    })),
  );
const isRemark = (word: string): boolean => /^(=\d+=|\$\d+|\^[A-Z]|[!?]+)$/.test(word);

/** The notes that follow a section, by their numbers. */
function notesAfter(section: Tag, tags: readonly Tag[]): Map<string, string> {
  const later = tags.slice(tags.indexOf(section) + 1).filter(({ name }) => name === 'Note');
  return new Map(
    later.toReversed().map(({ value }) => [`=${Number.parseInt(value)}=`, value.replace(/^\d+\s*:\s*/, '')]),
  );
}

function readAuction(section: Tag, notes: Map<string, string>): Placed<RecordedCall>[] {
  const calls: { value: RecordedCall; line: number }[] = [];
  for (const { value: word, line } of wordsOf(section)) {
    const last = calls.at(-1);
    if (word === '*' || word === '+') break;
    if (isRemark(word)) {
      const note = [last?.value.note, notes.get(word)].filter(Boolean).join('; ');
      if (last) last.value = { ...last.value, ...(word === '!' && { isAlert: true }), ...(note && { note }) };
    } else if (word.toUpperCase() === 'AP') {
      for (let count = 0; count < 4 && !isAuctionOver(calls.map(({ value }) => value.call)); count++)
        calls.push({ value: { call: 'pass' }, line });
    } else if (word !== '-' || last)
      calls.push({ value: { call: atLine(line, () => readCall(word)) }, line });
  }
  return calls;
}

/** Each row is a trick, in columns by seat, and not in the order of play. */
function readPlay(section: Tag, warn: Warn): Placed<(play: Play) => void> | undefined {
  const words = wordsOf(section);
  const end = words.findIndex(({ value }) => value === '*');
  const cells = words.slice(0, end < 0 ? undefined : end).filter(({ value }) => !isRemark(value));
  const isKnown = (cell: Placed<string> | undefined): cell is Placed<string> =>
    cell !== undefined && !/^(-+|\+)$/.test(cell.value);
  if (!cells.some(isKnown)) return undefined;
  function value(play: Play): void {
    const first = section.value ? atLine(section.line, () => readSeat(section.value)) : play.seat;
    const mayRevoke = words.some((word) => word.value === '^R');
    for (;;) {
      const cell = cells[(play.cards.length & ~3) + ((play.seat + 4 - first) % 4)];
      if (!isKnown(cell)) break;
      atLine(cell.line, () => play.add(readCard(cell.value), mayRevoke));
    }
    const known = cells.filter(isKnown);
    if (known.length > play.cards.length)
      warn(
        known.at(-1)!.line,
        `a card is missing from trick ${(play.cards.length >> 2) + 1}, so the play is read only up to there`,
      );
  }
  return { value, line: section.line };
}

function readRecord(board: BridgeRecord['board'], tags: readonly Tag[], warn: Warn): BridgeRecord {
  const broken = tags.find(({ fault }) => fault);
  if (broken) throw new LineError(broken.line, broken.fault!);
  const find = (name: string): Tag | undefined => tags.find((tag) => tag.name === name);
  function field<Value>(name: string, read: (text: string) => Value): Placed<Value> | undefined {
    const { value = '', line = 0 } = find(name) ?? {};
    const isBlank = value === '' || value === '?' || (value === '-' && name !== 'Vulnerable');
    return isBlank ? undefined : { value: atLine(line, () => read(value)), line };
  }
  const [auction, play] = [find('Auction'), find('Play')];
  const [dealer, opener] = [field('Dealer', readSeat), field('Auction', readSeat)];
  const skipped = auction
    ? Math.max(
        0,
        wordsOf(auction).findIndex(({ value }) => value !== '-'),
      )
    : 0;
  const starter = opener && (opener.value + skipped) % 4;
  if (dealer && opener && auction!.rows.length > 0 && starter !== dealer.value)
    throw new LineError(
      opener.line,
      `the auction starts with ${COMPASS[starter!]}, but the dealer is ${COMPASS[dealer.value]}`,
    );
  const contract = field('Contract', (text) => (/^(pass|p|ap)$/i.test(text) ? 'Pass' : parseContract(text)));
  const others = tags.filter(({ name }) => !FIELDS.includes(name));
  const record = assemble(
    board,
    {
      line: tags[0]!.line,
      dealer: dealer?.value ?? starter,
      vulnerable: field('Vulnerable', readVulnerable)?.value,
      hands: field('Deal', readDeal)?.value ?? null,
      calls: auction ? readAuction(auction, notesAfter(auction, tags)) : [],
      contract,
      declarer: field('Declarer', readSeat),
      play: play && readPlay(play, warn),
      tricks: contract?.value === 'Pass' ? undefined : field('Result', readResult),
      tags: Object.fromEntries(others.map(({ name, value }) => [name, value])),
      sections: Object.fromEntries(
        others
          .filter(({ rows }) => rows.length > 0)
          .map(({ name, rows }) => [name, rows.map(({ value }) => value)]),
      ),
    },
    warn,
  );
  const [, side, points] = /^(NS|EW)\s*([-+]?\d+)$/.exec(record.tags.Score ?? '') ?? [];
  if (points && record.score !== null && Number(points) * (side === 'NS' ? 1 : -1) !== record.score)
    warn(
      find('Score')!.line,
      `the score is given as ${record.tags.Score}, but at duplicate it is NS ${record.score}`,
    );
  return record;
}

export function readPbn(text: string): Reading {
  const reading: Reading = { records: [], faults: [], warnings: [] };
  const [earlier, lasting] = [new Map<string, string>(), new Map<string, string>()];
  for (const written of recordsOf(text)) {
    // `#` repeats the value of the record before, and `##` gives one to every later record that has none.
    const tags = written.map((tag) => {
      const value = tag.value === '#' ? (earlier.get(tag.name) ?? '') : tag.value.replace(/^##/, '');
      if (tag.value.startsWith('##')) lasting.set(tag.name, value);
      earlier.set(tag.name, value);
      return { ...tag, value };
    });
    if (!tags.some(({ name, fault }) => fault || FIELDS.includes(name))) continue;
    for (const [name, value] of lasting)
      if (!tags.some((tag) => tag.name === name)) tags.push({ name, value, line: tags[0]!.line, rows: [] });
    const board = boardOf(tags.find(({ name }) => name === 'Board')?.value.replace(/^\?$/, ''));
    addRecord(reading, board, (warn) => readRecord(board, tags, warn));
  }
  return reading;
}
