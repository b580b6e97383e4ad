import { ARTICLES, AUXILIARIES, MODALS, POSSESSIVES } from '../../language/function-words';
import { wordSet } from '../../language/phrases';

/** "It should", "they must not": the question's own verb, said back. */
const echoes = (ending: string) =>
  ['we', 'it', 'they']
    .flatMap((subject) =>
      'do does can may should must will is are'.split(' ').map((verb) => `${subject} ${verb}${ending}`),
    )
    .join(',');

/** Whole answers, or the words before the first comma, that say yes or no. */
export const STANCES = {
  yes: `yes, y, yep, yup, yeah, yea, ya, aye, sure, ok, okay, of course, absolutely, definitely, certainly, correct, true,
    agreed, agree, i agree, affirmative, indeed, always, fine, for sure, sounds good, go ahead, why not, sure thing,
    no problem, no objection, i think so, by all means, ${echoes('')},
    no reason not to, i do not see why not, makes sense, that makes sense, ja, oui, si, sí`,
  no: `no, n, nope, nah, never, negative, false, not at all, no way, absolutely not, definitely not, certainly not,
    of course not, under no circumstances, i do not think so, do not, ${echoes(' not')},
    rather not, no no, no no no, disagree, i disagree, not really, not now, not, no need, not needed, not yet,
    not for now, out of scope, out of scope for now, no thanks, nein, non`,
};

/** What people put before a yes or a no. */
export const HEDGES =
  'i think, i say, i would say, i guess, i believe, i vote, probably, personally, honestly, well, hmm, oh, sorry, sadly, unfortunately, hell, imo, for me';

/** Words for one thing, the first of which names it. A leading `!` means "not" that thing. */
export const SYNONYMS = [
  'allow, permit, let, accept, enable, support, possible',
  '!allow, forbid, forbidden, prohibit, disallow, ban, deny, refuse, reject, block, disable, prevent, decline',
  'require, mandatory, compulsory, obligatory, necessary, need, enforce',
  '!require, optional, voluntary, unnecessary',
  'delete, remove, erase, purge, wipe, destroy, drop, discard, get rid of',
  'include',
  '!include, exclude, omit, leave out, leave it out, leave them out',
  'keep, retain, retention, store, hold, preserve, save, persist, kept, held',
  'show, display, present, render, visible, shown, see, appear',
  '!show, hide, hidden, invisible, conceal',
  'send, sent, deliver, dispatch, notify, notification, inform, tell, told, alert',
  'error, error message, failure message',
  'attempt, try',
  'character, char',
  'retry, try again, re try, reattempt, attempt again',
  'edit, change, write, modify, update, amend, alter',
  'create, add, make',
  'sign in, log in, login, signin, log on',
  'sign out, log out, logout, log off',
  'sign up, signup, register, registration',
  'confirm, confirmation, verify, verification',
  'picture, photo, image, avatar',
  'page, screen, view',
  'home, homepage, home page, home screen, start page',
  'redirect, go to, take to, navigate, return to, go back',
  'expire, time out, timeout, lapse, expiry',
  'lock, lock out, lockout, suspend, freeze',
  'author, creator, poster',
  'customer, client, buyer, shopper',
  'default, standard',
  'sort, order, rank',
  'warn, warning',
  'api, endpoint',
  'above, higher, upwards',
];

