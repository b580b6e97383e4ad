import type { Playbook } from '../playbook';
import { ACCESS, RESULT } from './facet-groups';

export const MESSAGING: Playbook = {
  id: 'messaging',
  name: 'Messages and comments',
  precedence: 'fallback',
  unfitFor: 'automatic',
  cues: [
    'chat|direct message|contact form|comment thread|a comment|a message & !slack|queue|export|search|see|show|display|view|error|#behaviour',
  ],
  verbs: [
    'message',
    'contact',
    'comment',
    'reply',
    'chat',
    'communicate',
    'discuss',
    'respond',
    'annotate',
    'mention',
    'ask',
  ],
  act: 'send a message',
  traits: ['state', 'repeatable'],
  rows: {
    fields: [['Text', 'text', 'yes', '1 to 2,000 characters', 'Is Tuesday possible?', 'only spaces']],
    errors: [
      ['It cannot be sent', 'Not sent. Try again.', 'The text is kept as a draft', 'Sends it again'],
      [
        'The other side or the subject is gone',
        'This conversation is closed.',
        'Nothing is sent, and the text stays on screen',
        'Copies the text',
      ],
    ],
  },
  topics: [
    {
      id: 'audience',
      dimension: 'business_rules',
      label: 'Who reads it',
      text: 'When {anActor} {acts}, who can read what they wrote?',
      why: 'People write differently for one reader and for all.',
      settles: ACCESS,
      functions: ['product', 'security'],
      options: [
        [
          'Only those who take part, and whoever has access to the thing that it is about.',
          'No new permission.',
        ],
        ['Everyone, also visitors who are not signed in.', 'Needs moderation.'],
      ],
    },
    {
      id: 'delivery',
      dimension: 'output',
      label: 'How the other side learns of it',
      text: 'How does the other side find out, and where does their answer arrive?',
      why: 'A message that nobody notices is taken for being ignored.',
      settles: [...RESULT, 'output.side_effects'],
      options: [
        [
          'It appears in the thread at once; the others get a notification, and answer in the same thread.',
          'Needs unread marks.',
        ],
        [
          'It is sent on by email, {theActor} sees “Sent”, and the answer comes by email.',
          'Little to build; no record in the product.',
        ],
      ],
    },
    {
      id: 'changing',
      dimension: 'business_rules',
      label: 'Editing and withdrawing',
      text: 'Can {theActor} edit or withdraw what they wrote once somebody has read it?',
      why: 'Silent edits change what the answers seem to say.',
      cues: ['edit|delete|withdraw|remove & own|author|sent|posted'],
      options: [
        [
          'Yes; it is then marked as edited or removed, and the earlier text is kept for administrators.',
          'Honest and forgiving.',
        ],
        ['No: once sent it stays.', 'A reliable record; mistakes stay too.'],
      ],
    },
    {
      id: 'abuse',
      dimension: 'business_rules',
      label: 'Abuse',
      risk: 'medium',
      text: 'Someone sends spam or insults this way: what stops it?',
      why: 'Every open text box is found sooner or later.',
      settles: ['business_rules.validation'],
      options: [
        [
          'At most 10 a minute for each person; readers can report one, and an administrator can remove it.',
          'Needs a list of reports.',
        ],
        ['A moderator approves each one first.', 'Clean and slow.'],
      ],
    },
  ],
};
