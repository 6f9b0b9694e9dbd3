import type { Table } from '@cards/flow';
import type { TrickPile, TrickVars } from '@cards/tricks';
import { parseContract, type Contract, type Vulnerability } from './contract.js';

export interface BridgeOptions {
  readonly scoring: 'duplicate' | 'chicago' | 'rubber';
  readonly claims: boolean;
  readonly dummyMayPlay: boolean;
}

export interface BridgeVars extends TrickVars {
  vulnerable: Vulnerability;
  /** By side, in rubber and Chicago: the points towards a game, and the games won. */
  partScores: number[];
  games: number[];
  /** The deals that were not passed out. */
  contracts: number;
}

export type BridgeTable = Table<TrickPile, BridgeVars, BridgeOptions>;

export const contractOf = ({ bid, doubled }: TrickVars): Contract => ({
  ...parseContract(bid!),
  doubled: doubled!,
});

export const tricksOfSide = ({ tricks }: TrickVars, seat: number): number =>
  tricks[seat % 2]! + tricks[(seat % 2) + 2]!;
