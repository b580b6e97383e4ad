import type { Playbook } from '../playbook';
import { ACCESS, FIELDS, RESULT, STEPS } from './facet-groups';

export const DELETE: Playbook = {
  id: 'delete',
  name: 'Delete',
  precedence: 'sole',
  unfitFor: 'automatic',
  cues: ['account deletion|right to erasure|be forgotten'],
  verbs: ['delete', 'remove', 'erase', 'purge', 'discard', 'wipe'],
  act: 'delete their account',
  traits: ['state', 'repeatable'],
  rows: {
    errors: [
      [
        '{Object} {is} already gone',
        'This was already removed.',
        'The page refreshes to the current state',
        'Carries on',
      ],
      [
        'The removal fails',
        'We could not remove this. Nothing was changed.',
        '{Object} {is} left in place and the failure is logged',
        'Tries again',
      ],
    ],
    criteria: [
      [
        '{anActor} who is allowed to',
        'they {act}',
        '{object} {is} no longer shown anywhere, also after a reload',
      ],
      [
        'someone who is not allowed to',
        'they try to remove {object}',
        'they are refused and nothing changes',
      ],
    ],
  },
  topics: [
    {
      id: 'undo',
      dimension: 'business_rules',
      label: 'Whether it can be undone',
      text: '{AnActor} {acts} by mistake: can they get {it} back, and for how long?',
      why: 'It decides between erasing and hiding, and what you can promise about personal data.',
      settles: ['business_rules.workflow'],
      cues: ['permanent|permanently|undo|restore|trash|soft delete|irreversible|recycle bin'],
      functions: ['product', 'legal'],
      options: [
        [
          '{Object} {is} erased for good, and {is} gone from backups within 30 days.',
          'Simple, and honest about privacy.',
        ],
        [
          'It can be undone for 30 days; after that {object} {is} erased for good.',
          'Needs a bin and a clean-up job.',
        ],
        ['It can always be undone: {object} {is} only hidden.', 'Nothing is lost, but it is not erasure.'],
      ],
    },
    {
      id: 'references',
      dimension: 'output',
      label: 'What is left behind',
      text: 'What do the places that showed or used {object} show afterwards?',
      why: 'Whatever pointed at {it} would otherwise break.',
      settles: [...RESULT, 'output.data'],
      options: [
        [
          '{Object} {is} gone everywhere at once; a neutral placeholder stands where one is needed, and {theActor} sees “Removed”.',
          'Nothing else is lost.',
        ],
        [
          'Whatever depends on {it} is removed too, after a warning that says how much.',
          'Tidy, but one click removes a lot.',
        ],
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
      options: [
        [
          'They press the button beside {object}, then confirm in a dialog that names what will go.',
          'The usual two clicks.',
        ],
        [
          'They press the button beside {object}, then have 10 seconds to press “Undo”.',
          'Quicker; the removal has to wait.',
        ],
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
        [
          'Signed-in {actors} for what is their own, and administrators for anyone, which is logged; nobody else.',
          'Allows moderation.',
        ],
        ['Only the signed-in owner; not even administrators.', 'Private; abuse cannot be removed.'],
      ],
    },
    {
      id: 'input',
      dimension: 'input',
      label: 'Input',
      risk: 'low',
      text: 'What does {theActor} have to give, apart from choosing {object}?',
      why: 'A reason or a bulk selection is a form of its own.',
      settles: FIELDS,
      options: [
        [
          'Nothing is typed. The only input is which one to remove: required, one at a time, valid if it exists and invalid if it is already gone.',
          'No form.',
        ],
        [
          'Up to 100 can be selected at once, with a required reason of up to 500 characters.',
          'Needs a report of partial failures.',
        ],
      ],
    },
    {
      id: 'guard',
      dimension: 'business_rules',
      label: 'When it is refused',
      risk: 'low',
      text: 'When must removal be refused even for someone who is allowed?',
      why: 'Some records have to be kept by law.',
      settles: ['business_rules.validation'],
      options: [
        ['No legal hold or other rule forbids the removal.', 'No extra check.'],
        ['It is refused while a legal hold or retention period applies.', 'Needs that state on each record.'],
      ],
    },
    {
      id: 'nothing',
      dimension: 'edge_cases',
      label: 'Nothing to remove',
      risk: 'low',
      text: 'There is nothing to remove: what does {theActor} see?',
      why: 'A button that does nothing looks broken.',
      settles: ['edge_cases.empty'],
      options: [
        ['The button shows only when there is something to remove.', 'No error to explain.'],
        ['The button always shows, and says “There is nothing to remove.”', 'A steadier layout.'],
      ],
    },
    {
      id: 'both',
      dimension: 'edge_cases',
      label: 'Removed twice at once',
      risk: 'low',
      text: 'Two people remove {object} at the same moment: what does each see?',
      why: 'The slower one should not get an error for a wish that came true.',
      settles: ['edge_cases.concurrent'],
      options: [
        ['The removal happens once, and both see that it is gone.', 'No error to explain.'],
        ['The slower one is told who removed it.', 'Needs a record of the removal.'],
      ],
    },
    {
      id: 'large',
      dimension: 'edge_cases',
      label: 'Much to remove',
      risk: 'low',
      text: 'A great deal hangs on {object}: does {theActor} wait until all of it is gone?',
      why: 'Large removals time out halfway.',
      settles: ['edge_cases.largest'],
      options: [
        [
          'Whatever its size, it disappears at once, and stored files are cleared in the background.',
          'Needs a clean-up job.',
        ],
        ['They wait, with a progress bar.', 'Simple; may take minutes.'],
      ],
    },
  ],
};
