import { COMPASS, isAuctionOver, parseContract } from '../contract.js';
import { formatDeal } from '../hands.js';
import { Play, type BridgeRecord } from './record.js';

const tag = (name: string, value: string | number): string =>
  `[${name} "${String(value)
    .replace(/["\\]/g, '\\$&')
    .replace(/\s*\n\s*/g, ' ')}"]`;

const inFours = (words: readonly string[]): string[] =>
  Array.from({ length: Math.ceil(words.length / 4) }, (_, row) =>
    words.slice(4 * row, 4 * row + 4).join(' '),
  );

function auctionLines({ auction, dealer }: BridgeRecord): string[] {
  if (auction.length === 0) return [];
  const notes: string[] = [];
  const words = auction.map(
    ({ call, isAlert, note }) =>
      `${call === 'pass' ? 'Pass' : call}${isAlert ? '!' : ''}${note ? ` =${notes.push(note)}=` : ''}`,
  );
  const end = isAuctionOver(auction.map(({ call }) => call)) ? [] : ['*'];
  return [
    tag('Auction', dealer),
    ...inFours(words),
    ...end,
    ...notes.map((note, at) => tag('Note', `${at + 1}:${note}`)),
  ];
}

function playLines({ play: cards, contract, declarer, hands }: BridgeRecord): string[] {
  if (cards.length === 0) return [];
  const play = new Play(hands, parseContract(contract!).strain, COMPASS.indexOf(declarer!));
  const first = play.leader;
  const cells = Array<string>(4 * Math.ceil(cards.length / 4)).fill('-');
  cards.forEach((card, at) => {
    const led = play.trick[0]?.[1];
    const isRevoke = card[1] !== led && play.hands?.[play.seat]!.some((held) => held[1] === led);
    cells[(at & ~3) + ((play.seat + 4 - first) % 4)] =
      `${isRevoke ? '^R ' : ''}${card[1]!.toUpperCase()}${card[0]}`;
    play.add(card, true);
  });
  return [tag('Play', COMPASS[first]!), ...inFours(cells), ...(cards.length < 52 ? ['*'] : [])];
}

function recordLines(record: BridgeRecord): string[] {
  const { board, dealer, vulnerable, hands, declarer, contract, tricks, tags, sections } = record;
  const {
    Event = '?',
    Site = '?',
    Date = '?',
    West = '?',
    North = '?',
    East = '?',
    South = '?',
    Scoring = '?',
    ...others
  } = tags;
  const blank = contract === 'Pass' ? '' : '?';
  // The standard wants these fifteen first, in this order.
  // prettier-ignore
  const required = {
    Event, Site, Date, Board: board ?? '?', West, North, East, South, Dealer: dealer, Vulnerable: vulnerable,
    Deal: hands ? formatDeal(hands) : '?', Scoring, Declarer: declarer ?? blank, Contract: contract ?? '?', Result: tricks ?? blank,
  };
  const rowsOf = (name: string): readonly string[] => (Object.hasOwn(sections, name) ? sections[name]! : []);
  // In a table's heading, a backslash comes before a column's width, and is not an escape.
  const other = ([name, value]: [string, string]): string[] => [
    name.endsWith('Table') && rowsOf(name).length > 0
      ? tag(name, value).replaceAll('\\\\', '\\')
      : tag(name, value),
    ...rowsOf(name),
  ];
  return [
    ...Object.entries(required).map(([name, value]) => tag(name, value)),
    ...auctionLines(record),
    ...playLines(record),
    ...Object.entries(others).flatMap(other),
  ];
}

/** Records as a file of PBN 2.1, to be saved as UTF-8. */
export const writePbn = (records: readonly BridgeRecord[]): string =>
  `% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n${records.map((record) => `${recordLines(record).join('\n')}\n`).join('\n')}`;
