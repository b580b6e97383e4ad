import type { Topic } from '../playbook';

export const NARROW_LIBRARY: Topic[] = [
  {
    id: 'error_message_text',
    dimension: 'dependencies',
    label: 'Error wording',
    text: "Must the error's message stay word for word for callers who match on it, with the new details only in separate properties?",
    why: 'Callers often match on the message when an error offers nothing else.',
    options: [
      ['The message stays the same, and the details are added as properties.', 'No caller breaks.'],
      [
        'The details go into both the message and properties; the error type stays.',
        'Matching on the text may break.',
      ],
      ['The details go into the message only.', 'Code must parse text to use them.'],
    ],
  },
  {
    id: 'several_failures',
    dimension: 'output',
    label: 'Several failures',
    text: 'When an input fails several checks at once, does the caller get every reason, or only the first in a fixed order?',
    why: 'One reason and a list of reasons need different result types, which is hard to change later.',
    options: [
      ['The caller gets every reason in one list.', 'All checks must run.'],
      ['The caller gets only the first reason, in a documented order.', 'Problems appear one at a time.'],
    ],
  },
  {
    id: 'fake_fidelity',
    dimension: 'business_rules',
    label: 'Realism of the fake',
    text: 'Should the fake keep state and refuse invalid calls as the real thing does, or only return what each test tells it to?',
    why: 'A forgiving fake lets tests pass for code that fails in real use.',
    options: [
      ['The fake keeps state and refuses invalid calls as the real thing does.', 'It must be kept in step.'],
      ['The fake keeps state but accepts any call.', 'Invalid calls go unnoticed.'],
      ['The fake records calls and returns only what the test has set up.', 'More set-up in each test.'],
    ],
  },
  {
    id: 'fake_failures',
    dimension: 'error_handling',
    label: 'Simulated failures',
    text: 'Which failures must a test be able to trigger in the fake: refused calls only, or also delays and lost connections?',
    why: 'Failures are the cases that are hardest to produce with the real thing.',
    options: [
      ['A test can make any call fail with a chosen error.', 'Covers ordinary error handling.'],
      ['A test can trigger errors, delays and lost connections.', 'Needs a clock that tests control.'],
      ['The fake simulates only successful calls at first.', 'Error handling stays untested.'],
    ],
  },
  {
    id: 'lazy_result_use',
    dimension: 'output',
    label: 'Using lazy results',
    text: 'When results are loaded only as they are read, must callers still be able to count them, index them and loop over them twice?',
    why: 'Code written for a list can fail or quietly find nothing on a one-pass iterator.',
    options: [
      [
        'Counting, indexing and repeated loops work, loading again where needed.',
        'Simple operations may be slow.',
      ],
      [
        'Results can be read once in order, through a new method beside the old one.',
        'Callers move over by choice.',
      ],
      [
        'The existing method returns results that can be read once, in order.',
        'Breaks callers that expect a list.',
      ],
    ],
  },
  {
    id: 'iteration_failure',
    dimension: 'error_handling',
    label: 'Failure while iterating',
    text: "If loading fails halfway through a caller's loop, must the caller be able to continue from that point, or is starting again acceptable?",
    why: 'By then the caller has already acted on the earlier results.',
    options: [
      [
        'The loop raises an error that carries a position to continue from.',
        'The source must support positions.',
      ],
      ['The loop raises an error, and the caller starts again.', 'Earlier results come twice.'],
    ],
  },
  {
    id: 'default_release',
    dimension: 'business_rules',
    label: 'When the default changes',
    text: 'Should existing callers get the new behaviour as soon as they upgrade, or opt in until a major release makes it the default?',
    why: 'A changed default alters results for people who have changed no code.',
    options: [
      [
        'The new behaviour is opt-in now and the default in the next major release.',
        'Callers have time to adapt.',
      ],
      [
        'The new behaviour is the default at once, with an option for the old one.',
        'An upgrade can change results.',
      ],
      ['The new behaviour stays opt-in for good.', 'Both ways must be maintained.'],
    ],
  },
  {
    id: 'return_type_transition',
    dimension: 'output',
    label: 'Changed return type',
    text: 'Does the new return type come under a new name while the old call is deprecated, or does the existing call itself change?',
    why: 'One name can seldom return both the old type and the new one.',
    options: [
      [
        'A new name returns the new type, and the old call stays with a deprecation warning.',
        'Two names for a while.',
      ],
      [
        'The existing call returns a type that also works wherever the old one did.',
        'Not possible for every type.',
      ],
      [
        'The existing call changes its return type in a major release.',
        'Callers must change when upgrading.',
      ],
    ],
  },
  {
    id: 'callback_throws',
    dimension: 'error_handling',
    label: 'Failing callback',
    text: 'If a function supplied by the caller throws, does the library stop and pass the error on, or report it and carry on?',
    why: 'One faulty callback can halt everything else, or fail unnoticed.',
    options: [
      ['The operation stops, and the error reaches the caller unchanged.', 'Faults are noticed at once.'],
      [
        'The error is reported, and the operation and other callbacks carry on.',
        'Faults are easier to miss.',
      ],
    ],
  },
  {
    id: 'format_variants',
    dimension: 'input',
    label: 'Format versions',
    text: 'Which versions and variants of the format must be supported, and are there real samples to test against?',
    why: 'Real data often departs from the published standard.',
    options: [
      [
        'Only the current published version is supported, tested on its own examples.',
        'Other variants may fail.',
      ],
      ['The variants in real samples supplied with the request are supported.', 'Samples are needed first.'],
      ['Every published version of the format is supported.', 'Much more to build and test.'],
    ],
  },
  {
    id: 'unrecognised_parts',
    dimension: 'edge_cases',
    label: 'Unrecognised content',
    text: 'When part of the input is not recognised, is that part kept untouched, dropped with a warning, or does the whole call fail?',
    why: 'Dropping content can change the meaning of what remains.',
    options: [
      ['Unrecognised parts are kept untouched for the caller to inspect.', 'Nothing is lost.'],
      ['Unrecognised parts are dropped and reported to the caller.', 'The result may be incomplete.'],
      ['The call fails and names the part that was not recognised.', 'One odd part blocks the rest.'],
    ],
  },
  {
    id: 'masking_reach',
    dimension: 'edge_cases',
    label: 'Reach of masking',
    text: 'Must masking also reach values inside error objects, class instances and message text, or only named fields in plain data?',
    why: 'Secrets often leak through an error or a formatted message.',
    options: [
      [
        'Masking covers named fields in any object, including errors, but not free text.',
        'Secrets in messages still show.',
      ],
      [
        'Masking covers named fields in any object, and known patterns in free text.',
        'Slower, with some false matches.',
      ],
      ['Masking covers only named fields in plain data.', 'Fastest, but leaves gaps.'],
    ],
  },
  {
    id: 'seed_stability',
    dimension: 'acceptance',
    label: 'Repeatable results',
    text: 'Must the same input and seed give the same result only within one release, or also after the library is upgraded?',
    why: 'Stored seeds and tests break when the method behind them changes.',
    options: [
      ['The same input and seed give the same result within one release.', 'The method can still improve.'],
      [
        'The same input and seed give the same result across releases.',
        'Changing the method breaks a promise.',
      ],
    ],
  },
  {
    id: 'timeout_span',
    dimension: 'business_rules',
    label: 'What the timeout covers',
    text: 'Does the timeout cover the whole call including retries, each attempt separately, or only a stretch in which nothing arrives?',
    why: 'The same number can mean very different waits for the caller.',
    options: [
      ['The timeout covers the whole call, including retries.', 'Long transfers may be cut off.'],
      ['The timeout applies to each attempt separately.', 'The total wait can be far longer.'],
      ['The timeout applies only while nothing arrives.', 'A slow trickle never times out.'],
    ],
  },
  {
    id: 'rounding_step',
    dimension: 'business_rules',
    label: 'Rounding',
    text: 'Should the function round at each step, round only the final result, or return full precision for the caller to round?',
    why: 'Rounding at different points gives figures that disagree with each other.',
    options: [
      ['Only the final result is rounded, by a documented rule.', 'Shown parts may not add up.'],
      [
        'Each step is rounded, and the result is built from the rounded parts.',
        'Small differences can build up.',
      ],
      ['The function returns full precision and never rounds.', 'Callers may round differently.'],
    ],
  },
  {
    id: 'option_level',
    dimension: 'input',
    label: 'Where to set it',
    text: 'Is the new option passed on each call, set once for an instance, or set once with an override for single calls?',
    why: 'Calls made indirectly miss an option that can only be passed by hand.',
    options: [
      [
        'The option is set once for an instance, and a single call can override it.',
        'Flexible, with two places to look.',
      ],
      ['The option is passed on each call.', 'Higher-level calls must pass it on.'],
      [
        'The option is set once for an instance and holds for all its calls.',
        'Another value needs another instance.',
      ],
    ],
  },
];
