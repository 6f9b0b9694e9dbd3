import { formatTrace, RuleSet } from '@cards/rules';
import { expect, test } from 'vitest';

const rule = (condition, ...then) => ({
  if: condition,
  then: typeof then[0] === 'function' ? then[0] : then,
});
const setOf = (rules) => new RuleSet({ rules: rules.map((one, at) => ({ name: `r${at}`, ...one })) });
const VOUCHER = rule('true', 'this.total -= 10');

class Cart {
  total = 105;
  points = 0;
  earn(points) {
    this.points += points;
  }
}

test.each([
  ['a sale', [rule('this.total > 100', 'this.total *= 0.9')], { total: 500 }, { total: 450 }],
  [
    'a voucher',
    [rule("this.code == 'TEN' && this.total > 0", 'this.total -= 10')],
    { code: 'TEN', total: 500 },
    { total: 490 },
  ],
  [
    'points',
    [{ ...rule('this.total > 50', 'this.points += 10'), priority: 2 }, VOUCHER],
    { total: 105, points: 0 },
    { points: 10 },
  ],
  [
    'points, written out',
    [rule('this.total > 50', 'this.points = this.points + 10'), VOUCHER],
    { total: 105, points: 0 },
    { points: 10 },
  ],
  [
    'points from a function',
    [
      rule(
        (f) => f.total > 50,
        (f) => (f.points += 10),
      ),
      VOUCHER,
    ],
    { total: 105, points: 0 },
    { points: 10 },
  ],
  ['points from a method', [rule('this.total > 50', 'this.earn(10)'), VOUCHER], Cart, { points: 10 }],
  [
    'a function that calls a method',
    [rule('this.total > 50', (f) => (f.earn(10), (f.seen = true))), VOUCHER],
    Cart,
    { points: 10 },
  ],
  [
    'a note',
    [rule('this.total > 50', 'this.notes.Add("big")'), VOUCHER],
    { total: 105, notes: [] },
    { notes: ['big'] },
  ],
  [
    'a discount in two statements',
    [rule('this.total > 100', 'this.off = this.total * 0.1', 'this.total -= this.off'), VOUCHER],
    { total: 500 },
    { off: 50, total: 440 },
  ],
  [
    'a discount in two rules',
    [rule('this.total > 100', 'this.net = this.total * 0.9'), rule('this.net > 0', 'this.total = this.net')],
    { total: 500 },
    { total: 450 },
  ],
  [
    'a sale before a cap',
    [rule('this.total > 100', 'this.total *= 0.9'), rule('this.total > 400', 'this.total = 400')],
    { total: 500 },
    { total: 400 },
  ],
  [
    'a sale after a floor',
    [rule('this.total < 380', 'this.total = 380'), rule('this.total > 100', 'this.total *= 0.9')],
    { total: 50 },
    { total: 380 },
  ],
  [
    'a sale on a total that is added up again',
    [
      rule('this.qty > 0', 'this.total = this.qty * 100'),
      rule('this.total > 100', 'this.total *= 0.9'),
      rule('true', 'this.qty += 1'),
    ],
    { qty: 2 },
    { total: 270 },
  ],
  [
    'a derived value beside points',
    [rule('this.total > 50', 'this.tax = this.total * 0.2', 'this.points += 10'), VOUCHER],
    { total: 105, points: 0 },
    { tax: 19, points: 10 },
  ],
  [
    'a value derived in two statements',
    [rule('this.total > 0', 'this.due = this.total', 'this.due += 5'), VOUCHER],
    { total: 105 },
    { due: 100 },
  ],
  [
    'a value derived by a function',
    [rule('this.total > 0', (f) => (f.due = f.total + 5)), VOUCHER],
    { total: 105 },
    { due: 100 },
  ],
  [
    'a list that is filled afresh',
    [rule('this.total > 0', 'this.lines.Clear()', 'this.lines.Add(this.total)'), VOUCHER],
    { total: 105, lines: [] },
    { lines: [95] },
  ],
  [
    'a limit',
    [rule('this.total != null', 'this.total = Math.Max(this.total, 0)'), VOUCHER],
    { total: 4 },
    { total: 0 },
  ],
])('%s comes out right, run plainly, traced or awaited', async (_, rules, start, expected) => {
  const all = [0, 1, 2].map(() => (typeof start === 'function' ? new start() : structuredClone(start)));
  const set = setOf(rules);
  set.run(all[0]);
  set.run(all[1], { trace: true });
  await set.runAsync(all[2]);
  for (const facts of all) expect(facts).toMatchObject(expected);
});

test('a rule with nothing left to apply is not listed again, and the trace says why', () => {
  const set = setOf([rule('this.total > 50', 'this.points += 10'), VOUCHER]);
  const { fired, trace } = set.run({ total: 105, points: 0 }, { trace: true });
  expect(fired).toEqual(['r0', 'r1']);
  expect(formatTrace(trace)).toContain('r0: already applied');
});
