// LIN is the format of Bridge Base Online: pairs of a two-letter key and a value, all separated by bars.
import type { Card } from '@cards/deck';
import { BOOK, COMPASS, parseContract, type Compass, type Vulnerability } from '../contract.js';
import { completeHands, readHolding, type Hands } from '../hands.js';
import {
  addRecord,
  assemble,
  boardOf,
  readCall,
  readCard,
  type Parts,
  type Placed,
  type Warn,
} from './assemble.js';
import {
  atLine,
  LineError,
  type BridgeRecord,
  type Play,
  type Reading,
  type RecordedCall,
} from './record.js';

interface Pair extends Placed<string> {
  readonly key: string;
}

/** A board's pairs, and the latest of those that head the file. */
interface Board {
  readonly pairs: Pair[];
  readonly heads: Map<string, Pair>;
}

/** LIN lists seats from South. */
const NAMES = ['South', 'West', 'North', 'East'];
const VULNERABLE = new Map<string, Vulnerability>([
  ['o', 'None'],
  ['0', 'None'],
  ['-', 'None'],
  ['', 'None'],
  ['n', 'NS'],
  ['e', 'EW'],
  ['b', 'All'],
]);
const HEADS = ['vg', 'rs', 'pn'];
const ONCE_A_BOARD = ['md', 'ah', 'sv'];

function* pairsOf(text: string): Generator<Pair> {
  let [line, key]: [number, string | undefined] = [1, undefined];
  for (const field of text.split('|')) {
    line += field.split('\n').length - 1;
    if (key === undefined) {
      // Text that is no key, such as a title or the rest of a remark with a bar in it, is passed over.
      key = /(?:^|[\n=])\s*([a-z]{2})\s*$/i.exec(field.slice(-200))?.[1]!.toLowerCase();
    } else {
      yield { key, value: field.replaceAll('\n', '').trim(), line };
      key = undefined;
    }
  }
}

function* boardsOf(text: string): Generator<Board> {
  const heads = new Map<string, Pair>();
  let board: Board = { pairs: [], heads: new Map() };
  const keys = new Set<string>();
  for (const pair of pairsOf(text)) {
    const { key } = pair;
    if (HEADS.includes(key)) {
      heads.set(key, pair);
      if (!keys.has('md') || !board.heads.has(key)) board.heads.set(key, pair);
      continue;
    }
    const isBegun = keys.has('md') || keys.has('mb') || keys.has('qx');
    if (key === 'qx' ? isBegun : ONCE_A_BOARD.includes(key) && keys.has(key) && keys.has('md')) {
      yield board;
      board = { pairs: [], heads: new Map(heads) };
      keys.clear();
    }
    keys.add(key);
    board.pairs.push(pair);
  }
  yield board;
}

function readDeal(text: string): Hands {
  const written = text.replace(/^\d/, '').split(',');
  const hands = [2, 3, 0, 1].map((place): Card[] => {
    const hand = written[place]?.replaceAll(' ', '') ?? '';
    if (!/^([SHDC]|$)/i.test(hand)) throw new RangeError(`the hand '${hand}' must start with a suit`);
    return [...hand.matchAll(/([SHDC])([^SHDC]*)/gi)].flatMap(([, suit, ranks]) =>
      readHolding(ranks!, suit!.toLowerCase()),
    );
  });
  return completeHands(hands);
}

function readCalls(pairs: readonly Pair[]): Placed<RecordedCall>[] {
  const calls: { value: RecordedCall; line: number }[] = [];
  for (const { key, value, line } of pairs) {
    const last = calls.at(-1);
    if (key === 'an' && last && value) last.value = { ...last.value, note: value };
    if (key === 'ub') calls.length = Math.max(0, calls.length - (Number(value) || 1));
    if (key !== 'mb') continue;
    for (const [, word, alert] of value.matchAll(/(pass|r?dbl|xx|\d(?:nt|[a-z])?|[^\s-])(!?)/gi))
      calls.push({
        value: { call: atLine(line, () => readCall(word!)), ...(alert && { isAlert: true }) },
        line,
      });
  }
  return calls;
}

function readPlay(pairs: readonly Pair[]): Parts['play'] {
  const cards: Pair[] = [];
  for (const pair of pairs) {
    if (pair.key === 'pc' && pair.value) cards.push(pair);
    if (pair.key === 'up') cards.length = Math.max(0, cards.length - (Number(pair.value) || 1));
  }
  const value = (play: Play): void =>
    cards.forEach((card) => atLine(card.line, () => play.add(readCard(card.value))));
  return cards[0] && { value, line: cards[0].line };
}

