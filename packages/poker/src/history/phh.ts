import { decodeText } from '@parlour/core';
import { parse, stringify, TomlError } from 'smol-toml';
import type { Hand } from '../dealer/hand.js';
import { betSizes } from '../dealer/state.js';
import { PokerError } from '../hands/cards.js';
import { formatAction } from './notation.js';

/** One hand of a `.phh` or `.phhs` file. */
export interface HandHistory {
  /** Its heading in a `.phhs` file, such as `1`. */
  readonly name: string;
  /** Every field as it was written, such as `variant`, `actions` and the user's own. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** The comments between the fields. Those inside an action stay in its text. */
  readonly comments?: readonly string[];
  /** Set when the hand is not valid TOML: why, and its text, which is written back unchanged. */
  readonly unreadable?: { readonly error: string; readonly text: string };
}

const MAX_LENGTH = 250_000_000;
/** A heading with a dot, or that starts with `_`, is a table inside a hand. */
const HEADING =
  /^[ \t]*\[[ \t]*(?:([A-Za-z\d][\w-]*)|"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)')[ \t]*\][ \t]*(?:#.*)?$/gm;
const STRING_OR_COMMENT = /"""(?:[^\\]|\\[^])*?"{3,5}|'''[^]*?'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#(.*)/g;
/** How many would-be headings may lie inside one hand's strings and arrays. */
const FALSE_HEADINGS = 8;

const isHand = (fields: object): boolean =>
  Object.keys(fields).some((key) => /^(variant|actions)$/i.test(key));

function commentsIn(text: string): string[] {
  if (!text.includes('#')) return [];
  return [...text.matchAll(STRING_OR_COMMENT)].flatMap((found) => found[1]?.trim() ?? []);
}

function parseToml(text: string): Record<string, unknown> | TomlError {
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // Text copied from a web page has no-break spaces, which TOML allows only inside strings.
    return text.includes('\u00a0') ? parseToml(text.replaceAll('\u00a0', ' ')) : error;
  }
}

/** Each hand is parsed apart, so that one bad hand spoils no other and the order of the file is kept. */
function readSections(text: string): HandHistory[] {
  const headings = [...text.matchAll(HEADING)];
  const starts = [0, ...headings.map(({ index }) => index)];
  const hands: HandHistory[] = [];
  let carried: string[] = [];
  let line = 0;
  let counted = 0;
  for (let section = 0; section < starts.length; section++) {
    const start = starts[section]!;
    const heading = headings[section - 1];
    let source = text.slice(start, starts[section + 1]);
    let table = parseToml(source);
    for (
      let more = 1;
      table instanceof TomlError && more <= FALSE_HEADINGS && section + more < starts.length;
      more++
    ) {
      const longer = text.slice(start, starts[section + more + 1]);
      const retried = parseToml(longer);
      if (!(retried instanceof TomlError)) [source, table, section] = [longer, retried, section + more];
    }
    if (table instanceof TomlError) {
      for (; counted < start; counted++) if (text.charCodeAt(counted) === 10) line++;
      const cause = table.message.split('\n')[0]!.replace('Invalid TOML document: ', '');
      const error = `line ${line + table.line}, column ${table.column}: this is not valid TOML (${cause})`;
      const name = heading ? (heading[1] ?? heading[2] ?? heading[3]!) : headings.length > 0 ? '0' : '1';
      hands.push({ name, fields: {}, unreadable: { error, text: source.slice(heading?.[0].length).trim() } });
      continue;
    }
    const comments = [...carried, ...commentsIn(source)];
    const [name, fields] = heading ? Object.entries(table)[0]! : ['1', table];
    carried = heading || isHand(table) ? [] : comments;
    if (heading || isHand(table)) {
      hands.push({ name, fields: fields as HandHistory['fields'], ...(comments.length > 0 && { comments }) });
    }
  }
  return hands;
}

/** The hands of a `.phh` or `.phhs` file, from its text or its bytes. Throws only if there are none. */
export function readHistories(file: string | Uint8Array): HandHistory[] {
  if (file.length > MAX_LENGTH) throw new PokerError(`The file is over ${MAX_LENGTH / 1e6} MB: split it`);
  const hands = readSections(decodeText(file));
  if (hands.length === 0)
    throw new PokerError("There is no hand here: a hand history has a 'variant' and 'actions'");
  return hands;
}

const commentLines = ({ comments = [] }: HandHistory): string =>
  comments
    .flatMap((comment) => comment.split(/[\r\n]+/))
    .map((line) => `# ${line}\n`)
    .join('');

/** One hand as the text of a `.phh` file. */
export function writeHistory(hand: HandHistory): string {
  return hand.unreadable
    ? `${hand.unreadable.text}\n`
    : `${commentLines(hand)}${stringify(hand.fields).trimEnd()}\n`;
}

/** Hands as the text of a `.phhs` file. If two have the same name, all are numbered afresh from 1. */
export function writeHistories(hands: readonly HandHistory[]): string {
  const keepsNames =
    new Set(hands.map(({ name }) => name)).size === hands.length &&
    hands.every(({ name }) => /^[^_]/.test(name));
  return hands
    .map((hand, index) => {
      const table = stringify({ [keepsNames ? hand.name : index + 1]: hand.fields }).trimEnd();
      const [heading, ...body] = table.split('\n');
      return `${heading}\n${hand.unreadable?.text ?? commentLines(hand) + body.join('\n')}\n`;
    })
    .join('\n');
}

/** The history of a hand that was played here, with any other `fields`, such as `players`. */
export function recordHand(hand: Hand, fields: HandHistory['fields'] = {}): HandHistory {
  const { setup, variant } = hand;
  const { stacks, antes = 0, blinds = [] } = setup;
  const { smallBet, bigBet } = betSizes(setup, variant);
  return {
    name: '1',
    fields: {
      variant: variant.code,
      ante_trimming_status: setup.trimAntes ?? false,
      antes: stacks.map((_, player) => (typeof antes === 'number' ? antes : (antes[player] ?? 0))),
      ...(variant.opening === 'blinds'
        ? { blinds_or_straddles: stacks.map((_, player) => blinds[player] ?? 0) }
        : { bring_in: setup.bringIn }),
      ...(variant.betting === 'fixed-limit'
        ? { small_bet: smallBet, big_bet: bigBet }
        : { min_bet: smallBet }),
      starting_stacks: [...stacks],
      actions: hand.actions.map(formatAction),
      ...(!hand.turn && { finishing_stacks: hand.stacks }),
      ...fields,
    },
  };
}
