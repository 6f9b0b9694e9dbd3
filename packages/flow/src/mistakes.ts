import { suggestion } from '@parlour/core/internal';

/** A fault in a game's rules. `place` is the path to it, such as `steps[2].inTurn`. */
export const mistake = (place: string, cause: string, options?: ErrorOptions): TypeError =>
  new TypeError(`At ${place}: ${cause}`, options);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Rules are often written with no types to check them, and a misspelt key would else be ignored. */
export function checkKeys(value: unknown, known: readonly string[], place: string): void {
  if (!isObject(value)) throw mistake(place, `this must be an object, not ${String(value)}`);
  const key = Object.keys(value).find((one) => value[one] !== undefined && !known.includes(one));
  if (key !== undefined)
    throw mistake(
      place,
      `'${key}' is not a known key${suggestion(key, known) || `; there are ${known.join(', ')}`}`,
    );
}

export function checkOneOf(value: unknown, known: readonly string[], place: string, what: string): void {
  if (value === undefined || known.includes(value as string)) return;
  const advice = suggestion(value, known) || `; it can be ${known.join(', ')}`;
  throw mistake(place, `${what} can't be '${String(value)}'${advice}`);
}

export function checkFunctions(value: object, keys: readonly string[], place: string): void {
  for (const key of keys) {
    const given = (value as Record<string, unknown>)[key];
    if (given !== undefined && typeof given !== 'function')
      throw mistake(place, `'${key}' must be a function`);
  }
}

/** The one of these keys that says what a shape is. */
export function kindOf<Key extends string>(
  value: object,
  keys: readonly Key[],
  place: string,
  what: string,
): Key {
  const [kind, another] = keys.filter((key) => (value as Record<string, unknown>)[key] !== undefined);
  if (another) throw mistake(place, `${what} can't have both '${kind}' and '${another}'`);
  if (kind) return kind;
  const own = Object.keys(value);
  const advice = own.map((key) => suggestion(key, keys)).find(Boolean) ?? '';
  throw mistake(
    place,
    `${what} needs one of ${keys.join(', ')}; this one has ${own.join(', ') || 'nothing'}${advice}`,
  );
}
