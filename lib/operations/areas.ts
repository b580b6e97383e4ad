import { activityArea } from './activity';
import { approvalsArea } from './approvals';
import { learningArea } from './learning';
import { conflictsArea } from './conflicts';
import { forgesArea } from './forges';
import { historyArea } from './history';
import { importArea } from './import';
import { dashboardArea } from './dashboard';
import { modelArea } from './model';
import type { Area } from './operation';
import { policyArea } from './policy';
import { storiesArea } from './stories';
import { tasksArea } from './tasks';
import { systemArea } from './system';
import { teamsArea } from './teams';
import { verificationArea } from './verification';

/** Guards and reactions run in this order. */
export const AREAS: Area[] = [
  systemArea,
  teamsArea,
  activityArea,
  dashboardArea,
  historyArea,
  tasksArea,
  storiesArea,
  approvalsArea,
  verificationArea,
  policyArea,
  learningArea,
  importArea,
  conflictsArea,
  forgesArea,
  modelArea,
];

export const OPERATIONS = new Map(
  AREAS.flatMap((area) => area.operations).map((operation) => [operation.contract.name, operation]),
);
