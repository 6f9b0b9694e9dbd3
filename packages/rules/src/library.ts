// All that rules can do with the language's own types, but for the methods that take a lambda.
import { addMonths, DateTime, dayOf, parseDate } from './date-time.js';
import { formatNumber, MIDPOINTS, round } from './decimal.js';
import { TimeSpan } from './time-span.js';
import { ensureSize, equal, num, show, textOf } from './values.js';

export interface BuiltIn {
  readonly kind: 'property' | 'method' | 'mutator';
  /** The most arguments that have a meaning. */
  readonly takes: number;
  readonly apply: (target: never, ...args: unknown[]) => unknown;
}
type Members<Target> = Record<string, (target: Target, ...args: unknown[]) => unknown>;
export type Table = ReadonlyMap<string, BuiltIn>;

const TAKES_MANY = /^(Add push|unshift|concat)$/;

/** Each key lists the names of one member. A parameter with a default would not be counted, so none has one. */
function table<Target>(...groups: [Members<Target>, Members<Target>, Members<Target>?]): Table {
  const kinds = ['property', 'method', 'mutator'] as const;
  return new Map(
    groups.flatMap((members = {}, at) =>
      Object.entries(members).flatMap(([names, apply]) =>
        names.split(' ').map(
          (name) =>
            [
              name,
              {
                kind: kinds[at]!,
                takes: TAKES_MANY.test(names) ? Infinity : Math.max(0, apply.length - 1),
                apply,
              },
            ] as const,
        ),
      ),
    ),
  );
}

function str(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError(`expected a string, not ${show(value)}`);
  return value;
}
const optional = (value: unknown): number | undefined => (value === undefined ? value : num(value));

export function within(index: unknown, last: number): number {
  if (Number.isInteger(index) && num(index) >= 0 && num(index) <= last) return num(index);
  throw new RangeError(`${show(index)} is out of range${last < 0 ? '' : `, which is 0 to ${last}`}`);
}

function join(items: readonly unknown[], separator: string): string {
  const texts = items.map(textOf);
  ensureSize(texts.reduce((size, text) => size + text.length + separator.length, 0));
  return texts.join(separator);
}

const find = (list: unknown[], item: unknown): number => list.findIndex((other) => equal(other, item));

const COMPARISONS = ['Ordinal', 'InvariantCulture', 'CurrentCulture'].flatMap((name) => [
  name,
  `${name}IgnoreCase`,
]);

function folded(text: string, comparison: unknown): string {
  if (comparison === undefined) return text;
  if (!COMPARISONS.includes(comparison as string))
    throw new TypeError(`expected a StringComparison, not ${show(comparison)}`);
  return str(comparison).endsWith('IgnoreCase') ? text.toUpperCase() : text;
}

/** The second argument is JavaScript's position, or .NET's `StringComparison`. */
const search =
  (method: 'includes' | 'startsWith' | 'endsWith' | 'indexOf' | 'lastIndexOf') =>
  (text: string, part: unknown, how: unknown): unknown =>
    typeof how === 'number'
      ? text[method](str(part), how)
      : folded(text, how)[method](folded(str(part), how));

function trim(text: string, marks: unknown, side?: 'trimStart' | 'trimEnd'): string {
  if (marks === undefined) return text[side ?? 'trim']();
  const unwanted = new Set(str(marks));
  let [from, to] = [0, text.length];
  while (side !== 'trimEnd' && from < to && unwanted.has(text[from]!)) from++;
  while (side !== 'trimStart' && from < to && unwanted.has(text[to - 1]!)) to--;
  return text.slice(from, to);
}

const later = (unit: number) => (date: Date, count: unknown) => new Date(+date + num(count) * unit);

function push(list: unknown[], items: unknown[]): number {
  ensureSize(list.length + items.length);
  for (const item of [...items]) list.push(item);
  return list.length;
}

