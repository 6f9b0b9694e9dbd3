/** One mistake in a sheet, or one card that can't be drawn. */
export interface Problem {
  /** As the spreadsheet counts them, from 1. */
  readonly row?: number | undefined;
  readonly message: string;
}

const MOST_LISTED = 20;

/** Its message has a line for each problem, which starts with the file and the row. */
export class SheetError extends Error {
  override readonly name = 'SheetError';

  constructor(
    readonly problems: readonly Problem[],
    file = 'The sheet',
  ) {
    const lines = problems
      .slice(0, MOST_LISTED)
      .map(({ row, message }) => `${file}${row ? `, row ${row}` : ''}: ${message}`);
    super(
      [
        ...lines,
        ...(problems.length > MOST_LISTED ? [`and ${problems.length - MOST_LISTED} more`] : []),
      ].join('\n'),
    );
  }
}
