import { checkRules, formatProblem, readFacts, readRules, RuleBook, writeRules } from '@cards/rules';
import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { sharedData } from '@parlour/tooling/shared-data';
import Ajv from 'ajv';
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import schema from '../rules.schema.json';

const RULE = `<DmRule name="TooShort" priority="1000" haltAfterThen="true"
  cond="this.text.Length &lt; 3">
  <ThenStmts><DmCdStmt xsi:type="Assignment" left="this.ok" right="false" /></ThenStmts><ElseStmts />
</DmRule>`;
const SET = `<DmRuleTypeSet type="Words.Guess, Words"><Rules>${RULE}</Rules></DmRuleTypeSet>`;
const CONFIG = `<?xml version="1.0"?><configuration><appSettings><add key="a" value="b>" /></appSettings>
<dmRulesConfig><RuleTypes>${SET}${SET.replace('Guess', 'Other')}</RuleTypes></dmRulesConfig></configuration>`;
const READ = {
  name: 'TooShort',
  priority: 1000,
  if: 'this.text.Length < 3',
  then: ['this.ok = false'],
  haltAfterThen: true,
};
const problemsIn = (source, options?) => checkRules(source, options).map((problem) => formatProblem(problem));

test.each([
  ['a bare rule', RULE],
  ['a set', SET],
  ['a whole config', CONFIG],
  ['UTF-16 with CRLF', Buffer.from(`\uFEFF${CONFIG.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['JSON with comments', `// mine\n[${JSON.stringify(READ)},]`],
])('rules are read from %s', (_, source) => {
  expect(readRules(source).sets[0].rules).toEqual([READ]);
});

test('a set is found by the name of its class', () => {
  const book = new RuleBook(CONFIG);
  expect(book.run({ text: '' }, { type: 'Guess' }).haltedBy).toBe('TooShort');
  expect(() => book.run({})).toThrow('Name the type');
});

test('JSON and XML convert both ways without loss, and the JSON fits the schema', () => {
  const text = fc
    .array(fc.constantFrom(...'ab <>&"\'\n\t\r-=é😀', '--', ']]>'), { minLength: 1 })
    .map((parts) => parts.join(''));
  const lines = fc.array(
    fc.oneof(
      text,
      fc.constantFrom('this.a = 1', 'this.a=1', 'this.a += 1', 'this.a  =  "x = y";', 'this.F(1 < 2)'),
    ),
  );
  const rule = fc.record(
    {
      name: text,
      if: text,
      description: text,
      priority: fc.integer(),
      then: lines,
      else: lines,
      haltAfterThen: fc.boolean(),
      haltAfterElse: fc.boolean(),
      once: fc.boolean(),
      repeat: fc.boolean(),
    },
    { requiredKeys: ['name', 'if'] },
  );
  const sets = fc.uniqueArray(
    fc.record({
      type: text,
      chaining: fc.boolean(),
      loose: fc.boolean(),
      numbers: fc.constantFrom('double', 'decimal'),
      rules: fc.array(rule, { maxLength: 3 }),
    }),
    { maxLength: 3, selector: (set) => set.type },
  );
  const fits = new Ajv().compile(schema);
  fc.assert(
    fc.property(sets, (sets) => {
      const json = writeRules({ version: 1, sets }, 'json');
      expect(fits(JSON.parse(json))).toBe(true);
      expect(writeRules(readRules(writeRules(readRules(json), 'xml')), 'json')).toBe(json);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(fits([{ name: 'a', iff: 'true' }])).toBe(false);
});

describe('the checker', () => {
  test.each([
    ['[{"name": "a",\n "if": "\\"x\\" == * 2"}]', "2:18: rule 'a': expected a value, but found '*'"],
    [
      '<DmRule name="a"\n cond="1 &lt; 2 &amp;&amp;\n  * 2"/>',
      "3:3: rule 'a': expected a value, but found '*'",
    ],
    [
      RULE.replace('"false"', '"1 2"'),
      "3:70: rule 'TooShort': expected an operator or the end, but found '2'",
    ],
    [
      '[{"name":"a","if":"true"},\n{"name":"a","if":"true"}]',
      "2:9: rule 'a': an earlier rule has the same name",
    ],
    ['[{"name":"a","if":"true","prority":1}]', "1:36: a rule has no 'prority'; did you mean 'priority'?"],
    ['[{"name":"a","if":"true","if":"false"}]', "1:26: 'if' is given twice"],
    ['[{"name":"a"\n"if":"true"}]', '2:1: not valid JSON: comma expected'],
    ['{"version":2,"sets":[]}', "1:12: 'version' must be 1, the only version that this release reads, not 2"],
    [
      '<DmRule name="a" cond="true">\n<Then/></DmRule>',
      '2:1: expected <ThenStmts> or <ElseStmts>, but found <Then>',
    ],
  ])('gives the place of a fault in %j', (source, problem) => {
    expect(problemsIn(source)).toEqual([problem]);
  });

  test('finds members that a sample lacks', () => {
    const source = '[{"name":"a","if":"this.items[0].prise > 1","then":["this.totl = Tax.Rate"]}]';
    expect(problemsIn(source, { sample: { items: [{ price: 1 }], total: 0 }, host: {} })).toEqual([
      "1:34: rule 'a': this.items[0] has no member 'prise'; did you mean 'price'?",
      "1:59: rule 'a': this has no member 'totl'; did you mean 'total'?",
      expect.stringContaining("the host supplies no 'Tax'"),
    ]);
  });

  test.each([
    [[{ if: 'true', haltAfterThen: true }, { if: 'this.a' }], ['r1']],
    [[{ if: 'this.b' }, { if: 'this.a', priority: 1, haltAfterThen: true, haltAfterElse: true }], ['r0']],
    [
      [{ if: '1 > 2' }, { if: 'this.a > 5 && this.a < 3' }, { if: 'this.a && !this.a' }],
      ['r0', 'r1', 'r2'],
    ],
    [[{ if: 'this.a > 1', haltAfterThen: true }, { if: 'this.b && this.a>1' }], ['r1']],
    [[{ if: 'this.a > 1', haltAfterThen: true }, { if: 'this.a > 3 && this.a < 4' }].reverse(), []],
    [
      [
        { if: 'this.a != 1 && this.a != 2' },
        { if: 'this.a >= 3 && this.a <= 3' },
        { if: 'false', else: ['this.a = 1'] },
      ],
      [],
    ],
  ])('finds the rules of %j that can never fire', (rules, names) => {
    const problems = checkRules(JSON.stringify(rules.map((rule, at) => ({ name: `r${at}`, ...rule }))));
    expect(problems.map(({ rule }) => rule)).toEqual(names);
  });
});

test('a fact that a double would change is refused', () => {
  expect(() => readFacts('{ "id": 9007199254740993 }')).toThrow(
    "1:9: 9007199254740993 can't be held exactly",
  );
  expect(readFacts('{ "a": 1.50, "b": 1e21 }')).toEqual({ a: 1.5, b: 1e21 });
});

describe('the command', () => {
  const cwd = temporaryFolder();
  afterAll(cleanUp);
  const bin = fileURLToPath(new URL('../bin/rules.js', import.meta.url));
  const rules = (...args) => spawnSync(process.execPath, [bin, ...args], { cwd, encoding: 'utf8' });
  const files = {
    'a.xml': RULE,
    'polish.csv': Buffer.from('if text,then city\nab,\xa3\xf3d\x9f', 'latin1'),
    'bad.xml': RULE.replace('3"', '"'),
    'facts.json': '\uFEFF{"text":"ab","ok":true}',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);

  test('run prints the object alone, and the trace apart', () => {
    const { stdout, stderr } = rules('run', 'a.xml', '--facts', 'facts.json', '--trace');
    expect(JSON.parse(stdout)).toEqual({ text: 'ab', ok: false });
    expect(stderr).toContain('this.ok: true -> false');
  });
  test('check fails with the place of a fault', () => {
    expect(rules('check', 'a.xml', '--facts', 'facts.json').status).toBe(0);
    expect(rules('check', 'bad.xml')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^bad.xml:2:31: /),
    });
    expect(rules('check', 'none.xml')).toMatchObject({
      status: 1,
      stderr: "rules: none.xml can't be read: there is no such file\n",
    });
  });
  test('a file that is not UTF-8 is refused until its encoding is named', () => {
    const run = (...more) => rules('run', 'polish.csv', '--facts', 'facts.json', ...more);
    expect(run().stderr).toMatch(/polish.csv: line 2 is not UTF-8.*--encoding/);
    expect(JSON.parse(run('--encoding', 'windows-1250').stdout).city).toBe('Łódź');
  });
  test('convert does not write over its input', () => {
    expect(rules('convert', 'a.xml', './a.xml').status).toBe(1);
    expect(readFileSync(join(cwd, 'a.xml'), 'utf8')).toBe(RULE);
  });
  test('convert gives the other format', () => {
    expect(JSON.parse(rules('convert', 'a.xml').stdout).sets[0].rules).toEqual([READ]);
  });
});

test.for([
  ['rules-1252.json', '5 € l’œuf', 'windows-1252'],
  ['rules-latin2.xml', 'Łódź'],
])('%s keeps its letters', ([name, result, encoding], { skip }) => {
  const facts = JSON.parse(readFileSync(sharedData('../cases/order.json') ?? skip(), 'utf8'));
  new RuleBook(readFileSync(sharedData(`../cases/${name}`)), { encoding }).run(facts);
  expect(facts.result).toBe(result);
});
