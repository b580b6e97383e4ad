import type { Playbook } from '../playbook';
import { ACCESS, FIELDS, RESULT, STEPS } from './facet-groups';

const SAVING_FAILS = ['Saving fails', 'That was not saved. Try again.', 'Nothing is changed', 'Tries again'];

export const CREATE_EDIT: Playbook = {
  id: 'create_edit',
  name: 'Create and edit',
  precedence: 'fallback',
  surfaces: ['screen'],
  cues: [],
  verbs: ['create', 'edit', 'update', 'rename', 'amend', 'submit'],
  traits: ['state'],
  rows: {
    errors: [
      ['A value breaks its limits', 'Check the marked field.', 'Nothing is saved', 'Corrects it'],
      SAVING_FAILS,
    ],
  },
  topics: [
    {
      id: 'fields',
      dimension: 'input',
      label: 'Fields',
      text: 'Which details does {theActor} fill in to {act}, which are required, and within which limits?',
      why: 'Each field needs a type and limits before it can be built or tested.',
      settles: FIELDS,
      options: [
        ['The fields and limits that {objects} already have in the product.', 'No change to the data.'],
        ['Only a name, which is required.', 'The shortest form.'],
      ],
    },
    {
      id: 'locked',
      dimension: 'business_rules',
      label: 'When changes are allowed',
      text: 'When is it too late to change {object}, and what happens to things that already rely on {it}?',
      why: 'A late change can quietly rewrite what others have already agreed to or been sent.',
      settles: ['business_rules.validation'],
      when: ['edit|update|rename|amend'],
      options: [
        ['Changes are allowed at any time; what was already sent or issued stays as it was.', 'Simple.'],
        ['Changes are allowed only until something else relies on {it}.', 'Safer; needs a way round.'],
      ],
    },
  ],
};

export const DELETE: Playbook = {
  id: 'delete',
  name: 'Delete',
  precedence: 'sole',
  surfaces: ['screen'],
  cues: ['account deletion|right to erasure|be forgotten'],
  verbs: ['delete', 'remove', 'erase', 'purge'],
  act: 'delete it',
  traits: ['state', 'repeatable'],
  rows: {
    errors: [
      ['{Object} {is} already gone', 'This was already removed.', 'The page refreshes', 'Carries on'],
      ['The removal fails', 'We could not remove this.', '{Object} {is} left in place', 'Tries again'],
    ],
  },
  topics: [
    {
      id: 'undo',
      dimension: 'business_rules',
      label: 'Whether it can be undone',
      text: '{AnActor} {acts} by mistake: can they get {it} back, and for how long?',
      why: 'It decides between erasing and hiding, and what you can promise about personal data.',
      settles: ['business_rules.workflow', 'business_rules.validation'],
      cues: ['permanent|permanently|undo|restore|trash|soft delete|irreversible|recycle bin'],
      functions: ['product', 'legal'],
      options: [
        ['{Object} {is} erased for good.', 'Simple, and honest about privacy.'],
        ['It can be undone for 30 days; after that {object} {is} erased for good.', 'Needs a clean-up job.'],
        ['It can always be undone: {object} {is} only hidden.', 'Nothing is lost, but it is not erasure.'],
      ],
    },
    {
      id: 'references',
      dimension: 'output',
      label: 'What is left behind',
      text: 'What do the places that showed or used {object} show afterwards?',
      why: 'Whatever pointed at {it} would otherwise break.',
      settles: ['output.side_effects', ...RESULT, 'output.data'],
      options: [
        [
          '{Object} {is} gone everywhere at once; a placeholder stands where one is needed.',
          'No other loss.',
        ],
        ['Whatever depends on {it} is removed too, after a warning.', 'Tidy, but one click removes a lot.'],
        ['Removal is refused while anything still uses {it}.', 'Safest; people have to tidy up first.'],
      ],
    },
    {
      id: 'confirm',
      dimension: 'action',
      label: 'Confirmation',
      text: 'Where does {theActor} start, and what must they confirm before {object} {is} gone?',
      why: 'Too little friction loses data; too much trains people to click through.',
      settles: STEPS,
      risk: 'low',
      options: [
        [
          'They press the button beside {object}, then confirm in a dialog that names what will go.',
          'Usual.',
        ],
        ['They press the button beside {object}, then have 10 seconds to press “Undo”.', 'Quicker.'],
        ['They press the button, then type the name to confirm.', 'For things that cannot be replaced.'],
      ],
    },
    {
      id: 'who',
      dimension: 'actor',
      label: 'Who is allowed',
      text: 'Who besides {theActor} may remove {object}, and who must not?',
      why: 'Removing something for someone else needs a record and usually a notice.',
      settles: ACCESS,
      options: [
        ['{Actors} for what is their own, and administrators for anyone; nobody else.', 'Allows moderation.'],
        ['Only the owner; not even administrators.', 'Private; abuse cannot be removed.'],
      ],
    },
  ],
};

