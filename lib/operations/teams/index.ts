import type { Area } from '../operation';
import { accountOperations } from './account';
import { exportOperation } from './export';
import { invitationOperations } from './invitations';
import { memberOperations } from './members';
import { setupOperations } from './setup';
import { teamOperations } from './team';
import { tokenOperations } from './tokens';
import { webhookOperations } from './webhooks';

export { signedInUser } from './account';
export { addToken, addUser, issueSignInLink, resetPassword, resetSecondFactor } from './administration';
export { invitationsThroughProvider } from './invitations';
export { insertTeam, teamBySlug } from './membership';
export { issueSetupLink } from './setup';

export const teamsArea: Area = {
  operations: [
    ...setupOperations,
    ...accountOperations,
    ...teamOperations,
    exportOperation,
    ...memberOperations,
    ...invitationOperations,
    ...tokenOperations,
    ...webhookOperations,
  ],
};
