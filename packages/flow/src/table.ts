import type { Card } from '@cards/deck';
import type { Seat, Values } from '@parlour/core';
import type { Target } from './state.js';

/** A pile. Of one that each seat or team has, the bare name means that of the seat in turn. */
export type PileRef<Pile extends string = string> = Pile | 'stock' | readonly [pile: Pile, seat: Seat];

/** A set first deal, as a teacher or a puzzle would give it. A game may read further fields. */
export interface SetDeal {
  /** By seat: lists of cards, or text such as `'As Kd 7h'`. */
  readonly hands?: readonly (string | readonly Card[])[];
  readonly dealer?: Seat;
  readonly [field: string]: unknown;
}

/** Something that happened, or is about to, which triggers may answer. */
export interface TableEvent {
  readonly name: string;
  /** The seat that it happens to. */
  readonly seat: Seat;
  readonly card?: Card;
  readonly target?: Target;
  readonly amount?: number;
  readonly [field: string]: unknown;
}

type NumberField<Fields> = {
  [Key in keyof Fields]-?: NonNullable<Fields[Key]> extends number ? Key : never;
}[keyof Fields] &
  string;

/** What a game's rules read and change. Changes go into a copy, so the state stays immutable. */
export interface Table<
  Pile extends string = string,
  Vars = object,
  Options = object,
  Fields = Record<string, number>,
  CardState = object,
  Secrets = Record<string, unknown>,
