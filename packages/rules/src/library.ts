// All that rules can do with the language's own types. Nothing here takes a function or a pattern.
import { TimeSpan } from './time-span.js';
import { ensureSize, equal, show, textOf } from './values.js';

export interface BuiltIn {
  readonly kind: 'property' | 'method' | 'mutator';
  readonly apply: (target: never, ...args: unknown[]) => unknown;
}
type Members<Target> = Record<string, (target: Target, ...args: unknown[]) => unknown>;
export type Table = ReadonlyMap<string, BuiltIn>;

/** Each key lists the names of one member. */
function table<Target>(...groups: [Members<Target>, Members<Target>, Members<Target>?]): Table {
  const kinds = ['property', 'method', 'mutator'] as const;
  return new Map(
    groups.flatMap((members = {}, at) =>
      Object.entries(members).flatMap(([names, apply]) =>
        names.split(' ').map((name) => [name, { kind: kinds[at]!, apply }] as const),
      ),
    ),
  );
}

function str(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError(`expected a string, not ${show(value)}`);
  return value;
}
function num(value: unknown): number {
  if (typeof value !== 'number') throw new TypeError(`expected a number, not ${show(value)}`);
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
const sum = (list: unknown[]): number => list.reduce<number>((total, item) => total + num(item), 0);
const first = (list: unknown[]): unknown => list[within(0, list.length - 1)];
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
        'Contains includes': (s, part) => s.includes(str(part)),
        'StartsWith startsWith': (s, part) => s.startsWith(str(part)),
        'EndsWith endsWith': (s, part) => s.endsWith(str(part)),
        'IndexOf indexOf': (s, part, from) => s.indexOf(str(part), optional(from)),
        'LastIndexOf lastIndexOf': (s, part) => s.lastIndexOf(str(part)),
        'ToUpper ToUpperInvariant toUpperCase': (s) => s.toUpperCase(),
        'ToLower ToLowerInvariant toLowerCase': (s) => s.toLowerCase(),
        'Trim trim': (s) => s.trim(),
        'TrimStart trimStart': (s) => s.trimStart(),
        'TrimEnd trimEnd': (s) => s.trimEnd(),
        'PadLeft padStart': (s, width, fill = ' ') => (
          ensureSize(num(width)),
          s.padStart(num(width), str(fill))
        ),
        'PadRight padEnd': (s, width, fill = ' ') => (
          ensureSize(num(width)),
          s.padEnd(num(width), str(fill))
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
        Equals: equal,
        'ToString toString': (s) => s,
      },
    ),
    list: table<unknown[]>(
      { 'Count Length length': (list) => list.length },
      {
        'Contains includes': (list, item) => find(list, item) >= 0,
        'IndexOf indexOf': find,
        Any: (list) => list.length > 0,
        First: first,
        Last: (list) => first(list.slice(-1)),
        Sum: sum,
        Average: (list) => (first(list), sum(list) / list.length),
        Min: (list) => list.reduce<number>((least, item) => Math.min(least, num(item)), num(first(list))),
        Max: (list) => list.reduce<number>((most, item) => Math.max(most, num(item)), num(first(list))),
        at: (list, index) => list.at(num(index)),
        join: (list, separator = ',') => join(list, str(separator)),
        'slice ToArray ToList': (list, from, to) => list.slice(optional(from), optional(to)),
        concat: (list, more) => list.concat(more),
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
      },
      {
        AddDays: (date, days) => new Date(+date + num(days) * 86_400_000),
        getTime: (date) => +date,
        'ToString toISOString': textOf,
      },
    ),
    scalar: table<number | boolean>(
      {},
      {
        'ToString toString': textOf,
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

/** Halves go to the even neighbour, as in .NET. */
function round(value: unknown, digits: unknown = 0): number {
  const scale = 10 ** within(digits, 15);
  // Rules mean decimals: 2.675 is a half, though the nearest double lies just below it.
  const scaled = digits === 0 ? num(value) : Number((num(value) * scale).toPrecision(15));
  const nearest = Math.round(scaled);
  return (nearest - scaled === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest) / scale;
}

function createStandardNames(): Map<string, unknown> {
  const math: Record<string, unknown> = { PI: Math.PI, Round: round };
  for (const name of ['Abs', 'Min', 'Max', 'Floor', 'Ceiling', 'Truncate', 'Pow', 'Sqrt', 'Sign', 'round']) {
    const own = name.toLowerCase().replace(/ing$|ate$/, '') as 'min';
    math[name] = math[own] = (...args: unknown[]) => Math[own](...args.map(num));
  }
  const string = Object.freeze({
    Empty: '',
    IsNullOrEmpty: (text: unknown) => str(text ?? '') === '',
    IsNullOrWhiteSpace: (text: unknown) => str(text ?? '').trim() === '',
    Join: (separator: unknown, ...items: unknown[]) =>
      join(items.length > 1 ? items : items.flat(), str(separator)),
  });
  return new Map(Object.entries({ TimeSpan, Math: Object.freeze(math), String: string, string }));
}

let names: Map<string, unknown> | undefined;

/** The names that every rule has, whatever the host supplies. */
export const standardNames = (): ReadonlyMap<string, unknown> => (names ??= createStandardNames());
