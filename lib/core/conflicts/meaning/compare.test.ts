import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { agrees, compareAnswers } from './compare';

const KEPT = 'How long is a deleted account kept?';
const GUESTS = 'Can guests comment on a post?';
const WHO = 'Who may delete a project?';
const TOLD = 'How is the customer told?';

/** Each line is `first | second`, and the question if it matters. */
const PAIRS = {
  same: `
    30 days | thirty days
    30 days | 30d
    1 week | 7 days
    a fortnight | two weeks
    24h | one day
    half an hour | 30 min
    an hour and a half | 90 minutes
    1h30m | 90 minutes
    1 year | 12 months
    Nobody but the owner | owner only
    1 March | March 1st
    a month | 30 days.
    30 | 30 days
    Keep it for 30 days | Delete it after a month | ${KEPT}
    30 days, because support needs 2 weeks to answer | 30d
    30 days, not 7 | one month
    immediately | right away
    forever | indefinitely
    five working days | 1 week
    daily | every 24 hours
    twice a day | every 12 hours
    10 MB | 10mb
    1 GB | 1024 MB
    1 GB | 1,000 megabytes
    max 5 MB | no more than five megabytes
    up to 25 MB | must not exceed 25MB
    5 attempts | five tries
    1,000 rows | 1k
    twenty-five | 25
    two hundred and fifty | 250
    8+ characters | at least eight chars
    8 to 64 characters | min 8, max 64 characters
    100 requests per minute | 6000 requests/hour
    unlimited | no limit
    $50 | 50 dollars
    €1.000 | 1000 EUR
    $0.50 | 50 cents
    $10/month | 120 USD a year
    15% | fifteen per cent
    99,9 % | 99.9 percent
    Yes. | yep
    👍 | Absolutely
    No | nope
    No way | Definitely not!
    Not allowed | forbidden
    optional | not required
    Mandatory | yes | Is the phone number required?
    No | Guests can't comment | ${GUESTS}
    Yes | Guests may comment | ${GUESTS}
    Admins only | only administrators | ${WHO}
    Just the owner | The owner of the project | ${WHO}
    Everyone | any user | ${WHO}
    By email | Send them an e-mail | ${TOLD}
    real time | Real-time
    Nightly batch | a batch job every night
    Soft delete | mark it as deleted
    Show an error message | display an error
    Newest first | most recent first
    9am | 09:00
    Return a 404 | HTTP 404
    Redirect to the login page | They go to the sign-in screen
    Retry | try again
    30 dyas | thrity days
    Immediatly | ASAP
    Adminstrators | admins
    There shouldn't be a limit | unlimited
    30 days so that support has 14 days to react | 1 month
    A minimum retention period of one week | at least 7 days
    It must not be deleted before 7 days | a week at the very least
    4 times an hour | every 15 minutes
    1.5M dollars | $1,500,000
    half | 50%
    Probably not | I'd say no
    No reason not to | yess
    It must not | Sorry, no
    fourty five | 45
    No | Exclude them | Should the export include archived projects?
    Löschen | löschen.`,
  compatible: `
    30 days | at least 7 days
    7 days | 7 days minimum
    2 weeks | no more than 30 days
    10 days | between 1 and 2 weeks
    at least 7 days | at most 30 days
    at least 7 days | no less than a month
    5 MB | under 10 MB
    30 days | 7 days is too short
    $40 | $50 tops
    20% | 10-25%
    immediately | within 24 hours`,
  contradictory: `
    yes | no
    Yep | Nope.
    Yes, always | never
    allowed | not allowed
    required | optional
    Yes | Guests can't comment | ${GUESTS}
    Guests can comment | Guests cannot comment
    Store the card number | Never store card numbers
    Show the price | hide the price
    No | Yes, for 30 days
    Admins can, editors cannot | Editors can, admins cannot
    I think yes | Out of scope for now
    Yes | It must not
    Include them | Leave them out
    Reject duplicates | allow duplicates`,
  range: `
    immediately | 30 days
    7 days | 30 days
    immediately | at least 7 days
    30 minutes | 30 days
    1 week | 8 days
    7 days | more than 7 days
    at least 90 days | no longer than 30 days
    forever | 1 year
    daily | weekly
    10 MB | 10 GB
    max 10 MB | max 25 MB
    at least 8 characters | at least 12 characters
    3 attempts | five attempts
    5 attempts, then 15 minutes | 5 attempts, then one hour
    100 per minute | 100 per hour
    unlimited | 50
    $50 | $500
    $50 | €50
    5% | 50%
    7 days | 30 days rather than 7
    7 days | 7 days is too short, make it 30 days
    25 MB | Reject anything over 10 MB
    $5 per user per month | $5 per user per year
    30 days for free plans, 90 days for paid plans | 90 days for free plans, 30 days for paid plans
    Yes, for 7 days | yes, for 30 days`,
  approach: `
    real time | nightly batch
    Sync in real time | A nightly batch job
    email | SMS | ${TOLD}
    Yes, by email | Yes, by text message
    Admins only | everyone | ${WHO}
    Admins | admins and editors | ${WHO}
    soft delete | delete permanently
    Archive after 30 days | anonymise after 30 days
    automatically | by hand
    The first one wins | The last one wins
    Return 403 | return 404
    9am | 9pm
    Before payment | after payment
    1 March | 1 April
    opt-in | opt-out
    Newest first | oldest first
    Only in the EU | In the US
    Yes, always | Yes, but only on request
    The buyer pays the seller | The seller pays the buyer
    Keep only important files | Keep only imported files
    CSV | Excel`,
  // Equal answers that cannot be shown to be equal, then different ones that look alike. A person is asked.
  unsure: `
    a 30-day grace period | Thirty days
    Email, not SMS | email | ${TOLD}
    in real time | immediately
    CSV | as a .csv file
    Never delete it | forever
    30 days for free plans, 90 days for paid ones | paid: 90 days, free: 30 days
    Files larger than 10 MB are rejected | max 10 MB
    Send a password reset email | Email them a link to reset their password
    No | Guests can only read | ${GUESTS}
    30 days after sign-up | 30 days after the last sign-in
    Guests cannot comment | No comments from guests | ${GUESTS}
    Yes | Yes, by email
    All files | Some files
    Customers can delete | Customers can be deleted
    Admins can only edit | Only admins can edit
    The order | The invoice | Is the order sent before the invoice?
    +10% | -10%
    They may confirm it | They must confirm it
    Notify the user | Notify us
    3 tries | 3 retries
    3 tries | Two retries after the first attempt
    If any replica is down | If every replica is down
    Discount first, then tax | Tax first, then discount | In which order are discount and tax applied?
    $5 per user per month | $5 per month
    Every 30 days | After 30 days
    Retry, otherwise refund | Retry, otherwise cancel
    Email first, then SMS | SMS first, then email
    Copy it to the archive | Copy it from the archive
    Send an invoice and a receipt | Send an invoice or a receipt
    Red | Red and blue | Is it red or blue?
    Sort by name | sort by date
    Put them on a waiting list | Offer another slot
    blue | green
    Delete the comments | keep the comments`,
};

