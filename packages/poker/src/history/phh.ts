import { parse, stringify, TomlError } from 'smol-toml';
import type { Hand } from '../dealer/hand.js';
import { fromCoins, inCoins } from '../dealer/money.js';
import { betSizes } from '../dealer/state.js';
import { formatAction } from './notation.js';
import type { Section } from './sections.js';

/** One hand, in the terms of the PHH format. */
export interface HandHistory {
  /** Its heading in a `.phhs` file, such as `1`, or the number that PokerStars gave it. */
  readonly name: string;
  /** Every field as it was written, such as `variant`, `actions` and the user's own. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** The comments between the fields. Those inside an action stay in its text. */
  readonly comments?: readonly string[];
  /** Set when the hand can't be read: why, and its text, which is written back unchanged. */
  readonly unreadable?: { readonly error: string; readonly text: string };
}

const STRING_OR_COMMENT = /"""(?:[^\\]|\\[^])*?"{3,5}|'''[^]*?'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#(.*)/g;

export const isHand = (fields: object): boolean =>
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

/** A section as a hand. `name` serves where it has no heading. */
export function readPhh({ lines, line, heading }: Section, name: string): HandHistory {
  const body = lines.slice(heading ? 1 : 0).join('\n');
  // Tables inside a hand repeat its heading, so a plain one is parsed with it. An odd one may not be TOML.
  const source = heading?.isPlain ? `${lines[0]}\n${body}` : heading ? `\n${body}` : body;
  const table = parseToml(source);
  if (table instanceof TomlError) {
    const cause = table.message.split('\n')[0]!.replace('Invalid TOML document: ', '');
    const error = `line ${line + table.line - 1}, column ${table.column}: this is not valid TOML (${cause})`;
    return { name: heading?.name ?? name, fields: {}, unreadable: { error, text: body.trim() } };
  }
  const comments = commentsIn(source);
  const [title, fields] = heading?.isPlain ? Object.entries(table)[0]! : [heading?.name ?? name, table];
  return { name: title, fields: fields as HandHistory['fields'], ...(comments.length > 0 && { comments }) };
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
  const coins = inCoins(setup);
  const [smallBet, bigBet] = Object.values(betSizes(coins, variant)).map((bet) =>
    fromCoins(bet, coins.decimals),
  );
  const { rake, pots, boards } = hand.view('spectator');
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
      ...(coins.decimals ? { _decimals: coins.decimals } : {}),
      ...(setup.cap && { _cap: setup.cap }),
      ...(boards && { _runs: setup.runs }),
      ...(rake && { _rake: rake, _pots: pots.map(({ chips }) => chips) }),
      ...fields,
    },
  };
}
