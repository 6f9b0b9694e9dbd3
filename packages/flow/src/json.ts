const isNested = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** `structuredClone` takes ten times as long over the few small values that a game keeps. */
export function copy<Value>(value: Value): Value {
  if (!isNested(value)) return value;
  if (!Array.isArray(value)) return withOwnParts({ ...value });
  const list = value.slice();
  for (let at = 0; at < list.length; at++) if (isNested(list[at])) list[at] = copy(list[at]);
  return list as Value;
}

/** Makes a shallow copy a deep one. Callers spread for themselves, since a spread is fast only while it sees one shape. */
export function withOwnParts<Value>(object: Value): Value {
  for (const key in object) {
    const part = object[key];
    if (isNested(part)) object[key] = copy(part);
  }
  return object;
}
