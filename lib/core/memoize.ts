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
