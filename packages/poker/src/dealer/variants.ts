import { PokerError } from '../hands/cards.js';
import { STRAIGHTS, type Ranking } from '../hands/rankings.js';

/** Cards are dealt or drawn, and then there is a round of betting. */
export interface Street {
  /** Cards for each player, face down. */
  readonly down?: number;
  /** Cards for each player, face up. */
  readonly up?: number;
  readonly board?: number;
  /** Each player may swap cards. */
  readonly draw?: boolean;
  /** In fixed limit: the big bet applies, or may be chosen when someone shows a pair. */
  readonly bigBet?: 'always' | 'on-open-pair';
}

/** A kind of poker, as plain data. */
export interface Variant {
  /** Its name in a hand history, such as `NT`. */
  readonly code: string;
  readonly name: string;
  readonly streets: readonly Street[];
  readonly betting: 'no-limit' | 'pot-limit' | 'fixed-limit';
  /** With `bring-in`, the cards showing decide who starts each round, as in stud. */
  readonly opening: 'blinds' | 'bring-in';
  /** With two, each pot is split, and the first takes an odd chip. `short-deck` also chooses that deck. */
  readonly rankings: readonly Ranking[];
  /** A hand is exactly two hole cards and three of the board. */
  readonly omaha?: boolean;
  /** In fixed limit, the raises allowed in a round, unless only two were dealt in. Default 4. */
  readonly raiseCap?: number;
  /** A house rule: the least raise over a straddle is the minimum bet, and not the straddle. */
  readonly shortRaiseOverStraddle?: boolean;
  /** A house rule: a short all-in reopens the betting if the round has had no larger bet or raise. */
  readonly firstAllInReopens?: boolean;
}

/** The variants of the PHH standard. */
export type VariantCode =
  'FT' | 'NT' | 'NS' | 'PO' | 'FO/8' | 'F7S' | 'F7S/8' | 'FR' | 'N2L1D' | 'F2L3D' | 'FB';

function standardVariants(): Record<VariantCode, Variant> {
  const big = { bigBet: 'always' } as const;
  const flop = (down: number): Street[] => [
    { down },
    { board: 3 },
    { board: 1, ...big },
    { board: 1, ...big },
  ];
  const stud = (fourth: Street): Street[] => [
    { down: 2, up: 1 },
    fourth,
    { up: 1, ...big },
    { up: 1, ...big },
    { down: 1, ...big },
  ];
  const tripleDraw = (down: number): Street[] => [
    { down },
    { draw: true },
    { draw: true, ...big },
    { draw: true, ...big },
  ];
  const variant = (
    code: VariantCode,
    name: string,
    streets: Street[],
    ...rankings: Ranking[]
  ): [VariantCode, Variant] => [
    code,
    {
      code,
      name,
      streets,
      betting: code[0] === 'N' ? 'no-limit' : code[0] === 'P' ? 'pot-limit' : 'fixed-limit',
      opening: streets[0]!.up ? 'bring-in' : 'blinds',
      rankings,
      ...(code[1] === 'O' && { omaha: true }),
    },
  ];
  return Object.fromEntries([
    variant('FT', "Fixed-limit hold'em", flop(2), 'high'),
    variant('NT', "No-limit hold'em", flop(2), 'high'),
    variant('NS', "No-limit short-deck hold'em", flop(2), 'short-deck'),
    variant('PO', 'Pot-limit Omaha', flop(4), 'high'),
    variant('FO/8', 'Fixed-limit Omaha high-low', flop(4), 'high', 'eight-or-better'),
    variant('F7S', 'Seven-card stud', stud({ up: 1, bigBet: 'on-open-pair' }), 'high'),
    variant('F7S/8', 'Seven-card stud high-low', stud({ up: 1 }), 'high', 'eight-or-better'),
    variant('FR', 'Razz', stud({ up: 1 }), 'ace-to-five'),
    variant('N2L1D', 'No-limit deuce-to-seven single draw', [{ down: 5 }, { draw: true }], 'deuce-to-seven'),
    variant('F2L3D', 'Deuce-to-seven triple draw', tripleDraw(5), 'deuce-to-seven'),
    variant('FB', 'Badugi', tripleDraw(4), 'badugi'),
  ]) as Record<VariantCode, Variant>;
}

