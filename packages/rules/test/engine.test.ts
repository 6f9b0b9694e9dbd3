import { RuleBook, RuleError, RuleSet, TimeSpan, formatTrace } from '@cards/rules';
import { describe, expect, test } from 'vitest';

const set = (rules, options?) => new RuleSet({ rules }, options);
const logs = (name, more = {}) => ({ name, if: 'true', then: [`this.log.Add("${name}")`], ...more });
const thrownBy = (work) => {
  try {
    work();
  } catch (error) {
    return error;
  }
};

test('higher priorities run first, and ties keep their order', () => {
  const facts = { log: [] };
  set([logs('low', { priority: -5 }), logs('b'), logs('a'), logs('high', { priority: 9 })]).run(facts);
  expect(facts.log).toEqual(['high', 'b', 'a', 'low']);
});

test('a halt ends only its own run', () => {
  const rules = set([{ name: 'gate', if: 'this.open', haltAfterElse: true }, logs('after')]);
  expect(rules.run({ open: false, log: [] })).toMatchObject({ haltedBy: 'gate', fired: [] });
  expect(rules.run({ open: true, log: [] })).toMatchObject({ haltedBy: undefined, fired: ['gate', 'after'] });
});

test('a run inside a run of the same set leaves the outer one going', () => {
  const rules = set(
    [
      { name: 'stop', if: 'this.inner', haltAfterThen: true },
      { name: 'nest', if: 'true', then: ['nest()'] },
      logs('end'),
    ],
    {
      host: { nest: () => rules.run({ inner: true }) },
    },
  );
  expect(rules.run({ inner: false, log: [] }).fired).toEqual(['nest', 'end']);
});

describe('chaining', () => {
  const text = [
    { name: 'four', priority: 4, if: 'this.a == 15', then: ['this.b = 5'] },
    { name: 'three', priority: 3, if: 'this.c == 5', then: ['this.b = 10'] },
    { name: 'two', priority: 2, if: 'this.d == 2', then: ['this.a = 15'] },
    { name: 'one', priority: 1, if: 'this.b == 5', then: ['this.e = 7'] },
  ];
  const code = [
    { name: 'four', priority: 4, if: (f) => f.a === 15, then: (f) => (f.b = 5) },
    { name: 'three', priority: 3, if: (f) => f.c === 5, then: (f) => (f.b = 10) },
    { name: 'two', priority: 2, if: (f) => f.d === 2, then: (f) => (f.a = 15) },
    { name: 'one', priority: 1, if: (f) => f.b === 5, then: (f) => (f.e = 7) },
  ];
  test.each([
    ['text', text],
    ['functions', code],
    ['both', [text[0], code[1], code[2], text[3]]],
    ['both, the other way', [code[0], text[1], text[2], code[3]]],
  ])('an assignment queues its readers again, by priority: %s', (_, rules) => {
    const facts = { a: 0, b: 0, c: 5, d: 2, e: 0 };
    expect(set(rules).run(facts).fired).toEqual(['three', 'two', 'four', 'one']);
    expect(facts).toEqual({ a: 15, b: 5, c: 5, d: 2, e: 7 });
  });

  test('without it there is one pass', () => {
    expect(new RuleSet({ chaining: false, rules: text }).run({ a: 0, b: 0, c: 5, d: 2 }).fired).toEqual([
      'three',
      'two',
    ]);
  });

  test('a rule wakes itself only if it says repeat', () => {
    const rule = { name: 'up', if: 'this.n < 5', then: ['this.n += 1'] };
    const rules = [rule, { ...rule, repeat: true }, { ...rule, repeat: true, once: true }];
    expect(rules.map((one) => set([one]).run({ n: 0 }).fired.length)).toEqual([1, 5, 1]);
  });

  test('replacing an object wakes readers of its members, but not the other way round', () => {
    const { fired } = set([
      { name: 'present', if: 'this.a != null', then: ['this.a.seen = true'] },
      { name: 'big', if: 'this.b.n > 1' },
      { name: 'swap', if: 'true', then: ['this.b = this.c'] },
    ]).run({ a: {}, b: { n: 0 }, c: { n: 2 } });
    expect(fired).toEqual(['present', 'swap', 'big']);
  });

  test('rules that keep waking each other are named, and bystanders are not', () => {
    const facts = { on: true };
    const error = thrownBy(() =>
      set([
        { name: 'watch', if: 'this.on' },
        { name: 'off', if: 'this.on', then: ['this.on = false'] },
        { name: 'on', if: '!this.on', then: ['this.on = true'] },
      ]).run(facts),
    );
    expect(error.rules.toSorted()).toEqual(['off', 'on']);
    expect(error.message).toMatch(/keep waking each other/);
    expect(facts).toEqual({ on: true });
  });
});

