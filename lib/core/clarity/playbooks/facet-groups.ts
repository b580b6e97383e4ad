/** Standard facets that one answer usually settles together. */
export const FAILURES = [
  'error_handling.failures',
  'error_handling.messages',
  'error_handling.recovery',
  'error_handling.next_step',
];
/** Where no person stands before the failure, nobody takes a next step. */
export const UNATTENDED_FAILURES = FAILURES.slice(0, 3);
export const ACCESS = ['business_rules.permission', 'actor.permissions', 'actor.others', 'actor.excluded'];
export const FIELDS = ['input.fields', 'input.required', 'input.limits', 'input.examples'];
export const RESULT = ['output.seen', 'output.success'];
export const STEPS = ['action.steps', 'action.trigger'];
