import { RANKS, type Card } from '@cards/deck';
import type { Seat } from '@parlour/core';
import { trumpOf, type Compass, type Strain, type Vulnerability } from '../contract.js';
import type { Hands } from '../hands.js';

export interface RecordedCall {
  /** `pass`, `X`, `XX`, or `1C` to `7NT`. */
  readonly call: string;
  readonly isAlert?: boolean;
  readonly note?: string;
}

/** One board at one table. What the file does not say is null, or empty. */
export interface BridgeRecord {
  /** Where it starts in its file. */
  readonly line: number;
  readonly board: number | string | null;
  readonly dealer: Compass;
  readonly vulnerable: Vulnerability;
  readonly hands: Hands | null;
  readonly auction: readonly RecordedCall[];
  /** In the order of play. It stops early after a claim. */
  readonly play: readonly Card[];
  /** Such as `4HX`, or `Pass`. */
  readonly contract: string | null;
  readonly declarer: Compass | null;
  /** The declarer's, with any that were claimed. */
  readonly tricks: number | null;
  /** For North and South, at duplicate. */
  readonly score: number | null;
  /** Its other PBN tags, such as `Event` and `North`, and the rows under those that have any. */
  readonly tags: Readonly<Record<string, string>>;
  readonly sections: Readonly<Record<string, readonly string[]>>;
}

/** Something wrong at a line of a file. */
export interface Fault {
  readonly line: number;
  readonly board: number | string | null;
  readonly message: string;
}

export interface Reading {
  readonly records: BridgeRecord[];
  /** One for each record that could not be read. */
  readonly faults: Fault[];
  /** Doubts about records that were read. */
  readonly warnings: Fault[];
}

export class LineError extends RangeError {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** Gives a line to whatever `read` finds wrong. */
export function atLine<Value>(line: number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError && !(error instanceof LineError)
      ? new LineError(line, error.message)
      : error;
  }
}

export function trickWinner(trick: readonly Card[], leader: Seat, strain: Strain): Seat {
  const power = (card: Card): number =>
    RANKS.indexOf(card[0] as never) + (card[1] === trumpOf(strain) ? 40 : card[1] === trick[0]![1] ? 20 : 0);
  return (leader + trick.map(power).indexOf(Math.max(...trick.map(power)))) % 4;
}

/** Follows the play from the opening lead: who is next, and what each side has taken. */
export class Play {
  readonly cards: Card[] = [];
  /** For North and South, and for East and West. */
  readonly tricks: [number, number] = [0, 0];
  readonly hands: Card[][] | undefined;
  trick: Card[] = [];
  leader: Seat;

  constructor(
    hands: Hands | null,
    readonly strain: Strain,
    declarer: Seat,
  ) {
    this.hands = hands?.map((hand) => [...hand]);
    this.leader = (declarer + 1) % 4;
  }

  get seat(): Seat {
    return (this.leader + this.trick.length) % 4;
  }

  add(card: Card, mayRevoke = false): void {
    const [hand, led] = [this.hands?.[this.seat], this.trick[0]?.[1]];
    const [player, name] = [['North', 'East', 'South', 'West'][this.seat], card[1]!.toUpperCase() + card[0]];
    if (this.cards.includes(card)) throw new RangeError(`${name} is played twice`);
    if (hand && !hand.includes(card)) throw new RangeError(`${player} plays ${name}, but does not hold it`);
    if (!mayRevoke && card[1] !== led && hand?.some((other) => other[1] === led))
      throw new RangeError(`${player} plays ${name}, but can follow suit`);
    hand?.splice(hand.indexOf(card), 1);
    this.cards.push(card);
    if (this.trick.push(card) < 4) return;
    this.leader = trickWinner(this.trick, this.leader, this.strain);
    this.tricks[this.leader % 2]!++;
    this.trick = [];
  }
}
