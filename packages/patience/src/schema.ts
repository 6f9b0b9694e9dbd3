import * as v from 'valibot';
import { MOST } from './plan.js';

function whole(low: number, high: number): v.GenericSchema {
  const message = `must be a whole number from ${low} to ${high}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(low, message), v.maxValue(high, message));
}

const oneOf = (...values: (string | number)[]): v.GenericSchema =>
  v.picklist(values, `must be one of ${values.join(', ')}`);

function listOf(item: v.GenericSchema, most: number): v.GenericSchema {
  return v.pipe(v.array(item, 'must be a list'), v.maxLength(most, `may have ${most} items at most`));
}

function section(optional: v.ObjectEntries, required: v.ObjectEntries = {}): v.GenericSchema {
  return v.strictObject({ ...required, ...v.partial(v.object(optional)).entries }, ({ expected }) => {
    if (expected === 'never') return 'is not a known field';
    return expected === 'Object' ? 'must be an object' : 'is missing';
  });
}

/** The fields of each section of a rule file. */
export function sectionFields(): Record<string, v.ObjectEntries> {
  const flag = v.boolean('must be true or false');
  const counts = listOf(whole(0, 104), MOST.columns);
  const points = whole(-10_000, 10_000);
  return {
    columns: {
      deal: counts,
      faceDown: v.union(
        [oneOf('none', 'all-but-top'), counts],
        'must be none, all-but-top or a list of numbers',
      ),
      build: oneOf('alternate-colours', 'same-suit', 'any-suit', 'none'),
      move: oneOf('one', 'by-cells', 'run', 'suit-run', 'any'),
      spaces: oneOf('any', 'king', 'waste', 'none'),
    },
    cells: { count: whole(0, MOST.cells), filled: whole(0, MOST.cells) },
    reserve: { cards: whole(1, 103), fillsSpaces: flag },
    stock: {
      to: oneOf('waste', 'columns', 'foundation'),
      draw: whole(1, 13),
      passes: whole(0, 99),
      overSpaces: flag,
    },
    foundations: {
      build: oneOf('suit', 'whole-suits', 'up-or-down', 'pairs'),
      start: oneOf('empty', 'aces', 'ace-of-spades', 'dealt'),
      wrap: flag,
      giveBack: flag,
      sum: whole(2, 26),
    },
    scoring: { start: points, home: points, streak: points, turnUp: points, move: points, redeal: points },
  };
}

/** The fields at the top of a rule file, but for its `id`. */
export function topFields(): v.ObjectEntries {
  const text = v.pipe(v.string('must be text'), v.maxLength(200, 'may have 200 characters at most'));
  const row = v.pipe(
    v.string('must be text'),
    v.regex(/^[ #?]{0,40}$/, 'must be up to 40 of #, ? and spaces'),
  );
  const sections = Object.entries(sectionFields()).map(([name, fields]) => [
    name,
    v.nullable(section(fields)),
  ]);
  return {
    $schema: text,
    extends: text,
    title: text,
    packs: oneOf(1, 2),
    suits: oneOf(1, 2, 4),
    numbered: v.boolean('must be true or false'),
    rows: v.nullable(listOf(row, 12)),
    automatic: oneOf('safe', 'finish'),
    ...Object.fromEntries(sections),
  };
}

/** The shape of a rule file. `schema.json` is made from it. */
export function ruleFileSchema(): v.GenericSchema {
  const message = 'must be small letters, digits and hyphens';
  return section(topFields(), {
    id: v.pipe(v.string(message), v.regex(/^[a-z0-9][a-z0-9-]{0,63}$/, message)),
  });
}
