import { checkRules, formatProblem, readRules, RuleBook, RuleError, RuleSet, writeRules } from '@cards/rules';
import { Regex } from '@cards/rules/regex';
import { sharedFile } from '@parlour/tooling/shared-data';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';

const giving = (source, more = {}) => ({
  ...more,
  rules: [{ name: 'r', if: 'true', then: [`this.out = ${source}`] }],
});
function valueOf(source, facts = {}, more = {}) {
  new RuleSet(giving(source, more), { host: { Regex } }).run(facts, { now: new Date('2026-01-31T12:00Z') });
  return facts.out;
}
const problemsIn = (file, options?) =>
  checkRules(JSON.stringify(file), options).map(({ message }) => message);
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe('lambdas', () => {
  const small = fc.integer({ min: -5, max: 5 });
  const items = fc.array(fc.record({ n: small, parts: fc.array(small, { maxLength: 4 }) }), { maxLength: 6 });
  // Each is the rule's text, and the same in plain JavaScript.
  const tests = fc.constantFrom(
    ['x => x.n > this.k', (x, k) => x.n > k],
    ['(x) => x.parts.Any(p => p == x.n)', (x) => x.parts.some((p) => p === x.n)],
    ['x => x.parts.every(x => x != this.k) && x.n < 3', (x, k) => !x.parts.includes(k) && x.n < 3],
    [
      'x => x.parts.Count(p => x.parts.some(q => q > p)) > 1',
      (x) => x.parts.filter((p) => x.parts.some((q) => q > p)).length > 1,
    ],
  );
  const stages = fc.oneof(
    fc
      .tuple(fc.constantFrom('Where', 'filter'), tests)
      .map(([name, [text, fits]]) => [`.${name}(${text})`, (list, k) => list.filter((x) => fits(x, k))]),
    fc.constant(['.OrderBy(x => x.n)', (list) => list.toSorted((a, b) => a.n - b.n)]),
    fc.constant([
      '.OrderByDescending(x => x.parts.Sum())',
      (list) => list.toSorted((a, b) => total(b.parts) - total(a.parts)),
    ]),
  );
  const endings = tests.chain(([text, fits]) =>
    fc.constantFrom(
      ...['Any', 'some'].map((name) => [`.${name}(${text})`, (list, k) => list.some((x) => fits(x, k))]),
      ...['All', 'every'].map((name) => [`.${name}(${text})`, (list, k) => list.every((x) => fits(x, k))]),
      ...['Select', 'map'].map((name) => [`.${name}(${text})`, (list, k) => list.map((x) => fits(x, k))]),
      [`.Count(${text})`, (list, k) => list.filter((x) => fits(x, k)).length],
      [`.find(${text})?.n`, (list, k) => list.find((x) => fits(x, k))?.n ?? null],
      [`.First(${text})`, (list, k) => list.find((x) => fits(x, k))],
      ['.Sum(x => x.n * this.k)', (list, k) => total(list.map((x) => x.n * k))],
      ['.Min(x => x.n)', (list) => (list.length ? Math.min(...list.map((x) => x.n)) : undefined)],
      ['.Max(x => x.n)', (list) => (list.length ? Math.max(...list.map((x) => x.n)) : undefined)],
    ),
  );

  test('give what plain JavaScript gives, run plainly, traced or awaited', () =>
    fc.assert(
      fc.asyncProperty(
        items,
        small,
        fc.array(stages, { maxLength: 3 }),
        endings,
        async (list, k, steps, last) => {
          const chain = [...steps, last];
          const expected = chain.reduce((value, [, step]) => step(value, k), list);
          const set = new RuleSet(giving(`this.list${chain.map(([text]) => text).join('')}`));
          if (expected === undefined)
            return (expect(() => set.run({ list, k })).toThrow(/empty|no item/), true);
          const all = [
            { list, k },
            { list, k },
            { list: Promise.resolve(list), k: Promise.resolve(k) },
          ];
          set.run(all[0]);
          set.run(all[1], { trace: true });
          await set.runAsync(all[2]);
          expect(all.map(({ out }) => out)).toEqual([expected, expected, expected]);
        },
      ),
      { seed: 1, numRuns: 400 },
    ));

  test.each([
    ['this.items.Any(x => x.qty > 3)', 'this.items[0].qty = 4', true],
    ['this.items.Any(x => x.qty > this.least)', 'this.least = 0', true],
    [
      'this.items.Where(x => true).Select(x => x.parts).Any(ps => ps.Any(p => p.n > 1))',
      'this.items[0].parts[0].n = 2',
      true,
    ],
    ['this.items.OrderBy(x => 1).First().qty > 3', 'this.items[0].qty = 4', true],
    ['(this.none ?? this.items).ToList().Sum(x => x.qty) > 3', 'this.items[0].qty = 4', true],
    ['Bulk', 'this.items[0].qty = 4', true],
    ['this.items.Any(x => x.qty > 3)', 'this.items[0].note = 4', false],
  ])('%s is looked at again after %s: %s', (condition, statement, wakes) => {
    const { trace } = new RuleSet({
      conditions: { Bulk: 'this.items.Any(x => x.qty > 3)' },
      rules: [
        { name: 'reader', if: condition },
        { name: 'writer', if: 'true', then: [statement] },
      ],
    }).run({ least: 5, items: [{ qty: 1, parts: [{ n: 1 }] }] }, { trace: true });
    expect(trace.map(({ result }) => result)).toEqual(['else', 'then', ...(wakes ? ['then'] : [])]);
  });
});

