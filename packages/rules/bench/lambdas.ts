import { RuleSet } from '@cards/rules';
import { report, section } from '@parlour/tooling/bench';
import { LogicEngine } from 'json-logic-engine';
import { byTurns } from './by-turns.js';

/** If any of twenty items is bought in bulk, add up those that are not gifts. */
export async function lambdas(): Promise<void> {
  const carts = Array.from({ length: 256 }, (_, i) => ({
    items: Array.from({ length: 20 }, (_, k) => ({
      qty: 1 + ((i * 7 + k * k) % 23),
      price: 3 + ((i + k) % 40),
      gift: (i + k) % 5 === 0,
    })),
    total: 0,
  }));
  type Cart = (typeof carts)[number];
  const set = new RuleSet<Cart>({
    rules: [
      {
        name: 'Bulk',
        if: 'this.items.Any(item => item.qty > 21)',
        then: ['this.total = this.items.Where(item => !item.gift).Sum(item => item.price * item.qty)'],
        else: ['this.total = 0'],
      },
    ],
  });
  const cost = { '*': [{ var: 'current.price' }, { var: 'current.qty' }] };
  const logic = {
    if: [
      { some: [{ var: 'items' }, { '>': [{ var: 'qty' }, 21] }] },
      {
        reduce: [
          { filter: [{ var: 'items' }, { '!': { var: 'gift' } }] },
          { '+': [{ var: 'accumulator' }, cost] },
          0,
        ],
      },
      0,
    ],
  };
  const engine = new LogicEngine();
  const generated = engine.build(logic) as (cart: Cart) => number;
  const engines = [
    (cart: Cart): number => (set.run(cart), cart.total),
    (cart: Cart): number => (cart.total = engine.run(logic, cart)),
    (cart: Cart): number => (cart.total = generated(cart)),
  ];
  if (carts.some((cart) => new Set(engines.map((run) => run(cart))).size > 1))
    throw new Error('The engines disagree on a cart');
  const [own, interpreter, code] = (await byTurns(carts, ...engines)) as [number, number, number];

  section('Three lambdas over twenty items');
  report('@cards/rules', own, 'runs/s');
  report('json-logic-engine, interpreter', interpreter, 'runs/s');
  report('json-logic-engine, generated code', code, 'runs/s');
  report('against the fastest peer', own / Math.max(code, interpreter), 'times');
}
