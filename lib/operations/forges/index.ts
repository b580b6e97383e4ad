import type { Area } from '../operation';
import { accountOperations } from './accounts';
import { connectionOperations } from './connections';
import { diffOfPullRequest } from './diff-for-model';
import { pastedIssues, readIssueJob } from './issues';
import { readBranchJob } from './merges';
import { pollJob } from './poll';
import { readPullRequestJob } from './pull-requests';
import { readOperations } from './view';
import { issueReactions, writeIssueJob } from './write-issue';
import { followTasks, writePullRequestJob } from './write-pull-request';

export { DELIVERY_PATH, receiveDelivery } from './deliveries';

/** An event only says where to look. A job reads how things stand, and another writes what then differs. */
export const forgesArea: Area = {
  operations: [...connectionOperations, ...accountOperations, ...readOperations],
  reactions: [pastedIssues, diffOfPullRequest, ...issueReactions, ...followTasks],
  jobs: {
    ...pollJob,
    ...readBranchJob,
    ...readPullRequestJob,
    ...writePullRequestJob,
    ...readIssueJob,
    ...writeIssueJob,
  },
};
