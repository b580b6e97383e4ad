import type { Playbook } from '../playbook';
import { FIELDS, RESULT } from './facet-groups';

export const CALCULATION: Playbook = {
  id: 'calculation',
  name: 'Calculations',
  precedence: 'sole',
  cues: ['calculation|calculator|formula|prorate|proration'],
  verbs: ['calculate', 'compute', 'recalculate', 'forecast', 'predict'],
  act: 'ask for the result',
  implies: { logic: 6 },
  rows: {
    errors: [
      [
        'A value that it needs is missing',
        'This cannot be worked out yet: a value is missing.',
        'No result is stored, and the value is named',
        'Supplies the value',
      ],
      [
        'A value is out of range, or a divisor is zero',
        'Check the marked value.',
        'No result is stored',
        'Corrects it',
      ],
    ],
  },
  topics: [
    {
      id: 'formula',
      dimension: 'business_rules',
      label: 'The formula',
      text: 'What is the exact rule when {anActor} {acts}? Give one worked example with real numbers.',
      why: 'Two people rarely mean the same formula by the same word.',
      settles: ['acceptance.criteria', 'business_rules.formulas'],
      cues: ['=|multiplied|divided|times|percent of|% of|sum of & #number'],
      options: [
        [
          'It follows a table of worked examples that the requester supplies before work starts; each becomes a test.',
          'Exact; work waits for the table.',
        ],
        [
          "It reproduces what is calculated by hand today, checked against last month's results.",
          "Today's mistakes are copied too.",
        ],
      ],
    },
    {
      id: 'inputs',
      dimension: 'input',
      label: 'What goes in',
      text: 'Which values go into {object}, and where does each come from?',
      why: 'A formula is only as good as its least reliable input.',
      settles: FIELDS,
      options: [
        [
          'Values that are already stored, and rates that an administrator maintains; nothing is typed in.',
          'Needs a screen for the rates.',
        ],
        [
          '{TheActor} types in each value; all are required numbers of 0 or more, such as 12.5 but not -1.',
          'Flexible; typing errors go straight through.',
        ],
      ],
    },
    {
      id: 'changes',
      dimension: 'business_rules',
      label: 'Later changes',
      text: 'A rate or an input is corrected afterwards: are earlier results worked out again?',
      why: 'Figures that change after they were reported have to be explained.',
      cues: ['recalculate|retroactive|snapshot|frozen'],
      options: [
        [
          'No: each result keeps the values that it was made from, and a correction is a new entry.',
          'The past stays as reported.',
        ],
        ['Yes: results always follow the current values.', 'Simple; old reports change.'],
      ],
    },
    {
      id: 'shown',
      dimension: 'output',
      label: 'The result',
      text: 'How is the result rounded, and can {theActor} see how it came about?',
      why: 'A number that cannot be retraced is not trusted.',
      settles: [...RESULT, 'output.data', 'edge_cases.rounding'],
      options: [
        [
          'It is rounded half up to two decimals, once at the end, and shown with its inputs and steps.',
          'Disputes can be settled on screen.',
        ],
        ['Only the result is shown, rounded half up to a whole number.', 'Less to build; more to explain.'],
      ],
    },
  ],
};
