/** Wraps `compute` so that it runs once for each document, project or other object, and is freed with it. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

export function once<Value>(compute: () => Value): () => Value {
  let box: { value: Value } | undefined;
  return () => (box ??= { value: compute() }).value;
}

export function cachedBy<Value>(compute: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}
