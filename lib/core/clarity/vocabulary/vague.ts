import type { Topic } from '../playbook';

export interface VagueKind {
  /** Phrases, separated by commas. */
  terms: string;
  /** `{term}` is the term and `{place}` the words around it. */
  topic: Omit<Topic, 'id'>;
}

export const VAGUE_KINDS = {
  verb: {
    terms: `handle, handles, handled, handling, process, processes, processed, manage, manages, managed, deal with,
      deals with, dealt with, take care of, takes care of, sort out, streamline, leverage, facilitate`,
    topic: {
      dimension: 'action',
      label: 'What {term} covers',
      text: 'What exactly does {term} cover in {place}?',
      why: 'One builder reads it as a list to look at, another as a full editor.',
      options: [
        [
          'It covers viewing, adding, changing and removing, one at a time.',
          'The usual reading: four small flows.',
        ],
        [
          'It covers viewing and changing only; nothing is added or removed.',
          'Half the work, and nothing can be lost.',
        ],
        [
          'The system checks each one, stores it and reports the outcome, with no manual step.',
          'Failures need an owner.',
        ],
      ],
    },
  },
  obligation: {
    terms: "should, shouldn't, ought to",
    topic: {
      dimension: 'acceptance',
      label: 'Whether {term} is binding',
      risk: 'low',
      text: 'Is {term} in {place} a must, or can the story be accepted without it?',
      why: 'What is optional is the first thing dropped when time runs short.',
      options: [
        ['Every {term} in the request is a must.', 'The story is not done until each one holds.'],
        ['It is a wish; the story can be accepted without it.', 'It may not be built.'],
      ],
    },
  },
  quality: {
    terms: `proper, properly, appropriate, appropriately, correctly, adequate, adequately, suitable, suitably, reasonable,
      reasonably, sensible, sensibly, gracefully, graceful, robust, reliable, reliably, accordingly, good, nice, nicely,
      better, optimal, acceptable, sufficient, meaningful, as needed, as necessary, as expected, as usual, as required,
      best practice, best practices, flexible, high quality, works well, work well, the right thing, the usual, just work,
      as much as possible, as appropriate, nice-looking`,
    topic: {
      dimension: 'acceptance',
      label: 'What {term} means',
      text: 'What exactly counts as {term} in {place}?',
      why: 'Nobody can pass or fail a feeling, so the work is argued over at review.',
      options: [
        [
          'It is met when each acceptance scenario passes and no error is logged.',
          'Testable today; anything more has to be written as a scenario.',
        ],
        [
          'It is met when it matches an example that the requester supplies before work starts.',
          'Exact, but work waits for the example.',
        ],
      ],
    },
  },
  usability: {
    terms: `user-friendly, user friendly, easy, easily, easier, easy-to-use, intuitive, intuitively, simple, seamless,
      seamlessly, smooth, smoothly, convenient, conveniently, modern, beautiful, elegant, appealing, effortless, slick`,
    topic: {
      dimension: 'acceptance',
      label: 'What {term} means',
      functions: ['product', 'design'],
      text: 'What would show that {term} is achieved in {place}?',
      why: 'A design can only be checked against something that can be counted or watched.',
      options: [
        [
          '4 of 5 first-time users finish without help in under 2 minutes.',
          'Needs a short test with five people.',
        ],
        ['It takes at most 3 steps.', 'Checked in a minute, but says little about confusion.'],
        ['It matches a mock-up that the requester approves first.', 'Work waits for the mock-up.'],
      ],
    },
  },
  speed: {
    terms: `fast, faster, quick, quickly, quicker, slow, slowly, rapidly, efficient, efficiently, performant, scalable,
      snappy, speedy, high performance, as fast as possible, as quickly as possible`,
    topic: {
      dimension: 'technical',
      label: 'What {term} means',
      text: 'Which number stands behind {term} in {place}?',
      why: 'One second and a tenth of a second can be two different designs.',
      options: [
        ['Under 1 second for 95% of requests.', 'Usually reached with an index and no new parts.'],
        ['Under 200 ms for 95% of requests.', 'Feels instant; may need a cache.'],
        ['Under 10 seconds, with progress shown.', 'Cheapest; fine for occasional use.'],
      ],
    },
  },
  time: {
    terms: `soon, asap, timely, promptly, eventually, regularly, periodically, frequently, often, sometimes,
      occasionally, recently, shortly, a while, from time to time, at some point, as soon as possible,
      near real time, near real-time`,
    topic: {
      dimension: 'action',
      label: 'What {term} means',
      text: 'Which time or interval stands behind {term} in {place}?',
      why: 'It decides between doing it at once, a queue and a nightly job.',
      options: [
        ['Within 5 minutes.', 'Needs a queue or a frequent job.'],
        ['Once a day.', 'One nightly job; things can be a day old.'],
        ['Once a week.', 'Cheapest; only for what is never urgent.'],
      ],
    },
  },
  amount: {
    terms: `several, a few, a lot, lots of, a large number, large numbers, numerous, huge, plenty, a couple, a bunch,
      too many, too large, too big, too long, many`,
    topic: {
      dimension: 'input',
      label: 'What {term} means',
      text: 'How much is {term} in {place}, at most?',
      why: 'Ten and ten thousand are different designs.',
      options: [
        ['Up to 100.', 'Needs nothing special.'],
        ['Up to 10,000.', 'Needs a load test.'],
        ['Up to 1,000,000.', 'Needs streaming and background work.'],
      ],
    },
  },
  list: {
    terms: `etc, and so on, and so forth, and more, and the like, various, stuff, whatever, among others, or something,
      some kind of, some sort of, and similar, or similar`,
    topic: {
      dimension: 'input',
      label: 'What {term} stands for',
      text: 'What else does {term} stand for in {place}?',
      why: 'An open list is never finished, and what is not named is not built.',
      options: [
        ['Nothing else: only what the request names is in scope.', 'Anything more becomes a new story.'],
        ['Only what is named for now, in a list that an administrator can extend.', 'Adds a setting.'],
      ],
    },
  },
  hedge: {
    terms: `maybe, probably, perhaps, possibly, might, ideally, hopefully, somehow, if possible, where possible,
      if needed, if necessary, i guess, more or less, usually, normally, typically, it depends`,
    topic: {
      dimension: 'business_rules',
      label: 'Whether {term} is decided',
      text: 'The request says {place}. Is that part of this story, or can it wait?',
      why: 'Left open, it is decided by whoever builds it.',
      options: [
        ['It is in, and holds in every case.', 'It is built and tested now.'],
        ['It is out of this story.', 'Smaller now; it can follow as its own story.'],
      ],
    },
  },
} satisfies Record<string, VagueKind>;

export type VagueKindId = keyof typeof VAGUE_KINDS;
