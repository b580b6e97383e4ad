import type { Playbook } from '../playbook';
import { ACCESS, RESULT } from './facet-groups';

export const API: Playbook = {
  id: 'api',
  name: 'API',
  unfitFor: 'automatic',
  cues: ['api|endpoint|graphql & !#service|api key|documentation|docs'],
  act: 'call the API',
  actor: 'client',
  traits: ['repeatable'],
  rows: {
    errors: [
      [
        'The request is invalid',
        '422, naming each field and what is wrong with it',
        'Nothing is changed',
        'Corrects the request',
      ],
      ['The record does not exist', '404 Not found', 'Nothing is changed', 'Checks the identifier'],
      [
        'The server fails',
        '500, with a request id and no internals',
        'The change is rolled back and logged',
        'Retries with growing pauses',
      ],
    ],
    fields: [
      ['Identifier', 'text, in the path', 'yes', 'up to 64 characters', '1042', 'left empty'],
      ['Limit', 'whole number, in the query', 'no', '1 to 100', '50', '0'],
    ],
    steps: [
      ['{TheActor} sends the request.'],
      ['The server checks who is calling and what was sent.'],
      ['It carries out the request and responds.'],
    ],
  },
  topics: [
    {
      id: 'contract',
      dimension: 'output',
      label: 'The response',
      text: 'What does the API return on success: which status, which fields, and how are long lists paged?',
      why: 'Once a client depends on it, it cannot change.',
      settles: [...RESULT, 'output.data', 'edge_cases.largest'],
      functions: ['tech_lead'],
      options: [
        [
          '200, or 201 on creating, with JSON in the shape of the existing API; lists come 100 at a time, with a cursor.',
          'Stable under change.',
        ],
        ['202 with an address to poll for the result.', 'For slow work; clients do more.'],
      ],
    },
    {
      id: 'callers',
      dimension: 'actor',
      label: 'Who may call it',
      text: 'Who may call it, and how do they prove who they are?',
      why: 'An endpoint without a screen still needs every access rule.',
      settles: [...ACCESS, 'edge_cases.authorization'],
      functions: ['tech_lead', 'security'],
      options: [
        [
          'Holders of a revocable token, with the rights of its owner; no token gets 401, and too few rights 403.',
          'The same rules as the app.',
        ],
        ['Anyone, without a token, for public data only.', 'Easy to adopt and to scrape.'],
      ],
    },
    {
      id: 'rate',
      dimension: 'business_rules',
      label: 'Rate limit',
      text: 'A client calls it 1,000 times a minute: what happens?',
      why: 'One faulty script can take the service down.',
      cues: ['rate limit|429|throttle|quota|per minute'],
      functions: ['tech_lead'],
      options: [
        ['Beyond 100 calls a minute, it gets 429 with Retry-After.', 'Protects everyone else.'],
        ['There is no limit; the callers are our own.', 'Nothing to build, until they are not.'],
      ],
    },
    {
      id: 'versions',
      dimension: 'business_rules',
      label: 'Later changes',
      risk: 'medium',
      text: 'What is promised to clients when it has to change?',
      why: 'Clients are not updated when you are.',
      cues: ['version|v1|v2|backward compatible|deprecate'],
      functions: ['tech_lead', 'product'],
      options: [
        [
          'Fields are only ever added; anything else is a new version, and the old one stays for 12 months.',
          'Clients can rely on it.',
        ],
        ['Nothing: it is internal, and changes along with its clients.', 'Free to change.'],
      ],
    },
    {
      id: 'browsers',
      dimension: 'technical',
      label: 'Clients',
      risk: 'low',
      text: 'Will browsers on other sites call it?',
      why: 'That needs CORS and keeps secrets out of reach.',
      settles: ['technical.browsers'],
      options: [
        ['It is called by servers and by our own pages, so other origins are not allowed.', 'No CORS.'],
        ['Pages on listed origins may call it.', 'Needs an allow list.'],
      ],
    },
  ],
};