test.each([
  [
    'text',
    [
      'this.n = 2',
      'this.deep.n = 3',
      'this.fresh = 1',
      'this.list[0] = 9',
      'this.list.Clear()',
      'this.tags.Add(1)',
    ],
  ],
  [
    'a function',
    (f) => {
      f.n = 2;
      f.deep.n = 3;
      f.fresh = 1;
      f.list.pop();
      f.list.push(7, 8);
      f.tags.add(1);
    },
  ],
])('a run that throws names the rule, and undoes the changes made by %s', (_, then) => {
  const start = () => ({ n: 1, deep: { n: 1 }, list: [1, 2], tags: new Set() });
  const facts = start();
  const error = thrownBy(() =>
    set([
      { name: 'work', if: 'true', then },
      { name: 'bad', if: 'this.none.n > 0' },
    ]).run(facts),
  );
  expect(error).toBeInstanceOf(RuleError);
  expect(error.message).toBe("Rule 'bad' failed: this.none is null");
  expect(facts).toStrictEqual(start());
});

test('a trace says what fired, what changed, and why the others did not', () => {
  const { trace } = set([
    { name: 'Bulk', if: 'this.items.Count > 9 && this.vip' },
    { name: 'Big', if: 'this.total > 100', then: ['this.off = 5', 'this.items.Add(2)'], haltAfterThen: true },
    { name: 'Late', if: 'true' },
  ]).run({ items: [1], total: 120, off: 0 }, { trace: true });
  expect(formatTrace(trace).split('\n')).toEqual([
    'Bulk: condition false',
    '  if this.items.Count > 9 && this.vip',
    '  this.items.Count is 1',
    'Big: fired, and halted the run',
    '  if this.total > 100',
    '  this.total is 120',
    '  this.off: 0 -> 5',
    '  this.items: [1] -> [1, 2]',
    'Late: not reached, since Big halted the run',
  ]);
});

test('a broken file leaves the last good rules in force', () => {
  const file = (value) => JSON.stringify([{ name: 'r', if: 'true', then: [`this.n = ${value}`] }]);
  const book = new RuleBook(file(1));
  const facts = { n: 0 };
  expect(book.reload(file('2 +'))).toHaveLength(1);
  book.run(facts);
  expect(facts.n).toBe(1);
  expect(book.reload(file(3))).toEqual([]);
  book.run(facts);
  expect(facts.n).toBe(3);
});

class Game {
  #letters = 'abc';
  GuessesMade = ['cab'];
  HasLetters(text) {
    return [...text].every((letter) => this.#letters.includes(letter));
  }
}
class DictUtil {
  static FindGuessWord(size, level) {
    return `${size}/${level}`;
  }
}

test.each([
  ['!this._Game.HasLetters(this._GuessText)', false],
  ['this._Game.GuessesMade.Contains(this._GuessText)', true],
  ['DictUtil.FindGuessWord(6, Level.One)', '6/1'],
  ['this._TimeLeft.TotalSeconds == 0', true],
  ['(TimeSpan.FromSeconds(30) + TimeSpan.FromHours(25)).ToString()', '1.01:00:30'],
  ['TimeSpan.FromSeconds(60) == TimeSpan.FromMinutes(1)', true],
  ['1 + 2 * 3 - -4 % 3', 8],
  ['10 - 3 - 2', 5],
  ['true || false && false', true],
  ['1 < 2 == 2 < 3', true],
  ['false ? 1 : true ? 2 : 3', 2],
  ['this.missing == null && !(this.missing < 1) && !(this.missing >= 1)', true],
  ['this.missing ?? 1.5m', 1.5],
  ['"1" == 1', false],
  ['"n=" + 1 + "\\u0041\\n"', 'n=1A\n'],
  ["this._GuessText[0] == 'c'", true],
  ['this["_GuessText"].ToUpper().StartsWith("CA")', true],
  ['"abcdef".Substring(1, 2) + "abcdef".substring(1, 2)', 'bcb'],
  ['"a-b-c".Replace("-", "$&")', 'a$&b$&c'],
  ['Math.Round(2.5) + Math.Round(3.5) + Math.round(2.5) + Math.Ceiling(0.1)', 10],
  ['string.IsNullOrEmpty(this.missing)', true],
])('%s is %j', (source, value) => {
  const facts = { _Game: new Game(), _GuessText: 'cab', _TimeLeft: TimeSpan.Zero };
  set([{ name: 'r', if: 'true', then: [`this.out = ${source}`] }], {
    host: { DictUtil, Level: { One: 1 } },
  }).run(facts);
  expect(facts.out).toBe(value);
});

test.each([
  ['1 / 0 > 1', 'division by zero'],
  ['this.text > 1', `can't compare "a" with 1`],
  ['this.text', 'expected true or false, not "a"'],
  ['this.text.Lenght > 1', "did you mean 'Length'?"],
  ['text == "a"', "write 'this.text'"],
])('%s fails with its reason', (condition, message) => {
  expect(() => set([{ name: 'r', if: condition }]).run({ text: 'a' })).toThrow(message);
});
