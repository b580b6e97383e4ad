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
      text: '{Subject}: take one real case, with its values. Exactly what sets it off, and exactly what is the result?',
      why: 'One example with real values settles more than a long description.',
      settles: [...RESULT, 'output.data', ...STEPS],
      when: ['#on:other|#terse'],
      options: [
        ['The builder proposes a case, and the requester approves it first.', 'Work can start.'],
        ['The requester supplies real cases before work starts.', 'Exact; work waits for them.'],
      ],
    },
    {
      id: 'exceptions',
      dimension: 'business_rules',
      label: 'Exceptions',
      text: 'In which cases must it not apply or give way to something else, and can it be turned off?',
      why: 'The exceptions are where the real rule is.',
      settles: ['business_rules.validation'],
      when: ['#on:other & when|whenever|if|after|automatically', '#unread'],
      options: [
        ['It always applies, and cannot be turned off.', 'Simple to test.'],
        ['It applies unless it is turned off.', 'Needs a setting.'],
      ],
    },
    {
      id: 'existing',
      dimension: 'business_rules',
      label: 'What is already in use',
      text: 'Must it also reach what is already in use, such as existing data, installations or older versions?',
      why: 'Otherwise old and new follow different rules for ever.',
      when: ['#on:other|#unread'],
      cues: ['existing|already installed|retroactive|from now on|older versions'],
      options: [
        ['Only what is new from its release on.', 'No migration.'],
        ['Everything that is in use.', 'Needs a migration or an update.'],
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
