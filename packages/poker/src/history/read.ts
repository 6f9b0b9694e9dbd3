import { PokerError } from '../hands/cards.js';
import { isHand, readPhh, type HandHistory } from './phh.js';
import { readPokerStars } from './pokerstars/convert.js';
import { sectionsOf, type Section } from './sections.js';

const MAX_LENGTH = 250_000_000;
/** How many would-be headings may lie inside one hand's strings and arrays. */
const FALSE_HEADINGS = 8;

/** Reads the first of some sections, joined to as many of the next as it needs, and takes them off the list. */
function takePhh(ahead: Section[], name: string): HandHistory {
  const first = ahead.shift()!;
  const hand = readPhh(first, name);
  const mayGoOn = hand.unreadable && first.lines.some((line) => /"""|'''|[[,]\s*$/.test(line));
  for (let more = 1; mayGoOn && more <= ahead.length; more++) {
    const lines = first.lines.concat(...ahead.slice(0, more).map((section) => section.lines));
    const longer = readPhh({ ...first, lines }, name);
    if (longer.unreadable) continue;
    ahead.splice(0, more);
    return longer;
  }
  return hand;
}

/** How to read a file. */
export interface ReadOptions {
  /** That of bytes with no byte order mark, such as `windows-1252`. Default: UTF-8. */
  readonly encoding?: string | undefined;
}

/** As `readHistories`, one hand at a time, for files whose hands need not all be kept. */
export function* eachHistory(file: string | Uint8Array, options?: ReadOptions): Generator<HandHistory> {
  if (file.length > MAX_LENGTH) throw new PokerError(`The file is over ${MAX_LENGTH / 1e6} MB: split it`);
  const sections = sectionsOf(file, options?.encoding);
  const ahead: Section[] = [];
  let carried: readonly string[] = [];
  let count = 0;
  for (let isFirst = true; ; isFirst = false) {
    for (let next; ahead.length <= FALSE_HEADINGS && !(next = sections.next()).done;) ahead.push(next.value);
    const [section, following] = ahead;
    if (!section) break;
    const name = String(count + 1);
    let hand = section.format === 'phh' ? takePhh(ahead, name) : readPokerStars(ahead.shift()!, name);
    // What stands before the first hand may be comments, or the letter that PokerStars sends hands in.
    const isLetter =
      following?.format === 'pokerstars' &&
      !section.lines.some((line) => /^(\*\*\* \w|Seat \d|variant)/i.test(line));
    if (isFirst && (hand.unreadable ? isLetter : !isHand(hand.fields))) {
      carried = hand.comments ?? [];
      continue;
    }
    if (isFirst && hand.unreadable && following?.heading) hand = { ...hand, name: '0' };
    count++;
    yield carried.length > 0 ? { ...hand, comments: [...carried, ...(hand.comments ?? [])] } : hand;
    carried = [];
  }
  if (count === 0)
    throw new PokerError(
      "There is no hand here: one starts with 'PokerStars Hand #' or 'Poker Hand #', or has a 'variant' and 'actions'",
    );
}

/** The hands of a PHH, PokerStars or GGPoker file, from its text or its bytes. Throws only if there are none, or it can't be decoded. */
export function readHistories(file: string | Uint8Array, options?: ReadOptions): HandHistory[] {
  return [...eachHistory(file, options)];
}
