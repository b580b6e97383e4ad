import type { Scene } from '../stage';
import { approvalsScene } from './approvals';
import { conflictsScene } from './conflicts';
import { historyScene } from './history';
import { learningScene } from './learning';
import { storiesScene } from './stories';
import { tasksScene } from './tasks';
import { verificationScene } from './verification';

export const SCENES: Scene[] = [
  tasksScene,
  storiesScene,
  conflictsScene,
  approvalsScene,
  verificationScene,
  learningScene,
  historyScene,
];
