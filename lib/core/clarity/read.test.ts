import { expect, test } from 'vitest';
import { readStory } from './read';

test.each([
  ['As a tutor, I want to cancel my lessons, so that students can rebook.', 'tutor', 'cancel', 'lessons'],
  ['**As a** clerk\n**I want** to be able to scan a receipt', 'clerk', 'scan', 'receipt'],
  ['In order to save time, as a chef, I want to reorder the usual stock', 'chef', 'reorder', 'usual stock'],
  ['As a guest I would like a late checkout', 'guest', 'would like', 'late checkout'],
  ['Let a member delete their profile picture', 'member', 'delete', 'profile picture'],
  ['Let beekeepers log hive inspections', 'beekeepers', 'log', 'hive inspections'],
  ['Allow team leads to approve leave requests', 'team leads', 'approve', 'leave requests'],
  ['Add user registration to the platform', null, 'Add', 'user registration'],
  ['feat(api): add an endpoint for orders', null, 'add', 'endpoint'],
  ['Please set up a staging server', null, 'set up', 'staging server'],
  ['Can we add a print button to the recipe page?', null, 'add', 'print button'],
  ['We need a way for tutors to book a room', 'tutors', 'book', 'room'],
  ['We need to export the ledger every night', null, 'export', 'ledger'],
  ['Users should be able to export their invoices as PDF', 'Users', 'export', 'invoices'],
  ['Warehouse staff must be able to scan barcodes', 'Warehouse staff', 'scan', 'barcodes'],
  ['The system shall allow drivers to pause a delivery', 'drivers', 'pause', 'delivery'],
  ['The system shall send a reminder 24 hours before a visit', null, 'send', 'reminder'],
  ['It would be nice if managers could approve expenses', 'managers', 'approve', 'expenses'],
  ['Counting takes all day. Clerks need to count a shelf.', 'Clerks', 'count', 'shelf'],
  ['Invoices must be archived after a year', null, 'archived', 'Invoices'],
  [
    'Given a full cart\nWhen the shopper applies a coupon\nThen the total falls',
    'shopper',
    'applies',
    'coupon',
  ],
  ['WHEN a user submits the form THEN the system SHALL store the response', 'user', 'store', 'response'],
  ['The export button crashes on an empty list', null, 'crashes', 'export button'],
  ['Users cannot reset their password', 'Users', 'reset', 'password'],
  ['Notify a seller when an order arrives', 'seller', 'Notify', 'seller'],
  ['Allow exporting the audit log', null, 'exporting', 'audit log'],
  ['Enable tracking pixels', null, 'Enable', 'tracking pixels'],
  ["Don't let guests edit comments", 'guests', 'edit', 'comments'],
  ['Allow admins and editors to pin posts', 'admins', 'pin', 'posts'],
  ['Provide vendors with a way to update their address', 'vendors', 'update', 'address'],
  ['Provide documentation to new hires', null, 'Provide', 'documentation'],
  ['Add a button that lets reviewers request changes', 'reviewers', 'request', 'changes'],
  ['Create a page where volunteers can pick shifts', 'volunteers', 'pick', 'shifts'],
  ['Allow billing staff to void an invoice', 'billing staff', 'void', 'invoice'],
  ['Can customers get an invoice by email?', 'customers', 'get', 'invoice'],
  ['Make it easier for drivers to find the depot', 'drivers', 'find', 'depot'],
  ['To reduce no-shows, send patients a reminder', 'patients', 'send', 'reminder'],
  ['Add support for dark mode', null, 'Add', 'dark mode'],
  ['Users want a way of sharing a playlist', 'Users', 'sharing', 'playlist'],
  ['Supervisors have to approve the rota', 'Supervisors', 'approve', 'rota'],
  ['It would be great to have keyboard shortcuts', null, 'have', 'keyboard shortcuts'],
  ['Send customers a receipt', 'customers', 'Send', 'receipt'],
  ['We need to show nurses which beds are free', 'nurses', 'show', 'beds'],
  ['Let a member upload a JPEG or PNG photo', 'member', 'upload', 'JPEG or PNG photo'],
  ['Dark mode for the settings page', null, null, 'Dark mode'],
  ['Pharmacists need to override a warning', 'Pharmacists', 'override', 'warning'],
  ['Brewers need to record gravity readings', 'Brewers', 'record', 'gravity readings'],
  ['Invoices can be exported by accountants', 'accountants', 'exported', 'Invoices'],
  ['It should be possible for a dispatcher to reassign a job', 'dispatcher', 'reassign', 'job'],
  ['There is no way to merge duplicate contacts', null, 'merge', 'duplicate contacts'],
  ['Customers keep asking to track their parcel', 'Customers', 'track', 'parcel'],
  ['Offline mode for field inspectors', 'field inspectors', null, 'Offline mode'],
  ['As a manager, I want to view the sales report.', 'manager', 'view', 'sales report'],
  ['As a parent, I want to see the drop off times', 'parent', 'see', 'drop off times'],
  ['As a listener, I want to view recently added songs', 'listener', 'view', 'recently added songs'],
  ['As a packer, I want to add items one by one', 'packer', 'add', 'items'],
  ['As a vet, I want to record, where known, the breed', 'vet', 'record', 'breed'],
])('reads the parts of %j', (text, actor, action, object) => {
  expect(readStory(text).parts).toMatchObject({ actor, action, object });
});

test.each([
  ['As a chef, I want a timer, so that nothing burns.', 'nothing burns'],
  ['In order to save time, as a clerk, I want to scan receipts', 'save time'],
  ['Add a timer', null],
])('reads the goal of %j', (text, goal) => {
  expect(readStory(text).parts.goal).toBe(goal);
});

