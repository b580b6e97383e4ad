export interface TeamEvents {
  'team.changed': object;
  'settings.changed': { section: string; values: object };
  'member.joined': null;
  'member.role_changed': null;
  /** The subject is the member. Areas hand what was assigned to them on to the successor. */
  'member.deactivated': { successorId: string };
  'member.reactivated': null;
  'invitation.created': null;
  'invitation.revoked': null;
  'token.created': null;
  'token.revoked': null;
  'webhook.created': null;
  'webhook.deleted': null;
  'text.redacted': null;
}
