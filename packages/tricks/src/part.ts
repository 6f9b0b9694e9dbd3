import type { Card } from '@cards/deck';
import type { Step, Table } from '@cards/flow';
import type { Seat } from '@parlour/core';

/** What everybody knows of a deal. The optional fields are there once the part that needs them has begun. */
export interface TrickVars {
  trump: string | null;
  /** Who won the auction or called trumps, and the partner who sits out for them. */
  maker: Seat | null;
  sitter: Seat | null;
  /** By seat: the tricks and the card points that it has taken. */
  tricks: number[];
  points: number[];

  /** `passCards`: the place in the passing ways. */
  way?: number;
  /** `orderUp`: the suit of an upcard that nobody wanted. */
  refused?: string | null;
  /** `bidTricks`: by seat, null until made, and 0 for a nil. `bags` are each side's spare tricks of earlier deals. */
  bids?: (number | null)[];
  bags?: number[];
  /** `bidBlind`: the seats that bid nil unseen. */
  blind?: Seat[];
  /** `auction`: each call and who made it, the highest bid, and whether that is doubled (1) or redoubled (2). */
  calls?: string[];
  callers?: Seat[];
  bid?: string | null;
  doubled?: 0 | 1 | 2;
  /** `callPartner`: the card that was called, and its holder once it has been played. */
  called?: Card | null;
  partner?: Seat;
  /** `takeWidow`: the stock holds what the maker put aside. */
  hasWidow?: boolean;
  /** `declareMelds`: what each seat's melds are worth. */
  melds?: number[];
  /** `playTricks`: how many tricks there are, and how many are over. */
  size?: number;
  played?: number;
  leader?: Seat;
  /** The trick so far: the suit led, and its best card. */
  trick?: { led: string; best: Card; winner: Seat; cards: number } | null;
  isBroken?: boolean;
  /** For each suit, a bit for each card that has been played, from the highest. */
  gone?: number[];
  /** By seat: the cards that it has played to finished tricks. Kept only if the game starts it with empty lists. */
  spent?: Card[][];
  /** Under `dummy`: the seat that plays both hands of the maker's side. Set it before the play to change who does. */
  player?: Seat;
}

export type TrickPile = 'hand' | 'pass' | 'trick' | 'won' | 'upcard' | 'open';
export type TrickTable = Table<TrickPile, TrickVars, object>;
export type TrickStep = Step<TrickTable, TrickPile>;

/** A step for any flow game that starts from `trickTable`. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- it fits a game with any further piles and variables
export type Part = Step<any, any>;

/** Steps whose variables join the table's as they begin, and stay until the deal ends, for later steps to read. */
export function part(own: Partial<TrickVars>, steps: TrickStep): Part {
  const json = JSON.stringify(own);
  function begin({ vars }: TrickTable): void {
    if (!vars.tricks)
      throw new TypeError('A game made of trick-taking parts needs the vars of trickTable(rules)');
    if (json !== '{}') Object.assign(vars, JSON.parse(json));
  }
  return [begin, steps] as Part;
}

export const partnerOf = (table: TrickTable, seat: Seat): Seat => table.after(seat, table.seats.length >> 1);

/** The seat whose card is wanted, which under `dummy` may not be the seat that is asked. */
export const handInTurn = (table: TrickTable): Seat =>
  table.vars.player === undefined ? table.seat : table.inTurn;

/** Whether two seats are known to be on one side: by their teams, or else by the auction. */
export function areAllies(table: TrickTable, one: Seat, other: Seat): boolean {
  const { bid, maker, partner } = table.vars;
  if (!bid || table.totals.length < table.seats.length) return table.sideOf(one) === table.sideOf(other);
  return (one === maker || one === partner) === (other === maker || other === partner);
}

export const pileOf = (table: TrickTable, seat: Seat): readonly [TrickPile, Seat] => [
  table.vars.player !== undefined && table.cards('open', seat).length > 0 ? 'open' : 'hand',
  seat,
];
