import { RuleSet } from '@cards/rules';
import { rate, report, section } from '@parlour/tooling/bench';
import { LogicEngine } from 'json-logic-engine';
import { Engine, type TopLevelCondition } from 'json-rules-engine';
import { byTurns } from './by-turns.js';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Order` is what it returns
const orderOf = (i: number) => ({
  total: 5 + ((i * 3719) % 30_000) / 100,
  weight: ((i * 37) % 400) / 10,
  country: ['DE', 'AT', 'FR', 'US', 'CH'][i % 5]!,
  tier: ['none', 'none', 'silver', 'gold'][(i >> 1) % 4]!,
  voucher: i % 7 === 0 ? 'TEN' : '',
  payment: ['card', 'invoice', 'wallet'][i % 3]!,
  orders: (i * 5) % 12,
  isExpress: i % 4 === 1,
  shipping: 4.95,
  discount: 0,
  points: 0,
  needsReview: false,
});
type Order = ReturnType<typeof orderOf>;
type Test = readonly [
  member: keyof Order,
  operator: '==' | '!=' | '>' | '>=',
  value: string | number | boolean,
];

/** Each rule has its tests, its statement, and the same in JavaScript for the peers, which only decide. */
// prettier-ignore
const RULES: readonly (readonly [name: string, Test[], statement: string, (order: Order) => unknown])[] = [
  ['Free shipping', [['total', '>=', 50], ['country', '==', 'DE']], 'this.shipping = 0', (o) => (o.shipping = 0)],
  ['Overseas', [['country', '==', 'US']], 'this.shipping = 19.9', (o) => (o.shipping = 19.9)],
  ['Customs', [['country', '==', 'CH'], ['total', '>', 62]], 'this.shipping += 11.5', (o) => (o.shipping += 11.5)],
  ['Heavy', [['weight', '>', 20]], 'this.shipping += this.weight * 0.35', (o) => (o.shipping += o.weight * 0.35)],
  ['Express', [['isExpress', '==', true], ['tier', '!=', 'gold']], 'this.shipping += 7.5', (o) => (o.shipping += 7.5)],
  ['Gold', [['tier', '==', 'gold']], 'this.discount += this.total * 0.1', (o) => (o.discount += o.total * 0.1)],
  ['Silver', [['tier', '==', 'silver'], ['total', '>', 100]], 'this.discount += this.total * 0.05', (o) => (o.discount += o.total * 0.05)],
  ['Voucher', [['voucher', '==', 'TEN'], ['total', '>=', 30]], 'this.discount += 10', (o) => (o.discount += 10)],
  ['Welcome', [['orders', '==', 0]], 'this.points += 50', (o) => (o.points += 50)],
  ['Points', [['tier', '!=', 'none']], 'this.points += Math.Floor(this.total)', (o) => (o.points += Math.floor(o.total))],
  ['Credit check', [['payment', '==', 'invoice'], ['total', '>', 200]], 'this.needsReview = true', (o) => (o.needsReview = true)],
  ['Stranger abroad', [['orders', '==', 0], ['country', '!=', 'DE']], 'this.needsReview = true', (o) => (o.needsReview = true)],
];
const OPERATORS = { '==': 'equal', '!=': 'notEqual', '>': 'greaterThan', '>=': 'greaterThanInclusive' };

export async function shop(): Promise<void> {
  const orders = Array.from({ length: 256 }, (_, i) => orderOf(i));
  const rules = RULES.map(([name, tests, statement]) => ({
    name,
    if: tests
      .map(([member, operator, value]) => `this.${member} ${operator} ${JSON.stringify(value)}`)
      .join(' && '),
    then: [statement],
  }));
  const ours = (numbers: 'decimal' | 'double') => {
    const set = new RuleSet({ numbers, rules });
    return (given: Order): Order => {
      const order = { ...given };
      set.run(order);
      return order;
    };
  };
  const acting = (tests: readonly ((order: Order) => unknown)[]) => (given: Order) => {
    const order = { ...given };
    for (let at = 0; at < tests.length; at++) if (tests[at]!(order)) RULES[at]![3](order);
    return order;
  };
  const logic = new LogicEngine();
  const conditions = RULES.map(([, tests]) => ({
    and: tests.map(([member, operator, value]) => ({
      [operator.replace(/^[=!]=/, '$&=')]: [{ var: member }, value],
    })),
  }));
  const engines = [
    ours('decimal'),
    ours('double'),
    acting(conditions.map((condition) => logic.build(condition) as (order: Order) => unknown)),
    acting(conditions.map((condition) => (order: Order) => logic.run(condition, order))),
  ];
  const rulesEngine = new Engine(
    RULES.map(([, tests], at) => ({
      event: { type: String(at) },
      conditions: {
        all: tests.map(([fact, operator, value]) => ({ fact, operator: OPERATORS[operator], value })),
      } as TopLevelCondition,
    })),
  );
  async function byEvents(given: Order): Promise<Order> {
    const fired = new Set((await rulesEngine.run(given)).events.map(({ type }) => Number(type)));
    return acting(RULES.map((_, at) => () => fired.has(at)))(given);
  }

  const rounded = (order: Order): string =>
    JSON.stringify(order, (_, value) => (typeof value === 'number' ? value.toFixed(6) : value));
  for (const order of orders) {
    if (new Set([...engines.map((run) => run(order)), await byEvents(order)].map(rounded)).size > 1)
      throw new Error(`The engines disagree on ${JSON.stringify(order)}`);
  }
  const [decimal, double, generated, interpreted] = (await byTurns(orders, ...engines)) as [
    number,
    number,
    number,
    number,
  ];
  let next = 0;
  const slow = await rate(async () => (await byEvents(orders[next++ % orders.length]!), 1), { rounds: 3 });

  section("A shop's twelve rules");
  report('@cards/rules', decimal, 'runs/s');
  report('@cards/rules, in doubles', double, 'runs/s');
  report('json-logic-engine, generated code', generated, 'runs/s');
  report('json-logic-engine, interpreter', interpreted, 'runs/s');
  report('json-rules-engine', slow, 'runs/s');
  report('against the fastest peer', decimal / Math.max(generated, interpreted, slow), 'times');
}
