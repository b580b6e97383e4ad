import type { Playbook } from '../playbook';
import { RESULT } from './facet-groups';

export const PAYMENT: Playbook = {
  id: 'payment',
  name: 'Payment',
  unfitFor: 'looking',
  cues: [
    'pay|payment|checkout|refund|billing|purchase|donate|donation|payout|buy & !pay attention|address|history|list|report|view|see|export|download|search|filter|reminder|notify|email|show|display',
    'subscription & plan|monthly|paid|cancel|renew|upgrade|price',
    'charge & card|customer',
    'payment|pay & #service',
    'transfer|send|withdraw & money|funds|cash',
  ],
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
    errors: [
      [
        'The provider declines it',
        'This was declined. No money has moved.',
        'Everything stays as it was, and the reason is logged',
        'Tries another method',
      ],
      [
        'The provider cannot be reached',
        'Payments are unavailable right now. No money has moved.',
        'The team is alerted',
        'Tries again later',
      ],
      [
        'The amount changed meanwhile',
        'The amount has changed. Check it before you go on.',
        'The new amount is shown',
        'Confirms or cancels',
      ],
    ],
    fields: [
      ['Amount', 'money, checked on the server', 'yes', 'above 0, two decimals', '19.90', '-5'],
      [
        'Payment method',
        'a token from the provider',
        'yes',
        'one of the agreed methods',
        'a valid card',
        'an expired card',
      ],
    ],
    steps: [
      ['{TheActor} chooses to {act} and sees the amount.'],
      ['They confirm it.'],
      ['The provider moves the money and reports back.'],
      ['The system records it and shows the confirmation.'],
    ],
  },
  topics: [
    {
      id: 'amount',
      dimension: 'business_rules',
      label: 'The amount',
      text: 'How is the amount worked out when {anActor} {acts}: which currency, taxes, fees and discounts?',
      why: 'The order of discount and tax changes the total, and the law has a view.',
      settles: ['business_rules.formulas', 'business_rules.validation'],
      functions: ['product', 'legal'],
      options: [
        [
          'The server takes the price, subtracts any discount and then adds tax, in one currency; the total is never below zero.',
          'One set of books.',
        ],
        ['Prices include tax and are fixed for each currency.', 'Round prices; a price list to keep.'],
      ],
    },
    {
      id: 'account',
      dimension: 'dependencies',
      label: 'Payment account',
      text: 'How far is the account with the provider set up, and where are card details typed in?',
      why: 'Card numbers that touch your servers bring the full PCI duties.',
      settles: ['dependencies.prerequisites', 'dependencies.services', 'technical.security'],
      when: ['#service|apple pay'],
      functions: ['tech_lead', 'security'],
      options: [
        [
          'The account and its test mode are available, and card details stay with the provider.',
          'The lightest PCI duties.',
        ],
        [
          'Opening the account is part of this story; card details stay with the provider.',
          'Approval can take weeks.',
        ],
      ],
    },
    {
      id: 'provider',
      dimension: 'dependencies',
      label: 'Payment provider',
      text: 'Which provider and payment methods are used, and is the account with them available today?',
      why: 'Getting a merchant account can take longer than building the feature.',
      settles: ['dependencies.prerequisites', 'dependencies.services', 'technical.security'],
      functions: ['tech_lead', 'product', 'security'],
      options: [
        [
          'The provider that is already set up, by card on its hosted form, so that card numbers never reach us.',
          'The lightest PCI duties.',
        ],
        [
          'The provider that is already set up, by card, wallet and bank debit.',
          'More sales; debits can fail days later.',
        ],
      ],
    },
    {
      id: 'unknown',
      dimension: 'error_handling',
      label: 'No answer from the provider',
      text: 'The provider moves the money, but its confirmation never arrives: what does {theActor} see, and who puts it right?',
      why: 'This is how people pay and get nothing.',
      settles: ['edge_cases.retries', 'edge_cases.integrity', 'edge_cases.network'],
      options: [
        [
          '“We are confirming your payment”; it stays pending, the provider is asked again for 24 hours, and then staff are alerted.',
          'Needs reconciliation.',
        ],
        [
          'It counts as failed, and money that did move is returned automatically.',
          'Simpler; some sales are lost.',
        ],
      ],
    },
    {
      id: 'twice',
      dimension: 'edge_cases',
      label: 'Paying twice',
      text: '{AnActor} presses the button twice, or in two tabs: what stops the money from moving twice?',
      why: "A double charge costs a fee and the customer's trust.",
      settles: ['edge_cases.idempotency', 'edge_cases.concurrent', 'edge_cases.race'],
      options: [
        [
          "Each attempt carries a key for its order, so the second returns the first one's result.",
          'Safe under retries too.',
        ],
        [
          'The order is locked during an attempt, and the second is told to wait.',
          'Needs a timeout for the lock.',
        ],
      ],
    },
    {
      id: 'refund',
      dimension: 'business_rules',
      label: 'Refund rules',
      text: 'How much can be refunded, until when, and where does the money go?',
      why: 'Refund rules are a promise to customers and a route for fraud.',
      settles: ['edge_cases.refunds'],

      functions: ['product', 'legal'],
      options: [
        [
          'All or part, never more than was paid, within 30 days, to the original method.',
          'The usual terms.',
        ],
        ['The full amount only, within 14 days, to the original method.', 'No partial sums to track.'],
        ['Any part, at any time, as credit.', 'No money leaves; needs a balance.'],
      ],
    },
    {
      id: 'renewal',
      dimension: 'business_rules',
      label: 'Renewals and changes',
      text: 'A renewal fails, or the plan changes in the middle of a period: what is charged, and when does access end?',
      why: 'Most billing complaints come from these two moments.',
      when: ['subscription|recurring|renew|renewal|plan|monthly'],
      cues: ['prorate|proration|grace period|dunning'],
      options: [
        [
          "Upgrades are prorated at once, while downgrades and cancellations wait for the period's end; a failed renewal has 7 days' grace.",
          'What customers expect.',
        ],
        [
          'All changes wait for the next period; a failed renewal ends access at once.',
          'No proration; more people lost.',
        ],
      ],
    },
    {
      id: 'receipt',
      dimension: 'output',
      label: 'Receipt',
      text: 'What does {theActor} get as proof afterwards?',
      why: 'Receipts have legal contents and must never change.',
      settles: [...RESULT, 'output.data', 'output.side_effects'],
      functions: ['product', 'legal'],
      options: [
        [
          'A confirmation page and a mailed receipt with number, date, items, tax and total; the transaction is logged.',
          'Needs gapless numbering.',
        ],
        ['A confirmation page; the provider mails its own receipt.', 'Less to build, less control.'],
      ],
    },
  ],
};
