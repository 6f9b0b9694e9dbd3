import { checkRules, formatProblem, readRules, RuleBook, writeRules } from '@cards/rules';
import { sharedFile } from '@parlour/tooling/shared-data';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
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
    fc.tuple(n, n).map(([a, b]) => `(${a}..${a + b + 1}]`),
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

const bookWith = (cell) => new RuleBook(`if x,then y\n"${cell.replaceAll('"', '""')}",1`);

test.each([
  ['2026-03-01..2026-03-31', ['2026-03-31T09:00:00Z', '2026-03-01'], ['2026-04-01T00:00:00Z', null]],
  ['2026-12-25', [new Date('2026-12-25'), '2026-12-25T18:00:00Z'], [new Date('2026-12-26')]],
  ['> 2026-03-31', ['2026-04-01'], ['2026-03-31T09:00:00Z']],
  ['[date("2026-03-01")..date("2026-04-01"))', ['2026-03-31'], ['2026-04-01']],
  ['WAHR', [true], [false]],
  ['TRUE', [true, 'true', 1], [false, 'no', null]],
  ["startsWith($, 'BK')", ['BK-1', 'bk2'], ['ABK', null]],
  ['ends with(?, "z")', ['az'], ['za']],
  ["['gold', 'silver']", ['gold', 'Silver'], ['tin']],
  ['"gold","silver"', ['silver'], ['tin']],
  ['not in [1,2]', [3], [1, 2]],
  ['not(DE, AT)', ['FR'], ['DE', 'at']],
  ['!= DE, AT', ['FR'], ['DE', 'AT']],
  ['[0..18)', [0, 17.5, '3'], [18, -1]],
  [']0..18[', [1], [0, 18]],
  ['<5, [7..9], >20', [4, 7, 21], [5, 10]],
  ['> 5 and < 10', [6], [5, 10]],
  ['$ >= 5 or $ == 1', [5, 1], [2]],
  ['= 2 * 3', [6], [5]],
  ['10115', [10115, '10115'], ['SW1A', 10116]],
  ['01067', ['01067', 1067], ['1067']],
  ['Bosnia and Herzegovina, Tea (green)', ['Tea (green)', 'bosnia and herzegovina'], ['Bosnia']],
  ["Côte d'Ivoire, L'Aquila", ["L'Aquila"], ['Côte']],
])('the cell %s takes %j, and not %j', (cell, taken, refused) => {
  const fits = (x) => bookWith(cell).run({ x }).fired.length > 0;
  expect([...taken, ...refused].map(fits)).toEqual([...taken.map(() => true), ...refused.map(() => false)]);
});

test.each([
  ['len($) > 3', 'abcd', "'len($) > 3' is not a test that a table knows"],
  ['18+', 20, "write '18+' with >= or <="],
  ['2026-02-30', '2026-03-02', 'not an ISO date'],
  ['maybe', true, '"maybe" is neither true nor false'],
  ['2026-12-25', '25.12.2026', 'write a date as 2026-03-01'],
  ['10 kg', 10, `can't tell whether "10 kg" is the number 10`],
  ['gold', ['gold'], `can't compare ["gold"] with "gold"`],
])('the cell %s with %j is an error', (cell, x, message) => {
  expect(() => bookWith(cell).run({ x })).toThrow(message);
});

test('a heading finds its member in any case, and a misspelt one is an error', () => {
  const table = 'If Postal Code,IF COUNTRY,Then Free,Then Shipping\n10115,de,WAHR,2';
  for (const source of [table, writeRules(readRules(table), 'xml')]) {
    const facts = { postal_code: '10115', country: 'DE', free: false, shipping: 0 };
    expect(checkRules(source, { sample: facts })).toEqual([]);
    new RuleBook(source).run(facts);
    expect(facts).toEqual({ postal_code: '10115', country: 'DE', free: true, shipping: 2 });
  }
  const run = (text, facts) => new RuleBook(text).run(facts).fired;
  expect(() => run('if contry,then y\nDE,1\n,2', { country: 'DE' })).toThrow("did you mean 'country'?");
  expect(() => run('if x,then shiping\n,1', { shipping: 0 })).toThrow("did you mean 'shipping'?");
  expect(run('if coupon,then rate\nTEN,1\n,2', { date: '2026-03-01' })).toEqual(['Row 2']);
});

test('a column that holds one text in two cases tells them apart, and says so', () => {
  const table = 'if unit,then factor\nm,0.001\nM,1000000';
  expect(new RuleBook(table, { onWarning() {} }).run({ unit: 'M' }).fired).toEqual(['Row 2']);
  expect(problemsIn(table)).toEqual([expect.stringContaining('its case must match')]);
});

test.for([
  ['not', { shipping: 20 }],
  ['postcode', { zone: 'B' }],
  ['interval', { band: 'adult' }],
  ['title-case', { shipping: 1.95 }],
])('the shared table-%s gives %j', ([name, changes], { skip }) => {
  const read = (ending) => readFileSync(sharedFile(`cases/table-${name}.${ending}`) ?? skip('no ../shared'));
  const facts = JSON.parse(read('facts.json'));
  new RuleBook(read('csv')).run(facts);
  expect(facts).toEqual({ ...JSON.parse(read('facts.json')), ...changes });
});
