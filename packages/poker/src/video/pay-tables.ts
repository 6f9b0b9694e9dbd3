/** What a line of a pay table asks for. A `natural-royal` has no wild card; `four-wilds` is four deuces. */
export type PayHand =
  | 'natural-royal'
  | 'four-wilds'
  | 'royal'
  | 'five-of-a-kind'
  | 'straight-flush'
  | 'four-of-a-kind'
  | 'full-house'
  | 'flush'
  | 'straight'
  | 'three-of-a-kind'
  | 'two-pair'
  | 'pair';

/** One line of a pay table. A hand is paid by the best line that it fits. */
export interface PayLine {
  readonly name: string;
  readonly hand: PayHand;
  /** For a pair, or three, four or five of a kind: the ranks that count, such as `JQKA`. Default: all. */
  readonly ranks?: string;
  /** For four of a kind: the ranks that the fifth card may have. Default: all. */
  readonly kickers?: string;
  /** The coins paid for a bet of one coin, two coins, and so on. */
  readonly pays: readonly number[];
}

/** A video poker game, as data. */
export interface PayTable {
  readonly name: string;
  /** The four deuces are wild, or a joker joins the deck. */
  readonly wild?: 'deuces' | 'joker';
  readonly lines: readonly PayLine[];
}

/** The tables that come with the package. */
export type PayTableId = 'jacks-or-better' | 'bonus' | 'deuces-wild' | 'joker-poker';

function line(name: string, hand: PayHand, each: number, ranks?: string): PayLine {
  return { name, hand, ...(ranks && { ranks }), pays: [1, 2, 3, 4, 5].map((coins) => coins * each) };
}

function standardTables(): Record<PayTableId, PayTable> {
  const royal: PayLine = { name: 'Royal flush', hand: 'natural-royal', pays: [250, 500, 750, 1000, 4000] };
  const middle = (fullHouse: number, flush: number, straight: number, trips: number): PayLine[] => [
    line('Full house', 'full-house', fullHouse),
    line('Flush', 'flush', flush),
    line('Straight', 'straight', straight),
    line('Three of a kind', 'three-of-a-kind', trips),
  ];
  const jacks = [line('Two pair', 'two-pair', 2), line('Jacks or better', 'pair', 1, 'JQKA')];
  const straightFlush = (each: number): PayLine => line('Straight flush', 'straight-flush', each);
  const quads = (each: number): PayLine => line('Four of a kind', 'four-of-a-kind', each);
  return {
    'jacks-or-better': {
      name: 'Jacks or Better',
      lines: [royal, straightFlush(50), quads(25), ...middle(9, 6, 4, 3), ...jacks],
    },
    bonus: {
      name: 'Bonus Poker',
      lines: [
        royal,
        straightFlush(50),
        line('Four aces', 'four-of-a-kind', 80, 'A'),
        line('Four 2s, 3s or 4s', 'four-of-a-kind', 40, '234'),
        line('Four 5s to kings', 'four-of-a-kind', 25),
        ...middle(8, 5, 4, 3),
        ...jacks,
      ],
    },
    'deuces-wild': {
      name: 'Deuces Wild',
      wild: 'deuces',
      lines: [
        { ...royal, name: 'Natural royal' },
        line('Four deuces', 'four-wilds', 200),
        line('Wild royal', 'royal', 25),
        line('Five of a kind', 'five-of-a-kind', 15),
        straightFlush(9),
        quads(5),
        ...middle(3, 2, 2, 1),
      ],
    },
    'joker-poker': {
      name: 'Joker Poker',
      wild: 'joker',
      lines: [
        { ...royal, name: 'Natural royal' },
        line('Five of a kind', 'five-of-a-kind', 200),
        line('Wild royal', 'royal', 100),
        straightFlush(50),
        quads(20),
        ...middle(7, 5, 3, 2),
        line('Two pair', 'two-pair', 1),
        line('Kings or better', 'pair', 1, 'KA'),
      ],
    },
  };
}

/** The full-pay tables: 9/6 Jacks or Better, 8/5 Bonus, 25/15/9/5/3 Deuces Wild, and 20/7/5 Joker Poker. */
export const PAY_TABLES: Readonly<Record<PayTableId, PayTable>> = /* @__PURE__ */ standardTables();
