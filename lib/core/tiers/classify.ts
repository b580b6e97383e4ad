import { toHundredths } from '../numbers';
import { chooseTier, floorOf, type Decision } from './choose-tier';
import { ruleOf } from './diff/finding';
import { observe, type Observation } from './observe';
import { explain } from './reasons';
import { DEFAULT_RULES, type RuleSet } from './rule-set';
import { scoreOf, type Score } from './score';
import { TELLING_PRIOR } from './signals/signal';
import { teamRules } from './team-rules';
import { TIERS } from './tier';
import {
  RISKS,
  type Alternative,
  type BriefVerdict,
  type ClassifierInput,
  type Risk,
  type Verdict,
} from './verdict';
import type { Weights } from './weights';
import shippedWeights from './weights.json' with { type: 'json' };

export type Classifier = (input: ClassifierInput, rules?: RuleSet) => Verdict;

export type BriefClassifier = (input: ClassifierInput, rules?: RuleSet) => BriefVerdict;

/** Raise it when a rule changes. The weights add their own id to the version. */
const RULES_REVISION = 4;
/** No guess from a few words is certain. */
const MOST_CONFIDENCE = 0.99;

/** The other tiers share what confidence leaves over, in proportion to their scores. */
function alternativesTo({ tier }: Decision, confidence: number, { chances }: Score): Alternative[] {
  const others = TIERS.filter((other) => other !== tier).sort((one, other) => chances[other] - chances[one]);
  const rest = others.reduce((sum, other) => sum + chances[other], Number.MIN_VALUE);
  return others.map((other) => ({
    tier: other,
    score: toHundredths(((1 - confidence) * chances[other]) / rest),
  }));
}

function risksOf({ tier, by }: Decision, { signals }: Score, { findings = [] }: Observation): Risk[] {
  if (tier === 'LIGHT' || tier === 'EXEMPT') return [];
  const leastPrior = tier === 'STRICT' ? 1 : TELLING_PRIOR;
  const seen = signals.map(({ signal }) => (signal.prior >= leastPrior ? signal.risk : undefined));
  seen.push(...findings.map(({ rule }) => ruleOf(rule).risk));
  if (by === 'critical_path') seen.push('critical_path');
  return RISKS.filter((risk) => seen.includes(risk));
}

export function weigh(input: ClassifierInput, rules: RuleSet, weights: Weights = shippedWeights) {
  const team = teamRules(rules);
  const seen = observe(input, team);
  const score = scoreOf(seen, weights, team.correctionsFor(seen));
  const decision = chooseTier(input, seen, score, rules);
  const confidence =
    decision.by === 'score' || decision.by === 'diff'
      ? Math.min(toHundredths(decision.confidence), MOST_CONFIDENCE)
      : toHundredths(decision.confidence);
  const requiresConfirmation = Boolean(decision.doubtful) || confidence < rules.confirmationThreshold;
  return { tier: decision.tier, confidence, requiresConfirmation, seen, score, decision };
}

/** A verdict before it is explained, with all that was seen and scored. */
export type Weighing = ReturnType<typeof weigh>;

export function createClassifier(weights: Weights): Classifier {
  const classifierVersion = `${RULES_REVISION}.${weights.id}`;

  return (input, rules = DEFAULT_RULES) => {
    const { tier, confidence, requiresConfirmation, seen, score, decision } = weigh(input, rules, weights);
    const floor = floorOf(decision, seen, rules);
    return {
      tier,
      confidence,
      requiresConfirmation,
      reasons: explain(seen, score, decision),
      alternatives: alternativesTo(decision, confidence, score),
      risks: risksOf(decision, score, seen),
      decidedBy: decision.by,
      ...(seen.findings && { findings: seen.findings }),
      ...(floor && { floor }),
      ruleSetVersion: rules.version,
      classifierVersion,
    };
  };
}

/** Pure and deterministic: the same input, rules and `classifierVersion` always give the same verdict. */
export const classify: Classifier = createClassifier(shippedWeights);

/** The same tier and confidence without the reasons, for when thousands are only counted. */
export const classifyBriefly: BriefClassifier = (input, rules = DEFAULT_RULES) => weigh(input, rules);
