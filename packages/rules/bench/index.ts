import { RuleBook, writeRules, type RuleDefinition } from '@cards/rules';
import { bundleSize, report, section, time } from '@parlour/tooling/bench';
import { lambdas } from './lambdas.js';
import { shop } from './shop.js';
import { table } from './table.js';

await shop();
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
report('run', await time(() => large.run({ age: 40, total: 500, points: 0 }), 30), 'ms');

section('Awaits in one lambda');
const asking = new RuleBook('[{ "name": "Stock", "if": "this.items.All(item => inStock(item))" }]', {
  host: { inStock: async () => true },
});
for (const length of [1000, 100_000]) {
  const items = Array.from({ length }, (_, item) => item);
  report(`${length.toLocaleString('en')} items`, await time(() => asking.runAsync({ items }), 3), 'ms');
}

section('Size, minified and gzipped');
report('RuleSet', await bundleSize("export { RuleSet } from '@cards/rules'"), 'kB');
report('Regex', await bundleSize("export { Regex } from '@cards/rules/regex'"), 'kB');
report('everything', await bundleSize("export * from '@cards/rules'"), 'kB');
