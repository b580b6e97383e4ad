const TASK_FILE = /^\.plumbline\/tasks\/([^/]+)\/(?:spec|evidence)\.md$/;
/** What `plumbline story pull` writes by default. */
const STORY_FILE =
  /^\.claude\/stories\/(?:S-\d+\.(?:md|generated\.md|overrides\.md|feature|json)|\.S-\d+\.overlay\.json)$/;

/** Where a task's packet and evidence are kept, from the repository's root. */
export function taskFiles(id: string): { spec: string; evidence: string } {
  const folder = `.plumbline/tasks/${encodeURIComponent(id)}`;
  return { spec: `${folder}/spec.md`, evidence: `${folder}/evidence.md` };
}

/** The task whose packet or evidence this path is. */
export function taskOfFile(path: string): string | undefined {
  return TASK_FILE.exec(path)?.[1];
}

/** Plumbline's own files, which are no part of the work and lie in every scope. */
export function isPaperwork(path: string): boolean {
  return TASK_FILE.test(path) || STORY_FILE.test(path);
}
