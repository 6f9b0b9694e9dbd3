import { TomlDate } from 'smol-toml';
import { PokerError } from '../../hands/cards.js';
import { codeOf } from '../currency.js';
import { otherRoomOf } from '../other-rooms.js';
import { readAmount } from './transcript.js';

/** What the first line of a hand says. */
export interface Header {
  readonly variant: string;
  /** The blinds, or in a fixed-limit cash game the small and the big bet. */
  readonly stakes: readonly [number, number];
  readonly isTournament: boolean;
  /** Whether the amounts are money, which has cents, and not chips. */
  readonly hasCents: boolean;
  readonly cap: number | undefined;
  /** PHH fields that only describe the hand. */
  readonly about: Record<string, unknown>;
}

const GAME = /(6\+ )?(?:(Hold'?em)|(?:([56]) Card )?Omaha( Hi\/Lo)?) (No |Pot )?Limit/i;
const STAKES =
  /[( ]([^\d(]?[\d.,]+)\/([^\d(]?[\d.,]+?)(?:\/[^\d(]?[\d.,]+?|\([\d,]+\))?(?: - (\S+) Cap\b[^)]*?)?(?: ([A-Z]{2,4}))?\)/i;
const DATE = /(\d{4})\/(\d\d?)\/(\d\d?)(?: -)? (\d\d?):(\d\d:\d\d)(?: \(?([A-Z]+))?/;

export const handNumber = (line: string): string | undefined =>
  /^Poker(?:Stars[^#]*| Hand )#(\w+)/i.exec(line)?.[1];

export function readHeader(line: string): Header {
  const number = handNumber(line);
  const room = number ? undefined : otherRoomOf(line);
  if (room && !/okerStars/i.test(room))
    throw new PokerError(
      `this hand is from ${room}, whose format is not read; PokerStars, GGPoker and PHH are`,
    );
  if (!number) throw new PokerError("this hand has lost its first line, 'PokerStars Hand #…'");
  const game = GAME.exec(
    line.replace(/\bPLO(?:-([56]))?(?= \()/, (_, cards) => `${cards ? `${cards} Card ` : ''}Omaha Pot Limit`),
  );
  if (!game || game[1])
    throw new PokerError(`only hold'em and Omaha are read, in English, and this is '${line.slice(0, 120)}'`);
  const stakes = STAKES.exec(line);
  if (!stakes) throw new PokerError("the stakes are missing: they are written as '($0.05/$0.10 USD)'");
  const [, , holdem, cards = '', low, limit = 'F'] = game;
  const tournament = /Tournament #\d+/i.exec(line)?.[0];
  const symbol = /^\D/.exec(stakes[1]!)?.[0];
  const [, year, month, day, hour, minutes, zone] = DATE.exec(line) ?? [];
  const time = year && new TomlDate(`${hour!.padStart(2, '0')}:${minutes}`);
  return {
    variant: limit[0]!.toUpperCase() + (holdem ? 'T' : `O${cards}${low ? '/8' : ''}`),
    stakes: [readAmount(stakes[1]!), readAmount(stakes[2]!)],
    isTournament: tournament !== undefined,
    hasCents: symbol !== undefined,
    cap: stakes[3] ? readAmount(stakes[3]) : undefined,
    about: {
      venue: /^PokerStars/i.test(line) ? 'PokerStars' : 'GGPoker',
      hand: /^\d{1,15}$/.test(number) ? Number(number) : number,
      ...(tournament && { event: tournament }),
      ...(symbol && {
        currency: stakes[4]?.toUpperCase() ?? codeOf(symbol),
        currency_symbol: symbol,
      }),
      ...(time && time.isValid() && { year: Number(year), month: Number(month), day: Number(day), time }),
      ...(zone && { time_zone_abbreviation: zone }),
    },
  };
}
