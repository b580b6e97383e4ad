const MOST_ENTRIES = 20_000;
const LONGEST_KEY = 100;

/** Remembers a pure function of a word or a folder name, within a fixed amount of memory. */
export function memoize<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    let value = known.get(key);
    if (value !== undefined) return value;
    value = compute(key);
    if (known.size >= MOST_ENTRIES) known.clear();
    if (key.length <= LONGEST_KEY) known.set(key, value);
    return value;
  };
}

/** Remembers a pure function of an object for as long as the object lives. */
export function oncePer<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}

/** Remembers the last few results of a pure function of plain data. They are shared: never change one. */
export function rememberLast<Args extends unknown[], T>(count: number, compute: (...args: Args) => T) {
  const recent = new Map<string, T>();
  function remembered(args: Args, value?: T): T {
    const key = JSON.stringify(args);
    const kept = recent.get(key) ?? value ?? compute(...args);
    recent.delete(key);
    recent.set(key, kept);
    const [oldest = key] = recent.keys();
    if (recent.size > count) recent.delete(oldest);
    return kept;
  }
  /** `keep` takes a result that was worked out elsewhere. */
  return Object.assign((...args: Args) => remembered(args), { keep: remembered });
}
