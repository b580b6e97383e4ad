import { FOLLOW_UP_MS, isCode } from './files';
import { applyHunks, joinRuns, type Hunk, type Run } from './line-owners';

/** What a commit did to one file. Of a merge, only files that differ from every parent are given. */
export interface FileEdit {
  path: string;
  oldPath?: string;
  added: number;
  removed: number;
  /** The id of its new content. A plain rename has none. */
  blob?: string;
  /** For each parent, the old content and the way from there. Hunks are null where git could not read them. */
  parents: { blob: string; hunks: Hunk[] | null }[];
}

/** Git's id for a file that is not there. */
export const isAbsent = (blob: string) => /^0+$/.test(blob);

export interface Touch {
  sha: string;
  /** In milliseconds. */
  at: number;
  isFix: boolean;
}

interface Version {
  path: string;
  at: number;
  runs: Run<Touch>[];
  fixes: Touch[];
}

/** A fix that spreads wider is a sweep, and says little about the changes whose lines it meets. */
const MOST_FILES_OF_A_FIX = 50;

/**
 * Knows who wrote each recent line. It files that under the id of the file's content, so branches and renames
 * need no bookkeeping: a commit names the content that it started from. Give it commits with parents first.
 */
export class LineTracker {
  private readonly versions = new Map<string, Version[]>();

  /** The commits that this one fixed, and how many recent fixes each of its files had before it. */
  commit(touch: Touch, edits: readonly FileEdit[]) {
    const code = edits.filter(({ path }) => isCode(path));
    const isTraced = touch.isFix && code.length <= MOST_FILES_OF_A_FIX;
    const fixed = new Set<string>();
    const earlierFixes = new Map<string, number>();
    for (const edit of code) {
      const [parent] = edit.parents;
      const before = this.recent(parent?.blob, edit.oldPath ?? edit.path, touch.at);
      const { runs, rewritten } = applyHunks(parent?.hunks ? before.runs : [], parent?.hunks ?? [], touch);
      if (isTraced) for (const { sha } of rewritten) fixed.add(sha);
      earlierFixes.set(edit.path, before.fixes.length);
      this.store(edit, { at: touch.at, runs, fixes: touch.isFix ? [...before.fixes, touch] : before.fixes });
    }
    return { fixed: [...fixed], earlierFixes };
  }

  merge(at: number, edits: readonly FileEdit[]): void {
    for (const edit of edits.filter(({ path }) => isCode(path))) {
      const sides = edit.parents.map(({ blob, hunks }) => {
        const { runs, fixes } = this.recent(blob, edit.path, at);
        return { fixes, runs: hunks ? applyHunks(runs, hunks).runs : [] };
      });
      const fixes = [...new Set(sides.flatMap((side) => side.fixes))];
      this.store(edit, { at, runs: joinRuns(sides.map(({ runs }) => runs)), fixes });
    }
  }

  /** Frees the oldest versions, up to the first that a commit from `at` on may still ask about. */
  forgetBefore(at: number): void {
    for (const [blob, versions] of this.versions) {
      if (versions.some((version) => at - version.at <= FOLLOW_UP_MS)) return;
      this.versions.delete(blob);
    }
  }

  private recent(blob: string | undefined, path: string, at: number) {
    const same = this.versions.get(blob ?? '') ?? [];
    // Two files can hold the same content. After a plain rename, it is known under the old name only.
    const version = same.find((each) => each.path === path) ?? same.at(-1);
    const isRecent = (touch: Touch) => at - touch.at <= FOLLOW_UP_MS;
    return {
      runs: version?.runs.filter(({ owner }) => isRecent(owner)) ?? [],
      fixes: version?.fixes.filter(isRecent) ?? [],
    };
  }

  private store({ blob, path }: FileEdit, version: Omit<Version, 'path'>): void {
    if (!blob || isAbsent(blob)) return;
    const others = this.versions.get(blob)?.filter((each) => each.path !== path) ?? [];
    // Set anew, so that the map stays in order of age. Hundreds of files can hold the same boilerplate.
    this.versions.delete(blob);
    this.versions.set(blob, [...others.slice(-8), { path, ...version }]);
  }
}
