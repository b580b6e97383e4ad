import type { Convention } from '../playbook';

export const RULES: Convention = {
  id: 'general.rules',
  label: 'Rules',
  text: 'No rule, calculation or approval is added beyond those that the story states.',
  settles: ['business_rules.validation', 'business_rules.formulas', 'business_rules.workflow'],
};

export const DONE: Convention = {
  id: 'general.done',
  label: 'Done',
  text: 'A story is done when each statement in its document has been shown to hold. “Should” means must.',
  settles: ['acceptance.criteria'],
};

export const DEPENDENCIES: Convention = {
  id: 'general.prerequisites',
  label: 'Dependencies',
  text: 'Before starting, the builder checks that the work, services and data that it needs are available.',
  settles: ['dependencies.prerequisites', 'dependencies.services'],
};

export const STACK: Convention = {
  id: 'general.technology',
  label: 'Technology',
  text: "Work uses the existing stack. A new library or service needs the architect's agreement.",
  settles: ['technical.technology'],
  standing: 'stack',
};

const TESTS: Convention = {
  id: 'general.tests',
  label: 'Tests',
  text: 'Each acceptance criterion and each listed failure has an automated test.',
  settles: ['acceptance.tests'],
  standing: 'tests',
};

const SECURITY: Convention = {
  id: 'general.security',
  label: 'Security',
  text: 'Input is not trusted, and secrets and personal data stay out of logs.',
  settles: ['technical.security'],
  standing: 'security',
};

export const PERFORMANCE: Convention = {
  id: 'general.performance',
  label: 'Performance',
  text: 'Nothing that exists becomes noticeably slower.',
  settles: ['technical.performance'],
  standing: 'performance',
};

/** For every surface on which code is written. */
export const FOR_ALL_CODE = [RULES, DONE, TESTS, DEPENDENCIES, STACK, SECURITY, PERFORMANCE];