/** A broadcast lists its results at the top, two for each board, as in `4SWx-4`. */
function listedResult({ heads }: Board, board: BridgeRecord['board'], isClosed: boolean): Partial<Parts> {
  const { value = '', line = 0 } = heads.get('rs') ?? {};
  const first = Number(heads.get('vg')?.value.split(',')[3]);
  const entry = value.split(',')[2 * (Number(board) - first) + Number(isClosed)]?.trim().toUpperCase() ?? '';
  if (entry.startsWith('P')) return { contract: { value: 'Pass', line } };
  const [, bid, declarer, doubles, over] =
    /^([1-7](?:NT?|[CDHS]))([NESW])(X{0,2})(=|[-+]\d+)$/.exec(entry) ?? [];
  if (!bid) return {};
  const contract = parseContract(bid + doubles);
  return {
    contract: { value: contract, line },
    declarer: { value: COMPASS.indexOf(declarer as Compass), line },
    tricks: { value: () => BOOK + contract.level + (Number(over) || 0), line },
  };
}

function readRecord(board: BridgeRecord['board'], source: Board, warn: Warn): BridgeRecord {
  const { pairs, heads } = source;
  const find = (key: string): Pair | undefined => pairs.findLast((pair) => pair.key === key);
  const [deal, vulnerable, claim, room] = [
    find('md'),
    find('sv'),
    find('mc'),
    find('qx')?.value[0]?.toLowerCase(),
  ];
  if (!deal) throw new LineError(pairs[0]!.line, 'the board has no deal (md)');
  if (vulnerable && !VULNERABLE.has(vulnerable.value.toLowerCase()))
    throw new LineError(vulnerable.line, `'${vulnerable.value}' is not a vulnerability: o, n, e or b`);
  if (claim && !/^\d+$/.test(claim.value))
    throw new LineError(claim.line, `'${claim.value}' is not a number of tricks`);
  const names = heads.get('pn')?.value.split(',') ?? [];
  const players = names.slice(room === 'c' && names.length > 4 ? 4 : 0).slice(0, 4);
  const event = heads.get('vg')?.value.split(',')[0];
  const parts: Parts = {
    line: pairs.find(({ key }) => key === 'qx' || key === 'md')!.line,
    dealer: /^[1-4]/.test(deal.value) ? (Number(deal.value[0]) + 1) % 4 : undefined,
    vulnerable: vulnerable && VULNERABLE.get(vulnerable.value.toLowerCase()),
    hands: atLine(deal.line, () => readDeal(deal.value)),
    calls: readCalls(pairs),
    play: readPlay(pairs),
    tricks: claim && { value: () => Number(claim.value), line: claim.line },
    tags: {
      ...(event && { Event: event }),
      ...Object.fromEntries(players.map((name, place) => [NAMES[place], name.trim()])),
      ...((room === 'o' || room === 'c') && { Room: room === 'o' ? 'Open' : 'Closed' }),
    },
    sections: {},
  };
  const record = assemble(board, parts, warn);
  const listed = listedResult(source, board, room === 'c');
  if (record.score === null)
    return listed.contract ? assemble(board, { ...parts, ...listed }, () => {}) : record;
  const tricks = listed.tricks?.value(0) ?? record.tricks;
  if (tricks !== record.tricks)
    warn(
      listed.tricks!.line,
      `the list of results gives ${tricks} tricks, but the play gives ${record.tricks}`,
    );
  return record;
}

/** A link to a hand viewer has its LIN after `lin=`, with the bars escaped. */
const unlink = (line: string): string =>
  /^\s*https?:\S*[?&]lin=/.test(line)
    ? (new URLSearchParams(line.slice(line.indexOf('?'))).get('lin') ?? '')
    : line;

export function readLin(text: string): Reading {
  const reading: Reading = { records: [], faults: [], warnings: [] };
  for (const source of boardsOf(text.split('\n').map(unlink).join('\n'))) {
    if (!source.pairs.some(({ key }) => ['md', 'mb', 'pc'].includes(key))) continue;
    const numberIn = (key: string): string | undefined =>
      source.pairs.find((pair) => pair.key === key)?.value.match(/\d+/)?.[0];
    const board = boardOf(numberIn('ah') ?? numberIn('qx'));
    addRecord(reading, board, (warn) => readRecord(board, source, warn));
  }
  return reading;
}
