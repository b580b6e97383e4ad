import type { StakeholderFunction } from '../clarity/dimensions';

export const VETO_BY_DEFAULT: StakeholderFunction[] = ['legal', 'security'];

/** Questions on how a thing is built, whichever dimension they were filed under. */
export const TECHNICAL =
  /\b(?:databases?|apis?|architecture|frameworks?|librar(?:y|ies)|protocols?|queues?|cach(?:e|ing)|host(?:ed|ing)|infrastructure|schema|stack|migrat\w+|performance)\b/i;

/** Subjects that concern a function in whichever dimension they come up. */
const CONCERNS: Partial<Record<StakeholderFunction, RegExp>> = {
  legal:
    /\b(?:retention|retained|kept|consent|personal data|privacy|gdpr|terms|tax|minors?|age|licen[cs]e|audit|refunds?)\b/i,
  security:
    /\b(?:passwords?|tokens?|permissions?|sessions?|sign(?:s|ed)?[ -]in|encrypt\w*|secrets?|malware|harmful|abuse|who (?:may|can))\b/i,
  tech_lead: new RegExp(`\\b(?:retention|kept)\\b|${TECHNICAL.source}`, 'i'),
};

interface Routable {
  text: string;
  functions: StakeholderFunction[];
  /** Someone's own question names no functions, so it goes to all. */
  isAdded: boolean;
}

export function concerns({ text, functions, isAdded }: Routable, stakeholder: StakeholderFunction): boolean {
  return isAdded || functions.includes(stakeholder) || (CONCERNS[stakeholder]?.test(text) ?? false);
}