test('a member compares with a number as it does in JavaScript', () => {
  const number = fc.oneof(
    fc.constantFrom(0, 5e-324, -5e-324, 1, 1 + 2 ** -52, -1),
    fc.integer({ min: -2, max: 2 }),
  );
  fc.assert(
    fc.property(fc.oneof(number, fc.constantFrom(NaN, Infinity, -0)), number, (a, b) => {
      const rules = ['<', '<=', '==', '!=', '>=', '>'].map((name) => ({ name, if: `this.a ${name} ${b}` }));
      const holds = [a < b, a <= b, a === b, a !== b, a >= b, a > b];
      expect(new RuleSet({ rules }).run({ a }).fired).toEqual(
        rules.filter((_, at) => holds[at]).map(({ name }) => name),
      );
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('decimals agree with whole cents', () => {
  const cents = fc.integer({ min: 0, max: 99_999_999 });
  const lines = fc.array(fc.tuple(cents, fc.nat(99)), { maxLength: 12 });
  const sum = 'this.items.Sum(x => x.price * x.qty)';
  const then = [
    `this.net = ${sum} - this.off`,
    `this.even = Math.Round(${sum} * this.rate / 100, 2)`,
    `this.away = Math.Round(${sum} * this.rate / 100, 2, MidpointRounding.AwayFromZero)`,
    `this.text = (${sum} * this.rate / 100).ToString('F2')`,
    'this.rest = this.off % 0.05',
  ];
  const set = new RuleSet({ numbers: 'decimal', rules: [{ name: 'r', if: 'true', then }] });
  fc.assert(
    fc.property(lines, cents, fc.oneof(fc.nat(100), fc.constant(50)), (lines, off, rate) => {
      const facts = {
        items: lines.map(([price, qty]) => ({ price: price / 100, qty })),
        off: off / 100,
        rate,
      };
      set.run(facts);
      const whole = total(lines.map(([price, qty]) => price * qty));
      const [floor, left] = [Math.floor((whole * rate) / 100), (whole * rate) % 100];
      const away = floor + Number(left >= 50);
      expect(facts).toMatchObject({
        net: (whole - off) / 100,
        even: (left === 50 ? floor + (floor % 2) : away) / 100,
        away: away / 100,
        text: `${Math.floor(away / 100)}.${String(away % 100).padStart(2, '0')}`,
        rest: (off % 5) / 100,
      });
    }),
    { seed: 2, numRuns: 500 },
  );
});

test.each([
  ['0.7 + 0.1 == 0.8', true],
  ['1e-40 / 4', 2.5e-41],
  ['"2026-03-01T00:30:00+02:00" > "2026-02-28T23:00:00Z"', false],
  ['"2026-03-01T01:00:00+02:00" == "2026-02-28T23:00:00.000Z"', true],
  ['"2026-01-31T12:00:00.000001Z" > DateTime.Now', true],
  ['this.none?.a.b.Trim()', null],
  ['this.none?[0] ?? this.none?.[1] ?? "ab"?.Length', 2],
  ['true ?.5 : 1', 0.5],
  ['(DateTime.Parse("2026-03-01T00:30+02:00") - DateTime.Parse("2026-02-28")).TotalHours', 22.5],
  ['DateTime.Today.AddMonths(1) == DateTime.Parse("2026-02-28")', true],
  ['Regex.IsMatch("A12", @"^a\\d+$", RegexOptions.IgnoreCase)', true],
  ['Regex.IsMatch("a".repeat(5000) + "!", "^(a+)+$")', false],
  ['(1234567.5).ToString("N2") + " " + (7).ToString("D3") + " " + (255).toString(16)', '1,234,567.50 007 ff'],
  [
    'Math.round(-2.5) + " " + Math.Round(2.675, 2) + " " + Math.Round(2.5, MidpointRounding.AwayFromZero)',
    '-2 2.68 3',
  ],
  [
    '"Ab".Equals("aB", StringComparison.OrdinalIgnoreCase) && "ab".startsWith("b", 1) && "-a-".Trim("-") == "a"',
    true,
  ],
])('%s is %j', (source, value) => expect(valueOf(source)).toBe(value));

test.each([
  ['DateTime.Parse("2026-02-30")', 'not an ISO date'],
  ['DateTime.Parse("01/02/2026")', 'not an ISO date'],
  ['"a"?.Trim().none.b', "no member 'none'"],
  ['this?.none.b', 'is null'],
  ['"a".ToUpper(1)', 'takes no arguments, so 1 has no meaning'],
  ['Math.Floor(1.25, 1)', 'takes one argument, so 1 has no meaning'],
  ['(1).ToString("C")', 'is no format'],
  ['this.F(x => 1)', 'only these take a lambda'],
])('%s fails', (source, message) => expect(() => valueOf(source)).toThrow(message));

test('the time and patterns come from the caller', () => {
  expect(() => new RuleSet(giving('DateTime.Now')).run({})).toThrow("give the run 'now'");
  expect(() => new RuleSet(giving('Regex.IsMatch("a", "a")')).run({})).toThrow('@cards/rules/regex');
});

test('named conditions use each other, inside lambdas too, and survive conversion', () => {
  const conditions = { Both: 'Odd && true', Odd: 'this.list.Any(n => n == 1)' };
  const set = giving('this.list.Sum(n => Both ? n : 0)', { numbers: 'decimal', conditions });
  const file = readRules(writeRules(readRules(JSON.stringify(set)), 'xml'));
  const facts = { list: [1, 0.1, 0.2] };
  new RuleBook(file).run(facts);
  expect(facts.out).toBe(1.3);
  expect(problemsIn({ conditions: { A: 'B', B: '!A' }, rules: [] })).toEqual([
    "condition 'B': it uses itself: A -> B -> A",
  ]);
});

describe('promises', () => {
  test.each([
    'this.a == 1',
    'this.a > 1',
    'this.a != null',
    'this.b.a == 1',
    'ask() == 1',
    (facts) => facts.a === 1,
  ])('in run, %s is an error', (condition) => {
    const a = Promise.resolve(1);
    const set = new RuleSet({ rules: [{ name: 'r', if: condition }] }, { host: { ask: () => a } });
    expect(() => set.run({ a, b: { a } })).toThrow('is a promise; use runAsync');
  });

  test('runAsync waits for each fact and call once, and repeats nothing else', async () => {
    const [stock, user, send, plain] = [
      vi.fn(async (n) => n * 2),
      vi.fn(async () => ({ age: 30 })),
      vi.fn(async () => {}),
      vi.fn(() => true),
    ];
    const facts = {
      list: [1, 2, 1],
      log: [],
      n: Promise.resolve(0),
      get user() {
        return user();
      },
    };
    const { fired, trace } = await new RuleSet(
      {
        rules: [
          {
            name: 'a',
            if: 'plain() && this.list.Sum(n => stock(n)) == 8',
            then: ['this.log.Add(1)', 'send()', 'send()', 'this.age = this.user.age'],
          },
          {
            name: 'b',
            if: 'this.n < 2 && this.user.age > stock(2)',
            then: ['this.n += 1', 'send()'],
            repeat: true,
          },
          { name: 'c', if: async () => true, then: async (facts) => facts.log.push(await 2) },
        ],
      },
      { host: { stock, send, plain } },
    ).runAsync(facts, { trace: true });
    expect([stock, user, send, plain].map(({ mock }) => mock.calls.length)).toEqual([2, 1, 4, 1]);
    expect(facts).toMatchObject({ log: [1, 2], age: 30, n: 2 });
    expect(fired).toEqual(['a', 'b', 'b', 'c']);
    expect(trace.map(({ result }) => result)).toEqual(['then', 'then', 'then', 'else', 'then']);
  });

  test('each await in a lambda reads its item once, so the work is linear', async () => {
    let reads = 0;
    const list = new Proxy(
      Array.from({ length: 2000 }, (_, n) => n),
      {
        get: (target, key) => (/^\d/.test(String(key)) && reads++, target[key]),
      },
    );
    const facts = { list };
    await new RuleSet(giving('this.list.Sum(n => twice(n))')).runAsync(facts, {
      host: { twice: async (n) => 2 * n },
    });
    expect(facts.out).toBe(1999 * 2000);
    expect(reads).toBeLessThanOrEqual(3 * 2000);
  });

  test.each([
    ['Any(n => ask(n) == 2)', true, [1, 2]],
    ['All(n => ask(n) < 2)', false, [1, 2]],
    ['Last(n => ask(n) < 3)', 2, [3, 2]],
    ['Sum(n => this.list.Count(m => ask(m) > n))', 3, [1, 2, 3, 1, 2, 3, 1, 2, 3]],
  ])('%s asks no more than it must', async (query, out, asked) => {
    const [facts, ask] = [{ list: [1, 2, 3] }, vi.fn(async (n) => n)];
    await new RuleSet(giving(`this.list.${query}`)).runAsync(facts, { host: { ask } });
    expect([facts.out, ask.mock.calls.flat()]).toEqual([out, asked]);
  });

  test('a rejection names the rule, and undoes the run', async () => {
    const facts = { n: 0 };
    const set = new RuleSet({ rules: [{ name: 'r', if: 'true', then: ['this.n = 1', 'fail()'] }] });
    const error = await set
      .runAsync(facts, { host: { fail: () => Promise.reject(new Error('down')) } })
      .catch((error) => error);
    expect([error instanceof RuleError, error.message, facts.n]).toEqual([true, "Rule 'r' failed: down", 0]);
  });
});

test('8.20, 23.90 and 17.90 make 50, unless the set asks for doubles', () => {
  const sum = (more) =>
    valueOf(
      'this.items.Sum(i => i.price) >= 50',
      { items: [8.2, 23.9, 17.9].map((price) => ({ price })) },
      more,
    );
  expect([sum({}), sum({ numbers: 'double' })]).toEqual([true, false]);
});

test('the checker names spare arguments, and looks inside lambdas', () => {
  const source =
    'Math.Abs(1, 2) + this.s.ToUpper(3) + this.items.Where(x => true).Sum(x => x.qyt) + this.items.All()';
  expect(problemsIn(giving(source), { sample: { out: 0, s: '', items: [{ qty: 1 }] } })).toEqual([
    "'Abs' takes one argument, so 2 has no meaning",
    "'ToUpper' takes no arguments, so 3 has no meaning",
    "x has no member 'qyt'; did you mean 'qty'?",
    "'All' takes one lambda, such as item => item.qty > 3",
  ]);
});

describe('the shared cases', () => {
  const bytesOf = (name, skip) => readFileSync(sharedFile(`cases/${name}`) ?? skip());
  function resultOf(name, skip) {
    const facts = JSON.parse(bytesOf('order.json', skip));
    new RuleBook(bytesOf(`rules-${name}.json`, skip), { host: { Regex } }).run(facts);
    return facts.result;
  }
  test.for([
    ['decimal', 'equal'],
    ['round', '17.99 17.99 17.99'],
    ['any', 5],
    ['absent', 'guest'],
    ['date', 'february'],
    ['pattern', 'staff'],
  ])('%s gives %j', ([name, result], { skip }) => expect(resultOf(name, skip)).toBe(result));
  test('Any refuses a flag', ({ skip }) => {
    const source = bytesOf('rules-any-flag.json', skip);
    expect(() => new RuleBook(source).run({ items: [1], flag: false })).toThrow(
      "'Any' takes nothing, or one lambda",
    );
    expect(checkRules(source)).toHaveLength(1);
  });
  test('a stray rule and attribute are named', ({ skip }) => {
    const [source, heard] = [bytesOf('rules-stray.xml', skip), []];
    new RuleBook(source, { onWarning: (warning) => heard.push(warning) });
    expect(checkRules(source)).toEqual(heard);
    expect(heard.map((warning) => formatProblem(warning))).toEqual([
      "5:9: warning: <DmRuleTypeSet> has no 'chainig', so it is left out; did you mean 'chaining'?",
      "10:9: warning: rule 'Outside': left out, since it stands outside every <DmRuleTypeSet>",
    ]);
  });
});
