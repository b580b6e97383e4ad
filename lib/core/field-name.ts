/** Containers that no label mentions. */
const UNSPOKEN = new Set(['values', 'rules']);

const isIndex = (segment: string) => /^\d+$/.test(segment);

/** `dependsOn` is "depends on". A name in capitals, such as a tier or a variable, stays as it is. */
const spoken = (segment: string) =>
  segment.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** A field's path as a person says it: `steps.0.title` is "title of step 1", and `keywords.LIGHT.0` "LIGHT keyword 1". */
export function fieldName(path: string): string {
  const segments = path
    .split('.')
    .filter((segment, at, all) => at === all.length - 1 || !UNSPOKEN.has(segment));
  const parts: string[] = [];
  let words: string[] = [];
  for (const segment of segments) {
    if (isIndex(segment)) {
      const list = words.join(' ');
      const item = list.endsWith('s') ? list.replace(/ies$/, 'y').replace(/s$/, '') : `${list} entry`.trim();
      parts.unshift(`${item} ${Number(segment) + 1}`);
      words = [];
    } else if (/^[A-Z]+$/.test(segment)) words.unshift(segment);
    else words.push(spoken(segment));
  }
  return [words.join(' '), ...parts].filter(Boolean).join(' of ');
}
