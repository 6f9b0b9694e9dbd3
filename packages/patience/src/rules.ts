/** The piles that cards are dealt to and built on. */
export interface ColumnRules {
  /** How many cards each column is dealt. */
  readonly deal: readonly number[];
  /** How many of each lie face down. Default `none`. */
  readonly faceDown?: 'none' | 'all-but-top' | readonly number[];
  /** Which cards, one rank lower, may go on a card. Default `none`. */
  readonly build?: 'alternate-colours' | 'same-suit' | 'any-suit' | 'none';
  /**
   * What moves at once: `one` card (the default); a run that could go card by card, `by-cells` and spaces;
   * any `run`; a `suit-run`; or `any` face-up card with all that lies on it.
   */
  readonly move?: 'one' | 'by-cells' | 'run' | 'suit-run' | 'any';
  /** What may fill an empty column: `any` card (the default), a `king`, a card of the `waste`, or `none`. */
  readonly spaces?: 'any' | 'king' | 'waste' | 'none';
}

/** The cards that are left over from the deal. */
export interface StockRules {
  /** Where they are turned: to a `waste` (the default), one to each of the `columns`, or onto the `foundation`. */
  readonly to?: 'waste' | 'columns' | 'foundation';
  /** Cards turned to the waste at a time. Default 1. */
  readonly draw?: number;
  /** Times through the stock, with 0 for no limit. Default 1. */
  readonly passes?: number;
  /** False if no column may be empty when cards are dealt to the columns. */
  readonly overSpaces?: boolean;
}

/** Where cards go to leave the game. */
export interface FoundationRules {
  /**
   * Up in `suit` (the default); `whole-suits` that leave the columns from king to ace; one pile that goes
   * `up-or-down` in any suit; or `pairs` that add up to `sum`.
   */
  readonly build?: 'suit' | 'whole-suits' | 'up-or-down' | 'pairs';
  /** What lies there at first. After a card that is `dealt`, every suit starts from its rank. Default `empty`. */
  readonly start?: 'empty' | 'aces' | 'ace-of-spades' | 'dealt';
  /** Going up or down, the ace and the king are neighbours. */
  readonly wrap?: boolean;
  /** The top card may come back to a column. */
  readonly giveBack?: boolean;
  /** What a pair adds up to. A card that is worth as much goes alone. Default 13. */
  readonly sum?: number;
}

/** Points, each 0 unless set. */
export interface ScoringRules {
  readonly start?: number;
  /** For each card that goes home, or each of `whole-suits`. A card that comes back costs as much. */
  readonly home?: number;
  /** More for a card that goes home, for each that has gone since the stock was last turned. */
  readonly streak?: number;
  readonly turnUp?: number;
  readonly move?: number;
  readonly redeal?: number;
}

/** A patience, as JSON. */
export interface PatienceRules {
  readonly id: string;
  readonly title?: string;
  /** Default 1. */
  readonly packs?: 1 | 2;
  /** With 2 the cards are all spades and hearts, and with 1 all spades. Default 4. */
  readonly suits?: 1 | 2 | 4;
  /** Deals by the numbers of Microsoft's FreeCell. */
  readonly numbered?: boolean;
  readonly columns?: ColumnRules;
  /**
   * Overlapping rows in place of columns, as a picture: `#` is a card face up, and `?` one face down.
   * A card is covered by those one character to its left and right in the next row.
   */
  readonly rows?: readonly string[];
  /** Places for one card each, of which some may be `filled` by the deal. */
  readonly cells?: { readonly count: number; readonly filled?: number };
  /** A pile whose top card is free. */
  readonly reserve?: { readonly cards: number; readonly fillsSpaces?: boolean };
  readonly stock?: StockRules;
  readonly foundations?: FoundationRules;
  readonly scoring?: ScoringRules;
  /** What goes home by itself: cards that are `safe` to send (the default), or only all of them at the `finish`. */
  readonly automatic?: 'safe' | 'finish';
}

/** What a variant changes. A section is merged with its parent's, and `null` takes one away. */
export type RuleChanges = Pick<PatienceRules, 'id'> & {
  readonly [Key in Exclude<keyof PatienceRules, 'id'>]?: Partial<PatienceRules[Key]> | null;
};

/** Rules that can't be played. `path` leads to the field at fault. */
export class FieldError extends Error {
  override readonly name = 'FieldError';

  constructor(
    message: string,
    readonly path: readonly (string | number)[] = [],
    /** In the rule file, from 1, if there is one. */
    readonly line?: number,
  ) {
    super(message);
  }
}

const isSection = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Rules that differ from `parent` only as stated. The title is not handed down. */
export function variant(parent: PatienceRules, changes: RuleChanges): PatienceRules {
  const rules: Record<string, unknown> = { ...parent };
  delete rules.title;
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) delete rules[key];
    else if (value !== undefined)
      rules[key] = isSection(value) ? { ...(rules[key] as object), ...value } : value;
  }
  return rules as unknown as PatienceRules;
}
