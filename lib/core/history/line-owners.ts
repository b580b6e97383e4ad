/** From line `start` of the old file, counted from 0, `removed` lines give way to `added` new ones. */
export interface Hunk {
  start: number;
  removed: number;
  added: number;
}

/** Lines from `start` up to `end` that one commit wrote. A file's runs are in order, and may leave gaps. */
export interface Run<Owner> {
  start: number;
  end: number;
  owner: Owner;
}

/** The runs after an edit, and whose lines it removed. Without `author`, its new lines belong to nobody. */
export function applyHunks<Owner>(runs: readonly Run<Owner>[], hunks: readonly Hunk[], author?: Owner) {
  const kept: Run<Owner>[] = [];
  const rewritten = new Set<Owner>();
  let [index, position, shift] = [0, 0, 0];

  function passUpTo(line: number, keep: boolean): void {
    for (let run = runs[index]; run && run.start < line; run = runs[++index]) {
      const [start, end] = [Math.max(run.start, position), Math.min(run.end, line)];
      // Most runs stay where they are, and sharing them between versions saves most of the memory.
      if (keep && shift === 0 && start === run.start && end === run.end) kept.push(run);
      else if (start < end && keep) kept.push({ start: start + shift, end: end + shift, owner: run.owner });
      else if (start < end) rewritten.add(run.owner);
      if (run.end > line) break;
    }
    position = line;
  }

  for (const { start, removed, added } of hunks) {
    passUpTo(start, true);
    passUpTo(start + removed, false);
    if (author && added > 0) kept.push({ start: start + shift, end: start + shift + added, owner: author });
    shift += added - removed;
  }
  passUpTo(Infinity, true);
  return { runs: kept, rewritten };
}

/** The runs that the sides of a merge bring, with each line claimed once. */
export function joinRuns<Owner>(sides: readonly Run<Owner>[][]): Run<Owner>[] {
  const joined: Run<Owner>[] = [];
  for (const run of sides.flat().sort((one, other) => one.start - other.start)) {
    const start = Math.max(run.start, joined.at(-1)?.end ?? 0);
    if (start < run.end) joined.push({ ...run, start });
  }
  return joined;
}
