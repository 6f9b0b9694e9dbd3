/** Remembers the results for the last few keys. */
export function recent<Value>(limit: number, make: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) {
      known.set(key, make(key));
      if (known.size > limit) known.delete(known.keys().next().value!);
    }
    return known.get(key)!;
  };
}
