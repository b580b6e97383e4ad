import type { FileReading } from './diff/finding';
import type { ClassifierInput } from './verdict';

/** One file of a real diff. */
export interface ChangedFile extends FileReading {
  path: string;
  /** Its name before a rename. */
  oldPath?: string;
  /** Added plus removed. */
  lines: number;
  /** Nothing but white space changed. */
  formattingOnly?: boolean;
}

export function changedPaths(files: readonly ChangedFile[]): string[] {
  return files.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]));
}

export function changedLines(files: readonly ChangedFile[]): number {
  return files.reduce((sum, { lines }) => sum + lines, 0);
}

/** What the classifier needs to know of a change that has been made. */
export function changeInput(text: string, files: readonly ChangedFile[]): ClassifierInput {
  return {
    text,
    paths: changedPaths(files),
    files: files.length,
    lines: changedLines(files),
    changes: files,
  };
}
