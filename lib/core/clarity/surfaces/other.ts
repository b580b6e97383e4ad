import type { DimensionId } from '../dimensions';
import type { Basics, Topic } from '../playbook';
import { FIELDS, RESULT, STEPS, UNATTENDED_FAILURES } from '../playbooks/facet-groups';
import { FOR_ALL_CODE } from './shared';

/** For a text from which nothing could be read. */
const FULL_FORM = (
  [
    [
      'who',
      'Who it is for',
      'Who is it for, and who must not be able to use it?',
      ['actor.role', 'edge_cases.authorization'],
    ],
    ['given', 'What goes in', 'What goes in, and within which limits?', FIELDS],
    ['result', 'What comes out', 'What sets it off, and what is the result?', [...RESULT, ...STEPS]],
    ['rules', 'Rules', 'Which rules apply, and with which exceptions?', ['business_rules.validation']],
    ['needs', 'Dependencies', 'What must exist before work can start?', ['dependencies.prerequisites']],
    ['faults', 'What can fail', 'What can go wrong, and what must happen then?', UNATTENDED_FAILURES],
    [
      'extremes',
      'Extremes',
      'What happens with nothing, and with far too much?',
      ['edge_cases.empty', 'edge_cases.largest'],
    ],
    [
      'checks',
      'Acceptance criteria',
      'Which checks would convince you that it is done?',
      ['acceptance.criteria'],
    ],
  ] satisfies [string, string, string, string[]][]
).map(([id, label, text, settles]): Topic => ({
  id,
  label,
  text,
  settles,
  dimension: settles[0]?.split('.')[0] as DimensionId,
  why: 'The request could not be read, so it may already say this.',
  when: ['#unread'],
  options: [
    ['As the request says.', 'The builder has to be able to read it.'],
    ["As the team's conventions say.", 'Nothing particular is built.'],
  ],
}));

/** Also asked while the surface is unknown, so nothing here presumes one. */
export const OTHER: Basics = {
  id: 'other',
  name: 'Anything else',
  topics: [
    {
      id: 'example',
      dimension: 'output',
      label: 'A worked example',
      text: 'Take one real case, with its values. Exactly what sets it off, and exactly what is the result?',
      why: 'One example with real values settles more than a long description.',
      settles: [...RESULT, 'output.data', ...STEPS],
      options: [
        ['The builder proposes a case, and the requester approves it first.', 'Work can start.'],
        ['The requester supplies real cases before work starts.', 'Exact; work waits for them.'],
      ],
    },
    {
      id: 'equipment',
      dimension: 'technical',
      label: 'Equipment in use',
      text: 'Which models and versions already in use must support it, and how does the change reach them?',
      why: 'What is out in the field is older and more varied than what is on the desk.',
      settles: ['technical.technology'],
      when: ['firmware|device|sensor|hardware|board|controller'],
      options: [
        ['All that are in use, by an update.', 'The oldest sets the limits.'],
        ['Only new ones.', 'No update; two behaviours in the field.'],
      ],
    },
    ...FULL_FORM,
  ],
  conventions: [
    {
      id: 'other.failures',
      label: 'Failures',
      text: 'A failure is reported with its cause, and leaves nothing half done.',
      settles: [...UNATTENDED_FAILURES, 'edge_cases.network', 'edge_cases.concurrent'],
    },
    {
      id: 'other.input',
      label: 'Input',
      text: 'Input that is missing, invalid or too large is refused with the reason.',
      settles: [...FIELDS, 'edge_cases.empty', 'edge_cases.largest'],
    },
    {
      id: 'other.unchanged',
      label: 'Everything else',
      text: 'Access, formats and behaviour stay as they are, except where the story says otherwise.',
      settles: ['actor.role', 'edge_cases.authorization', ...RESULT, 'output.side_effects', ...STEPS],
    },
    ...FOR_ALL_CODE,
  ],
};
