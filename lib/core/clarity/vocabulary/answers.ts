import { wordSet } from '../../language/phrases';

export const YES_OR_NO = wordSet('yes yep yeah yup y no nope nah n never always true false');

/** Words that fill a box and say nothing. */
export const FILLER_WORDS =
  wordSet(`yes yep yeah yup y no nope nah n ok okay k sure fine good great right correct agreed
  agree sounds looks lgtm done thanks thank please tbd tbc tba todo later skip pass next whatever test testing foo bar
  baz blah bla lorem ipsum dolor sit amet consectetur adipiscing elit xxx xx x hmm lol idc care course definitely
  absolutely exactly indeed true false answer question same see decide decided discuss discussed determined defined confirmed go think hello hi`);

/** Words that an answer can be made of without deciding anything. */
export const GENERIC_WORDS =
  wordSet(`handle handled work works working make do thing things stuff way usual normal standard
  default common sense best practice practices case cases error errors message messages show display shown system user
  users expected needed necessary sure just use want need happen happens possible general kind sort behave behaviour
  behavior approach industry judgement judgment developer developers team decide figure apps like other similar
  relevant data input validate validation rules rule apply follow ensure secure safe obvious leave get makes feel feels`);

export const UNKNOWN =
  /^(?:(?:sorry|honestly|hmm|um),? )?(?:i |we )?(?:really |honestly |just )?(?:(?:do not|don't|dont) (?:really )?know|(?:have )?no (?:idea|clue)|(?:am |i'm |we're )?(?:not sure|unsure)|idk|dunno|unknown|(?:can't|cannot) say|not my (?:call|area|decision)|(?:you'd|you would|you'll) have to ask)\b/;

export const NOT_APPLICABLE =
  /^(?:(?:this|that|it) (?:is )?)?(?:n\/a|na|not applicable|(?:does not|doesn't|doesnt) apply|not relevant|irrelevant|not needed|out of scope)\b/;

export const DOUBTS = [
  'impossible|infeasible|not feasible|not technically possible|may not be|might not be & build|built|do|done|implement|feasible|technically|possible|api',
  "not sure|doubt|unclear|don't know|don't think|do not think|unsure & feasible|possible|can be built|can be done|doable",
];

export const NOT_READY = [
  "not yet|not ready|not available|isn't ready|isn't available|not built|doesn't exist|does not exist|waiting for|waiting on|blocked by|in progress|still being",
];

/** Fluent sentences that put the decision off, or praise the idea, instead of deciding. */
export const EVASIONS = [
  'get back to & you',
  'figure out|figure it|figure that|work out|work it out|sort out|sort it out|decide|discuss|think about & later|during the sprint|as we go|as they go|along the way|next week|next meeting|at some point|down the road',
  'up to the|leave it to|leave that to & developer|team|engineer|builder',
  'good question|great question|cross that bridge|take it offline|circle back',
  'is really important|is very important|very important for|top priority|greatly benefit|will love|increase satisfaction|add value|game changer',
  'had a & meeting|discussion|call|chat & !agreed that|decided',
];
