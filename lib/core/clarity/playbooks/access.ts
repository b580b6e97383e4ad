import type { Playbook } from '../playbook';
import { ACCESS } from './facet-groups';

const PROVIDER = 'sso|single sign|oauth|oidc|saml|#service';
const SECOND_FACTOR = 'two factor|2fa|mfa|totp|passkey';

export const SIGN_IN: Playbook = {
  id: 'sign_in',
  name: 'Sign-in',
  surfaces: ['screen'],
  cues: [
    `sso|single sign|${SECOND_FACTOR}|magic link`,
    'login|log in|sign in|signin & add|with|using|via|able|let|allow|implement & !logged in|signed in|button|page|view|see|without',
    'password & reset|forgot|forgotten|recover',
  ],
  act: 'sign in',
  traits: ['auth'],
  implies: { flows: ['Get in', 'Recover from a failed attempt'], entities: 2, logic: 4 },
  topics: [
    {
      id: 'linking',
      dimension: 'business_rules',
      label: 'Matching accounts',
      text: 'The provider returns someone who already has an account here, or who has none: what happens in each case?',
      why: 'Linking by an unverified address hands over the account.',
      cues: ['existing account|link account|provision|first login'],
      when: [PROVIDER],
      options: [
        [
          'A verified address is linked to its account; an unknown one gets a new account.',
          'No invitations.',
        ],
        ['Only people who already have an account get in.', 'Someone has to create them.'],
      ],
    },
    {
      id: 'required',
      dimension: 'actor',
      label: 'Who must use it',
      text: 'Is it optional or enforced, for whom, and how does someone who cannot use it get back in?',
      why: 'The way back in is what attackers and support both use.',
      settles: ACCESS,
      when: [PROVIDER, SECOND_FACTOR],
      options: [
        ['Optional for everyone; an administrator can reset it.', 'Gentle; few will turn it on.'],
        ['An administrator can enforce it for everyone, and can reset it.', 'Needs a grace period.'],
      ],
    },
    {
      id: 'reset',
      dimension: 'business_rules',
      label: 'Resetting',
      text: 'How long does a reset link work, and what happens to open sessions once the password has changed?',
      why: 'People reset a password because someone else may have it.',
      settles: ['business_rules.validation', 'edge_cases.hijacking'],
      when: ['reset|forgot|forgotten|recover'],
      recommend: true,
      options: [
        ['It works once, for an hour; the change ends all other sessions.', 'The usual baseline.'],
        ['It works once, for a day; other sessions stay open.', 'Gentler; an intruder stays in.'],
      ],
    },
    {
      id: 'lockout',
      dimension: 'error_handling',
      label: 'Repeated failures',
      text: 'Someone tries and fails again and again: after how many attempts are they stopped, and for how long?',
      why: 'No limit invites guessing; a hard one lets anyone lock others out.',
      cues: ['lockout|locked|attempts|rate limit'],
      unless: [PROVIDER],
      functions: ['security', 'product'],
      options: [
        ['After 5 attempts in a row, further ones are refused for 15 minutes.', 'Others can lock one out.'],
        ['Each failure makes the next attempt wait longer.', 'Nobody is locked out.'],
      ],
    },
    {
      id: 'session',
      dimension: 'business_rules',
      label: 'Staying signed in',
      text: 'How long does someone stay signed in before they have to do this again?',
      why: 'It trades convenience against a stolen laptop.',
      cues: ['session|remember|signed in & #measure'],
      unless: ['reset|forgot|forgotten'],
      options: [
        ['As long as sessions last today.', 'Nothing new.'],
        ['Until the browser is closed.', 'Safer; more signing in.'],
      ],
    },
  ],
};

