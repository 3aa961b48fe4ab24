/**
 * Makes a function work out its result once for each first argument, since the build asks about the
 * same words again and again. Its other arguments must follow from the first, or never change.
 */
export function remembered<Key, Others extends unknown[], Value>(
  work: (key: Key, ...others: Others) => Value,
): (key: Key, ...others: Others) => Value {
  const known = new Map<Key, Value>();
  return (key, ...others) => {
    const old = known.get(key);
    if (old !== undefined) return old;
    const value = work(key, ...others);
    known.set(key, value);
    return value;
  };
}
