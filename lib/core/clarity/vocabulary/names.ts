import { wordSet } from '../../language/phrases';

/** Nouns for people and clients that act, in the singular. */
export const ROLES =
  wordSet(`user member admin administrator owner customer client visitor guest person people
  anyone everyone employee staff manager editor author reader reviewer moderator operator agent developer engineer
  analyst buyer seller shopper merchant vendor supplier subscriber student teacher tutor parent patient doctor
  nurse driver rider passenger player coach tenant landlord host attendee organiser organizer participant
  applicant candidate recruiter accountant auditor approver contributor maintainer researcher volunteer donor
  supervisor lead team rep technician cashier clerk partner traveller traveler learner instructor librarian
  designer tester caller consumer publisher assistant receptionist courier dispatcher folk colleague
  farmer inspector curator listener viewer writer worker officer director trainer trader broker lawyer pilot chef
  waiter resident citizen patron trainee contractor consultant freelancer coordinator planner marketer creator
  speaker sponsor investor borrower lender payer recipient sender requester respondent caregiver carer guardian
  pupil professor athlete referee commuter mechanic installer picker adjuster steward sysadmin superuser
  stakeholder policyholder cardholder architect surgeon secretary executive follower gamer crew`);

/** Endings that only words for people have: "pharmacist", "electrician", "shopkeeper". */
export const ROLE_ENDING = /..(?:[^lwxs]ist|[ay]list|ician|arian|keeper)$/;

/** Roles whose wishes may be about the code and its tools rather than the product. */
export const BUILDERS = wordSet('developer dev engineer maintainer tester architect contributor team');

/** Subjects that are the product itself. */
export const SYSTEM_NAMES = wordSet(
  'system app application platform site website service product tool software it',
);

/** Outside services. Each one named counts as an integration. */
export const SERVICES =
  wordSet(`stripe paypal adyen braintree klarna twilio sendgrid mailchimp mailgun postmark
  slack salesforce hubspot zendesk jira github gitlab bitbucket google facebook twitter linkedin instagram youtube
  dropbox s3 aws azure okta auth0 ldap saml shopify quickbooks xero sap netsuite zapier outlook whatsapp telegram
  discord firebase algolia openai docusign fedex dhl crm erp smtp sms webhook`);

export const TECHNOLOGIES =
  wordSet(`react angular vue svelte next.js node node.js typescript javascript python django
  flask fastapi java spring kotlin swift rust golang ruby rails php laravel .net c# postgres postgresql mysql
  sqlite mongodb redis kafka rabbitmq elasticsearch docker kubernetes graphql grpc tailwind pytest jest vitest
  playwright cypress terraform nginx prisma flutter unity websocket sql webpack vite babel eslint jenkins gradle maven
  jquery redux lodash`);

export const PLATFORMS =
  wordSet(`chrome chromium firefox safari ios android iphone ipad windows macos mac linux
  ubuntu debian browser mobile desktop tablet phone device`);

/** Fields that requests often name, as rows of the input table. */
export const KNOWN_FIELDS: Record<string, string[]> = {
  'email address|e-mail address': [
    'Email address',
    'email',
    'yes',
    'up to 254 characters',
    'ada@example.com',
    'ada@',
  ],
  username: ['Username', 'text', 'yes', '3 to 30 letters or digits', 'ada92', 'a'],
  password: ['Password', 'secret text', 'yes', '12 to 128 characters', 'plum-tree-at-dawn', 'short'],
  name: ['Name', 'text', 'yes', '1 to 100 characters', 'Spring 2026', 'only spaces'],
  title: ['Title', 'text', 'yes', '1 to 200 characters', 'Spring plan', 'only spaces'],
  'description|note|comment': [
    'Text',
    'text',
    'no',
    'up to 2,000 characters',
    'Agreed by phone',
    '2,001 characters',
  ],
  'phone number': ['Phone number', 'phone', 'yes', 'international format', '+44 20 7946 0000', '12'],
  'date|deadline': ['Date', 'date', 'yes', 'a real calendar date', '2026-03-31', '2026-02-30'],
  'amount|price': ['Amount', 'decimal', 'yes', 'above 0, two decimals', '19.90', '-5'],
  quantity: ['Quantity', 'whole number', 'yes', '1 to 999', '3', '0'],
  'url|web address': [
    'Address',
    'URL',
    'yes',
    'https, up to 2,000 characters',
    'https://example.com',
    'example',
  ],
  'zip code|postcode|postal code': ['Postcode', 'text', 'yes', 'valid for the country', '10115', '1'],
  'rating|star': ['Rating', 'whole number', 'yes', '1 to 5', '4', '6'],
  'tag|label|keyword': ['Tags', 'list of text', 'no', 'up to 20, of 50 characters each', 'urgent', '21 tags'],
  'coupon|voucher|discount code|promo code': [
    'Code',
    'text',
    'yes',
    '4 to 20 letters or digits',
    'SPRING10',
    '!!',
  ],
};

/** Things that systems keep records of. Each one named counts as an entity. */
export const ENTITIES =
  wordSet(`account address appointment article asset attachment booking budget campaign cart
  category claim collection comment company contract coupon course customer dataset department discount document
  employee event expense folder group inventory invitation invoice issue job lead lesson listing location meeting
  member notification order organisation organization patient payment payout permission plan policy post product
  profile project quote rating receipt refund reminder report reservation review role room seller shift shipment
  student subscription supplier task team tenant ticket todo transaction user vehicle vendor warehouse workspace`);

/** A cue's phrases that make an import or export one of source code, not of data. */
export const OF_MODULES =
  'compiler|bundler|linter|transpiler|unused import|unused export|circular|named import|named export|default export|dynamic import|import statement|import path';
