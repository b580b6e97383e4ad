import { maskSecrets } from '../secrets';
import { buildBrief } from '../tiers/brief/brief';
import type { HelperNames } from '../tiers/brief/helpers';
import type { BriefedTask } from '../tiers/brief/text';
import { classify } from '../tiers/classify';
import type { TaskOptions } from '../tiers/options';
import type { RuleSet } from '../tiers/rule-set';
import type { Tier } from '../tiers/tier';
import { isExpedited, NO_PRIVILEGES, type Privileges } from './override';
import { briefInput, newProcess } from './task';

export interface Draft {
  text: string;
  paths: string[];
  options: TaskOptions;
  /** The tier that was asked for in place of the detected one. */
  tier?: Tier;
  skip?: boolean;
}

interface Policy {
  rules?: RuleSet;
  privileges?: Privileges;
  settings?: { peerReview: boolean; helperNames: HelperNames };
}

/** The task that a draft would become, worked out with no server. */
export function previewTask(
  draft: Draft,
  { rules, privileges = NO_PRIVILEGES, settings }: Policy,
): BriefedTask & { skipping: boolean } {
  const text = maskSecrets(draft.text);
  const verdict = classify({ text, paths: draft.paths }, rules);
  const tier = draft.tier ?? verdict.tier;
  const expedited = isExpedited({ tier, risks: verdict.risks }, privileges);
  const requiresConfirmation = verdict.requiresConfirmation && !draft.tier && !expedited;
  const input = briefInput({
    ...newProcess({ ...draft, text }, verdict),
    tier,
    expedited,
    confirmation: requiresConfirmation ? 'pending' : 'not_needed',
    skippedTier: draft.skip ? tier : null,
    peerReview: settings?.peerReview ?? false,
  });
  return {
    text,
    tier,
    skipping: Boolean(draft.skip),
    verdict,
    requiresConfirmation,
    brief: buildBrief(input, settings?.helperNames),
  };
}
