import { RuleBook, writeRules, type RuleDefinition } from '@cards/rules';
import { bundleSize, rate, report, section, time } from '@parlour/tooling/bench';
import { LogicEngine } from 'json-logic-engine';
import { Engine } from 'json-rules-engine';
import { byTurns } from './by-turns.js';
import { lambdas } from './lambdas.js';
import { table } from './table.js';

// Every engine decides which of the same ten two-condition rules hold, and acts on each that does.
const terms = Array.from({ length: 10 }, (_, i) => ({
  name: `r${i}`,
  age: 10 + 6 * i,
  total: 1000 - 70 * i,
}));
const orders = Array.from({ length: 256 }, (_, i) => ({
  age: (i * 37) % 80,
  total: (i * 211) % 1100,
  tier: -1,
}));
type Order = (typeof orders)[number];

const book = new RuleBook(
  JSON.stringify(
    terms.map(({ name, age, total }, i) => ({
      name,
      if: `this.age >= ${age} && this.total < ${total}`,
      then: [`this.tier = ${i}`],
    })),
  ),
);
const rulesEngine = new Engine(
  terms.map(({ name, age, total }) => ({
    event: { type: name },
    conditions: {
      all: [
        { fact: 'age', operator: 'greaterThanInclusive', value: age },
        { fact: 'total', operator: 'lessThan', value: total },
      ],
    },
  })),
);
const logic = new LogicEngine();
const conditions = terms.map(({ age, total }) => ({
  and: [{ '>=': [{ var: 'age' }, age] }, { '<': [{ var: 'total' }, total] }],
}));
const generated = conditions.map((condition) => logic.build(condition) as (order: Order) => boolean);

function ours(order: Order): number {
  return book.run(order).fired.length;
}
function interpreted(order: Order): number {
  let fired = 0;
  for (let i = 0; i < 10; i++) if (logic.run(conditions[i], order)) [order.tier, fired] = [i, fired + 1];
  return fired;
}
function built(order: Order): number {
  let fired = 0;
  for (let i = 0; i < 10; i++) if (generated[i]!(order)) [order.tier, fired] = [i, fired + 1];
  return fired;
}
for (const order of orders) {
  const counts = [
    ours(order),
    interpreted(order),
    built(order),
    (await rulesEngine.run(order)).events.length,
  ];
  if (new Set(counts).size > 1) throw new Error(`The engines disagree on ${JSON.stringify(order)}`);
}

const [own, interpreter, code] = (await byTurns(orders, ours, interpreted, built)) as [
  number,
  number,
  number,
];
let next = 0;
const slow = await rate(async () => (await rulesEngine.run(orders[next++ % orders.length]), 1), {
  rounds: 3,
});

section('Ten two-condition rules');
report('@cards/rules', own, 'runs/s');
report('json-rules-engine', slow, 'runs/s');
report('json-logic-engine, interpreter', interpreter, 'runs/s');
report('json-logic-engine, generated code', code, 'runs/s');
report('against json-rules-engine', own / slow, 'times', { atLeast: 300 });
report("against json-logic-engine's interpreter", own / interpreter, 'times', { atLeast: 4 });
report("against json-logic-engine's generated code", own / code, 'times', { atLeast: 1 });

await lambdas();
await table();

section('10,000 rules');
const rules = Array.from({ length: 10_000 }, (_, i): RuleDefinition => ({
  name: `rule ${i}`,
  priority: (i * 7919) % 100,
  if: `this.age >= ${i % 80} && this.total < ${i}`,
  then: [`this.points = this.points + ${i % 7}`],
}));
for (const format of ['json', 'xml'] as const) {
  const text = writeRules({ version: 1, sets: [{ rules }] }, format);
  report(
    `read and compile ${format.toUpperCase()}, the first time`,
    await time(() => new RuleBook(text), 1),
    'ms',
  );
  report(`read and compile ${format.toUpperCase()}`, await time(() => new RuleBook(text), 8), 'ms', {
    under: 1000,
  });
}
for (const format of ['json', 'xml'] as const) {
  const [few, many] = [10_000, 40_000].map((length) => {
    const renamed = Array.from({ length }, (_, i) => ({ ...rules[i % rules.length]!, name: `rule ${i}` }));
    return writeRules({ version: 1, sets: [{ rules: renamed }] }, format);
  });
  const growth = (await time(() => new RuleBook(many!), 3)) / (await time(() => new RuleBook(few!), 3));
  report(`time for each rule of ${format.toUpperCase()}, 40,000 over 10,000`, growth / 4, 'times', {
    under: 1.5,
  });
}
const large = new RuleBook({ version: 1, sets: [{ rules }] });
report('run', await time(() => large.run({ age: 40, total: 500, points: 0 }), 30), 'ms', { under: 5 });

section('Size, minified and gzipped');
report('RuleSet', await bundleSize("export { RuleSet } from '@cards/rules'"), 'kB');
report('Regex', await bundleSize("export { Regex } from '@cards/rules/regex'"), 'kB');
report('everything', await bundleSize("export * from '@cards/rules'"), 'kB');
