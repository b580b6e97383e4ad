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
      text: 'Which decision waits for the answer, and who takes it?',
      why: 'Research without a decision behind it never ends.',
      cues: ['#question', 'whether|which|why|should we|can we|could we|worth|if|vs|versus'],
      always: ['#terse'],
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
      text: 'Which figures or must-haves decide it, and what would rule an option out?',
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
      always: ['#terse'],
      unless: [
        '#measure & spike|max|tops',
        'by the end|due|deadline|before the|next & month|week|sprint|quarter|call|meeting|planning|end of',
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
      always: ['#terse'],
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
      text: 'Which options must be looked at, and which are ruled out already?',
      why: 'An unbounded search uses up the time box.',
      cues: ['vs|versus|candidates|between|instead of|options are', 'compare|whether & and|or|with|to'],
      options: [
        ['The current approach and the most widely used alternatives.', 'A fair baseline.'],
        ['Only what the request names.', 'Quicker; a better choice may be missed.'],
      ],
    },
    {
      id: 'evidence',
      dimension: 'dependencies',
      label: 'What there is to go on',
      text: 'Which data, logs or people can the research draw on, and is there access to them today?',
      why: 'Waiting for access can use up the whole time box.',
      options: [
        ['What it needs exists and can be reached today.', 'Work can start at once.'],
        ['It has to be collected first, as part of this story.', 'Takes longer.'],
      ],
    },
    {
      id: 'workload',
      dimension: 'input',
      label: 'The cases to try',
      text: 'Which real cases, volumes and conditions must be tried for the result to be believed?',
      why: 'Everything works on a small, clean example.',
      options: [
        ["A sample of today's real cases, including the largest.", 'Answers for today.'],
        ['The volume that is expected in a few years.', 'Needs made-up data and a forecast.'],
      ],
    },
    {
      id: 'onset',
      dimension: 'input',
      label: 'When it began',
      text: 'When did it begin, what changed around then, and is it the same everywhere or only for some?',
      why: 'That narrows the search more than any measurement.',
      background: true,
      options: [
        ['It began at a known time.', 'The search starts from what changed then.'],
        ['It crept in, or has always been so.', 'The search starts from a breakdown of the figures.'],
      ],
    },
    {
      id: 'constraints',
      dimension: 'technical',
      label: 'What an answer must respect',
      text: 'Which limits must any recommendation respect: budget, law, contracts, or who would have to run it?',
      why: 'The best option is useless if it was never allowed.',
      unless: ['budget|must stay|must remain'],
      options: [
        ["It must fit today's budget, contracts and staff.", 'Fewer options.'],
        ['Anything may be proposed, with its cost stated.', 'The decision is harder.'],
      ],
    },
  ],
  conventions: [
    {
      id: 'research.brief',
      label: 'The brief',
      text: 'Whatever the story leaves open of the question, options, criteria, time box and deliverable is agreed with the requester on the first day.',
      settles: [
        'business_rules.research_question',
        'input.research_candidates',
        'acceptance.research_criteria',
        'action.research_time_box',
        'output.research_deliverable',
      ],
    },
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
