import { percent } from '../text';
import { LINES } from './evidence/files';
import type { Observation } from './observe';
import { FUNCTION_WORDS } from '../language/function-words';
import { isVague } from './reading/vague';
import type { Span } from '../language/phrases';
import { instructsAgents } from './paths';
import type { RuleSet } from './rule-set';
import { NEAR_TIE, type Score } from './score';
import { teamRules } from './team-rules';
import { isStricter, LIGHT_BOUNDS, TIERS, type Tier } from './tier';
import type { ClassifierInput, Decider } from './verdict';

export interface Decision {
  tier: Tier;
  by: Decider;
  confidence: number;
  /** Needs confirmation whatever the team's threshold is. */
  doubtful?: boolean;
  /** Why the rule applied. The score needs no such sentence. */
  because?: string;
  spans?: Span[];
  paths?: string[];
}

interface Case {
  input: ClassifierInput;
  seen: Observation;
  score: Score;
  rules: RuleSet;
  /** The tier with the highest score. */
  best: Tier;
}

const TIE_ORDER: Tier[] = ['STRICT', 'EXEMPT', 'LIGHT', 'STANDARD'];
/** A team's own rule is not a guess. */
const CERTAIN = 1;
/** The least confidence in a built-in rule, for when the score disagrees with it. */
const RULE_CONFIDENCE = 0.75;
const NO_EVIDENCE_CONFIDENCE = 0.4;
const TEXT_SIGNALS = [
  'typo',
  'wording',
  'comment',
  'formatting',
  'label_change',
  'targets_label',
  'translation',
  'only_translations',
];

function byRule(tier: Tier, by: Decider, score: Score, because: string, span?: Span): Decision {
  const confidence = Math.max(score.chances[tier], RULE_CONFIDENCE);
  return { tier, by, confidence, because, spans: span && [span] };
}

function readOnly({ seen, score }: Case): Decision | undefined {
  const opening = seen.intent.readOnly;
  return (
    opening &&
    byRule('EXEMPT', 'read_only', score, 'Asks a question or only reads, and asks for no change', opening)
  );
}

function criticalPath({ seen, rules }: Case): Decision | undefined {
  for (const { glob, matches } of teamRules(rules).criticalPaths) {
    const paths = seen.files.map((file) => file.path).filter(matches);
    const because = `Touches the team's critical path ${glob}`;
    if (paths.length) return { tier: 'STRICT', by: 'critical_path', confidence: CERTAIN, because, paths };
  }
  return undefined;
}

function textOnly({ input, seen, score, best }: Case): Decision | undefined {
  const target = seen.intent.textOnly;
  if (seen.edit) {
    // The lines say what was changed, whatever the description calls it.
    // Comments in code are LIGHT even when they are called documentation.
    const isDocumentation = best === 'EXEMPT' && seen.files.some(({ kind }) => kind === 'docs');
    if (seen.edit === 'code' || isDocumentation) return undefined;
    const isWide =
      seen.edit === 'rename' &&
      (seen.files.length > LIGHT_BOUNDS.files || (input.lines ?? 0) > LIGHT_BOUNDS.lines);
    return byRule(isWide ? 'STANDARD' : 'LIGHT', 'text_only', score, 'The changed lines alter no behaviour');
  }
  // Writing documentation is text too, and a real diff may show that there was more to it.
  if (!target || best === 'EXEMPT' || (input.lines && best !== 'LIGHT' && input.lines > LINES.light))
    return undefined;
  return byRule('LIGHT', 'text_only', score, 'Changes only text, wherever that text is', target);
}

/** Whether the score alone finds the work to be reading or text, which the team's words and floor leave alone. */
function scoresAsText({ score, best }: Case): boolean {
  if (best === 'EXEMPT') return true;
  return best === 'LIGHT' && score.signals.some(({ signal }) => TEXT_SIGNALS.includes(signal.id));
}

function teamWord(task: Case): Decision | undefined {
  const spans = task.seen.reading.teamHits.filter((hit) => hit.meanings.includes('STRICT'));
  if (!spans.length || scoresAsText(task)) return undefined;
  const because = "Uses one of the team's STRICT words";
  return { tier: 'STRICT', by: 'team_word', confidence: CERTAIN, because, spans };
}

function likelyFault(task: Case): Decision | undefined {
  const { input, rules } = task;
  if (!rules.riskThreshold || (input.risk ?? 0) < rules.riskThreshold || scoresAsText(task)) return undefined;
  const because = `Is ${percent(input.risk ?? 0)} likely to need a follow-up fix, and the team's limit is ${percent(rules.riskThreshold)}`;
  return { tier: 'STRICT', by: 'risk', confidence: CERTAIN, because };
}

