// Writes random well-typed programs. Each node comes with a slow, obvious way to walk it, which shares no code
// with the compiler: scopes are chains of maps, objects are plain objects, and ints are BigInts cut to 32 bits.
/* eslint-disable @typescript-eslint/no-explicit-any */
import type { Random } from '@parlour/core';

type Kind = 'int' | 'float' | 'bool' | 'string' | 'ints' | 'spot' | 'fn';
type Scope = { values: Map<string, any>; outer?: Scope; output: string[] };
type Node = { text: string; walk: (scope: Scope) => any };
type Names = { name: string; kind: Kind; isFixed?: boolean }[];
type Method = { name: string; takes: Kind[]; gives: Kind; call: (args: any[], scope: Scope) => any };

class Return {
  constructor(readonly value: any) {}
}

const KINDS: Kind[] = ['int', 'int', 'int', 'float', 'bool', 'string', 'ints', 'spot', 'fn'];
const wrap = (value: bigint) => Number(BigInt.asIntN(32, value));
const inside = (outer: Scope, values: [string, any][] = []): Scope => ({
  ...outer,
  values: new Map(values),
  outer,
});
const home = (scope: Scope, name: string): Map<string, any> =>
  scope.values.has(name) ? scope.values : home(scope.outer!, name);
const root = (scope: Scope): Scope => (scope.outer ? root(scope.outer) : scope);
const indent = (text: string) => text.replace(/^/gm, '\t');

const ARITHMETIC: Record<string, (a: any, b: any) => any> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};
const ORDER: typeof ARITHMETIC = {
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};
const onInts = (operator: string, a: number, b: number) => wrap(ARITHMETIC[operator]!(BigInt(a), BigInt(b)));

function show(value: any): string {
  if (Array.isArray(value)) return `[${value.join(', ')}]`;
  return typeof value === 'object' ? `{X=${value.X}, Up=${value.Up}}` : String(value);
}

function returned(body: Node, scope: Scope) {
  try {
    body.walk(scope);
  } catch (signal) {
    if (signal instanceof Return) return signal.value;
    throw signal;
  }
}