/** Different answers that read alike once signs, capitals, small words or the end are thrown away. */
const LOOKALIKES = String.raw`
  C | C++
  C# | C++
  Write it in F# | Write it in F
  .env | env
  --force | -force
  *.log | .log
  /admin | /admin/*
  @support | #support
  x = y | x != y
  a < b | a > b
  a && b | a || b
  ^1.2 | ~1.2
  -5 | 5
  5 °C | -5 °C
  Grade A+ | Grade A
  Use 1.10 | Use 1.1
  1.2.3 | 12.3
  version 1.10 | version 11.0
  007 | 7
  10 m² | 10 m2
  userId | userID
  UserId | userId
  The table Orders | The table orders
  Call it DEBUG | Call it debug
  Plan A | Plan
  10 Mb | 10 MB
  5m | 5M
  "null" | null
  Separate with ; | Separate with ,
  Show ✓ | Show ✗
  (a or b) and c | a or (b and c)
  Name, then date | Date, then name
  From Berlin to Paris | From Paris to Berlin
  Not all admins | No admins
  Not only admins | Not admins
  Admins and users | Admins
  Users and admins | Admins
  Logging on | Logging
  In the table | On the table
  Ring, wait, ring | Ring, wait
  Cancel it due to fraud | Cancel it due to late payment
  30 days because of support, but 7 in the EU | 30 days
  ${'Keep the record. '.repeat(250)}Then publish it | ${'Keep the record. '.repeat(250)}Then burn it`;

it.each(
  LOOKALIKES.trim()
    .split('\n')
    .map((line) => line.trim().split(' | ')),
)('does not let lookalike pair %# agree', (first, second) => {
  expect([first, second, agrees(compareAnswers(first, second))]).toEqual([first, second, false]);
  expect(agrees(compareAnswers(second, first))).toBe(false);
});

describe.each(Object.entries(PAIRS))('answers that are %s', (expected, table) => {
  const rows = table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' | '));
  it.each(rows)('%s · %s', (first, second, ...question) => {
    expect(compareAnswers(first, second, question[0])).toBe(expected);
    expect(compareAnswers(second, first, question[0])).toBe(expected);
  });
});

describe('any two answers', () => {
  const words = Object.values(PAIRS).join(' ').split(/\s+/);
  const answer = fc.oneof(
    fc.string(),
    fc.array(fc.constantFrom(...words), { maxLength: 8 }).map((list) => list.join(' ')),
  );

  it('agree when they are the same text', () => {
    fc.assert(
      fc.property(answer, (text) => agrees(compareAnswers(text, text))),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('never agree when a sign is added to a word of one', () => {
    const word = fc.constantFrom('export', 'admins', 'c', 'email', 'yes');
    fc.assert(
      fc.property(word, fc.constantFrom(...'+#*@&=~^_/$%<>'), fc.boolean(), (text, sign, isBefore) => {
        return !agrees(compareAnswers(text, isBefore ? sign + text : text + sign));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('compare alike in either order', () => {
    fc.assert(
      fc.property(answer, answer, (a, b) => compareAnswers(a, b) === compareAnswers(b, a)),
      { seed: 1, numRuns: 1000 },
    );
  });
});