export const STATUS_CHANGE: Playbook = {
  id: 'status_change',
  name: 'Change of status',
  precedence: 'sole',
  surfaces: ['screen', 'api'],
  cues: ['to cancel|to archive|to deactivate|to suspend|to reopen & endpoint'],
  verbs: ['cancel', 'close', 'reopen', 'archive', 'deactivate', 'suspend', 'ban', 'publish', 'pause', 'void'],
  traits: ['state', 'repeatable'],
  implies: { logic: 6 },
  rows: {
    errors: [
      ['It is too late', 'This is no longer possible.', 'Nothing is changed', 'Asks for help'],
      SAVING_FAILS,
    ],
  },
  topics: [
    {
      id: 'states',
      dimension: 'business_rules',
      label: 'When it is possible',
      text: '{Subject}: in exactly which states is that allowed, and what about one that is already partly under way?',
      why: 'The cases in between are where the rule is needed.',
      settles: ['business_rules.validation', 'business_rules.workflow'],
      options: [
        ['Only while nothing has been done on the strength of it.', 'Nothing has to be unwound.'],
        ['At any time; what was already done stays done.', 'Flexible; leaves mixed states.'],
      ],
    },
    {
      id: 'effects',
      dimension: 'output',
      label: 'What else follows',
      text: 'What must follow from it automatically, such as money returned, things released or people told?',
      why: 'A status is rarely the only thing that changes.',
      settles: ['output.side_effects'],
      options: [
        ['Only the status changes, and the person whom it concerns is told.', 'The rest is done by hand.'],
        ['Everything that hangs on it is settled automatically.', 'Each effect needs its own rule.'],
      ],
    },
    {
      id: 'undo',
      dimension: 'business_rules',
      label: 'Taking it back',
      text: 'It is done by mistake: who can take that back, and for how long?',
      why: 'Otherwise someone edits the database.',
      cues: ['undo|reverse|reactivate|restore|final|irreversible|resume'],
      surfaces: ['screen'],
      options: [
        ['Whoever did it, or an administrator, at any time.', 'Its effects must be reversible.'],
        ['Nobody: it is final.', 'Needs a confirmation.'],
      ],
    },
  ],
};

export const APPROVAL: Playbook = {
  id: 'approval',
  name: 'Approval',
  surfaces: ['screen', 'api', 'other'],
  cues: ['approval & workflow|flow|process|step|chain|require|need|level'],
  verbs: ['approve'],
  traits: ['state', 'multistep'],
  implies: {
    flows: ['Submit', 'Approve or reject', 'Resubmit', 'Stand in for an approver'],
    entities: 4,
    logic: 8,
  },
  topics: [
    {
      id: 'approver',
      dimension: 'actor',
      label: 'Who approves',
      text: 'How is the approver chosen for each case, and may anyone approve their own?',
      why: 'An approval that can be given to oneself controls nothing.',
      settles: ACCESS,
      options: [
        ["The submitter's manager, and never the submitter.", 'Needs to know who manages whom.'],
        ['Anyone with the approver role, but never the submitter.', 'Quick; nobody in particular is due.'],
      ],
    },
    {
      id: 'rejection',
      dimension: 'business_rules',
      label: 'Rejection and later changes',
      text: 'Can a rejected one be corrected and sent again, and does a change after approval void the approval?',
      why: 'Otherwise what is carried out is not what was approved.',
      settles: ['business_rules.workflow', 'business_rules.validation'],
      recommend: true,
      options: [
        ['It can be sent again, and any change needs a new approval.', 'Approval covers what was seen.'],
        ['Rejection and approval are both final.', 'Simple; people start over.'],
      ],
    },
    {
      id: 'absent',
      dimension: 'edge_cases',
      label: 'No answer',
      text: 'The approver is away or does not answer: how long does it wait, and who takes over?',
      why: 'This is where such flows get stuck.',
      cues: ['delegate|deputy|escalate|out of office'],
      settles: ['edge_cases.partial', 'edge_cases.resuming', 'edge_cases.expiry'],
      options: [
        ['It waits, with reminders, until an administrator reassigns it.', 'Nothing passes unseen.'],
        ['After 3 working days it goes to a deputy.', 'Each approver needs one.'],
      ],
    },
  ],
};
