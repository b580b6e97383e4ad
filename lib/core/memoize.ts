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

/** Remembers the last few results of a pure function of plain data. They are shared: never change one. */
export function rememberLast<Args extends unknown[], T>(count: number, compute: (...args: Args) => T) {
  const recent = new Map<string, T>();
  return (...args: Args): T => {
    const key = JSON.stringify(args);
    const value = recent.get(key) ?? compute(...args);
    recent.delete(key);
    recent.set(key, value);
    const [oldest = key] = recent.keys();
    if (recent.size > count) recent.delete(oldest);
    return value;
  };
}