export const PERMISSIONS: Playbook = {
  id: 'permissions',
  name: 'Permissions',
  surfaces: ['screen', 'api'],
  cues: [
    'access control|rbac|access rights|read only access|access level|authorization & !header',
    'role|permission & assign|grant|revoke|based|manage|define|custom|read only|a new|add a',
  ],
  act: 'change who has access',
  actor: 'administrator',
  traits: ['auth', 'state'],
  implies: { flows: ['Grant access', 'Revoke access', 'Enforce access'], entities: 3, logic: 8 },
  topics: [
    {
      id: 'matrix',
      dimension: 'actor',
      label: 'Roles and rights',
      text: 'Role by role, what exactly may be seen and changed, exports and the API included?',
      why: 'What is not written down is allowed by accident.',
      settles: ['actor.permissions', 'actor.others', 'actor.excluded'],
      options: [
        ['Viewers read, editors also change, administrators also delete and grant.', 'Three fixed roles.'],
        ['Administrators put roles together from single rights.', 'Flexible; much more to test.'],
      ],
    },
    {
      id: 'granting',
      dimension: 'business_rules',
      label: 'Who grants access',
      text: 'Who may give or take away access, and can they give more than they have themselves?',
      why: 'This is how people make themselves administrators.',
      settles: ['business_rules.permission'],
      recommend: true,
      options: [
        ['Only administrators, and never more than they hold.', 'No way to climb.'],
        ['Anyone may pass on the access that they hold.', 'Quick; access spreads.'],
      ],
    },
    {
      id: 'existing',
      dimension: 'business_rules',
      label: 'Existing access',
      text: "Which access do today's people have on the day that this goes live?",
      why: 'A wrong default locks everyone out or lets everyone in.',
      cues: ['existing users|existing members|existing accounts|migrate'],
      options: [
        ['Exactly the access that they have today.', 'Nobody is surprised.'],
        ['The least, until someone grants more.', 'Safest; work stops until then.'],
      ],
    },
  ],
};

export const TENANCY: Playbook = {
  id: 'tenancy',
  name: 'Several tenants',
  cues: ['multi tenant|multitenant|multi tenancy|multitenancy|tenant isolation'],
  traits: ['auth'],
  implies: {
    flows: ['Create a tenant', 'Join a tenant', 'Switch tenants', 'Keep tenants apart', 'Remove a tenant'],
    entities: 5,
    integrations: 1,
    logic: 9,
  },
  topics: [
    {
      id: 'isolation',
      dimension: 'technical',
      label: 'Isolation',
      text: 'How strictly are tenants kept apart, and who, if anyone, may see across them?',
      why: 'It decides the data model, and is very costly to change.',
      cues: ['row level|separate database|separate schema|per tenant database'],
      functions: ['tech_lead', 'security'],
      options: [
        ['One database, with the tenant checked on every query; nobody sees across.', 'Cheapest to run.'],
        ['A database for each tenant.', 'Strongest; more to operate.'],
      ],
    },
    {
      id: 'membership',
      dimension: 'business_rules',
      label: 'Belonging to several',
      text: "Can one person belong to several tenants with different roles, and which tenant gets today's data?",
      why: 'Both shape accounts and sign-in.',
      options: [
        ['Yes, with a role in each; existing data becomes the first tenant.', 'Needs a way to switch.'],
        ['No, each account has one tenant; existing data becomes the first.', 'Simpler.'],
      ],
    },
  ],
};

export const SHARING: Playbook = {
  id: 'sharing',
  name: 'Sharing',
  surfaces: ['screen'],
  cues: ['share link|shareable|public link'],
  verbs: ['share', 'invite'],
  act: 'share it',
  traits: ['state'],
  implies: { entities: 2 },
  topics: [
    {
      id: 'audience',
      dimension: 'actor',
      label: 'Who can be given access',
      text: 'When {anActor} {acts}, must the other person have an account, and what may they then see and do?',
      why: 'A link that works for anyone gets forwarded.',
      settles: ACCESS,
      options: [
        ['Named people, who sign in first and can only read.', 'Traceable.'],
        ['Anyone with the link can read.', 'No barrier, and no control.'],
      ],
    },
    {
      id: 'ending',
      dimension: 'business_rules',
      label: 'Ending access',
      text: 'How long does the link or invitation work, and who can take it back?',
      why: 'Access that never ends outlives its reason.',
      cues: ['expire|revoke|valid for'],
      options: [
        ['Until the sender or an administrator revokes it.', 'Needs a list of what is shared.'],
        ['For 7 days, unless it is revoked sooner.', 'Tidies itself up.'],
      ],
    },
  ],
};