> {
  /** The seat that these steps are for: the one in turn, or being asked. Outside any turn, the dealer. */
  readonly seat: Seat;
  /** Every seat, from 0. */
  readonly seats: readonly Seat[];
  /** The seats that are not knocked out. */
  readonly active: readonly Seat[];
  /** The active seats but `seat`, in the order of play. */
  readonly others: readonly Seat[];
  /** The seat whose turn it is, whoever is being asked. */
  readonly inTurn: Seat;
  readonly dealer: Seat;
  /** How many deals have been finished. */
  readonly deals: number;
  readonly options: Readonly<Options>;
  /** The revision of flow that the match began under, for a family of games whose own rules changed with it. */
  readonly revision: number;
  /** False in a bot's imagined games, where work that only makes words can be skipped. */
  readonly isWatched: boolean;
  /** The game's own counters and notes, as JSON. Everybody may see them. */
  readonly vars: Vars;
  /** The score of each team, or of each seat. */
  readonly totals: readonly number[];
  /** The cards of `seat`. */
  readonly hand: readonly Card[];
  /** The option `deal`, while the first deal is being made. */
  readonly setDeal: SetDeal | undefined;

  /** In a card's effect, trigger or lasting effect: that card, and the seat that played or holds it. */
  readonly card: Card;
  readonly owner: Seat;
  /** In a card's effect: what it was played at. */
  readonly target: Target | undefined;
  /** In a trigger, or the `do` of an event. */
  readonly event: TableEvent;

  /** A pile's cards, from the bottom up. */
  cards(pile: PileRef<Pile>, seat?: Seat): readonly Card[];
  top(pile: PileRef<Pile>, seat?: Seat): Card | undefined;
  /** The pile of a card that is in play, or undefined once it has left. */
  pileOf(card: Card): readonly [pile: Pile, seat: Seat] | undefined;
  /** The cards that a market has run out of. */
  soldOut(pile: Pile): readonly Card[];
  /** The active seat this many places on, in the direction of play. */
  after(seat: Seat, places?: number): Seat;
  /** A seat's place in `totals`. */
  sideOf(seat: Seat): number;

  /** A card's number, such as its cost, as lasting effects have changed it. 0 if it has none. */
  value(card: Card, field: NumberField<Fields>): number;
  /** The total of that number over a pile. */
  sum(pile: PileRef<Pile>, field: NumberField<Fields>): number;
  /** How many copies of a card, given by its id or its name, a pile holds. */
  count(pile: PileRef<Pile>, card: string): number;
  /** A number of the rules for `seat`, such as the size of a hand, as lasting effects have changed it. */
  rule(name: string, usual: number): number;
  /** The state of a card in play, to read or write. Once the card has left play, writing changes nothing. */
  stateOf(card: Card): CardState;
  /** The cards that are attached to this one, and the card that this one is attached to. */
  attachedTo(card: Card): readonly Card[];
  hostOf(card: Card): Card | undefined;

  /** Moves these cards, this many from the top (by default one), or all. Gives them as they are called there. */
  move(from: PileRef<Pile>, to: PileRef<Pile>, cards?: readonly Card[] | number | 'all'): readonly Card[];
  /** Takes cards one at a time, for as long as there are any. Default: one, from `deck` or else the stock, to the hand. */
  draw(count?: number, from?: PileRef<Pile>, to?: PileRef<Pile>): readonly Card[];
  /** Deals from the stock to each seat's pile, a card at a time from the dealer's left. With no count, deals it out. */
  deal(pile: Pile, count?: number): void;
  /** Every active seat gives its whole pile to the next, or to the one so many places on, as in a draft. */
  passAround(pile: Pile, places?: number): void;
  shuffle(pile: PileRef<Pile>): void;
  /** Turns cards of a pile, by default all: face up for everybody, face down, or `back` to lie as the rest do. */
  turn(pile: PileRef<Pile>, face: 'faceUp' | 'faceDown' | 'back', cards?: readonly Card[]): void;
  /** Lays a card on another that is in play. It goes wherever that one goes. */
  attach(from: PileRef<Pile>, card: Card, host: Card): Card;
  /** A number from 1 to `sides`, by default 6. */
  roll(sides?: number): number;
  /** So many of the items, chosen at random for all to see. They keep their order. */
  sample<Item>(items: readonly Item[], count: number): Item[];
  /** Adds to the score of a seat, or of its team. */
  score(seat: Seat, points: number): void;
  setScore(seat: Seat, points: number): void;

  /** Play goes the other way round. */
  reverse(): void;
  /** The next seat, or this many, miss their turns. */
  skip(count?: number): void;
  /** This seat has the next turn, which may be another of the same seat's. */
  passTo(seat: Seat): void;
  /** The seat takes no more turns in this deal, and is asked nothing. */
  knockOut(seat: Seat): void;

  /** Runs the triggers of an event, once this step is over. Its `seat` is filled in. */
  emit(name: string, details?: Partial<TableEvent>): void;
  /** In a trigger: the event's other triggers and its `do` are skipped. */
  cancel(): void;
  /** Leaves the innermost `repeat`, or ends the turn if there is none in it. */
  stop(): void;

  /** A secret variable of a seat, by default `seat`, or of the table. */
  secret<Name extends keyof Secrets & string>(name: Name, seat?: Seat): Secrets[Name];
  setSecret<Name extends keyof Secrets & string>(name: Name, value: Secrets[Name], seat?: Seat): void;
  /** Shows a seat's secret to one other seat, or else to everybody. */
  revealSecret(name: keyof Secrets & string, seat?: Seat, to?: Seat): void;
  /** Shows one seat a pile, or this many cards from its top. The seat remembers them. */
  peek(seat: Seat, pile: PileRef<Pile>, count?: number): readonly Card[];
  /** Shows everybody these cards of a pile, by default all. They stay where they are. */
  reveal(pile: PileRef<Pile>, cards?: readonly Card[]): void;
  /** Lets everybody know which cards of a pile pass a test, and gives those. */
  hint(pile: PileRef<Pile>, test: (card: Card) => boolean): readonly Card[];
  /** Says that the rules mean to give away this fact about hidden things, and gives it back. */
  disclose<Fact>(fact: Fact): Fact;

  /** Tells everybody. `kind` is a key of the game's phrases, or the English itself; `seat` is filled in. */
  say(kind: string, values?: Values): void;
  /** Says something about cards that only this seat may know, and remembers. The others' event has no `cards`. */
  tell(seat: Seat, kind: string, cards: readonly Card[]): void;
  /** Says something, and leaves the table on show as it is now, by default for 900 ms. Cards in `highlight` glow. */
  show(kind: string, values?: Values, milliseconds?: number): void;
  /** Adds a line to the sheet that ends this deal, such as a side's arithmetic. */
  explain(kind: string, values?: Values): void;
  /** Skips what is left of this deal. */
  endDeal(): void;
  /** Ends the game now. Left out, the winners are those with the best score, or else those not knocked out. */
  end(winners?: readonly Seat[], summary?: string): void;
}
