interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

function keptIn<Key, Value>(values: Store<Key, Value>, compute: (key: Key) => Value): (key: Key) => Value {
  return (key) => {
    let value = values.get(key);
    if (value === undefined && !values.has(key)) values.set(key, (value = compute(key)));
    return value as Value;
  };
}

/**
 * A short-lived object that holds what `oncePer` derives from it. In a WeakMap those values would
 * outlive it until the next full collection.
 */
export class Derivable {
  readonly derived = new Map<unknown, unknown>();
}

/** Wraps `compute` so that it runs once for each document, project or other object, and is freed with it. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const keptAside = keptIn(new WeakMap<Key, Value>(), compute);
  return (key) => {
    if (!(key instanceof Derivable)) return keptAside(key);
    let value = key.derived.get(compute);
    if (value === undefined && !key.derived.has(compute)) key.derived.set(compute, (value = compute(key)));
    return value as Value;
  };
}

export function cachedBy<Value>(compute: (key: string) => Value): (key: string) => Value {
  return keptIn(new Map<string, Value>(), compute);
}

export function once<Value>(compute: () => Value): () => Value {
  let box: { value: Value } | undefined;
  return () => (box ??= { value: compute() }).value;
}

/** Adds properties to a record that are each worked out when first read. */
export function withLazy<Known extends object, Lazy extends Record<string, () => unknown>>(
  known: Known,
  lazy: Lazy,
) {
  for (const key in lazy) Object.defineProperty(known, key, { enumerable: true, get: once(lazy[key]!) });
  return known as Known & { readonly [Key in keyof Lazy]: ReturnType<Lazy[Key]> };
}