function missingEvidence({ seen, score }: Case): string | undefined {
  if (seen.reading.foreign) return 'The description is not in English, so its words were not read';
  if (!seen.reading.words.length) return 'There is no description';
  if (seen.files.length || seen.reading.teamHits.length) return undefined;
  const unknown =
    !score.signals.some(({ spans }) => spans?.length) &&
    [...score.words.keys()].every((index) => FUNCTION_WORDS.has(seen.reading.words[index]?.text ?? ''));
  return unknown || isVague(seen.reading.words)
    ? 'Nothing in the description says what kind of work this is'
    : undefined;
}

function byScore(task: Case): Decision {
  const { chances } = task.score;
  const missing = missingEvidence(task);
  if (missing) {
    const tier = task.seen.files.length ? task.best : 'STANDARD';
    return { tier, by: 'no_evidence', confidence: NO_EVIDENCE_CONFIDENCE, doubtful: true, because: missing };
  }
  const tied = TIE_ORDER.filter((tier) => chances[task.best] - chances[tier] <= NEAR_TIE);
  const [tier = task.best, rival] = tied;
  if (!rival) return { tier, by: 'score', confidence: chances[tier] };
  const because = `${tier} and ${rival} score nearly the same, and a tie goes to ${tier}`;
  return { tier, by: 'near_tie', confidence: chances[tier], doubtful: true, because };
}

function withFloor(task: Case, decision: Decision): Decision {
  const floor = task.rules.defaultTier;
  if (!floor || !isStricter(floor, decision.tier)) return decision;
  if (decision.by === 'score' && scoresAsText(task)) return decision;
  const because = `The team's default tier is ${floor}, and the score gave ${decision.tier}`;
  const unread = decision.by === 'no_evidence';
  return {
    tier: floor,
    by: 'default_tier',
    confidence: unread ? decision.confidence : CERTAIN,
    doubtful: unread,
    because,
  };
}

/** Markdown that an agent obeys is behaviour. Only a description of work still to do can call it text. */
function withInstructions({ seen, score }: Case, decision: Decision): Decision {
  const paths = seen.files.map(({ path }) => path).filter(instructsAgents);
  const isExcused = decision.by === 'read_only' || decision.by === 'text_only';
  if (!paths.length || isExcused || isStricter(decision.tier, 'LIGHT')) return decision;
  return {
    ...byRule(
      'STANDARD',
      'agent_instructions',
      score,
      'Changes what coding agents are told or allowed to do',
    ),
    paths,
  };
}

/** Whatever the description says, the lines have the last word. They raise a verdict, or take the doubt from it. */
function withFindings({ seen, score }: Case, decision: Decision): Decision {
  const floor = seen.findings?.[0]?.floor;
  if (!floor || (decision.confidence === CERTAIN && !isStricter(floor, decision.tier))) return decision;
  if (floor !== 'STRICT' && !isStricter(floor, decision.tier)) return decision;
  return { tier: floor, by: 'diff', confidence: Math.max(score.chances[floor], RULE_CONFIDENCE) };
}

export function chooseTier(
  input: ClassifierInput,
  seen: Observation,
  score: Score,
  rules: RuleSet,
): Decision {
  const best = TIERS.reduce((one, other) => (score.chances[other] > score.chances[one] ? other : one));
  const task = { input, seen, score, rules, best };
  const decision =
    readOnly(task) ??
    criticalPath(task) ??
    textOnly(task) ??
    teamWord(task) ??
    likelyFault(task) ??
    withFloor(task, byScore(task));
  return withFindings(task, withInstructions(task, decision));
}

/** What no second opinion may go below: a team's rule, a migration, or a finding in the changed lines. */
export function floorOf({ tier, by }: Decision, seen: Observation, rules: RuleSet): Tier | undefined {
  const migrates = tier === 'STRICT' && seen.files.some(({ kind }) => kind === 'migration');
  if (by === 'critical_path' || by === 'team_word' || by === 'risk' || migrates) return 'STRICT';
  const floors = [
    seen.findings?.[0]?.floor,
    rules.defaultTier,
    seen.files.some(({ path }) => instructsAgents(path)) && 'STANDARD',
  ];
  return TIERS.find((floor) => floors.includes(floor) && !isStricter(floor, tier));
}
