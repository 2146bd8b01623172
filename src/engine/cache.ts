type Cache<Value> = (key: unknown, make: () => Value) => Value;

/** Keeps the values that were used last. Keys are compared as JSON, since positions are read afresh from storage. */
export function cacheOf<Value>(limit: number): Cache<Value> {
  const kept = new Map<string, Value>();
  return (key, make) => {
    const text = JSON.stringify(key);
    const value = kept.get(text) ?? make();
    // A map keeps its keys in the order they were added, so the first is the longest unused.
    kept.delete(text);
    kept.set(text, value);
    for (const stale of [...kept.keys()].slice(0, -limit)) kept.delete(stale);
    return value;
  };
}
