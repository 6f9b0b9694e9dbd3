import { checkRules, readRules, RuleBook, RuleError, writeRules } from '@cards/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';

class Thing {
  n = 1;
  twice() {
    return this.n * 2;
  }
}
const fresh = () => ({
  n: 1,
  s: 'ab',
  list: [1, 2],
  thing: new Thing(),
  plain: {},
  map: new Map(),
  key: ['constructor'],
  steps: (function* () {})(),
});
const host = { Thing, echo: (value) => value };
const SHARED = [Object, Function, Array, String, Thing].flatMap((maker) => [maker, maker.prototype]);
const shapes = () => SHARED.map((object) => Reflect.ownKeys(object));

/** The object after one statement, or undefined if the engine refused it with one of its own errors. */
function after(statement, facts = fresh()) {
  try {
    new RuleBook(JSON.stringify([{ name: 'r', if: 'true', then: [statement] }]), { host }).run(facts);
    return facts;
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
  }
}

test.each([
  'this.constructor',
  'this["__proto__"]',
  'this["con" + "structor"]',
  'this["\\u005f_proto__"]',
  'this[this.key]',
  'this[this.key[0]]',
  'this.toString',
  'this.s.constructor',
  'this.list.map',
  'this.thing.twice.call(this)',
  'this.thing.twice',
  'Thing["proto" + "type"]',
  'echo.caller',
  'echo.bind(null)',
  'this.__lookupGetter__("x")',
  'this.steps.next()',
  'globalThis',
  'process',
  'Object',
  'eval("1")',
  'valueOf()',
  'Math.random()',
])('%s is out of reach', (source) => {
  expect(after(`this.out = ${source}`)?.out ?? null).toBe(null);
});

test.each([
  'this["__pro" + "to__"] = this.plain',
  'this.toString = 1',
  'this.list.length = 9',
  'this.list[99] = 1',
  'this.thing.twice = 1',
  'Math.PI = 3',
])('%s is refused', (statement) => expect(after(statement)).toBeUndefined());

test('random expressions end in a value or a rule error, and touch nothing shared', () => {
  const before = shapes();
  const name = fc.constantFrom(
    ...Object.keys(fresh()),
    ...'constructor __proto__ prototype call valueOf twice Length Add concat repeat join name'.split(' '),
  );
  const { value, member } = fc.letrec((tie) => ({
    member: fc.oneof(
      fc.tuple(tie('value'), name).map(([a, b]) => `${a}.${b}`),
      fc.tuple(tie('value'), tie('value')).map(([a, b]) => `${a}[${b}]`),
    ),
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(
        fc.constantFrom('this', 'Thing', 'echo', 'Math', 'null', '0', '1e9', 'true'),
        name.map((n) => `this.${n}`),
        name.map((n) => `("" + "${n}")`),
      ),
      tie('member'),
      fc.tuple(tie('member'), tie('value')).map(([a, b]) => `${a}(${b})`),
      fc
        .tuple(tie('value'), fc.constantFrom('+', '*', '==', '<', '??', '&&'), tie('value'))
        .map((parts) => `(${parts.join(' ')})`),
    ),
  }));
  let ran = 0;
  fc.assert(
    fc.property(
      fc.oneof(fc.constant('this.out'), member),
      fc.oneof({ arbitrary: value, weight: 5 }, fc.string()),
      (left, right) => {
        const facts = after(`${left} = ${right}`);
        if (facts) ran++;
        expect([...SHARED, globalThis].includes(facts?.out)).toBe(false);
      },
    ),
    { seed: 2, numRuns: 8000 },
  );
  expect(ran).toBeGreaterThan(200);
  expect(shapes()).toEqual(before);
});

test.each(['json', 'xml'])('a damaged %s file loads just when the checker finds no error', (format) => {
  const text = writeRules(
    readRules('[{"name":"a","if":"this.n < 2","then":["this.n = 2","this.list.Add(\\"x\\")"]}]'),
    format,
  );
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(12),
    fc.constantFrom('', ...'<>"\'&{}[],\\\0', '<!--', 'null', '</_>', '<Rules>'),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const damaged = edits.reduce(
        (now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut),
        text,
      );
      const isSound = checkRules(damaged).every(({ severity }) => severity !== 'error');
      expect(new RuleBook(text).reload(damaged).length === 0).toBe(isSound);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

const condition = (text) => JSON.stringify([{ name: 'r', if: text }]);
test.each([
  [
    'an entity bomb',
    '<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><DmRule name="&b;" cond="true"/>',
    'DOCTYPE',
  ],
  ['deep XML', '<a>'.repeat(1e6), 'nested'],
  ['deep JSON', '['.repeat(1e4), 'nested'],
  ['deep JSON that is long and whole', '['.repeat(1e6) + ']'.repeat(1e6), 'nested'],
  ['deep brackets', condition('('.repeat(1e5)), 'nested'],
  ['a long chain', condition('1' + '+1'.repeat(1e5)), 'operators'],
  ['many negations', condition('!'.repeat(1e5)), 'operators'],
  ['a huge file', ' '.repeat(2 ** 24 + 1), '16 MB'],
])('%s is refused', (_, source, reason) => {
  expect(() => new RuleBook(source)).toThrow(reason);
});

test.each([
  'this.s = this.s + this.s',
  'this.list = this.list.concat(this.list)',
  'this.s = "a".repeat(900000).ToUpper()',
])('a loop over %s ends', (statement) => {
  const book = new RuleBook(
    JSON.stringify([
      { name: 'r', if: 'this.s != null && this.list != null', then: [statement], repeat: true },
    ]),
  );
  expect(() => book.run(fresh())).toThrow(/1,000,000|too much/);
});

test('a repeated key is refused in a file of any size', () => {
  const rules = Array.from({ length: 8000 }, (_, i) => `{ "name": "rule ${i}", "if": "true" }`);
  const text = `[${rules.join()}, { "name": "last", "if": "true", "if": "false" }]`;
  expect(() => new RuleBook(text)).toThrow("'if' is given twice");
});