export function randomProgram(random: Random): { source: string; output: string[] } {
  const methods: Method[] = [];
  let count = 0;
  const fresh = () => `v${count++}`;
  const oneOf = (...ways: (() => Node)[]) => random.pick(ways)();
  const constant = (text: string, value: any): Node => ({ text, walk: () => value });
  const combine = (
    text: (...parts: string[]) => string,
    parts: Node[],
    how: (...values: any[]) => any,
  ): Node => ({
    text: text(...parts.map((part) => part.text)),
    walk: (scope) => how(...parts.map((part) => part.walk(scope))),
  });
  const binary = (a: Node, operator: string, b: Node, how: (a: any, b: any) => any) =>
    combine((x, y) => `(${x} ${operator} ${y})`, [a, b], how);

  function literal(kind: Kind, names: Names, depth: number): Node {
    const of = (inner: Kind) => value(inner, names, depth - 1);
    if (kind === 'ints')
      return combine(
        (a, b) => `[${a},${b}]`,
        [of('int'), of('int')],
        (a, b) => [a, b],
      );
    if (kind === 'spot')
      return combine(
        (a, b) => `create {X=${a},Up=${b}}`,
        [of('int'), of('bool')],
        (X, Up) => ({ X, Up }),
      );
    if (kind === 'fn') {
      const name = fresh();
      const body = value(
        'int',
        [...names.filter((one) => one.kind !== 'fn'), { name, kind: 'int' }],
        Math.min(depth, 1),
      );
      return {
        text: `(|(${name})=>${body.text})`,
        walk: (scope) => (x: number) => body.walk(inside(scope, [[name, x]])),
      };
    }
    const choices = {
      int: [0, 1, 2, 3, 7, -1, -5, 100, 65537, 2147483647, -2147483648],
      float: [0.5, 1.25, -2.75, 1000.125],
      bool: [true, false],
      string: ['', 'a', 'b', 'ab'],
    }[kind];
    const chosen = random.pick<unknown>(choices);
    return constant(JSON.stringify(chosen), chosen);
  }

  function value(kind: Kind, names: Names, depth: number): Node {
    const own = names.filter((one) => one.kind === kind);
    const variable = (): Node => {
      if (own.length === 0) return literal(kind, names, depth);
      const { name } = random.pick(own);
      return { text: name, walk: (scope) => home(scope, name).get(name) };
    };
    if (depth <= 0) return oneOf(variable, variable, () => literal(kind, names, depth));
    const of = (inner: Kind) => value(inner, names, depth - 1);
    const ways = [variable, () => literal(kind, names, depth)];
    ways.push(() => {
      const [test, yes, no] = [of('bool'), of(kind), of(kind)];
      return {
        text: `(${test.text} ? ${yes.text} : ${no.text})`,
        walk: (s) => (test.walk(s) ? yes : no).walk(s),
      };
    });
    for (const { name, takes, call } of methods.filter(({ gives }) => gives === kind)) {
      ways.push(() => {
        const args = takes.map(of);
        const text = `${name}(${args.map((arg) => arg.text).join()})`;
        return {
          text,
          walk: (scope) =>
            call(
              args.map((arg) => arg.walk(scope)),
              scope,
            ),
        };
      });
    }
    const sign = random.pick(['+', '-', '*']);
    const divide = random.pick(['/', '%']);
    const compare = random.pick(Object.keys(ORDER));
    if (kind === 'int') {
      const divisor = () =>
        combine(
          (x) => `(${x}%5+7)`,
          [of('int')],
          (x) => (x % 5) + 7,
        );
      ways.push(
        () => binary(of('int'), sign, of('int'), (a, b) => onInts(sign, a, b)),
        () => binary(of('int'), sign, of('int'), (a, b) => onInts(sign, a, b)),
        () =>
          binary(
            of('int'),
            divide,
            oneOf(divisor, () => constant('-3', -3)),
            (a, b) => onInts(divide, a, b),
          ),
        () =>
          combine(
            (x) => `(- (${x}))`,
            [of('int')],
            (x) => onInts('-', 0, x),
          ),
        () =>
          combine(
            (a, i) => `${a}[${i} ? 1 : 0]`,
            [of('ints'), of('bool')],
            (a, i) => a[Number(i)],
          ),
        () =>
          combine(
            (a, x) => `${a}.indexOf(${x})`,
            [of('ints'), of('int')],
            (a, x) => a.indexOf(x),
          ),
        () =>
          combine(
            (x) => `${x}.length()`,
            [of(random.pick(['ints', 'string']))],
            (x) => x.length,
          ),
        () =>
          combine(
            (x) => `${x}.X`,
            [of('spot')],
            (x) => x.X,
          ),
        () =>
          combine(
            (f, x) => `${f}(${x})`,
            [of('fn'), of('int')],
            (f, x) => f(x),
          ),
        () =>
          combine(
            (x) => `pause(${x})`,
            [of('int')],
            (x) => x,
          ),
      );
      for (const { name } of own.filter((one) => !one.isFixed).slice(-2)) {
        const isPrefix = random.int(2) === 0;
        ways.push(() => ({
          text: isPrefix ? `(--${name})` : `(${name}++)`,
          walk(scope) {
            const before = home(scope, name).get(name);
            home(scope, name).set(name, onInts('+', before, isPrefix ? -1 : 1));
            return isPrefix ? home(scope, name).get(name) : before;
          },
        }));
      }
    } else if (kind === 'float') {
      ways.push(
        () => binary(of('float'), sign, of(random.pick(['int', 'float'])), ARITHMETIC[sign]!),
        () => binary(of('int'), sign, of('float'), ARITHMETIC[sign]!),
        () => binary(of('float'), divide, constant('4', 4), ARITHMETIC[divide]!),
      );
    } else if (kind === 'bool') {
      const [ordered, deep] = [
        random.pick<Kind>(['int', 'int', 'float', 'string']),
        random.pick<Kind>(['ints', 'spot', 'bool']),
      ];
      const logic = (operator: string) => (): Node => {
        const [a, b] = [of('bool'), of('bool')];
        const walk = (s: Scope) => (operator === '&&' ? a.walk(s) && b.walk(s) : a.walk(s) || b.walk(s));
        return { text: `(${a.text} ${operator} ${b.text})`, walk };
      };
      ways.push(
        logic('&&'),
        logic('||'),
        () => binary(of(ordered), compare, of(ordered), ORDER[compare]!),
        () => binary(of('int'), compare, of(random.pick(['int', 'float'])), ORDER[compare]!),
        () => binary(of(deep), '==', of(deep), (a, b) => show(a) === show(b)),
        () =>
          combine(
            (x) => `(!${x})`,
            [of('bool')],
            (x) => !x,
          ),
      );
    } else if (kind === 'string') {
      const joined = random.pick<Kind>(['int', 'float', 'bool']);
      ways.push(() => binary(of('string'), '+', of(joined), (a, b) => `${a}${b}`));
      ways.push(() => binary(of(joined), '+', of('string'), (a, b) => `${a}${b}`));
    }
    return oneOf(...ways);
  }

  function statement(names: Names, depth: number, gives?: Kind): Node {
    const of = (kind: Kind) => value(kind, names, 2);
    const kind = random.pick(KINDS);
    const name = fresh();
    const under = (head: string, body: Node) => `${head}\n${indent(body.text)}`;
    const inner = (...more: Names) => block([...names, ...more], depth - 1, gives);
    const declare = (): Node => {
      const first = of(kind);
      names.push({ name, kind, isFixed: kind === 'fn' });
      return { text: `${name}=${first.text}`, walk: (scope) => scope.values.set(name, first.walk(scope)) };
    };
    const print = (): Node => {
      const shown = of(kind === 'fn' ? 'int' : kind);
      return { text: `print(${shown.text})`, walk: (scope) => scope.output.push(show(shown.walk(scope))) };
    };
    const assign = (): Node => {
      const target = random.pick(names.filter((one) => !one.isFixed));
      const operator = target.kind === 'int' ? random.pick(['', '+', '-', '*']) : '';
      const given = of(target.kind);
      return {
        text: `${target.name}${operator}=${given.text}`,
        walk(scope) {
          const values = home(scope, target.name);
          const before = values.get(target.name);
          values.set(target.name, operator ? onInts(operator, before, given.walk(scope)) : given.walk(scope));
        },
      };
    };
    const ways = [declare, declare, print, print, print, assign, assign];
    ways.push(
      () =>
        combine(
          (a, x) => `${a}.add(${x})`,
          [of('ints'), of('int')],
          (a, x) => a.push(x),
        ),
      () =>
        combine(
          (a, x) => `${a}[1]=${x}`,
          [of('ints'), of('int')],
          (a, x) => (a[1] = x),
        ),
      () =>
        combine(
          (a, x) => `${a}.X=${x}`,
          [of('spot'), of('int')],
          (a, x) => (a.X = x),
        ),
    );
    if (depth <= 0) return oneOf(...ways);
    ways.push(
      () => {
        const [a, yes, b, maybe, no] = [of('bool'), inner(), of('bool'), inner(), inner()];
        const text = [under(`if ${a.text}`, yes), under(`else if ${b.text}`, maybe), under('else', no)].join(
          '\n',
        );
        return { text, walk: (s) => (a.walk(s) ? yes : b.walk(s) ? maybe : no).walk(s) };
      },
      () => {
        const body = inner({ name, kind: 'int', isFixed: true });
        return {
          text: `${name}=0\n${under(`${name}++ <2=>`, body)}`,
          walk(scope) {
            scope.values.set(name, 1);
            for (let i = 1; i <= 2; scope.values.set(name, ++i)) body.walk(scope);
          },
        };
      },
      () => {
        const [array, index] = [literal('ints', names, 2), fresh()];
        const body = inner({ name, kind: 'int' }, { name: index, kind: 'int' });
        return {
          text: under(`${array.text}=>|(${name},${index})`, body),
          walk: (s) =>
            array.walk(s).forEach((item: number, i: number) =>
              body.walk(
                inside(s, [
                  [name, item],
                  [index, i],
                ]),
              ),
            ),
        };
      },
      () => {
        const [subject, low, two] = [of('int'), inner(), inner()];
        const cases = `case 0:\n${under('case 1:', low)}\n${under('case 2:', two)}`;
        return {
          text: `switch (${subject.text}%4)\n${indent(cases)}`,
          walk: (s) => [low, low, two][(subject.walk(s) % 4) + 0]?.walk(s),
        };
      },
      () => {
        const parameter = fresh();
        const body = block(
          [...names.filter((one) => one.kind !== 'fn'), { name: parameter, kind: 'int' }],
          0,
          'int',
          true,
        );
        names.push({ name, kind: 'fn', isFixed: true });
        const walk = (s: Scope) =>
          s.values.set(name, (x: number) => returned(body, inside(s, [[parameter, x]])));
        return { text: under(`${name}=|(${parameter})=>`, body), walk };
      },
    );
    return oneOf(...ways);
  }

  function block(
    outer: Names,
    depth: number,
    gives?: Kind,
    mustReturn = false,
    size = 1 + random.int(3),
  ): Node {
    const names = [...outer];
    const nodes = Array.from({ length: size }, () => statement(names, depth, gives));
    if (gives && (mustReturn || random.int(5) === 0)) {
      nodes.push(
        combine(
          (x) => `return ${x}`,
          [value(gives, names, 2)],
          (x) => {
            throw new Return(x);
          },
        ),
      );
    }
    return {
      text: nodes.map((node) => node.text).join('\n'),
      walk(scope) {
        const own = inside(scope);
        for (const node of nodes) node.walk(own);
      },
    };
  }

  const fields: Names = [
    { name: 'Total', kind: 'int' },
    { name: 'Ratio', kind: 'float' },
  ];
  const texts = ['Total=3\nRatio=0.5'];
  const firstCalls: Node[] = [];
  for (let i = random.int(4); i > 0; i--) {
    const parameters = Array.from({ length: random.int(3) }, () => ({
      name: fresh(),
      kind: random.pick(KINDS.slice(0, -1)),
    }));
    const [name, gives] = [fresh(), random.pick(KINDS)];
    const body = block([...fields, ...parameters], 1, gives, true);
    // The methods are written in the opposite order, so that calls come before what they call.
    texts.unshift(`def ${name}(${parameters.map((one) => one.name).join()})\n${indent(body.text)}`);
    const call = (args: any[], scope: Scope) =>
      returned(
        body,
        inside(
          root(scope),
          parameters.map((one, at) => [one.name, args[at]]),
        ),
      );
    // Without one real call, a parameter's type would be a guess.
    const args = parameters.map(({ kind }) => literal(kind, fields, 0));
    firstCalls.push({
      text: `${name}(${args.map((arg) => arg.text).join()})`,
      walk: (s) =>
        call(
          args.map((arg) => arg.walk(s)),
          s,
        ),
    });
    methods.push({ name, takes: parameters.map(({ kind }) => kind), gives, call });
  }
  const body = [...firstCalls, block(fields, 2, undefined, false, 8)];
  texts.splice(
    random.int(texts.length + 1),
    0,
    `def ()\n${indent(body.map((node) => node.text).join('\n'))}`,
  );
  const scope: Scope = {
    values: new Map([
      ['Total', 3],
      ['Ratio', 0.5],
    ]),
    output: [],
  };
  for (const node of body) node.walk(scope);
  return { source: `class Main\n${indent(texts.join('\n'))}\n`, output: scope.output };
}
