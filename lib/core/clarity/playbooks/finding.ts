import type { Playbook } from '../playbook';
import { RESULT } from './facet-groups';

export const SEARCH: Playbook = {
  id: 'search',
  name: 'Search and lists',
  surfaces: ['screen', 'api'],
  cues: [
    'add|need|want|implement|support & search|filter|sort|autocomplete & !search engine|spam filter|seo',
  ],
  verbs: ['search', 'filter', 'sort'],
  act: 'search',
  topics: [
    {
      id: 'matching',
      dimension: 'business_rules',
      label: 'What matches',
      text: 'Which details are searched, and must parts of words, typos and accents match too?',
      why: 'An exact match is a query; a forgiving one is a search engine.',
      cues: ['fuzzy|exact match|partial match|case insensitive|full text|typo'],
      when: ['search|autocomplete'],
      unless: ['by date'],
      options: [
        ['Names and descriptions; parts of words match, ignoring case and accents.', 'No new service.'],
        ['All text, forgiving typos.', 'Needs a search index.'],
      ],
    },
    {
      id: 'filters',
      dimension: 'input',
      label: 'Filters',
      text: 'Can several values or filters be combined, and what about entries that have no value for one?',
      why: 'People read an empty result as missing data.',
      cues: ['combine|multiple filters|multi select'],
      when: ['filter|by date'],
      options: [
        ['Results meet every filter; entries without a value are left out.', 'What most people expect.'],
        ['One filter at a time.', 'Simplest.'],
      ],
    },
    {
      id: 'order',
      dimension: 'business_rules',
      label: 'Order',
      text: 'In exactly which order do the entries come, and how are ties and missing values placed?',
      why: 'Without a full rule, the order changes between visits.',
      settles: ['business_rules.formulas'],
      when: ['sort|search'],
      options: [
        ['Ties go by name, and missing values come last.', 'Stable.'],
        ['Ties go newest first, and missing values come last.', 'Favours recent work.'],
      ],
    },
    {
      id: 'kept',
      dimension: 'output',
      label: 'Whether it is kept',
      text: 'Does the choice last only for the moment, or is it kept for next time, and for others too?',
      why: 'Keeping it needs somewhere to store it.',
      cues: ['remember|persist|saved|url'],
      when: ['sort|filter'],
      surfaces: ['screen'],
      options: [
        ['Only for the moment.', 'Nothing is stored.'],
        ['It is kept for that person.', 'Needs a stored preference.'],
        ['It is kept for everyone.', 'One person changes what others see.'],
      ],
    },
  ],
};

export const REPORTS: Playbook = {
  id: 'reports',
  name: 'Reports',
  surfaces: ['screen'],
  cues: [
    'a dashboard|analytics|statistics|a chart|a graph|kpi',
    'monthly report|weekly report|sales report|usage report|a report & !bug report|expense report|upload|submit|file',
  ],
  traits: ['time'],
  implies: { entities: 2, logic: 6 },
  topics: [
    {
      id: 'figures',
      dimension: 'business_rules',
      label: 'The figures',
      text: 'Which figures are needed, and what counts toward each: also cancelled, refunded or unfinished ones?',
      why: 'Two people rarely mean the same figure by the same word.',
      settles: ['business_rules.formulas', 'output.data', ...RESULT],
      options: [
        ['Only completed records count, by the date of completion.', 'Figures do not move afterwards.'],
        ['Every record counts, by the date of creation.', 'Shows demand; figures can move.'],
      ],
    },
    {
      id: 'period',
      dimension: 'input',
      label: 'Periods',
      text: 'Which periods can be chosen, and how old may the figures be?',
      why: 'Live figures over any period cost much more than prepared ones.',
      settles: ['action.timing', 'edge_cases.largest'],
      options: [
        ['Whole months, up to yesterday.', 'Can be prepared overnight.'],
        ['Any range of days, up to the minute.', 'Needs quick queries.'],
      ],
    },
  ],
};
