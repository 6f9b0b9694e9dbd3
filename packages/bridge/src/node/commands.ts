import { readInput, withEncodingAdvice } from '@parlour/core/internal/node';
import { availableParallelism } from 'node:os';
import { COMPASS, STRAINS } from '../contract.js';
import { formatDeal } from '../hands.js';
import { readRecords } from '../records/read.js';
import type { BridgeRecord, Fault } from '../records/record.js';
import { writePbn } from '../records/write-pbn.js';
import { par, type Par, type TrickTable } from '../solver/par.js';
import { solveAll } from './solve-all.js';

interface Flags {
  readonly encoding?: string;
  readonly json?: boolean;
  readonly workers?: number;
}

const MOST_MEGABYTES = 100;
/** Milliseconds between lines of progress, where they go to a log and not to a terminal. */
const LOG_EVERY = 5000;

/** A file's text must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\uFFFD');

function report(file: string, { line, board, message }: Fault, kind = ''): void {
  console.error(printable(`${file}:${line}: ${board === null ? '' : `board ${board}: `}${kind}${message}`));
}

function recordsIn(file: string, { encoding }: Flags): BridgeRecord[] {
  const bytes = readInput(file, MOST_MEGABYTES);
  try {
    const { records, faults, warnings } = withEncodingAdvice(file, () => readRecords(bytes, { encoding }));
    for (const warning of warnings) report(file, warning, 'warning: ');
    for (const fault of faults) report(file, fault);
    if (faults.length > 0) process.exitCode = 1;
    return records;
  } catch (cause) {
    throw cause instanceof RangeError ? new Error(`${file}: ${cause.message}`, { cause }) : cause;
  }
}

function summaryOf({
  board,
  dealer,
  vulnerable,
  hands,
  contract,
  declarer,
  tricks,
  score,
}: BridgeRecord): object {
  return { board, dealer, vulnerable, deal: hands && formatDeal(hands), contract, declarer, tricks, score };
}

function resultOf({ contract, declarer, tricks, score }: BridgeRecord | Par): string {
  if (contract === null) return 'not played';
  if (contract === 'Pass') return 'passed out';
  return `${contract} by ${declarer}, ${tricks === null ? 'unfinished' : `${tricks} tricks, NS ${score! > 0 ? '+' : ''}${score}`}`;
}

const lineOf = (record: BridgeRecord): string =>
  printable(`Board ${record.board ?? '?'}: ${resultOf(record)}`);
const printList = (items: readonly object[]): void =>
  console.log(`[${items.map((item) => `\n${JSON.stringify(item)}`).join(',')}\n]`);

function gridOf(table: TrickTable): string {
  const row = (name: string, cells: readonly (string | number)[]): string =>
    `  ${name}${cells.map((cell) => String(cell).padStart(4)).join('')}`;
  return [
    row(' ', STRAINS),
    ...COMPASS.map((seat) =>
      row(
        seat,
        STRAINS.map((strain) => table[seat][strain]),
      ),
    ),
  ].join('\n');
}

function progressBar(): (done: number, all: number) => void {
  let logged = Date.now();
  return (done, all) => {
    const text = `Solved ${done} of ${all} deals`;
    if (process.stderr.isTTY) process.stderr.write(done < all ? `\r${text}` : '\r\x1b[K');
    else if (Date.now() - logged >= LOG_EVERY) {
      logged = Date.now();
      console.error(text);
    }
  };
}

export function readCommand(file: string, flags: Flags): void {
  const records = recordsIn(file, flags);
  if (flags.json) printList(records.map(summaryOf));
  else for (const record of records) console.log(lineOf(record));
}

export function convertCommand(file: string, flags: Flags): void {
  process.stdout.write(writePbn(recordsIn(file, flags)));
}

export async function solveCommand(file: string, flags: Flags): Promise<void> {
  const records = recordsIn(file, flags);
  const deals = records.map(({ hands }) => (hands?.[0]!.length === 13 ? formatDeal(hands) : undefined));
  const tables = await solveAll(
    deals.filter((deal) => deal !== undefined),
    flags.workers ?? availableParallelism(),
    progressBar(),
  );
  const solved = records.map((record, at) => {
    const table = tables.get(deals[at]!);
    if (!table) report(file, { ...record, message: 'it has no whole deal to solve' }, 'warning: ');
    return { record, table, best: table && par(table, record.vulnerable, record.dealer) };
  });
  if (flags.json)
    return printList(
      solved.map(({ record, table = null, best }) => ({
        ...summaryOf(record),
        table,
        par: best?.score ?? null,
        parContract: best?.contract ?? null,
        parDeclarer: best?.declarer ?? null,
      })),
    );
  for (const { record, table, best } of solved)
    console.log(
      table ? `${lineOf(record)}\n${gridOf(table)}\n  Par: ${resultOf(best!)}\n` : `${lineOf(record)}\n`,
    );
}
