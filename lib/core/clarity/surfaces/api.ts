import type { Basics } from '../playbook';
import { FIELDS, RESULT, STEPS, UNATTENDED_FAILURES } from '../playbooks/facet-groups';
import { FOR_ALL_CODE } from './shared';

export const API: Basics = {
  id: 'api',
  name: 'APIs',
  topics: [
    {
      id: 'compatibility',
      dimension: 'business_rules',
      label: 'Existing clients',
      text: "Must clients that change nothing keep getting exactly today's responses, or may this need a new API version?",
      why: 'Clients are updated late or never, and break without telling you.',
      cues: [
        'backward compatible|backwards compatible|breaking|existing clients|existing callers|new version',
      ],
      recommend: true,
      always: ['#terse & #route & #type:enhancement'],
      options: [
        ['Existing calls behave as before; the new behaviour has to be asked for.', 'Nobody breaks.'],
        ['It comes as a new version, and the old one is retired with notice.', 'Two versions for a while.'],
        ['It changes for everyone, on an announced date.', 'Clients that miss the notice break.'],
      ],
    },
    {
      id: 'contract',
      dimension: 'output',
      label: 'The contract',
      text: 'Which fields does the call take and return, with which names and formats?',
      why: 'Once a client depends on them, they cannot be changed.',
      settles: ['output.data', ...RESULT, ...FIELDS],
      options: [
        ['It returns the whole record, in the shape that the API uses for it elsewhere.', 'No new schema.'],
        ['It returns 202 with an address at which the outcome can be read.', 'Suits slow work.'],
      ],
    },
    {
      id: 'refusals',
      dimension: 'error_handling',
      label: 'Refused calls',
      text: 'Which calls must be refused, and with which status and error code can a client tell the cases apart?',
      why: 'Clients decide by the status whether to correct the call, retry it or give up.',
      settles: UNATTENDED_FAILURES,
      options: [
        ['400 for bad input, 404 for an unknown record, 409 when its state forbids it.', 'The usual split.'],
        ['422 for every refusal, with a code of its own in the body.', 'Clients must read the body.'],
      ],
    },
    {
      id: 'callers',
      dimension: 'actor',
      label: 'Who may call it',
      text: 'Which token or scope does a caller need, and may it reach only its own records?',
      why: "An endpoint that trusts the id in its path exposes everyone's data.",
      settles: ['business_rules.permission', 'actor.permissions', 'edge_cases.authorization'],
      functions: ['tech_lead', 'security'],
      options: [
        ['Any valid token, for its own records only.', 'No new scope.'],
        ['Only a token with a new scope of its own, for its own records.', 'Someone has to grant it.'],
      ],
    },
    {
      id: 'repeat',
      dimension: 'edge_cases',
      label: 'A repeated call',
      text: 'A client times out and sends the same call again: what must the second one do and return?',
      why: 'The client cannot know whether the first one counted.',
      settles: ['edge_cases.idempotency', 'edge_cases.concurrent', 'edge_cases.network'],
      recommend: true,
      options: [
        ['It changes nothing more, and returns what the first one did.', 'May need an idempotency key.'],
        ['It is refused with 409.', 'Clients must treat that as success.'],
      ],
    },
    {
      id: 'paging',
      dimension: 'input',
      label: 'Paging',
      text: 'In which stable order do results come, how many at a time, and what about records that change while a client reads on?',
      why: 'Without a stable order, rows are skipped or repeated while a client reads on.',
      settles: ['input.limits', 'edge_cases.largest'],
      options: [
        ['By id, with the sizes that the other lists have.', 'Consistent and stable.'],
        ['Newest first, with the sizes that the other lists have.', 'Needs a tie-breaker.'],
      ],
    },
    {
      id: 'reach',
      dimension: 'action',
      label: 'Which endpoints',
      text: 'Is this for the named endpoint only, or for every endpoint and client library that handles the same data?',
      why: 'One endpoint that differs from the rest surprises every client.',
      cues: ['all endpoints|every endpoint|each endpoint|only this endpoint|whole api'],
      options: [
        ['Only the named endpoint.', 'A small change.'],
        ['Every endpoint that handles the same data, and the client libraries.', 'Consistent; larger.'],
      ],
    },
  ],
  conventions: [
    {
      id: 'api.errors',
      label: 'Errors',
      text: "A refused call gets a 4xx status and the API's usual error body, and changes nothing. Only a 5xx is worth retrying.",
      settles: [...UNATTENDED_FAILURES, 'edge_cases.network'],
    },
    {
      id: 'api.access',
      label: 'Access',
      text: 'Callers authenticate as they do elsewhere in the API, and reach only what is theirs.',
      settles: ['actor.role', 'business_rules.permission', 'actor.permissions', 'edge_cases.authorization'],
    },
    {
      id: 'api.input',
      label: 'Input',
      text: 'Input is checked against the published schema; what is missing or too large is refused by name.',
      settles: [...FIELDS, 'edge_cases.empty', 'edge_cases.largest'],
    },
    {
      id: 'api.responses',
      label: 'Responses',
      text: 'Names and shapes follow the rest of the API and are in its reference. Fields are added, never removed.',
      settles: [...RESULT, 'output.data'],
    },
    {
      id: 'api.calls',
      label: 'Calls',
      text: 'A call is answered when its work is done, and takes effect whole or not at all.',
      settles: [...STEPS, 'action.timing', 'output.side_effects', 'edge_cases.concurrent'],
    },
    ...FOR_ALL_CODE,
  ],
};
