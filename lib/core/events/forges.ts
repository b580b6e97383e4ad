export interface ForgeEvents {
  /** The subject of these is the team. */
  'connection.created': { connectionId: string };
  'connection.changed': { connectionId: string };
  'connection.deleted': { connectionId: string };
  'connection.account_linked': { connectionId: string; memberId: string };
  'connection.account_unlinked': { connectionId: string; memberId: string };

  'task.pull_request_linked': { url: string };
  'story.issue_linked': { url: string };
  'story.issue_edited': { url: string };
}
