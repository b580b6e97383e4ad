import type { Playbook } from '../playbook';
import { ACCESS, RESULT, STEPS } from './facet-groups';

const SILENCING = 'mute|silence|snooze|suppress|disable|turn off|stop|unsubscribe|dismiss';

export const NOTIFICATION: Playbook = {
  id: 'notification',
  name: 'Notification',
  surfaces: ['screen', 'other'],
  cues: [
    `send|get|receive|add & notification|reminder|digest|an email|an sms|text message|an alert & !${SILENCING}|reset`,
    'be notified|be reminded|be told|be emailed|be alerted',
  ],
  verbs: ['notify', 'remind', 'email', 'alert', 'tell'],
  act: 'get a notification',
  traits: ['external', 'repeatable'],
  topics: [
    {
      id: 'trigger',
      dimension: 'action',
      label: 'When it is sent',
      text: '{Subject}: exactly when does the message go out, and is it repeated if nothing happens?',
      why: 'The same words can mean two messages a month or two hundred a day.',
      settles: ['action.timing', ...STEPS],
      options: [
        ['Once, as soon as its cause occurs.', 'Timely; can be noisy.'],
        ['In one daily summary, for as long as its cause lasts.', 'Quiet; up to a day late.'],
      ],
    },
    {
      id: 'channel',
      dimension: 'output',
      label: 'Channel',
      text: 'By which channel does the message arrive?',
      why: 'Each channel is its own integration, with its own cost.',
      cues: ['email|mail|sms|text message|push|in app|slack|banner|notification center'],
      options: [
        ['By email.', 'Reaches people who are not signed in.'],
        ['Inside the product.', 'No outside service; seen only on a visit.'],
        ['As a push message on their phone.', 'Immediate; needs an app and permission.'],
      ],
    },
    {
      id: 'opt_out',
      dimension: 'business_rules',
      label: 'Who gets it',
      text: 'Does everyone concerned get these messages from the start, and can they turn them off?',
      why: "People who cannot unsubscribe report spam, and then nobody's messages arrive.",
      settles: ACCESS,
      cues: ['opt out|opt in|unsubscribe|turn off|disable|preference|mute'],
      functions: ['product', 'legal'],
      options: [
        ['Everyone concerned gets them until they turn them off.', 'Needs a setting.'],
        ['Only those who turn them on.', 'Right for marketing; few will.'],
        ['Everyone concerned, with no way to turn them off.', 'Only for what is essential.'],
      ],
    },
    {
      id: 'content',
      dimension: 'output',
      label: 'Content',
      text: 'What exactly does the message say, and what must it leave out?',
      why: 'Messages are forwarded, and read by others too.',
      settles: ['output.data', ...RESULT],
      functions: ['product', 'design', 'legal'],
      options: [
        ['One line on what happened and a link, with no sensitive details.', 'Safe to forward.'],
        ['The full details, and a link.', 'Details leave the product.'],
      ],
    },
  ],
};

export const ALERTING: Playbook = {
  id: 'alerting',
  name: 'Monitoring and alerts',
  surfaces: ['infra', 'data'],
  cues: [`alert|alerting|monitor|monitoring|hear about|be told|be notified|pagerduty & !${SILENCING}`],
  topics: [
    {
      id: 'threshold',
      dimension: 'business_rules',
      label: 'When it fires',
      text: 'At exactly which threshold does the alert fire, and how long must that last first?',
      why: 'Too eager and it is ignored; too late and it is useless.',
      cues: ['alert|fire|above|below|exceed|threshold & #measure & #wish'],
      options: [
        ['At the first failure.', 'Early; can be noisy.'],
        ['Only when it persists, with time left to act.', 'Quiet; needs a figure.'],
      ],
    },
    {
      id: 'responder',
      dimension: 'actor',
      label: 'Who responds',
      text: 'Who has to act on it, and may it wake someone outside working hours?',
      why: 'An alert that is for everyone is for nobody.',
      cues: ['on call|out of hours|working hours|pagerduty'],
      options: [
        ['The owning team, in working hours.', 'A weekend can pass.'],
        ['Whoever is on call, at any hour.', 'Needs a runbook.'],
      ],
    },
  ],
};

export const WEBHOOKS: Playbook = {
  id: 'webhooks',
  name: 'Webhooks',
  precedence: 'sole',
  cues: ['webhook & !retry|signature|receive|incoming|stripe|github'],
  traits: ['external', 'repeatable'],
  topics: [
    {
      id: 'payload',
      dimension: 'output',
      label: 'Events and payload',
      text: 'Exactly which changes send an event, and does its payload hold the whole record or only its id?',
      why: 'Receivers build on both, and a full payload can be stale or say too much.',
      settles: ['output.data', ...RESULT, 'action.trigger'],
      unless: ['payload'],
      options: [
        ['Each change that the request names, with the whole record.', 'No further call is needed.'],
        ['Each change that the request names, with the id only.', 'Receivers fetch the current state.'],
      ],
    },
    {
      id: 'delivery',
      dimension: 'error_handling',
      label: 'Delivery',
      text: 'The receiver is down or slow: for how long is delivery retried, and may events come twice or out of order?',
      why: 'Receivers have to be written for what is promised.',
      settles: ['edge_cases.retries', 'edge_cases.idempotency', 'error_handling.recovery'],
      recommend: true,
      options: [
        ['It is retried with growing pauses; events carry an id and may repeat or overtake.', 'The usual.'],
        ['It is tried once, and can be sent again by hand.', 'Simple; events get lost.'],
      ],
    },
  ],
};
