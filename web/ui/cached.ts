/** The value under this key, which is made the first time. */
export function cachedIn<Key, Value>(
  map: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}

/** Remembers the result for the last argument, unless it was a failure. */
export function cached<Value, Argument = void>(
  make: (argument: Argument) => Promise<Value>,
): (argument: Argument) => Promise<Value> {
  let last: { argument: Argument; value: Promise<Value> } | undefined;
  return (argument) => {
    if (last && last.argument === argument) return last.value;
    const value = make(argument);
    last = { argument, value };
    value.catch(() => {
      last = undefined;
    });
    return value;
  };
}