function createTables(): Record<'string' | 'list' | 'set' | 'map' | 'date' | 'scalar', Table> {
  return {
    string: table<string>(
      { 'Length length': (s) => s.length },
      {
        'Contains includes': search('includes'),
        'StartsWith startsWith': search('startsWith'),
        'EndsWith endsWith': search('endsWith'),
        'IndexOf indexOf': search('indexOf'),
        'LastIndexOf lastIndexOf': search('lastIndexOf'),
        'ToUpper ToUpperInvariant toUpperCase': (s) => s.toUpperCase(),
        'ToLower ToLowerInvariant toLowerCase': (s) => s.toLowerCase(),
        'Trim trim': (s, marks) => trim(s, marks),
        'TrimStart trimStart': (s, marks) => trim(s, marks, 'trimStart'),
        'TrimEnd trimEnd': (s, marks) => trim(s, marks, 'trimEnd'),
        'PadLeft padStart': (s, width, fill) => (
          ensureSize(num(width)),
          s.padStart(num(width), str(fill ?? ' '))
        ),
        'PadRight padEnd': (s, width, fill) => (
          ensureSize(num(width)),
          s.padEnd(num(width), str(fill ?? ' '))
        ),
        'Replace replaceAll': (s, old, next) => join(s.split(str(old)), str(next)),
        replace: (s, old, next) => s.replace(str(old), () => str(next)),
        repeat: (s, count) => (ensureSize(s.length * num(count)), s.repeat(num(count))),
        'Split split': (s, separator) => s.split(str(separator)),
        Substring: (s, from, count) => {
          const rest = s.slice(within(from, s.length));
          return count === undefined ? rest : rest.slice(0, within(count, rest.length));
        },
        substring: (s, from, to) => s.substring(num(from), optional(to)),
        slice: (s, from, to) => s.slice(optional(from), optional(to)),
        at: (s, index) => s.at(num(index)),
        charAt: (s, index) => s.charAt(num(index)),
        ToCharArray: (s) => s.split(''),
        Equals: (s, other, how) => typeof other === 'string' && folded(s, how) === folded(other, how),
        'ToString toString': (s) => s,
      },
    ),
    list: table<unknown[]>(
      { 'Count Length length': (list) => list.length },
      {
        'Contains includes': (list, item) => find(list, item) >= 0,
        'IndexOf indexOf': find,
        Take: (list, count) => list.slice(0, Math.max(0, num(count))),
        Skip: (list, count) => list.slice(Math.max(0, num(count))),
        Distinct: (list) => [...new Set(list)],
        at: (list, index) => list.at(num(index)),
        join: (list, separator) => join(list, str(separator ?? ',')),
        'slice ToArray ToList': (list, from, to) => list.slice(optional(from), optional(to)),
        concat: (list, ...more) => (
          ensureSize(
            more.reduce<number>((size, part) => size + (Array.isArray(part) ? part.length : 1), list.length),
          ),
          list.concat(...more)
        ),
      },
      {
        'Add push': (list, ...items) => push(list, items),
        AddRange: (list, items) => push(list, Array.isArray(items) ? items : [items]),
        Insert: (list, index, item) => void list.splice(within(index, list.length), 0, item),
        unshift: (list, ...items) => list.unshift(...items),
        Clear: (list) => void list.splice(0),
        Remove: (list, item) => find(list, item) >= 0 && list.splice(find(list, item), 1).length > 0,
        RemoveAt: (list, index) => void list.splice(within(index, list.length - 1), 1),
        pop: (list) => list.pop(),
        shift: (list) => list.shift(),
        'Reverse reverse': (list) => list.reverse(),
      },
    ),
    set: table<Set<unknown>>(
      { 'Count size': (set) => set.size },
      { 'Contains has': (set, item) => set.has(item) },
      {
        'Add add': (set, item) => set.size < set.add(item).size,
        'Remove delete': (set, item) => set.delete(item),
        'Clear clear': (set) => set.clear(),
      },
    ),
    map: table<Map<unknown, unknown>>(
      { 'Count size': (map) => map.size, Keys: (map) => [...map.keys()], Values: (map) => [...map.values()] },
      { 'ContainsKey has': (map, key) => map.has(key), get: (map, key) => map.get(key) },
      {
        'Add set': (map, key, value) => void map.set(key, value),
        'Remove delete': (map, key) => map.delete(key),
        'Clear clear': (map) => map.clear(),
      },
    ),
    date: table<Date>(
      {
        Year: (date) => date.getUTCFullYear(),
        Month: (date) => date.getUTCMonth() + 1,
        Day: (date) => date.getUTCDate(),
        DayOfWeek: (date) => date.getUTCDay(),
        Hour: (date) => date.getUTCHours(),
        Minute: (date) => date.getUTCMinutes(),
        Second: (date) => date.getUTCSeconds(),
        Date: dayOf,
      },
      {
        AddYears: (date, years) => addMonths(date, 12 * num(years)),
        AddMonths: (date, months) => addMonths(date, num(months)),
        AddDays: later(86_400_000),
        AddHours: later(3_600_000),
        AddMinutes: later(60_000),
        AddSeconds: later(1000),
        getTime: (date) => +date,
        'ToString toISOString': textOf,
      },
    ),
    scalar: table<number | boolean>(
      {},
      {
        ToString: (n, format) => (format === undefined ? textOf(n) : formatNumber(num(n), str(format))),
        toString: (n: number | boolean, radix: unknown) =>
          radix === undefined ? textOf(n) : num(n).toString(num(radix)),
        Equals: equal,
        toFixed: (n, digits) => num(n).toFixed(optional(digits)),
      },
    ),
  };
}

