import type { Playbook } from '../playbook';
import { ACCESS, RESULT } from './facet-groups';

export const SIGN_IN: Playbook = {
  id: 'sign_in',
  name: 'Sign-in',
  unfitFor: 'looking',
  cues: [
    'login|log in|log into|sign in|signin|sign into|log out|logout|sign out|sso|single sign|two factor|2fa|mfa|passkey|authenticate|authentication & !logged in user|signed in user|login page copy|audit log|error log|history|without',
    'password & reset|forgot|forgotten|recover|change',
  ],
  act: 'sign in',
  traits: ['auth'],
  implies: { flows: ['Get in', 'Recover from a failed attempt'], entities: 2, logic: 4 },
  rows: {
    errors: [
      [
        'The details given are wrong or have expired',
        'Those details are not valid. Check them and try again.',
        'The attempt is counted, and nothing shows whether the account exists',
        'Tries again or asks for a reset',
      ],
      [
        'There were too many attempts',
        'Too many attempts. Try again in 15 minutes.',
        'Further attempts are refused for that time',
        'Waits',
      ],
      [
        'The service behind sign-in is down',
        'Sign-in is unavailable right now.',
        'Nobody is let in, and the team is alerted',
        'Tries again later',
      ],
    ],
    fields: [
      ['Email address', 'email', 'yes', 'up to 254 characters, case ignored', 'ada@example.com', 'ada@'],
      ['Password or code', 'secret text', 'yes', 'up to 128 characters', 'plum-tree-at-dawn', 'left empty'],
    ],
    steps: [
      ['{TheActor} opens the sign-in page and chooses to {act}.'],
      ['They give what proves who they are.'],
      ['The system checks it, records the attempt and takes them on.'],
    ],
  },
  topics: [
    {
      id: 'method',
      dimension: 'business_rules',
      label: 'How people prove who they are',
      text: 'With what does {theActor} prove who they are when they {act}?',
      why: 'Each method has its own way of failing and of being recovered.',
      settles: ['business_rules.validation'],
      when: [
        '!reset|forgot|forgotten|recover|log out|logout|sign out|two factor|2fa|mfa|sso|oauth|saml|#service|change',
      ],
      cues: ['sign in|log in|login|authenticate & with|using|by & password|code|link|passkey'],
      functions: ['product', 'security'],
      options: [
        ['Email address and password.', 'Familiar; needs a reset flow.'],
        ['A mailed link that works once, for 15 minutes.', 'No passwords; depends on mail.'],
        ["The organisation's single sign-on.", 'Central control; depends on the provider.'],
      ],
    },
    {
      id: 'linking',
      dimension: 'business_rules',
      label: 'Existing accounts',
      text: 'The provider returns an email address that already has an account here, or one that has none: what happens in each case?',
      why: 'Linking on an unverified address lets a stranger take over an account.',
      when: ['sso|oauth|saml|single sign|social|#service'],
      cues: ['link|existing account|first time & account|email'],
      functions: ['product', 'security'],
      options: [
        [
          'A verified address is linked to its account; an unknown one gets a new account with the lowest role.',
          'No manual set-up.',
        ],
        [
          'Only accounts that an administrator has created can sign in; others are refused.',
          'Tight control, more administration.',
        ],
      ],
    },
    {
      id: 'reset',
      dimension: 'business_rules',
      label: 'The reset link',
      text: 'How long does a reset link work, and what happens to open sessions once the password has changed?',
      why: "A reset is the easiest way into someone else's account.",
      settles: ['business_rules.validation', 'edge_cases.hijacking'],
      when: ['reset|forgot|forgotten|recover|change & password'],
      functions: ['security', 'product'],
      options: [
        [
          'It works once, for 60 minutes; the change ends all other sessions, and the owner is told by email.',
          'Throws an intruder out.',
        ],
        ['It works once, for 24 hours; other sessions stay signed in.', 'Convenient; an intruder stays in.'],
      ],
    },
    {
      id: 'second_factor',
      dimension: 'business_rules',
      label: 'The second factor',
      text: 'Which second factor is used, who must have it, and how does someone who lost it get back in?',
      why: 'Recovery is where two-factor sign-in is usually broken.',
      when: ['two factor|2fa|mfa|multi factor|totp'],
      cues: ['recovery code|backup code|lost'],
      functions: ['security', 'product'],
      options: [
        [
          'An authenticator app, required for administrators and optional for others, with 10 single-use recovery codes.',
          'No outside service.',
        ],
        [
          'An authenticator app for everyone; an administrator resets it after checking who they are.',
          'Stronger; more support work.',
        ],
      ],
    },
    {
      id: 'lockout',
      dimension: 'business_rules',
      label: 'Repeated attempts',
      text: 'Someone tries and fails again and again: after how many attempts are they stopped, and for how long?',
      why: 'No limit invites guessing; a hard lock lets anyone lock a colleague out.',
      when: ['!log out|logout|sign out|sso|oauth|saml|#service'],
      cues: ['lock|lockout|throttle|rate limit|attempts & #number'],
      functions: ['security'],
      options: [
        [
          'After 5 attempts in a row, further ones are refused for 15 minutes.',
          'Stops guessing and clears by itself.',
        ],
        [
          'After 10 attempts, the account is locked until an administrator opens it.',
          'Stricter; can be abused.',
        ],
      ],
    },
    {
      id: 'session',
      dimension: 'business_rules',
      label: 'Session length',
      risk: 'medium',
      text: 'How long does {theActor} stay signed in, and on how many devices?',
      why: 'It trades convenience against the risk of a lost laptop.',
      when: ['!reset|forgot|forgotten|recover|change'],
      cues: ['session|signed in|remember me & #measure'],
      functions: ['security', 'product'],
      options: [
        [
          "For 14 days after the last use, on any number of devices; signing out ends that device's session.",
          'Few prompts.',
        ],
        ['Until 30 minutes pass without use, on one device at a time.', 'For sensitive data.'],
      ],
    },
    {
      id: 'who',
      dimension: 'actor',
      label: 'Who can get in',
      risk: 'medium',
      text: 'Which accounts may {act}, and what do deactivated or unverified ones get?',
      why: 'People who have left must not find a way back in.',
      settles: ACCESS,
      options: [
        [
          'Every active account, in any role, for itself only; deactivated and unverified accounts are refused.',
          'One rule for all.',
        ],
        [
          'Every active account except administrators, who must use single sign-on.',
          'Protects the strongest accounts.',
        ],
      ],
    },
    {
      id: 'result',
      dimension: 'output',
      label: 'Afterwards',
      risk: 'medium',
      text: 'Where does {theActor} land after {acting}?',
      why: 'People who followed a link expect to arrive at it.',
      settles: RESULT,
      options: [
        [
          'On the page that they were trying to reach, if it is on this site and open to them; otherwise on the start page.',
          'Needs a checked return address.',
        ],
        ['Always on the start page.', 'Simple; links lose their target.'],
      ],
    },
  ],
};
