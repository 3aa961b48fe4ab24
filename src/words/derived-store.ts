/** Makes a store of values that are costly to derive from an object, each under a key of its own. */
export function derivedStore<Value>(): (owner: object, key: string, derive: () => Value) => Value {
  const stores = new WeakMap<object, Map<string, Value>>();
  return (owner, key, derive) => {
    const store = stores.get(owner) ?? new Map<string, Value>();
    stores.set(owner, store);
    const value = store.get(key) ?? derive();
    store.set(key, value);
    return value;
  };
}