/** Groups of choices that exclude each other. Each choice lists its wordings. */
export const ALTERNATIVES: Record<string, string[]> = {
  timing: [
    'real time, realtime, live, as it happens, as they happen, synchronous, streaming, on the fly',
    'batch, batch job, cron, scheduled job, digest',
    'background, asynchronous, async, queue',
    'on demand, on request',
  ],
  control: ['automatic, automatically, auto, automated', 'manual, manually, by hand'],
  channel: [
    'email, e mail, mail',
    'sms, text message, by text, via text, text them',
    'push, push notification',
    'in app, in the app',
    'slack',
    'phone call',
    'authenticator, authenticator app, totp',
  ],
  audience: [
    'everyone, everybody, anyone, anybody, all users, any user, every user, public',
    'nobody, no one, noone',
    'admin, administrator, sysadmin',
    'owner',
    'manager, supervisor',
    'editor',
    'moderator, mod',
    'member, signed in user, logged in user, registered user, authenticated user, anyone signed in, anyone logged in, anyone who is signed in, anyone who is logged in, anyone with an account',
    'guest, visitor, anonymous user',
    'staff, employee',
    'private',
  ],
  removal: [
    'hard delete, permanently delete, delete permanently, permanent deletion, permanently, for good',
    'soft delete, soft deletion, mark as deleted, mark it as deleted, mark them as deleted, flag as deleted, trash, recycle bin',
    'archive',
    'anonymize, anonymise, anonymisation, anonymization',
    'deactivate',
  ],
  collision: ['overwrite, replace', 'merge, combine', 'skip, ignore', 'rename', 'fail, abort'],
  precedence: [
    'first, earliest, oldest, oldest first, ascending',
    'last, latest, newest, most recent, newest first, latest first, most recent first, descending',
    'alphabetical, alphabetically, a to z',
  ],
  side: [
    'server side, on the server, server, backend, back end',
    'client side, in the browser, browser, frontend, front end',
  ],
  format: [
    'csv, comma separated',
    'xlsx, excel, xls',
    'pdf',
    'json',
    'xml',
    'jpg, jpeg',
    'png',
    'gif',
    'svg',
    'docx',
  ],
  store: [
    'postgres, postgresql',
    'mysql',
    'sqlite',
    'mongodb, mongo',
    'redis',
    's3',
    'local disk, file system, filesystem',
  ],
  protocol: ['rest', 'graphql', 'grpc', 'websocket, web socket', 'poll', 'webhook'],
  provider: ['stripe', 'paypal', 'adyen'],
  identity: ['google', 'github', 'apple', 'microsoft', 'facebook', 'saml'],
  weekday: ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'],
  platform: ['ios, iphone', 'android', 'desktop'],
  surface: ['modal, dialog, popup, pop up', 'inline', 'toast, snackbar', 'banner'],
  consent: ['opt in', 'opt out'],
  zone: ['utc, gmt', 'local time, local time zone, local timezone'],
  rounding: ['round up', 'round down, truncate', 'nearest'],
  share: ['full, complete, entire', 'partial, prorated, pro rata'],
  price: ['free, free of charge, no charge', 'paid, premium'],
  sequence: ['before, prior to, beforehand', 'after, afterwards'],
};

export const NEGATIONS = new Set([
  'not',
  'no',
  'never',
  'without',
  'except',
  'nothing',
  'none',
  'nor',
  'neither',
]);

export const SCOPES = wordSet('all every each both always only just');

/** Not every function word is empty: "on by default" is not "off by default". */
export const EMPTY_WORDS = new Set([
  ...[ARTICLES, AUXILIARIES, MODALS, POSSESSIVES].flatMap((words) => [...words]),
  ...wordSet(`and or of to in on at by for from with as it they them we us i me you he she there get gets got use
    using used via through then than so just only please think say believe prefer guess suggest like want also too very
    really simply about around roughly approximately approx exactly into per user users people person able go goes
    enough fine good ok okay probably maybe ideally between period time who which what how long much ever always
    instead this that these those each every any all both`),
]);

/** Empty words that one answer may leave out, but that set two answers apart: each list holds the opposite sides. */
export const CONTRASTS = [
  ['can may could might able', 'must shall always'],
  ['and both all every', 'or any'],
  ['to into', 'from', 'by', 'for'],
  ['was were had', 'will'],
  ['each every all any', 'this that'],
  ['+', '-'],
  ['we us our', 'they them their user users'],
  ['every each', 'after'],
].map((sides) => sides.map((side) => side.split(' ')));
