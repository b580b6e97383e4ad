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

/** Roles whose wishes may be about code, data or tools rather than screens. */
export const BUILDERS = wordSet(
  'developer dev engineer maintainer tester architect contributor team client caller consumer partner operator sysadmin integrator scientist analyst',
);

/** Subjects that are the product itself. */
export const SYSTEM_NAMES = wordSet(
  'system app application platform site website service product tool software it',
);

/** Outside services. Each one named counts as an integration. */
export const SERVICES =
  wordSet(`stripe paypal adyen braintree klarna twilio sendgrid mailchimp mailgun postmark
  slack salesforce hubspot zendesk jira github gitlab bitbucket google facebook twitter linkedin instagram youtube
  dropbox s3 aws azure okta auth0 ldap saml shopify quickbooks xero sap netsuite zapier outlook whatsapp telegram
  zoom webex calendly notion asana trello intercom airtable mapbox plaid onedrive sharepoint discord firebase algolia openai docusign fedex dhl crm erp smtp sms webhook`);

export const TECHNOLOGIES =
  wordSet(`react angular vue svelte next.js node node.js typescript javascript python django
  flask fastapi java spring kotlin swift rust golang ruby rails php laravel .net c# postgres postgresql mysql
  sqlite mongodb redis kafka rabbitmq elasticsearch docker kubernetes graphql grpc tailwind pytest jest vitest
  playwright cypress terraform nginx prisma flutter unity websocket sql webpack vite babel eslint jenkins gradle maven
  jquery redux lodash`);

export const PLATFORMS =
  wordSet(`chrome chromium firefox safari ios android iphone ipad windows macos mac linux
  ubuntu debian browser mobile desktop tablet phone device`);

/** Things that systems keep records of. Each one named counts as an entity. */
export const ENTITIES =
  wordSet(`account address appointment article asset attachment booking budget campaign cart
  category claim collection comment company contract coupon course customer dataset department discount document
  employee event expense folder group inventory invitation invoice issue job lead lesson listing location meeting
  member notification order organisation organization patient payment payout permission plan policy post product
  profile project quote rating receipt refund reminder report reservation review role room seller shift shipment
  student subscription supplier task team tenant ticket todo transaction user vehicle vendor warehouse workspace`);
