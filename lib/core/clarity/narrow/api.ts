import type { Topic } from '../playbook';

export const NARROW_API: Topic[] = [
  {
    id: 'webhook_subscribers',
    dimension: 'actor',
    label: 'Subscribing',
    text: 'Do existing webhook subscribers get the new event automatically, or must they sign up for it, and for which records may they?',
    why: "An event that nobody asked for can break receivers or show them other people's records.",
    recommend: true,
    options: [
      [
        'Subscribers sign up for the event and get it only for records they may read.',
        'Existing receivers see no change.',
      ],
      [
        'Existing subscribers get the event automatically, for records they may read.',
        'Receivers must cope with a new type.',
      ],
      [
        'An administrator sets up each subscription and chooses its records.',
        'More control, but manual work.',
      ],
    ],
  },
  {
    id: 'webhook_reversal',
    dimension: 'edge_cases',
    label: 'Reversed events',
    text: 'When the change that a webhook announced is later undone or corrected, which event tells the receiver?',
    why: 'Receivers act on the first event and stay wrong unless something corrects it.',
    options: [
      [
        'A separate reversal or correction event refers to the original one.',
        'Receivers handle one more event type.',
      ],
      ['The same event is sent again with the new state.', 'Receivers must compare states.'],
      ['No event is sent; receivers fetch the record for its current state.', 'Their copies can stay wrong.'],
    ],
  },
  {
    id: 'webhook_bursts',
    dimension: 'business_rules',
    label: 'Rapid changes',
    text: 'When a record changes several times in quick succession, does the webhook send every change in order, or one event with the latest state?',
    why: 'Merging events spares receivers, but hides steps that some of them count on.',
    options: [
      [
        'Every change sends its own numbered event, with the values at that moment.',
        'Full history, more deliveries.',
      ],
      [
        'Changes close together are merged into one event with the latest state.',
        'Steps in between are lost.',
      ],
      ['Each subscriber chooses between every change and merged events.', 'Two modes to support.'],
    ],
  },
  {
    id: 'batch_quota',
    dimension: 'business_rules',
    label: 'Counting a batch',
    text: 'Does a call with many items count as one request or as one per item towards rate limits and any usage charges?',
    why: 'Counting per call multiplies the load allowed; counting per item may leave callers as limited as before.',
    options: [
      ['Each item counts as one request towards limits and charges.', 'Batching saves only round trips.'],
      [
        'The whole call counts as one request, however many items it holds.',
        'Callers can send far more work.',
      ],
      ['Calls with many items have a separate allowance of their own.', 'One more limit to set and explain.'],
    ],
  },
  {
    id: 'batch_status',
    dimension: 'error_handling',
    label: 'Partial success status',
    text: 'Which HTTP status does a batch call return when only some of its items succeed, and which when none do?',
    why: 'Clients that look only at the status will take a partly failed batch for a success.',
    options: [
      [
        'The call returns 200 with a result per item, even if every item failed.',
        'Clients must read the body.',
      ],
      [
        'The call returns 207 with a result per item, or 422 if none succeeded.',
        'The status shows that something failed.',
      ],
      [
        'One bad item fails the whole call with 422, and nothing is applied.',
        'Callers correct it and resend everything.',
      ],
    ],
  },
  {
    id: 'async_result',
    dimension: 'output',
    label: 'Background result',
    text: 'How does a caller learn that the background job has finished or failed, and for how long can the result be fetched?',
    why: 'Once the call returns early, a failure or an expired result can go unnoticed.',
    options: [
      ['The caller polls a status URL, which says when the result expires.', 'Works for every client.'],
      [
        'A webhook reports the outcome, with a link to the result that expires.',
        'Callers must run a receiver.',
      ],
      [
        'Polling and a webhook are both offered; the result stays until deleted.',
        'More to build and to store.',
      ],
    ],
  },
  {
    id: 'validation_detail',
    dimension: 'output',
    label: 'Naming bad fields',
    text: 'How does a validation error point to a nested field or list item, and does each broken rule get a code that never changes?',
    why: 'Clients build on the paths and codes, so neither can be changed later.',
    options: [
      [
        'Each error has a JSON Pointer such as /items/0/name and a fixed code.',
        'A standard that libraries can read.',
      ],
      ['Each error has a path such as items[0].name and a fixed code.', 'Easier for people to read.'],
      [
        'Each error has a field path and a message, with no fixed code.',
        'Programs cannot tell the rules apart.',
      ],
    ],
  },
  {
    id: 'scope_grain',
    dimension: 'business_rules',
    label: 'Token scopes',
    text: 'How finely can a token be limited, by kind of resource or down to single records, and can its scopes be changed after it is issued?',
    why: 'Scopes are hard to split or rename once integrations depend on them.',
    options: [
      [
        'Scopes are read or write per kind of resource, fixed when the token is issued.',
        'A change needs a new token.',
      ],
      [
        'Scopes are read or write per kind of resource, and the owner can edit them.',
        "A token's reach can grow later.",
      ],
      [
        'Tokens can be limited to chosen operations and records, and edited later.',
        'Every endpoint needs finer checks.',
      ],
    ],
  },
  {
    id: 'field_selection',
    dimension: 'input',
    label: 'Choosing fields',
    text: 'Can callers also select fields inside nested objects, and is an unknown field name refused or ignored?',
    why: 'Nested selection is much more work, and an ignored typo looks like missing data.',
    options: [
      [
        'Only top-level fields can be selected, and unknown names are refused.',
        'Simple, and typos show at once.',
      ],
      ['Nested fields can be selected too, and unknown names are refused.', 'Smaller responses, more work.'],
      ['Nested fields can be selected too, and unknown names are ignored.', 'Typos go unnoticed.'],
    ],
  },
  {
    id: 'unfinished_uploads',
    dimension: 'edge_cases',
    label: 'Unfinished uploads',
    text: 'For how long can an interrupted upload be resumed, and do its parts count against the storage allowance meanwhile?',
    why: 'Abandoned parts fill storage, but clearing them early makes people start again.',
    options: [
      [
        'Parts expire a set time after the last one arrived, and do not count.',
        'Unfinished uploads need their own cap.',
      ],
      [
        'Parts expire a set time after the upload began, and count until then.',
        'Failed uploads use up the allowance.',
      ],
      ['Parts stay, and count, until the caller finishes or cancels the upload.', 'Callers must tidy up.'],
    ],
  },
  {
    id: 'quota_headers',
    dimension: 'output',
    label: 'Which limit is reported',
    text: 'When several rate limits apply to one call, such as a burst limit and a daily quota, which one do the response headers report?',
    why: 'A client that waits for the wrong limit is refused again straight away.',
    options: [
      [
        'Headers report the limit closest to running out, and the longest wait.',
        'One set of figures to obey.',
      ],
      [
        'Headers report every limit that applies, each under its own name.',
        'Clients work out the wait themselves.',
      ],
    ],
  },
  {
    id: 'stream_reconnect',
    dimension: 'edge_cases',
    label: 'Reconnecting to streams',
    text: 'When a client reconnects to the stream, does it get the messages it missed, and from how far back?',
    why: 'Connections drop routinely, and replaying messages means storing them.',
    options: [
      [
        'Missed messages are replayed for a set period; after that the client reloads.',
        'Recent messages must be stored.',
      ],
      ['The client gets the current state, then only new messages.', 'Steps in between are lost.'],
      ['The client gets only messages sent after it reconnects.', 'Simplest, but leaves gaps.'],
    ],
  },
  {
    id: 'feed_deletions',
    dimension: 'edge_cases',
    label: 'Deletions in sync',
    text: 'For how long can a client that asks for changes still learn of deleted records, and does losing access to one count as a deletion?',
    why: 'A client that misses a removal keeps its copy of the record for good.',
    options: [
      [
        'Deletions and lost access are listed for a set period; later, clients reload all.',
        'Clients must handle a full reload.',
      ],
      [
        'Only real deletions are listed, for a set period; later, clients reload all.',
        'Clients keep records they may no longer see.',
      ],
      ['Deletions and lost access stay listed for good.', 'The list of removals keeps growing.'],
    ],
  },
  {
    id: 'credential_cutoff',
    dimension: 'business_rules',
    label: 'Old credentials',
    text: 'Once a key, secret or session is replaced or revoked, how soon must the old one and any tokens issued from it stop working?',
    why: 'An overlap avoids outages, but also keeps a leaked credential usable.',
    options: [
      [
        'The old credential and all tokens issued from it stop working at once.',
        'Every call needs a live check.',
      ],
      [
        'Both work for a limited grace period, which the owner can end early.',
        'Time to switch without an outage.',
      ],
      [
        'The old credential stops at once; tokens already issued run until they expire.',
        'Some access lingers.',
      ],
    ],
  },
  {
    id: 'third_party_consent',
    dimension: 'actor',
    label: 'Right to look up',
    text: "What entitles an outside organisation to fetch a particular person's record, and does that access end when their relationship does?",
    why: 'A valid key shows who is calling, not that they may see this person.',
    options: [
      [
        "The person's recorded consent gives access, until they withdraw it.",
        'Consent must be collected and stored.',
      ],
      ['A recorded link to the person gives access, only while it lasts.', 'Links must be kept up to date.'],
      [
        'Any approved organisation may look anyone up, and every call is logged.',
        'Misuse is found only afterwards.',
      ],
    ],
  },
  {
    id: 'live_or_stored',
    dimension: 'technical',
    label: 'Live or stored',
    text: 'Must the endpoint check the current status at its source on every call, or may it return the last known value with its age?',
    why: 'A live check is slower and fails with its source; a stored value can already be wrong.',
    options: [
      ['The endpoint returns the last known value and when it was confirmed.', 'Fast, but may be behind.'],
      ['Every call checks the source, and fails if the source does not answer.', 'Never stale, but slower.'],
      [
        'The last known value is the default, and callers can ask for a live check.',
        'Live checks need their own limit.',
      ],
    ],
  },
  {
    id: 'client_timestamps',
    dimension: 'business_rules',
    label: 'Late submissions',
    text: 'When an entry is sent late with its own timestamp, is that time trusted, and may it change a period that has already closed?',
    why: "Senders' clocks can be wrong, and a late entry can alter results that people have relied on.",
    options: [
      [
        "The sender's time is trusted within a set window; closed periods stay closed.",
        'Very late entries are refused.',
      ],
      ["The sender's time is trusted, and closed periods are worked out again.", 'Past results can change.'],
      [
        "The time of arrival counts, and the sender's time is only stored.",
        'Late entries land in a later period.',
      ],
    ],
  },
];
