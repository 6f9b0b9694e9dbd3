import type { Join } from '@cards/layout';

/** A small sign on a card, such as its damage. */
export interface Badge {
  readonly text: string;
  /** One of the set's icons. */
  readonly icon?: string | undefined;
  readonly colour?: string | undefined;
  /** For a screen reader. Default: its text. */
  readonly label?: string | undefined;
}

/** What sets one card on the table apart from its copies. */
export interface CardDetail {
  readonly join?: Join | undefined;
  readonly badges?: readonly Badge[] | undefined;
  /** Numbers that stand in for the printed ones. */
  readonly changed?: Readonly<Record<string, number>> | undefined;
  readonly isSideways?: boolean;
  readonly isSelected?: boolean;
  /** `offered` can be taken, and `asking` is the card whose effect is being answered. */
  readonly mark?: 'offered' | 'asking' | 'highlight' | 'dim' | undefined;
}

/** For each pile, the detail of each card from the bottom up. */
export type CardDetails = Readonly<Record<string, readonly (CardDetail | undefined)[]>>;
