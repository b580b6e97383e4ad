import { pathKind, type PathKind } from '../tiers/paths';
import { DAY } from '../time';

/** How long after a change a fix is traced to it, and how far back a file's past reaches. */
export const FOLLOW_UP_DAYS = 90;
export const FOLLOW_UP_MS = FOLLOW_UP_DAYS * DAY;

const CODE: PathKind[] = ['source', 'migration', 'config', 'ci', 'style'];

/** Only code is traced: nearly every fix also edits a test, a changelog or a lock file that was not at fault. */
export const isCode = (path: string) => CODE.includes(pathKind(path));

export const isTest = (path: string) => pathKind(path) === 'test';

/** Empty for a file at the top. */
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));
