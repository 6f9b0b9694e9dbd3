import { checkRules, formatProblem, RuleBook } from '@cards/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const TABLE = `name,if country,if weight,then shipping,then note
Letter,"DE, AT",<= 0.5,1.95,
Parcel,"DE, AT",> 0.5,= this.weight * 1.1,"By van, 2 days"
Near,FR,0..10,9.5,
Rest,,,20,Ask`;
const problemsIn = (text) => checkRules(text).map((problem) => formatProblem(problem));

test.each([
  ['commas', TABLE],
  [
    'UTF-16, CRLF, a title and empty rows',
    Buffer.from(`\uFEFFRates,,,,\n,,,,\n${TABLE}\n,,,,\n`.replaceAll('\n', '\r\n'), 'utf16le'),
  ],
  [
    'semicolons and decimal commas',
    `sep=;\n${TABLE.replace(/,(?! )/g, ';').replace(/(?<!\* \d)\.(?=\d)(?<!\.\.)/g, ',')}`,
  ],
  [
    'tabs and capitals',
    TABLE.replace(/,(?! )/g, '\t').replace(/name|if |then /g, (word) => word.toUpperCase()),
  ],
])('a table is read with %s', (_, source) => {
  const orders = [
    ['AT', 0.5],
    ['DE', 3],
    ['FR', 10],
    ['FR', 11],
  ].map(([country, weight]) => ({ country, weight }));
  for (const order of orders) new RuleBook(source).run(order);
  expect(orders.map(({ shipping }) => shipping)).toEqual([1.95, 3.3, 9.5, 20]);
  expect(orders[1].note).toBe('By van, 2 days');
  expect(checkRules(source)).toEqual([]);
});

test.each([
  ['Far,US,"1,000",1,', "'1,000' can be read in more than one way"],
  ['Far,US,1,#DIV/0!,', 'the spreadsheet left its error'],
  ['Far,US,1,n/a,', "'n/a' stands among numbers"],
  ['Total,,,30,', 'looks like a sum'],
  ['Far,US,1,$5,', "'$5' can be read in more than one way"],
  ['Far,US,1-5,1,', 'write a range as 1..5'],
  ['Far,US,> heavy,1,', "expected a number or an ISO date, but found 'heavy'"],
  ['Far,US,1,1,,9', "'9' stands in a column that has no heading"],
  ['Far,US', "this row has 2 of the table's 5 columns"],
  ['Far,"US,1,1,', 'opens a quote'],
  ['Far,AT,0.5..1,1,', "warning: rule 'Far': overlaps 'Letter'"],
])('the row %s is reported', (row, message) => {
  const [problem] = problemsIn(`${TABLE.replace(/\nRest.*/, '')}\n${row}`);
  expect(problem).toMatch(/^5:1: /);
  expect(problem).toContain(message);
});

test('two rows are said to overlap just when some value fits both', () => {
  const n = fc.nat(4);
  const cell = fc.oneof(
    fc.tuple(fc.constantFrom('<', '<=', '>', '>=', '!=', ''), n).map((parts) => parts.join('')),
    fc.tuple(n, n).map(([a, b]) => `${a}..${a + b}`),
    fc.tuple(n, n).map(([a, b]) => `"${a}, ${b}"`),
  );
  const trials = Array.from({ length: 24 }, (_, at) => at / 2 - 2);
  fc.assert(
    fc.property(cell, cell, (a, b) => {
      const books = [a, b].map((one) => new RuleBook(`if x,then y\n${one},1`));
      const fitsBoth = trials.some((x) => books.every((book) => book.run({ x }).fired.length > 0));
      expect(problemsIn(`if x,then y\n${a},1\n${b},2`).some((problem) => problem.includes('overlaps'))).toBe(
        fitsBoth,
      );
    }),
    { seed: 1, numRuns: 400 },
  );
});
