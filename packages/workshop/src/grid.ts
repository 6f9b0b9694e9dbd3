// A file as rows of cells, before any of them has a meaning.
import { decodeText } from '@parlour/core/internal';
import Papa from 'papaparse';
import { isHeadingRow, MOST_TITLE_ROWS } from './columns.js';
import { SheetError } from './problems.js';

export const MOST_MEGABYTES = 20;
export const MOST_ROWS = 20_000;
const MOST_UNPACKED = 100 * 2 ** 20;
/** A cell with a value in a column past ZZ, or a row past 99,999. Reading it would fill in every cell before it. */
const FAR_CELL = /<(?:\w+:)?c r="([A-Z]{3}\d+|[A-Z]+\d{6,})"[^>]*(?<!\/)>/;

/** The reader would give a formula's error as an empty cell, so it is made text, such as `#REF!`. */
const ERROR_CELL = /(<(?:\w+:)?c\b[^<>]*\st=)"e"/g;

/** Numbers, truths and dates come only from a workbook. */
export type Cell = string | number | boolean | Date | null;

export interface Grid {
  readonly rows: readonly (readonly Cell[])[];
  /** Spreadsheets that separate cells with semicolons write 1.5 as 1,5. */
  readonly hasDecimalComma: boolean;
}

export interface FileOptions {
  /** For messages. */
  readonly file?: string | undefined;
  /** Of a text file that is not UTF-8. */
  readonly encoding?: string | undefined;
  /** The sheet to read, where a workbook has several lists of cards. */
  readonly sheet?: string | undefined;
}

const refuse = (message: string, { file }: FileOptions, row?: number): never => {
  throw new SheetError([{ row, message }], file);
};
const isFilled = (row: readonly Cell[]): boolean =>
  row.some((cell) => cell !== null && String(cell).trim() !== '');
const hasHeadings = (rows: Grid['rows']): boolean => rows.slice(0, MOST_TITLE_ROWS).some(isHeadingRow);

function checkSize({ length }: string | Uint8Array, options: FileOptions): void {
  if (length > MOST_MEGABYTES * 2 ** 20) refuse(`it is over ${MOST_MEGABYTES} MB`, options);
}

/** The separator is the one that splits the row of headings into the most cells. */
export function textGrid(source: string | Uint8Array, options: FileOptions = {}): Grid {
  checkSize(source, options);
  const text = decodeText(source, options.encoding);
  const widthBy = (delimiter: string): number =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: MOST_TITLE_ROWS }).data.find(isHeadingRow)
      ?.length ?? 0;
  const delimiter = [',', ';', '\t', '|'].reduce((best, one) => (widthBy(one) > widthBy(best) ? one : best));
  const rows: string[][] = [];
  let filled = 0;
  Papa.parse<string[]>(text, {
    ...{ delimiter, newline: '\n' },
    step({ data, errors }) {
      rows.push(data);
      if (errors[0])
        refuse(
          'a quotation mark is not closed, or text follows the one that closes a cell',
          options,
          rows.length,
        );
      if (isFilled(data) && ++filled > MOST_ROWS + MOST_TITLE_ROWS)
        refuse(`it has over ${MOST_ROWS} rows`, options);
    },
  });
  return { rows, hasDecimalComma: delimiter === ';' };
}

async function sheetsIn(
  bytes: Uint8Array,
  options: FileOptions,
): Promise<{ sheet: string; data: Cell[][] }[]> {
  const [{ strFromU8, strToU8, unzipSync, zipSync }, { default: readWorkbook }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/universal'),
  ]);
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/^Index\/.*\.iwa$|^content\.xml$/.test(name))
        refuse('it is a Numbers or OpenDocument file; export it as XLSX or CSV', options);
      if (/\.(xml|rels)$/.test(name) && (unpacked += originalSize) > MOST_UNPACKED)
        refuse('it holds over 100 MB once unpacked', options);
      return /\.(xml|rels)$/.test(name);
    },
  });
  for (const name of Object.keys(parts).filter((one) => /worksheets\/[^/]+\.xml$/.test(one))) {
    const xml = strFromU8(parts[name]!);
    const far = FAR_CELL.exec(xml);
    if (far) refuse(`the cell ${far[1]} is too far out; a sheet has at most ${MOST_ROWS} rows`, options);
    parts[name] = strToU8(xml.replace(ERROR_CELL, '$1"str"'));
  }
  return (await readWorkbook(zipSync(parts, { level: 0 }))) as never;
}

async function workbookGrid(bytes: Uint8Array, options: FileOptions): Promise<Grid> {
  const all = await sheetsIn(bytes, options).catch((error: Error) => {
    if (error instanceof SheetError) throw error;
    return refuse(`it can't be read as a workbook: ${error.message}`, options);
  });
  const names = (sheets: typeof all): string => sheets.map(({ sheet }) => `'${sheet}'`).join(', ');
  const wanted = options.sheet?.toLowerCase();
  const found = all.filter(({ sheet, data }) =>
    wanted ? sheet.toLowerCase() === wanted : hasHeadings(data),
  );
  if (wanted && found.length === 0)
    refuse(`there is no sheet '${options.sheet}'; there are ${names(all)}`, options);
  if (found.length > 1)
    refuse(`the sheets ${names(found)} each have a column of names; choose one with --sheet`, options);
  return { rows: (found[0] ?? all[0])?.data ?? [], hasDecimalComma: false };
}

const startsWith = (bytes: Uint8Array, ...mark: number[]): boolean =>
  mark.every((byte, at) => bytes[at] === byte);

/** Reads CSV or XLSX, whatever the file is called. */
export async function readGrid(source: string | Uint8Array, options: FileOptions = {}): Promise<Grid> {
  if (typeof source === 'string') return textGrid(source, options);
  checkSize(source, options);
  if (startsWith(source, 0xd0, 0xcf, 0x11, 0xe0))
    refuse('it is an old .xls file, or has a password; save it as XLSX or CSV', options);
  return startsWith(source, 0x50, 0x4b, 3, 4) ? workbookGrid(source, options) : textGrid(source, options);
}

/** The same cells as CSV, which reads back as the same cards. */
export const gridText = ({ rows, hasDecimalComma }: Grid): string =>
  Papa.unparse(
    rows.map((row) => row.map((cell) => (cell instanceof Date ? cell.toISOString() : (cell ?? '')))),
    { delimiter: hasDecimalComma ? ';' : ',', newline: '\n' },
  );
