import type { Seat } from '@parlour/core';

/** Seats 0 to 3. */
export const COMPASS = ['N', 'E', 'S', 'W'] as const;
export type Compass = (typeof COMPASS)[number];

/** From low to high. */
export const STRAINS = ['C', 'D', 'H', 'S', 'NT'] as const;
export type Strain = (typeof STRAINS)[number];

export const VULNERABILITIES = ['None', 'NS', 'EW', 'All'] as const;
export type Vulnerability = (typeof VULNERABILITIES)[number];

/** `1C` to `7NT`. */
export const BIDS: readonly string[] = /* @__PURE__ */ [1, 2, 3, 4, 5, 6, 7].flatMap((level) =>
  STRAINS.map((strain) => level + strain),
);

export interface Contract {
  readonly level: number;
  readonly strain: Strain;
  /** 1 if doubled, and 2 if redoubled. */
  readonly doubled: number;
}

export const BOOK = 6;

export const isVulnerable = (vulnerable: Vulnerability, seat: Seat): boolean =>
  vulnerable === 'All' || vulnerable === (seat % 2 === 0 ? 'NS' : 'EW');

/** Of a duplicate board, numbered from 1. */
export const vulnerabilityOf = (board: number): Vulnerability =>
  VULNERABILITIES[(board - 1 + ((board - 1) >> 2)) % 4]!;

export function checkOneOf<Name extends string>(value: unknown, names: readonly Name[], what: string): Name {
  if (names.includes(value as Name)) return value as Name;
  throw new RangeError(`${what} must be one of ${names.join(', ')}, not '${String(value)}'`);
}

/** Reads `4H`, `3NT`, `3N`, `4Sx` or `6CXX`. */
export function parseContract(text: string): Contract {
  const [, level, strain, doubles] =
    /^([1-7])(NT?|[CDHS])(X{0,2})$/.exec(String(text).replaceAll(' ', '').toUpperCase()) ?? [];
  if (!level) throw new RangeError(`'${text}' is not a contract, such as 4H, 3NT or 5DX`);
  return {
    level: Number(level),
    strain: (strain === 'N' ? 'NT' : strain) as Strain,
    doubled: doubles!.length,
  };
}

export const formatContract = ({ level, strain, doubled }: Contract): string =>
  level + strain + 'X'.repeat(doubled);

export const strainOf = (bid: string): Strain => bid.slice(1) as Strain;
export const isBid = (call: string): boolean => call !== 'pass' && call[0] !== 'X';

/** The suit of `@cards/deck` that is trumps. */
export const trumpOf = (strain: Strain): string | null => (strain === 'NT' ? null : strain.toLowerCase());

export const isAuctionOver = (calls: readonly string[]): boolean =>
  calls.length >= 4 && calls.slice(-3).every((call) => call === 'pass');

export function isLegalCall(calls: readonly string[], call: string): boolean {
  if (isAuctionOver(calls)) return false;
  if (isBid(call)) return BIDS.indexOf(call) > BIDS.indexOf(calls.findLast(isBid) ?? '');
  const last = calls.findLastIndex((one) => one !== 'pass');
  const isTheirs = last >= 0 && (calls.length - last) % 2 === 1;
  return call === 'pass' || (isTheirs && (call === 'X' ? isBid(calls[last]!) : calls[last] === 'X'));
}

/** The highest bid so far, and the first of its side to name its strain. Undefined if nobody has bid. */
export function contractAfter(
  calls: readonly string[],
  dealer: Seat,
): (Contract & { readonly declarer: Seat }) | undefined {
  const last = calls.findLastIndex(isBid);
  if (last < 0) return undefined;
  const { level, strain } = parseContract(calls[last]!);
  const first = calls.findIndex(
    (call, at) => (last - at) % 2 === 0 && isBid(call) && strainOf(call) === strain,
  );
  const doubled = calls.slice(last).filter((call) => call[0] === 'X').length;
  return { level, strain, doubled, declarer: (dealer + first) % 4 };
}
