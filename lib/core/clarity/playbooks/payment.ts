import type { Playbook } from '../playbook';

export const PAYMENT: Playbook = {
  id: 'payment',
  name: 'Payment',
  surfaces: ['screen', 'api'],
  cues: [
    'add|accept|take|support|implement|with|trigger & payment|payout & !history|list|report|reminder|show|display',
    'pay|charge & card|#service',
  ],
  verbs: ['pay', 'refund', 'buy', 'purchase', 'donate'],
  act: 'pay',
  actor: 'customer',
  traits: ['money', 'external', 'state', 'transaction', 'repeatable'],
  implies: {
    flows: ['Make the payment', 'Recover from a failed payment', 'Reconcile with the provider'],
    entities: 3,
    integrations: 1,
    logic: 6,
  },
  rows: {
    errors: [['The payment is declined', 'The payment was declined.', 'No money moves', 'Tries another way']],
  },
  topics: [
    {
      id: 'amount',
      dimension: 'business_rules',
      label: 'The amount',
      text: 'How is the amount worked out: which currency, taxes, fees and discounts, and can it be a part?',
      why: 'Every cent has to match the invoice and the bank.',
      settles: ['business_rules.formulas', 'edge_cases.rounding', 'edge_cases.precision'],
      options: [
        ['The whole stored total, in one currency.', 'Nothing new is calculated.'],
        ['Any part of the stored total, in one currency.', 'Needs a running balance.'],
      ],
    },
    {
      id: 'provider',
      dimension: 'dependencies',
      label: 'The provider',
      text: 'Which provider and payment methods are used, and is the account with them ready?',
      why: 'Opening an account can take weeks.',
      settles: ['dependencies.services'],
      unless: ['#service|refund'],
      options: [
        ['The provider and methods that the product already uses.', 'Work can start at once.'],
        ['Choosing and setting up a provider is part of this story.', 'A larger story.'],
      ],
    },
    {
      id: 'unknown',
      dimension: 'error_handling',
      label: 'An unconfirmed payment',
      text: 'The provider moves the money, but its confirmation never arrives: what is the state, and who puts it right?',
      why: 'This is how people are charged for nothing.',
      cues: ['reconcile|reconciliation|pending & payment|provider'],
      settles: ['edge_cases.retries', 'edge_cases.integrity', 'edge_cases.network'],
      recommend: true,
      options: [
        ['It stays pending, and the provider is asked again until the outcome is known.', 'Needs a job.'],
        ['It counts as failed, and staff reconcile it by hand.', 'Someone may pay twice.'],
      ],
    },
    {
      id: 'refund',
      dimension: 'edge_cases',
      label: 'Refunds',
      text: 'Money has to go back: who may refund how much, and where does it go?',
      why: 'Mistakes with money happen in the first week.',
      settles: ['edge_cases.refunds'],
      functions: ['product', 'legal'],
      options: [
        ['Staff refund all or part, never more than was paid, to the original method.', 'Needs a record.'],
        ["Refunds are made in the provider's own tools.", 'Nothing to build; the records can differ.'],
      ],
    },
  ],
};