let tables: ReturnType<typeof createTables> | undefined;

/** The members of a value of one of the language's own types. */
export function tableOf(value: unknown): Table | undefined {
  tables ??= createTables();
  if (typeof value === 'string') return tables.string;
  if (typeof value === 'function') return undefined;
  if (typeof value !== 'object') return tables.scalar;
  if (Array.isArray(value)) return tables.list;
  if (value instanceof Set) return tables.set;
  if (value instanceof Map) return tables.map;
  return value instanceof Date ? tables.date : undefined;
}

/** The most arguments that a method of this name takes, on any of the language's own types. */
export function mostTakenBy(name: string): number | undefined {
  const members = Object.values((tables ??= createTables())).flatMap((table) => table.get(name) ?? []);
  return members.length > 0 ? Math.max(...members.map(({ takes }) => takes)) : undefined;
}

const counts = /* @__PURE__ */ new WeakMap<object, number>();

/** The most arguments that a function takes, if it is one of the language's own. */
export const takenBy = (method: object): number | undefined => (standardNames(), counts.get(method));

export const spareArgument = (name: string, takes: number, spare: string): string =>
  `'${name}' takes ${takes === 0 ? 'no arguments' : takes === 1 ? 'one argument' : `${takes} arguments`}, so ${spare} has no meaning`;

function createStandardNames(): Map<string, unknown> {
  const math: Record<string, unknown> = {
    PI: Math.PI,
    Round: (value: unknown, digits: unknown, midpoint: unknown) =>
      typeof digits === 'string' && midpoint === undefined
        ? round(num(value), 0, digits)
        : round(num(value), within(digits === undefined ? 0 : digits, 15), midpoint ?? 'ToEven'),
    round: (value: unknown, digits: unknown) => round(num(value), within(digits ?? 0, 15), 'up'),
  };
  for (const name of ['Abs', 'Min', 'Max', 'Floor', 'Ceiling', 'Truncate', 'Pow', 'Sqrt', 'Sign']) {
    const own = name.toLowerCase().replace(/ing$|ate$/, '') as 'min';
    const method = (math[name] = math[own] = (...args: unknown[]) => Math[own](...args.map(num)));
    if (name !== 'Min' && name !== 'Max') counts.set(method, Math[own].length);
  }
  const string = Object.freeze({
    Empty: '',
    IsNullOrEmpty: (text: unknown) => str(text ?? '') === '',
    IsNullOrWhiteSpace: (text: unknown) => str(text ?? '').trim() === '',
    Join: (separator: unknown, ...items: unknown[]) =>
      join(items.length > 1 ? items : items.flat(), str(separator)),
  });
  const spans = [TimeSpan, TimeSpan.prototype].flatMap((layer) =>
    Object.values(Object.getOwnPropertyDescriptors(layer)).map(({ value }) => value as unknown),
  );
  for (const method of [
    math.Round,
    math.round,
    string.IsNullOrEmpty,
    string.IsNullOrWhiteSpace,
    parseDate,
    ...spans,
  ])
    if (typeof method === 'function') counts.set(method, method.length);
  const constants = {
    Math: math,
    MidpointRounding: MIDPOINTS,
    StringComparison: Object.fromEntries(COMPARISONS.map((name) => [name, name])),
    RegexOptions: { None: '', IgnoreCase: 'i', Multiline: 'm', Singleline: 's' },
  };
  Object.values(constants).forEach(Object.freeze);
  return new Map(
    Object.entries({ TimeSpan, DateTime: new DateTime(), String: string, string, ...constants }),
  );
}

let names: Map<string, unknown> | undefined;

/** The names that every rule has, whatever the host supplies. */
export const standardNames = (): ReadonlyMap<string, unknown> => (names ??= createStandardNames());
