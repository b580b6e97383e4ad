import type { Basics } from '../playbook';
import { DEPENDENCIES } from '../surfaces/shared';

export const RESEARCH: Basics = {
  id: 'research',
  name: 'Research',
  topics: [
    {
      id: 'question',
      dimension: 'business_rules',
      label: 'The question',
      text: '{Subject}: which question must be answered at the end, and which decision waits for it?',
      why: 'Research without a decision behind it never ends.',
      cues: ['#question', 'whether|which|why|should we|can we|could we|worth|if|vs|versus'],
      options: [
        ['Whether to go ahead at all; the answer is a yes or a no, with reasons.', 'Can stop early.'],
        ['Which of the candidates to adopt; the answer names one.', 'Each needs the same trial.'],
        ['What it would cost; the answer is an estimate with its risks.', 'Needs a rough design.'],
      ],
    },
    {
      id: 'criteria',
      dimension: 'acceptance',
      label: 'How to judge',
      text: '{Subject}: which figures or must-haves decide it, and what would rule an option out?',
      why: 'Criteria chosen afterwards tend to fit the favourite.',
      cues: ['#criteria|#measures', 'criteria|judge|compare on|in terms of|must support|care about'],
      options: [
        ['Fit to the need first, then effort, then running cost.', 'A balanced choice.'],
        ['Measurements on our own data; the best number wins.', 'Needs a realistic data set.'],
      ],
    },
    {
      id: 'time_box',
      dimension: 'action',
      label: 'Time box',
      text: 'What is the time box: how long may the research take before it stops and reports?',
      why: 'The time box decides how deep it can go.',
      cues: [
        '#timebox',
        'time box|timebox|within|spend|at most|no more than|max|by & day|week|hour|sprint|friday',
      ],
      options: [
        ['1 working day.', 'Reading only.'],
        ['3 working days.', 'Enough to try one thing.'],
        ['2 weeks.', 'Enough for a prototype on real data.'],
      ],
    },
    {
      id: 'deliverable',
      dimension: 'output',
      label: 'Deliverable',
      text: 'What is the deliverable: a written recommendation, a prototype or measurements?',
      why: 'Those are different work.',
      cues: [
        '#deliverable',
        'write up|writeup|memo|adr|recommendation|prototype|one pager|short doc|summary',
      ],
      options: [
        ['A short recommendation with the evidence and the risks.', 'Quick to read and to decide on.'],
        ['A throwaway prototype and a demonstration.', 'More convincing; it must not be shipped.'],
        ['A benchmark that can be rerun, with its results.', 'Hard numbers on a narrow question.'],
      ],
    },
    {
      id: 'candidates',
      dimension: 'input',
      label: 'Candidates',
      text: 'Which options or data must be looked at, and which are ruled out already?',
      why: 'An unbounded search uses up the time box.',
      cues: ['vs|versus|candidates|between|instead of|options are', 'compare|whether & and|or|with|to'],
      options: [
        ['The current approach and the most widely used alternatives.', 'A fair baseline.'],
        ['Only what the request names.', 'Quicker; a better choice may be missed.'],
      ],
    },
  ],
  conventions: [
    {
      id: 'research.findings',
      label: 'Findings',
      text: 'When time is up, work stops. The requester is told what is known and what is not, hard cases included.',
      settles: ['error_handling.recovery', 'actor.role', 'edge_cases.*'],
    },
    {
      id: 'research.experiments',
      label: 'Experiments',
      text: 'Experiments stay outside production, use no personal data and are not merged.',
      settles: ['technical.security'],
    },
    DEPENDENCIES,
  ],
};
