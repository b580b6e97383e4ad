import type { Playbook } from '../playbook';
import { FIELDS, RESULT } from './facet-groups';
import { SIGN_UP_DETAILS } from './sign-up-details';

export const SIGN_UP: Playbook = {
  id: 'sign_up',
  name: 'Sign-up',
  unfitFor: 'looking',
  cues: [
    'sign up|signup|user registration|account registration|self registration|registration form & !event|course|class|newsletter|session|training|shift|conference|workshop|webinar',
    'register|registration & account|user|password|platform|site|email & !event|course|class|device|session|training|conference|workshop|webinar|registered user',
    'create|open & an account|new account|personal account|user account|their account|own account & !bank|savings',
  ],
  act: 'register',
  actor: 'visitor',
  traits: ['state', 'external', 'repeatable', 'multistep', 'auth'],
  implies: {
    flows: ['Register', 'Verify the address', 'Resend the link'],
    entities: 2,
    integrations: 1,
    logic: 5,
  },
  rows: {
    fields: [
      ['Email address', 'email', 'yes', 'up to 254 characters, case ignored', 'ada@example.com', 'ada@'],
      [
        'Password',
        'secret text',
        'yes',
        'as the password rules say, up to 128 characters',
        'plum-tree-at-dawn',
        'short',
      ],
      ['Name', 'text', 'yes', '1 to 100 characters', 'Ada Lovelace', 'only spaces'],
    ],
    errors: [
      [
        'The email address is malformed',
        'Enter an email address such as name@example.com.',
        'The form keeps everything but the password',
        'Corrects the address',
      ],
      [
        'The password breaks the rules',
        'Choose a longer or less common password.',
        'No account is created',
        'Chooses another password',
      ],
      [
        'Too many attempts come from one place',
        'Too many attempts. Try again in an hour.',
        'Further attempts are refused for an hour',
        'Waits and tries again',
      ],
      [
        'The account cannot be saved',
        'We could not create your account. Try again.',
        'Nothing is stored and the failure is logged',
        'Submits again',
      ],
    ],
    steps: [
      ['{TheActor} opens “Create account” from the sign-in page.'],
      ['They fill in the form and submit it.'],
      ['The system checks the fields, creates the account and sends the verification email.'],
      ['They verify the address, and the account becomes active.'],
    ],
    criteria: [
      [
        'a new email address and a valid password',
        '{theActor} registers and verifies the address',
        'one active account exists and they can sign in',
      ],
      [
        'an address that already has an account',
        '{theActor} registers with it',
        'no second account is created',
      ],
    ],
  },
  topics: [
    {
      id: 'who',
      dimension: 'actor',
      label: 'Who may register',
      text: 'Who may register: anyone, only invited people, or only certain email domains?',
      why: 'Open registration brings spam accounts; closed registration needs someone to invite.',
      settles: [
        'business_rules.permission',
        'actor.role',
        'actor.permissions',
        'actor.others',
        'actor.excluded',
      ],
      options: [
        [
          'Anyone who is not signed in may register, and becomes an ordinary member with no administrative rights.',
          'Widest reach; needs a rate limit.',
        ],
        [
          'Only people with an invitation from an administrator may register, as ordinary members.',
          'No spam; needs an invitation flow.',
        ],
        [
          'Only addresses from approved domains may register, as ordinary members.',
          'Suits a company; needs a list of domains.',
        ],
      ],
    },
    {
      id: 'fields',
      dimension: 'input',
      label: 'Registration fields',
      text: 'Which fields does the registration form have, and which are required?',
      why: 'Each extra field loses sign-ups, and each is personal data to protect.',
      settles: FIELDS,
      functions: ['product', 'design', 'legal'],
      options: [
        ['Use the fields in the table.', 'The examples become test data.'],
        [
          'Only an email address (up to 254 characters) and a password, both required.',
          'The shortest form; the name is asked later.',
        ],
      ],
      table: {
        kind: 'fields',
        rows: [['Name', 'text', 'yes', '1 to 100 characters', 'Ada Lovelace', 'only spaces']],
      },
    },
    {
      id: 'verification',
      dimension: 'business_rules',
      label: 'Verifying the address',
      text: 'How is the email address verified, and what can a new account do before that?',
      why: "Without verification, anyone can register under someone else's address.",
      settles: ['business_rules.workflow', 'output.side_effects'],
      cues: ['verify|verification|confirm|confirmation|activate & link|code|email'],
      functions: ['product', 'security'],
      options: [
        [
          'A single-use link, valid for 24 hours, is mailed; the account is pending and cannot sign in until it is opened.',
          'Every account has a real address.',
        ],
        [
          'A 6-digit code, valid for 15 minutes, is mailed and typed into the form.',
          'Easier on phones; needs a limit on attempts.',
        ],
        [
          'A link is mailed, and the account works for 7 days without it.',
          'Fewer drop out; fake accounts live for a week.',
        ],
      ],
    },
    {
      id: 'password',
      dimension: 'business_rules',
      label: 'Password rules',
      text: 'Which rules must a password meet?',
      why: 'Length protects more than symbols do, and rules are hard to tighten later.',
      settles: ['business_rules.validation'],
      cues: ['password & at least|minimum|min|characters|length|must contain'],
      functions: ['security', 'product'],
      options: [
        [
          'At least 12 characters, not on a list of breached passwords, with no forced symbols.',
          'Strong and easy to explain.',
        ],
        [
          'At least 8 characters, with a capital letter, a digit and a symbol.',
          'Familiar, but leads to “Password1!”.',
        ],
        [
          'There is no password: people sign in by a mailed link.',
          'Nothing to leak; each sign-in needs mail.',
        ],
      ],
    },
    {
      id: 'duplicate',
      dimension: 'business_rules',
      label: 'Duplicate address',
      text: 'A duplicate: someone registers with an email address that already has an account. What do they see?',
      why: 'Saying “already registered” tells a stranger who your users are.',
      cues: ['already|duplicate|unique|taken & email|address|account|registered'],
      functions: ['product', 'security'],
      options: [
        [
          'The same “Check your inbox” page; no duplicate is made, and the owner is mailed a sign-in link.',
          'Reveals nothing.',
        ],
        [
          '“This address already has an account”, with links to sign in and to reset the password.',
          'Clearer, but shows who is registered.',
        ],
      ],
    },
    {
      id: 'expired_link',
      dimension: 'edge_cases',
      label: 'Expired link',
      text: 'The verification link has expired or was used before: what happens when it is opened?',
      why: 'Mail is often read days later, and scanners open links first.',
      cues: ['link|code & expired|already used|has expired'],
      options: [
        [
          'The page says “This link has expired” and offers a new one, 3 times an hour at most.',
          'They recover on their own.',
        ],
        ['The pending account is removed and they register again.', 'Simpler; they type everything twice.'],
      ],
    },
    {
      id: 'mail_down',
      dimension: 'error_handling',
      label: 'Failing mail service',
      text: 'The mail service is down just as someone registers: is the account created, and what are they told?',
      why: 'An account without its verification email can neither sign in nor register again.',
      settles: ['edge_cases.retries'],
      cues: ['mail|email|smtp & is down|fail|unavailable|cannot be sent'],
      options: [
        [
          'The account is created and the email is retried for an hour; the page says “Your email may take a few minutes” and offers to resend.',
          'No sign-up is lost; needs a queue.',
        ],
        [
          'Nothing is created, and the page says “We could not send the email. Try again shortly.”',
          'No queue; some never come back.',
        ],
      ],
    },
    {
      id: 'result',
      dimension: 'output',
      label: 'After registering',
      text: 'Where does a new member land once the address is verified?',
      why: 'The first screen decides whether they stay.',
      settles: RESULT,
      options: [
        [
          'They are signed in and land on the start page, with “Welcome, your account is ready.”',
          'The shortest way in.',
        ],
        [
          'They land on the sign-in page, with “Address verified. Sign in to continue.”',
          'Safer if the link was forwarded.',
        ],
      ],
    },
    ...SIGN_UP_DETAILS,
  ],
};
