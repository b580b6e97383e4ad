import type { Cue } from '../cues';
import { EDGE_CASES } from './edge-cases';

export interface StandardFacet {
  label: string;
  /** A sentence of the request that matches one of these settles it. */
  cues: Cue[];
}

const FAILURE = `fail|failure|error|invalid|unavailable|unreachable|timeout|times out|exception|reject|refuse|denied|
  not found|malformed|corrupt|cannot be|can't be|exceed|missing|miss|is down|wrong|expired|declined|issues|unsupported|is taken|already exists|too large|too long`;
const CONDITION = 'if|when|whenever|unless|given|on|otherwise|while|for|#errors|#edge|#criteria|#rules';
const LIMIT = `at most|at least|no more than|up to|max|maximum|min|minimum|exceed|limit|cap|between|longer than|
  larger than|shorter than|over|under|more than|less than|exactly`;
const SHOWING = 'show|shown|display|see|appear|render|list|present|highlight|visible|print|return';
const DUTY = 'must|shall|should|will|can|may|cannot|then|#criteria|#rules';

/** The facets that topics and conventions share, by id. A story has those that its own ones settle. */
export const STANDARD_FACETS: Record<string, StandardFacet> = {
  ...EDGE_CASES,
  'error_handling.failures': {
    label: 'What can fail',
    cues: [
      `${FAILURE} & ${CONDITION}`,
      '#errors & if|when|#column:message',
      `${FAILURE} & detect|return|test|handle|#tests|#steps`,
    ],
  },
  'error_handling.messages': {
    label: 'Exact messages',
    cues: [
      `#quote & message|${FAILURE}|#errors`,
      '#column:message',
      '#code & #quote & error|errorf|exception|#errors',
      `error message|validation message|error screen & ${SHOWING}|specific|inform|contain|include`,
      `#code & raise|throw|message|return & ${FAILURE}|none|null`,
      `${FAILURE} & 400|401|403|404|409|413|422|429|500|503`,
    ],
  },
  'error_handling.recovery': {
    label: 'How the system recovers',
    cues: [
      'roll back|rollback|rolled back|fall back|fallback|backoff|atomic|degrade|#column:recovery|#column:recovers',
      `${FAILURE}|empty|#errors & retry|retried|keep|kept|preserve|retain|unchanged|revert|restore|default|skip|log|continue|queue|discard|remain|not saved|not created|is created|replace|stay|ignore|none|null`,
      `${FAILURE}|#errors & report|wrap|catch|caught|raise|return|exit|prevent|block`,
      'if|when & adjust|reduce|limit|lower|disable & to maintain|to prevent|to avoid|to keep',
    ],
  },
  'error_handling.next_step': {
    label: 'What the person does next',
    cues: [
      'try again|can retry|may retry|retry button|retry option|option to retry|allow retry|resubmit|contact support|request a new|#column:next',
      `${FAILURE}|#errors & hint|guidance|helpful|line number|correct|choose another|select another|different|re enter|prompt|suggest|suggestion|actionable|inform|explain|indicate|link to|highlight|instruction|retry`,
    ],
  },
  'business_rules.validation': {
    label: 'Validation',
    cues: [
      `validate|validation|reject|refuse|enforce|unique|must be|must not|shall not|not allowed|only allowed|only accept|do not & ${DUTY}|if|when|only`,
      `${LIMIT} & ${DUTY}`,
    ],
  },
  'business_rules.permission': {
    label: 'Who is allowed',
    cues: [
      '#role & only|permission|authorized|restricted|not allowed|their own|belonging to|current user|anyone|forbidden & can|may|must|shall|cannot|allowed|visible|access|able',
      'no & authentication|login|sign in & required|needed',
    ],
  },
  'business_rules.formulas': {
    label: 'Formulas',
    cues: [
      'calculate|compute|formula|sum of|multiplied|divided|rounded|average of|percent of|derived from|ordered by|sorted by|converted to|count of|equals|precedence|convention|regex|priority order',
      'default & to|is|of|value & #number|#code',
      `exactly|default|last|per|every & #measure|#number & ${DUTY}`,
    ],
  },
  'business_rules.workflow': {
    label: 'Workflow',
    cues: [
      `status|state|approval|approve|transition|draft|pending|lifecycle & ${DUTY}|become|move|change|from`,
      'when|if|after|once & then|shall|must',
      'if|before|after|on load & #steps|#rules|#criteria',
    ],
  },
  'input.fields': {
    label: 'Fields and types',
    cues: [
      '#input|field|parameter|accept|argument & string|text|integer|number|boolean|date|datetime|email|enum|json|dict|file|#code',
      '#column:type',
      '#input & attribute|represent|contain|property|consist & !user description',
      'choice|option|choose between & #quote & or|and',
      'jpeg|jpg|png|gif|pdf|docx|mp4 & upload|attach|accept',
      '#code & #input & string|int|bool|boolean|number|str',
      '#criteria & include|accept|contain & :',
      `enter|type|provide|select|choose|fill|toggle|submit & name|title|email|password|date|amount|file|option|address|number|code|field & ${DUTY}|#steps`,
    ],
  },
  'input.required': {
    label: 'Required or not',
    cues: [
      'optional|optionally|mandatory|is required|are required|required field|non null|nullable|not be empty|is empty|#column:required',
      '#code & #input & ?|none|null',
      'default|required|previously saved|as needed & #input|field|value|setting|preference|#code',
    ],
  },
  'input.limits': {
    label: 'Limits',
    cues: [
      `${LIMIT} & #number & character|mb|kb|gb|digit|length|size|item|row|file|value|long|#input|#money`,
      'one of|values of|on or off|true or false|allowed values|allowed types|supported formats|enum|#column:limits|#column:constraints',
      'format & #code|must|only',
    ],
  },
  'input.examples': {
    label: 'Valid and invalid examples',
    cues: [
      'e.g.|example|such as & #code|#quote|#number|@',
      '#column:example|#column:valid',
      'valid & invalid & #quote|#code',
    ],
  },
  'output.seen': { label: 'What is seen', cues: [`${SHOWING} & ${DUTY}|#output|when|#steps`] },
  'output.success': {
    label: 'The success state',
    cues: [
      'success|successful|successfully|confirmation|redirect|toast|200|201 & show|display|see|return|land|receive|get|redirect|sent',
      `then|shall|#criteria & appear|created|saved|stored|updated|removed|generate|apply|return & !${FAILURE}`,
    ],
  },
  'output.data': {
    label: 'Data and format',
    cues: [
      '#code & #input|#output & interface|struct|schema|class|type|{',
      '#input & attribute|represent|stored & !user description',
      `json|csv|pdf|xml|yaml|xlsx|iso|column|format & return|output|export|contain|include|store|write|response|${SHOWING}`,
      `${SHOWING}|contain|include & with|including|containing|field & name|title|date|count|status|size|text|appearance|total|id|amount & ${DUTY}|#output`,
    ],
  },
  'output.side_effects': {
    label: 'Side effects',
    cues: [
      `persist|store|save|write|send|sent|notify|log|audit|emit|record|delete|remove|dispose & ${DUTY}|#steps|#output|after|also`,
    ],
  },
  'action.steps': {
    label: 'Steps in order',
    cues: [
      '#steps',
      'given & when & then',
      '#numbered & when & then|shall',
      '#numbered & click|open|select|enter|submit|choose|press|tap',
      'click|open|select|enter|choose|tap & then',
    ],
  },
  'action.trigger': {
    label: 'The trigger',
    cues: [
      'click|press|tap|triggered|button|on submit|on startup|on load|menu & when|by|from|on|after|#numbered|#steps',
      'when & then|shall|must|#steps',
      'every|each|daily|nightly & at|run & #number',
    ],
  },
  'action.timing': {
    label: 'Immediate or in the background',
    cues: [
      'immediately|instantly|at once|in the background|background job|asynchronous|asynchronously|async|synchronous|synchronously|real time|realtime|queued|on startup|on load|page loads|when the page|on save|at runtime|automatically',
      'within & #measure',
    ],
  },
  'acceptance.criteria': {
    label: 'Testable criteria',
    cues: ['#criteria', 'given & when & then', 'when|if|while & shall'],
  },
  'acceptance.tests': {
    label: 'Tests',
    cues: [
      '#tests',
      'unit test|integration test|e2e|end to end|test case|tested by|tested with|regression test',
      'given & when & then',
      '#criteria & when & then|shall',
    ],
  },
  'acceptance.measures': {
    label: 'Measures of success',
    cues: [
      '#measures|#criteria|#tests & #measure',
      'success|conversion|adoption|kpi|coverage|target & #measure',
    ],
  },
  'actor.role': { label: 'The role', cues: ['#actors & #role', '#role & can|must|shall|allow|given|when'] },
  'actor.permissions': {
    label: 'Its permissions',
    cues: [
      '#role & permission|only|authorized|authenticated|signed in|logged in|their own|current user|anyone|access to',
      'must allow|shall allow & #role',
    ],
  },
  'actor.others': {
    label: 'Other roles',
    cues: [
      'admin|administrator|manager|moderator|other users|other roles|another user|anyone|everyone|evaluator|reviewer & can|may|cannot|see|visible|must|shall & !i want',
    ],
  },
  'actor.excluded': {
    label: 'Who is excluded',
    cues: [
      'unauthenticated|anonymous|signed out|logged out|not signed|not logged|guest|unauthorized|401|403 & redirect|cannot|denied|see|get|return|must|shall|can',
      'no & authentication|login & required|needed',
    ],
  },
  'dependencies.prerequisites': {
    label: 'What must exist first',
    cues: [
      '#dependencies',
      'depends on|dependent on|blocked by|prerequisite|builds on|relies on|waiting for|no dependencies|already exists|already in place',
    ],
  },
  'dependencies.services': {
    label: 'Services and data',
    cues: ['#service|#technology|database|api|table|service & existing|already|use|runs|stored in|available'],
  },
  'technical.technology': {
    label: 'Technology',
    cues: ['#technology', '#technical & #code|#number|use|framework|library|language'],
  },
  'technical.performance': {
    label: 'Performance',
    cues: [
      '#measure & ms|millisecond|second|fps|latency|p95|p99|rps|throughput & within|under|less than|below|at least|respond|load',
      'performance|response time & #measure',
      'frame rate|latency|throughput & maintain|must|shall',
    ],
  },
  'technical.security': {
    label: 'Security',
    cues: [
      'encrypt|hash|https|tls|csrf|xss|sanitize|injection|bcrypt|argon2|rate limit|owasp|path traversal|access control|gdpr',
    ],
  },
  'technical.browsers': {
    label: 'Browsers and devices',
    cues: ['#platform & support|work|compatible|latest|version|target|run|responsive'],
  },
};
