// Cuts a file into hands, a line at a time, so that one bad hand spoils no other and a large file is never
// in memory as text all at once.
import { decodeText } from '@parlour/core/internal';
import { otherRoomOf } from './other-rooms.js';

/** The lines of one hand, or of what stands before the first. */
export interface Section {
  readonly format: 'phh' | 'pokerstars';
  /** The number of its first line. */
  readonly line: number;
  readonly lines: string[];
  /** An odd heading, such as `[1.2]` or `[[2]]`, is not plain. */
  readonly heading?: { readonly name: string; readonly isPlain: boolean };
}

const PIECE = 1 << 16;
const LINE_FEED = 10;
// GGPoker's text has the same form, and starts with 'Poker Hand #'.
const POKERSTARS = /^\s*(?:PokerStars\s[^#:]{0,40}|Poker Hand )#/i;
const MAY_NAME_ROOM = /^(?:[*<]|entry,|[A-Z][^:]{0,40}(?:#| - |at:))/;
const TABLE = /^\s*Table\s+'.*button/i;
const PLAIN_HEADING = /^\s*\[\s*(?:([A-Za-z\d][\w-]*)|"((?:[^"\\]|\\.)*)"|'([^']*)')\s*\]\s*(?:#.*)?$/;
const ODD_HEADING = /^\s*\[+([^[\],=]*)\]+\s*(?:#.*)?$/;
const KEY = /^\s*([\w-]+)\s*=/;

function* piecesOf(file: string | Uint8Array, encoding: string | undefined): Generator<string> {
  // A piece has no byte order mark of its own, and in UTF-16 a byte of 10 need not end a line.
  if (typeof file === 'string' || encoding !== undefined || file[0]! >= 0xfe)
    return yield decodeText(file, encoding);
  for (let start = 0, end; start < file.length; start = end) {
    end = file.indexOf(LINE_FEED, start + PIECE) + 1 || file.length;
    let piece;
    try {
      piece = decodeText(file.subarray(start, end));
    } catch {
      // This fails too, with the number that the line has in the file.
      piece = decodeText(file.subarray(0, end));
    }
    yield piece;
  }
}

function* linesOf(file: string | Uint8Array, encoding: string | undefined): Generator<string> {
  for (const piece of piecesOf(file, encoding)) {
    // Files joined end to end keep their byte order marks, and the last line of one may have no end.
    const text = piece.replace(/^\uFEFF+/gm, '').replace(/\uFEFF+(?=\[|Poker|\w+ =)/g, '\n');
    for (let start = 0, end; start < text.length; start = end + 1) {
      end = text.indexOf('\n', start);
      if (end < 0) end = text.length;
      yield text.slice(start, end);
    }
  }
}

export function* sectionsOf(file: string | Uint8Array, encoding: string | undefined): Generator<Section> {
  let section: Section = { format: 'phh', line: 1, lines: [] };
  let keys = new Set<string>();
  /** The latest odd heading. It names a table inside this hand, unless a hand's own fields follow it. */
  let inner: { at: number; name: string } | undefined;
  let line = 0;

  /** Starts a section with the lines from `at` on, and gives the one that this ends. */
  function cut(format: Section['format'], heading?: Section['heading'], at = section.lines.length): Section {
    const ended = section;
    const lines = ended.lines.splice(at);
    section = { format, line: line - lines.length, lines, heading };
    keys = new Set();
    inner = undefined;
    return ended;
  }

  for (const text of linesOf(file, encoding)) {
    line++;
    let found;
    if (POKERSTARS.test(text) || (MAY_NAME_ROOM.test(text) && otherRoomOf(text))) yield cut('pokerstars');
    else if ((found = PLAIN_HEADING.exec(text)))
      yield cut('phh', { name: found[1] ?? found[2] ?? found[3]!, isPlain: true });
    else if ((found = ODD_HEADING.exec(text))) inner = { at: section.lines.length, name: found[1]!.trim() };
    else if (TABLE.test(text)) {
      // A second table belongs to a hand whose first line is damaged.
      if (keys.has('table') || (section.format === 'phh' && keys.size === 0)) yield cut('pokerstars');
      keys.add('table');
    } else if ((found = KEY.exec(text))) {
      const key = found[1]!.toLowerCase();
      const startsHand = key === 'variant' || key === 'actions';
      if (inner && startsHand && !/(^|\.)_/.test(inner.name))
        yield cut('phh', { name: inner.name, isPlain: false }, inner.at);
      else if (section.format === 'pokerstars' ? startsHand : !inner && keys.has(key) && keys.has('actions'))
        yield cut('phh');
      keys.add(key);
    }
    section.lines.push(text);
  }
  yield section;
}
