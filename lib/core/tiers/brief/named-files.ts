/** File names that someone mentions in a description, such as `src/auth/login.ts`. */
export function namedFiles(text: string): string[] {
  const words = text.split(/[\s,;:"'`()<>]+/).map((word) => word.replace(/[.!?]$/, ''));
  const isFile = (word: string) =>
    word.length <= 300 && !word.startsWith('//') && /[\w\]]{2}\.[a-z][a-z\d]{0,5}$/.test(word);
  return [...new Set(words.filter(isFile))];
}
