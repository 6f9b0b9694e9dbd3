/** A rectangle on an area's grid. Across, the unit is a card's width; down, a card's height. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How a space lays its cards out. A `fan` turns about one point; a `bent` hand is a row on a gentle arc. */
export type Spread = 'stack' | 'row' | 'column' | 'fan' | 'bent';

/** How a card in a row lies to the one before it: `apart` starts a new group, and `on` overlaps it. */
export type Join = 'apart' | 'on';

export type SortOrder = 'NoOrder' | 'Ascending' | 'Descending';

/** A place for cards. It shows the pile that has its name. */
export interface Space {
  /** In a seat's area, `{seat}` stands for the number of that seat, as in `hand{seat}`. */
  readonly name: string;
  /** The area on whose grid it stands, if not the one that lists it. */
  readonly areaName?: string;
  /** The top left corner. Default 0. */
  readonly xPosition?: number;
  readonly yPosition?: number;
  /** Default 1. Cards squeeze together to stay inside. */
  readonly width?: number;
  readonly height?: number;
  /** False hides the space and its cards. */
  readonly visible?: boolean;
  /** The same as the spread `stack`. */
  readonly stackCards?: boolean;
  /** The same as the spread `bent`. */
  readonly drawCardsBent?: boolean;
  /** Default: by the two fields above, or else a column if higher than wide, a row if wider than a card, or a stack. */
  readonly spread?: Spread;
  /** The order on show. The pile itself keeps its own. */
  readonly sortOrder?: SortOrder;
  /** Default `suit`. */
  readonly sortBy?: 'suit' | 'rank';
  /** Default `high`. */
  readonly aces?: 'high' | 'low';
  /** Where cards gather when there is room to spare. Default: `start` for a column, else `center`. */
  readonly align?: 'start' | 'center' | 'end';
  /** The widest step from a card to the next. Default: 1.08 in a row, 0.27 in a column, 0.5 in a bent hand. */
  readonly step?: number;
  /** The least step in a row or a bent hand. Cards that would be closer go on to further rows, as far as the height allows. */
  readonly wrap?: number;
  /** Spreads only this many cards from the top, and stacks the rest under them. */
  readonly showTop?: number;
  /** Degrees, clockwise about the centre. */
  readonly rotateAngle?: number;
  /** Whether the place of the first card is marked on the felt. Default: for stacks and columns. */
  readonly outline?: boolean;
  /** A sign or a few words in the outline, such as `A` or `Crib`. They shrink to fit. */
  readonly placeholder?: string;
  /** What a screen reader calls it. Default: its name. May hold `{player}`. */
  readonly label?: string;
}

/** Words on the felt. */
export interface TextArea {
  readonly name?: string;
  readonly areaName?: string;
  /** The middle of the text, or the end that `align` names. Default 0. */
  readonly xPosition?: number;
  readonly yPosition?: number;
  readonly rotateAngle?: number;
  /** In a seat's area, `{player}` stands for that player's name. */
  readonly text: string;
  /** The height of the type, in card widths. Default 0.22. */
  readonly size?: number;
  readonly align?: 'start' | 'center' | 'end';
}

/** A grid measured in cards, with spaces, text and further areas on it. */
export interface Area {
  readonly name?: string;
  readonly numberOfCardsHorizontal: number;
  readonly numberOfCardsVertical: number;
  /** Its place on its parent's grid; its cards shrink or grow to match. Default: the whole parent. */
  readonly dimensions?: Rectangle;
  readonly rotateAngle?: number;
  /** Makes it a player's area: 0 is the viewer's, 1 the next seat's, and so on round the table. */
  readonly seat?: number;
  readonly spaces?: readonly Space[];
  readonly textAreas?: readonly TextArea[];
  readonly areas?: readonly Area[];
}

/** A whole table, as JSON. Any layout can be an area of another. */
export interface Layout extends Area {
  /** The version of this format. Default 1. */
  readonly format?: 1;
  /** How far the grid may stretch one way to fill a screen of another shape; cards keep theirs. Default 1.6. */
  readonly maxStretch?: number;
  /** What is played on it, as the composer exports it and `tableGame` of `@cards/flow` reads it. */
  readonly game?: {
    readonly cards?: readonly string[];
    /** The composer's name for those cards. */
    readonly deck?: string;
    readonly handSize?: number;
    /** The id of a game. Left out, play is free. */
    readonly rules?: string;
  };
}

/** A card's height over its width. */
export const CARD_RATIO = 1.4;

export function spreadOf(space: Space): Spread {
  const { spread, stackCards, drawCardsBent, width = 1, height = 1 } = space;
  if (spread) return spread;
  if (stackCards) return 'stack';
  if (drawCardsBent) return 'bent';
  if (height > width) return 'column';
  return width > 1 ? 'row' : 'stack';
}
