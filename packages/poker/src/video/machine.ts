import { distinctNumbers, JOKER, PokerError, RANK_LETTERS, readCards, type Cards } from '../hands/cards.js';
import { countBits } from '../hands/score.js';
import type { PayHand, PayLine, PayTable } from './pay-tables.js';

const ALL_RANKS = 0x1fff;
const ROYAL = 0x1f00;
const WHEEL = 0x100f;
// prettier-ignore
const HANDS: readonly PayHand[] = ['natural-royal', 'four-wilds', 'royal', 'straight-flush', 'flush', 'straight',
  'full-house', 'two-pair', 'pair', 'three-of-a-kind', 'four-of-a-kind', 'five-of-a-kind'];
/** From here on in `HANDS` come two, three, four and five of a kind. */
const PAIR = 8;

/** Whether some different ranks all lie within one straight. */
export const isRun = (ranks: number): boolean => ranks < 32 * (ranks & -ranks) || (ranks & ~WHEEL) === 0;

function rankMask(letters: string | undefined, { name }: PayLine): number {
  if (letters === undefined) return ALL_RANKS;
  if (!/^[2-9TJQKA]+$/.test(letters))
    throw new PokerError(`The ranks of '${name}' must be letters such as JQKA, not '${letters}'`);
  return [...letters].reduce((mask, letter) => mask | (1 << RANK_LETTERS.indexOf(letter)), 0);
}

/** The largest bet that a table takes. Throws if the table is not sound. */
function mostCoins(table: PayTable): number {
  if (!Array.isArray(table?.lines) || table.lines.length === 0) {
    throw new PokerError("A pay table needs 'lines', as those in PAY_TABLES have");
  }
  if (![undefined, 'deuces', 'joker'].includes(table.wild)) {
    throw new PokerError(`Unknown wild card '${table.wild}': use deuces or joker`);
  }
  const coins = table.lines[0]!.pays?.length;
  for (const { name, hand, pays } of table.lines) {
    if (!HANDS.includes(hand))
      throw new PokerError(`Unknown hand '${hand}' in '${name}': use ${HANDS.join(', ')}`);
    if (
      !Array.isArray(pays) ||
      pays.length !== coins ||
      !pays.every((pay) => Number.isFinite(pay) && pay >= 0)
    ) {
      throw new PokerError(`The pays of '${name}' must be a list of amounts, as long as the first line's`);
    }
  }
  return coins;
}

/** A pay table at one bet, ready to judge many hands. */
export class Machine {
  readonly coins: number;
  readonly deckSize: number;
  /** The pay of each line, and then 0 for a hand that fits none. */
  readonly pays: readonly number[];
  private readonly tests: readonly { line: number; hand: number; ranks: number; kickers: number }[];

  constructor(
    readonly table: PayTable,
    coins?: number,
  ) {
    const most = mostCoins(table);
    this.coins = coins ?? most;
    if (!Number.isInteger(this.coins) || this.coins < 1 || this.coins > most) {
      throw new PokerError(`The bet must be from 1 to ${most} coins, not ${this.coins}`);
    }
    this.deckSize = table.wild === 'joker' ? 53 : 52;
    this.pays = [...table.lines.map(({ pays }) => pays[this.coins - 1]!), 0];
    this.tests = table.lines
      .map((each, line) => ({
        line,
        hand: HANDS.indexOf(each.hand),
        ranks: rankMask(each.ranks, each),
        kickers: rankMask(each.kickers, each),
      }))
      .sort((a, b) => this.pays[b.line]! - this.pays[a.line]!);
  }

  isWild(card: number): boolean {
    return card === JOKER || (card < 4 && this.table.wild === 'deuces');
  }

  /** The same for ranks that, runs aside, no line tells apart. */
  roleOf(rank: number): string {
    return this.tests.map(({ ranks, kickers }) => ((ranks >> rank) & 1) + 2 * ((kickers >> rank) & 1)).join();
  }

  /** The numbers of five cards of this machine's deck. */
  read(cards: Cards): number[] {
    const numbers = distinctNumbers(readCards(cards));
    if (numbers.length !== 5) throw new PokerError(`A video poker hand has 5 cards, not ${numbers.length}`);
    if (numbers.filter((card) => card === JOKER).length > this.deckSize - 52) {
      throw new PokerError(`${this.table.name} has ${this.deckSize > 52 ? 'only one' : 'no'} joker`);
    }
    return numbers;
  }

  /** The line that pays, given the natural ranks held at least once, twice, three times and four times. */
  lineOfRanks(
    one: number,
    two: number,
    three: number,
    four: number,
    wilds: number,
    isSuited: boolean,
    isStraight = two === 0 && isRun(one),
  ): number {
    const isRoyal = isStraight && isSuited && (one & ~ROYAL) === 0;
    if (!isStraight && !isSuited && two === 0 && wilds === 0) return this.tests.length;
    // The number of ranks, where the hand could be a full house or two pair.
    const kinds = four !== 0 || (two === 0 && wilds < 2) ? 5 : countBits(one);
    // A bit for each of the first hands in `HANDS`.
    const made =
      (isRoyal && wilds === 0 ? 1 : 0) |
      (wilds === 4 ? 2 : 0) |
      (isRoyal ? 4 : 0) |
      (isStraight && isSuited ? 8 : 0) |
      (isSuited ? 16 : 0) |
      (isStraight ? 32 : 0) |
      (kinds <= 2 ? 64 : 0) |
      (kinds <= 3 && (three === 0 || kinds <= 2) ? 128 : 0);
    for (let index = 0; index < this.tests.length; index++) {
      const { line, hand, ranks, kickers } = this.tests[index]!;
      if (hand < PAIR) {
        if ((made >> hand) & 1) return line;
        continue;
      }
      const needed = hand - PAIR + 2 - wilds;
      const sets =
        ranks &
        (needed <= 0
          ? ALL_RANKS
          : needed === 1
            ? one
            : needed === 2
              ? two
              : needed === 3
                ? three
                : needed === 4
                  ? four
                  : 0);
      if (sets !== 0 && kickers === ALL_RANKS) return line;
      for (let rest = sets; rest !== 0; rest &= rest - 1) {
        // With no other natural card, a spare wild one is any kicker.
        const others = one & ~(rest & -rest);
        if (others === 0 || (others & kickers) !== 0) return line;
      }
    }
    return this.tests.length;
  }

  lineOf(cards: readonly number[]): number {
    let one = 0;
    let two = 0;
    let three = 0;
    let four = 0;
    let suits = 0;
    let wilds = 5;
    for (const card of cards) {
      if (this.isWild(card)) continue;
      const bit = 1 << (card >> 2);
      four |= three & bit;
      three |= two & bit;
      two |= one & bit;
      one |= bit;
      suits |= 1 << (card & 3);
      wilds--;
    }
    return this.lineOfRanks(one, two, three, four, wilds, (suits & (suits - 1)) === 0);
  }
}

/** The line that five cards fit, if any, and the coins that it pays. The bet is the most allowed unless given. */
export function payout(
  cards: Cards,
  table: PayTable,
  coins?: number,
): { line: PayLine | undefined; coins: number } {
  const machine = new Machine(table, coins);
  const line = machine.lineOf(machine.read(cards));
  return { line: table.lines[line], coins: machine.pays[line]! };
}
