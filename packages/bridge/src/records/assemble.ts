// What PBN and LIN have in common: a record's parts are checked against each other, and it is scored.
import type { Card } from '@cards/deck';
import type { Seat } from '@parlour/core';
import {
  COMPASS,
  contractAfter,
  formatContract,
  isAuctionOver,
  isLegalCall,
  isVulnerable,
  vulnerabilityOf,
} from '../contract.js';
import type { Contract, Vulnerability } from '../contract.js';
import { isCard } from '../hands.js';
import { duplicateScore } from '../score.js';
import { LineError, Play, type BridgeRecord, type Reading, type RecordedCall } from './record.js';

export interface Placed<Value> {
  readonly value: Value;
  readonly line: number;
}

export type Warn = (line: number, message: string) => void;

/** A record as its file gives it. */
export interface Parts extends Pick<BridgeRecord, 'line' | 'hands' | 'tags' | 'sections'> {
  readonly dealer: Seat | undefined;
  readonly vulnerable: Vulnerability | undefined;
  readonly calls: readonly Placed<RecordedCall>[];
  readonly contract?: Placed<Contract | 'Pass'> | undefined;
  readonly declarer?: Placed<Seat> | undefined;
  /** Adds the recorded cards. Absent if there are none. */
  readonly play: Placed<(play: Play) => void> | undefined;
  readonly tricks: Placed<(declarer: Seat) => number> | undefined;
}

const CALLS: Readonly<Record<string, string>> = {
  P: 'pass',
  PASS: 'pass',
  X: 'X',
  D: 'X',
  DBL: 'X',
  XX: 'XX',
  R: 'XX',
  RDBL: 'XX',
};

export function readCall(text: string): string {
  const word = text.toUpperCase();
  if (Object.hasOwn(CALLS, word)) return CALLS[word]!;
  if (!/^[1-7](NT?|[CDHS])$/.test(word)) throw new RangeError(`'${text}' is not a call`);
  return word.replace(/N$/, 'NT');
}

/** Reads `SA` or `h10`. */
export function readCard(text: string): Card {
  const card = text.slice(1).toUpperCase().replace('10', 'T') + text[0]?.toLowerCase();
  if (!isCard(card)) throw new RangeError(`'${text}' is not a card, such as SA or H7`);
  return card;
}

export const boardOf = (text: string | undefined): BridgeRecord['board'] =>
  !text ? null : /^\d{1,9}$/.test(text) ? Number(text) : text;

const nameOf = (contract: Contract | 'Pass'): string =>
  contract === 'Pass' ? contract : formatContract(contract);

function settle(
  parts: Parts,
  dealer: Seat,
): { contract: Contract | 'Pass' | undefined; declarer: Seat | undefined } {
  const calls: string[] = [];
  for (const { value, line } of parts.calls) {
    if (!isLegalCall(calls, value.call))
      throw new LineError(
        line,
        `${value.call} can't be called ${calls.length > 0 ? `after ${calls.slice(-4).join(' ')}` : 'first'}`,
      );
    calls.push(value.call);
  }
  const { contract, declarer } = parts;
  const reached = contractAfter(calls, dealer);
  // Some programs leave out the last passes.
  if (!isAuctionOver(calls) && (contract || !parts.play || !reached))
    return { contract: contract?.value, declarer: declarer?.value ?? reached?.declarer };
  if (contract && nameOf(contract.value) !== nameOf(reached ?? 'Pass'))
    throw new LineError(
      contract.line,
      `the contract is given as ${nameOf(contract.value)}, but the auction ends in ${nameOf(reached ?? 'Pass')}`,
    );
  if (reached && declarer && declarer.value !== reached.declarer)
    throw new LineError(
      declarer.line,
      `the declarer is given as ${COMPASS[declarer.value]}, but by the auction it is ${COMPASS[reached.declarer]}`,
    );
  return { contract: reached ?? 'Pass', declarer: reached?.declarer };
}

function tricksOf({ tricks, hands }: Parts, play: Play, declarer: Seat): number | null {
  const [least, size] = [play.tricks[declarer % 2]!, hands?.[0]!.length ?? 13];
  const most = 13 - play.tricks[1 - (declarer % 2)]!;
  if (!tricks) return play.cards.length === 52 && size === 13 ? least : null;
  const given = tricks.value(declarer);
  if (given >= least && given <= most) return given;
  throw new LineError(
    tricks.line,
    `the result is given as ${given} tricks, but the declarer takes ${least === most ? least : `${least} to ${most}`}`,
  );
}

export function assemble(board: BridgeRecord['board'], parts: Parts, warn: Warn): BridgeRecord {
  const { line, hands, tags, sections } = parts;
  const number = typeof board === 'number' && board > 0 ? board : undefined;
  if (number === undefined && (parts.dealer === undefined || parts.vulnerable === undefined))
    warn(
      line,
      `it gives no ${parts.vulnerable ? 'dealer, so North is' : 'vulnerability, so None is'} assumed`,
    );
  const dealer = parts.dealer ?? ((number ?? 1) - 1) % 4;
  const vulnerable = parts.vulnerable ?? vulnerabilityOf(number ?? 1);
  const { contract, declarer } = settle(parts, dealer);
  const auction = parts.calls.map(({ value }) => value);
  const record = { line, board, dealer: COMPASS[dealer]!, vulnerable, hands, auction, tags, sections };
  if (contract === undefined || contract === 'Pass') {
    if (parts.play) throw new LineError(parts.play.line, 'cards are played, but there is no contract');
    return {
      ...record,
      play: [],
      contract: contract ?? null,
      declarer: null,
      tricks: null,
      score: contract ? 0 : null,
    };
  }
  if (declarer === undefined) throw new LineError(parts.contract!.line, 'the contract has no declarer');
  const play = new Play(hands, contract.strain, declarer);
  parts.play?.value(play);
  const tricks = tricksOf(parts, play, declarer);
  const score =
    tricks === null
      ? null
      : (declarer % 2 ? -1 : 1) * duplicateScore(contract, isVulnerable(vulnerable, declarer), tricks);
  return {
    ...record,
    play: play.cards,
    contract: formatContract(contract),
    declarer: COMPASS[declarer]!,
    tricks,
    score,
  };
}

/** Adds one record to a reading, or else its fault. */
export function addRecord(
  reading: Reading,
  board: BridgeRecord['board'],
  read: (warn: Warn) => BridgeRecord,
): void {
  try {
    reading.records.push(read((line, message) => reading.warnings.push({ line, board, message })));
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    reading.faults.push({ line: error.line, board, message: error.message });
  }
}
