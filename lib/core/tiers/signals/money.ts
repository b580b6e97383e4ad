import { terms } from '../../language/phrases';
import { termSignals } from './signal';

const MOVES_MONEY = terms(`
  refund, payout, pay out, chargeback, overcharge, undercharge, overpay, underpay, surcharge, debit,
  prorate, proration, dunning, escrow, payroll, pay run, wage, remittance, disburse, disbursement,
  reimburse, reimbursement, settlement, instalment, installment, copay, overage, royalty, commission,
  cashback, claw back, withholding, withdrawal,
  late|platform|service|delivery|cancellation|transaction|processing fee, store credit, gift card, top up,
  microtransaction, in app purchase, double charge|bill|pay, charge|bill|pay twice|again|for,
  charge the|a|their card|customer|user, get|be|being|are|is charged|billed|paid, bank|wire transfer,
  auto renew, usage based, ledger, funds, money, vat, gst, sales tax, tax calculation|rate, ach, sepa, 3ds,
  3d secure, payment flow|gateway|provider|intent|method,
  capture|process|take|accept|collect|retry payment, interest rate, exchange rate, credit note,
  overcollect, double debit, payment processor, card processor|processing|payment|fail|decline,
  split payment|bill|tender, pay with|by|later|in|off, buy now, currency conversion, rounding,
  checkout total, price calculation, billing cycle|period|date|day|logic, cancellation fee,
  tax inclusive|exempt, autocapture, preauthorization, pre auth, accrue, accrual, payslip, tipping,
  payable, receivable`);

const PROVIDER = terms(`
  stripe, paypal, adyen, braintree, klarna, paddle, chargebee, recurly, mollie, razorpay, afterpay, plaid,
  worldpay, gocardless, apple|google pay, venmo, storekit`);

const MONEY = terms(`
  payment, pay, billing, bill, invoice, charge, price, pricing, fee, tax, levy, discount, coupon, voucher,
  promo code, subscription, renewal, renew, credit, balance, wallet, deposit, purchase, currency, salary,
  overtime, tip, bonus, premium, loan, interest, fare, rent, tuition, donation, trial, bid, cent, penny,
  dollar, euro, subtotal, order|cart total, amount, merchant, buyer, finance, earnings, paid plan,
  their|stored|saved|credit card, cash, till, usd, eur, gbp, jpy, yen, chf, franc, pound, totals, billed,
  charged, billable, metered, priced, revenue, cost of, two|other|their|saved cards, acquirer, pension,
  dividend, coins, gems, free of charge, for free, owe, owed, debt`);

const RECKONING = terms(`
  calculate, calculation, compute, round, apply, collect, deduct, twice, double, stack, percent,
  percentage, amount, total, automatically, retry, decline, cancel, reverse, capture, void, waive, split,
  transfer, hold, release, meter, rate, flat, wrong, incorrect, instead of, monthly, annual, multiplier,
  include, cap`);

export const MONEY_SIGNALS = termSignals('STRICT', 'money', [
  ['moves_money', 3, 'Moves money', MOVES_MONEY],
  ['payment_provider', 2, 'Concerns a payment provider', PROVIDER],
  ['money', 1.2, 'Concerns money', MONEY],
  ['money_reckoning', 1.5, 'Changes what is charged or paid', MONEY, RECKONING],
]);