const TYPED = [
  ['Add a crash report form', 'feature'],
  ['As a tester, I want to report a bug', 'feature'],
  ['Show an error when the upload fails', 'feature'],
  ['Research assistants can book a microscope', 'feature'],
  ['Log every failed login attempt', 'feature'],
  ['Login fails on Safari', 'bug'],
  ['When I click Save I get a 500 error, but I should see a hint', 'bug'],
  ['[Bug] totals differ', 'bug'],
  ['Clicking Save returns a 500 error', 'bug'],
  ['The date picker shows the wrong month', 'bug'],
  ['Totals\n\nExpected: 18\nActual: 20', 'bug'],
  ['Make the dashboard load faster', 'enhancement'],
  ['Improve the onboarding flow', 'enhancement'],
  ['Extract the tax logic into its own module', 'refactoring'],
  ['We need to refactor billing', 'refactoring'],
  ['Spike: map providers', 'research'],
  ['Find out why builds are slow', 'research'],
  ['Compare Kafka and RabbitMQ for our event bus', 'research'],
  ['Totals are off by one cent', 'bug'],
  ['Password reset email never arrives', 'bug'],
  ['As a user, I get a 500 error when I save', 'bug'],
  ['A tenant reports a broken appliance', 'feature'],
  ["We don't have a way to archive projects", 'feature'],
  ['The checkout is confusing', 'enhancement'],
  ['Can we use SQLite instead of Postgres?', 'research'],
  ['Change the default sort order to newest first', 'enhancement'],
  ['Collapse the three address tables into one', 'refactoring'],
  ['Drop the legacy_users table', 'refactoring'],
  ['What would it take to support right-to-left languages?', 'research'],
];

test('reads the type of most short requests that the weights were not fitted to', () => {
  const kind = (type) => (type === 'enhancement' ? 'feature' : type);
  const misread = TYPED.filter(([text, type]) => kind(readStory(text).type) !== kind(type));
  expect(misread.length / TYPED.length, JSON.stringify(misread)).toBeLessThan(0.2);
});

test.each([
  ['[Bug] Add a darker theme', 'bug'],
  ['Spike: the export crashes', 'research'],
  ['We need to refactor billing', 'refactoring'],
  ['A darker theme\n\n## Steps to reproduce\n1. Open the settings', 'bug'],
  ['As a clerk, I want to see why the export fails and crashes', /feature|enhancement/],
  ['The export fails. The system SHALL say why.', /feature|enhancement/],
])('what the writer declares outranks the wording: %j', (text, type) => {
  expect(readStory(text).type).toMatch(type);
});

test.each([
  [
    'It should handle errors properly, be fast, user-friendly, etc.',
    ['should', 'handle', 'properly', 'fast', 'user-friendly', 'etc'],
  ],
  ['🙂 Maybe process the refunds soon', ['Maybe', 'process', 'soon']],
  ['Log the process id and close the file handle', []],
  ['The backend process that runs error handling', []],
  ['Respond fast, within 200 ms', []],
  ['Print "handle it soon" and call `process()`', []],
  ['```\nmaybe fast\n```\n2026-01-05 10:00 ERROR could not process it properly', []],
  ['See how many seats are left', []],
  ['Show frequently asked questions', []],
  ['Sign in using Better Auth', []],
  ['Reply as soon as possible', ['as soon as possible']],
  ['The page must load fast and show 20 rows', ['fast']],
  ['The background process handles retries', ['handles']],
])('finds the vague terms of %j in place', (text, terms) => {
  expect(readStory(text).vagueTerms.map(({ start, end }) => text.slice(start, end))).toEqual(terms);
});

test.each([
  ['Show the opening date of a shop', ['time']],
  ['Let a member upload a photo', ['state', 'files']],
  ['Let a customer pay by card', ['state', 'transaction', 'external', 'repeatable', 'money']],
  ['Add a setup wizard', ['multistep']],
  ['Show an important note', []],
])('finds the traits of %j', (text, traits) => {
  expect(readStory(text).traits).toEqual(traits);
});

test.each([
  ['As a visitor, I want to create an account', ['sign_up']],
  ['As an attendee, I want to register for a workshop', []],
  ['As a writer, I want to delete an attachment', ['delete']],
  ['As a writer, I want to be notified if someone downloads my book', ['notification']],
  ['As a chemist, I want to create a log book', ['create_edit']],
  ['Let an operator mute alerts during planned downtime', []],
  ['Real-time collaboration like Google Docs', ['collaboration']],
  ['Make search faster', ['speed']],
  ['Increase the upload limit to 50 MB', []],
  ['Add unit tests for the tax calculator', []],
  ['Calculate overtime pay', []],
  ['Rate limit the public API', ['rate_limits']],
  ['The compiler should warn about unused imports', []],
  ['Tell drivers when a route changes', ['notification']],
  ['Closed tickets should be archived after 90 days', []],
  ['As a player, I want to keep the game state', []],
  ['As a coach, I want to greet them', []],
  ['As an admin, I want to view failed login attempts', []],
])('chooses the playbooks for %j', (text, playbooks) => {
  expect(readStory(text).playbooks).toEqual(playbooks);
});

test.each([
  ['Als Benutzer möchte ich mein Passwort zurücksetzen können', false],
  ['Como usuario quiero exportar los informes', false],
  ['Ajouter un bouton pour exporter les factures', false],
  ['ユーザー登録機能を追加する', false],
  ['Добавить регистрацию', false],
  ['Let José add a café to the map', true],
  ['Dark mode', true],
  ['Ajouter un bouton export', false],
  ['MIT license badge', true],
  ['Rename the "Übersicht für Kunden" tab', true],
])('%j is readable: %s', (text, readable) => {
  expect(readStory(text)).toMatchObject({ readable, note: readable ? null : expect.any(String) });
});