/** The eleven variants of the PHH standard, by code. */
export const VARIANTS: Readonly<Record<VariantCode, Variant>> = /* @__PURE__ */ standardVariants();

export const deckSize = ({ rankings }: Variant): number => (rankings.includes('short-deck') ? 36 : 52);

export function cardsOf({ streets }: Variant): { hole: number; board: number } {
  let hole = 0;
  let board = 0;
  for (const street of streets) {
    hole += (street.down ?? 0) + (street.up ?? 0);
    board += street.board ?? 0;
  }
  return { hole, board };
}

/** Stud may end on a shared card, and a draw needs enough cards over to replace a whole hand. */
export function mostPlayers(variant: Variant): number {
  const { hole, board } = cardsOf(variant);
  const cards = deckSize(variant) - board;
  if (variant.opening === 'bring-in' && variant.streets.at(-1)!.down === 1 && hole > 1)
    return Math.floor((cards - 1) / (hole - 1));
  return Math.floor(cards / hole) - (variant.streets.some(({ draw }) => draw) ? 1 : 0);
}

function faultOf(variant: Variant): string | undefined {
  const { streets, betting, opening, rankings, omaha } = variant;
  if (!Array.isArray(streets) || !(streets[0]?.down || streets[0]?.up))
    return 'its first street must deal hole cards';
  const counts = streets.flatMap(({ down = 0, up = 0, board = 0 }) => [down, up, board]);
  if (!counts.every((count) => Number.isInteger(count) && count >= 0))
    return 'cards are dealt in whole numbers';
  if (streets.some(({ draw, down, up }) => draw && (down || up)))
    return 'a street has a draw or hole cards, not both';
  if (!['no-limit', 'pot-limit', 'fixed-limit'].includes(betting)) return `'${betting}' is no way of betting`;
  if (opening !== 'blinds' && !(opening === 'bring-in' && streets[0].up))
    return 'it opens with blinds, or with a bring-in on an up card';
  if (!rankings?.length || !rankings.every((ranking) => Object.hasOwn(STRAIGHTS, ranking))) {
    return `its rankings must be among ${Object.keys(STRAIGHTS).join(', ')}`;
  }
  const { hole, board } = cardsOf(variant);
  if (omaha)
    return hole < 4 || hole > 6 || board < 3 || board > 5
      ? 'Omaha has 4 to 6 hole cards and a board of 3 to 5'
      : undefined;
  return hole + board > 7 ? 'a hand is made from at most 7 cards' : undefined;
}

/** Games that are dealt online but have no code in the standard, such as `PO/8` and `PO5`, get one on its pattern. */
function onlineVariant(code: string): Variant | undefined {
  const [, limit, game, down, low] = /^([FPN])(?:(T)|O([56])?(\/8)?)$/.exec(code) ?? [];
  if (!limit) return undefined;
  const base = VARIANTS[game ? 'NT' : low ? 'FO/8' : 'PO'];
  const betting = limit === 'F' ? 'fixed-limit' : limit === 'P' ? 'pot-limit' : 'no-limit';
  const title = game ? "hold'em" : `${down ? `${down}-card ` : ''}Omaha${low ? ' high-low' : ''}`;
  const streets = down ? [{ down: Number(down) }, ...base.streets.slice(1)] : base.streets;
  return { ...base, code, name: `${limit}${betting.slice(1)} ${title}`, betting, streets };
}

export function findVariant(variant: string | Variant): Variant {
  if (typeof variant !== 'object' || variant === null) {
    if (Object.hasOwn(VARIANTS, variant)) return VARIANTS[variant as VariantCode];
    const online = onlineVariant(variant);
    if (online) return online;
    throw new PokerError(`Unknown variant '${variant}': use ${Object.keys(VARIANTS).join(', ')}`);
  }
  const fault = faultOf(variant);
  if (fault) throw new PokerError(`The variant '${variant.name}' can't be dealt: ${fault}`);
  return variant;
}
