import { terms } from '../../language/phrases';
import { termSignals } from './signal';

export const DOCUMENT = terms(`
  doc, docs, documentation, readme, changelog, change log, release|patch|meeting|handover|upgrade note,
  guide, handbook, manual, runbook, playbook, wiki, faq, tutorial, how to, howto, walkthrough, glossary,
  adr, rfc, prd, design doc|document, decision record, proposal, memo, one pager, write up, writeup,
  postmortem, post mortem, incident report, retrospective, blog, blog post, article, announcement, diagram,
  roadmap, test|rollout|migration|rollback|capacity|project|qa|launch|recovery plan, api reference,
  cheat sheet, cheatsheet, quickstart, getting started, contributing, explainer, explanation, overview,
  outline, agenda, slide deck, threat model, model card, chapter, paragraph, instructions, guideline,
  knowledge base, help center|centre, man page, md, troubleshooting, specification, user story,
  acceptance criteria, style guide, data dictionary, code of conduct, reading list,
  doc|docs|wiki|help|glossary|faq|started|confluence|notion page|site|section|entry|article,
  readme section|file, troubleshooting section, support|compatibility matrix, case study, white paper,
  whitepaper, newsletter, briefing, datasheet, developer|user|api doc|docs|documentation|guide,
  configuration|setup|install|migration|upgrade guide, security policy doc, sop, primer,
  onboarding doc|guide|note, lessons learned, status update, tech spec, a spec, job description,
  options|position paper, talking point, email telling|to|announcing, quick start, questionnaire, a slide,
  interview script|guide|question`);

export const PLANNING = terms(`
  plan, epic, ticket, story, backlog, milestone, sprint, okr, estimate, spike, research, feasibility,
  study, brainstorm, idea, option, approach, strategy, tradeoff, trade off, pros and cons, comparison,
  analysis, investigation, assessment, audit, review, finding, recommendation, summary, checklist, matrix,
  draft, note, section, vs, versus, timeline, risk, report, list, table of, breakdown, inventory,
  catalogue, catalog, case for, question, criteria, rundown, tour, sizing, kickoff, meeting, stakeholder,
  policy, process, forecast, requirement`);

export const ANSWER_WANTED = terms(`
  tell me|us, let me|us know, report back, your take|opinion|view|thoughts|advice, thoughts, opinion,
  what you think|find, do you think, curious, wondering why|how|what|whether,
  want|need|trying|like to understand|know, my understanding, good|bad idea, write down|up, recommend,
  give me, walk me, help me understand, should we|i, worth it, explain, yes or no, plain english,
  hypothetically, in theory, want to hear, dont know what|how|whether|if, any idea, root cause,
  which would you, what would, what happen, or not, your call, sanity check, second opinion, bring back,
  list of, come back with, and report, how you would, how youd, send me, how many, how long would|will`);

export const NO_CHANGE = terms(`
  no code|change|edit|implementation|execution|patch|coding yet, no code|implementation|execution|edits,
  dont change|touch|modify|fix|implement|edit anything|it|yet|code,
  do not change|touch|modify|fix|implement|edit anything|it|yet|code, hands off,
  without changing|touching|modifying anything, change|touch|implement nothing, not a patch|fix, hold off,
  leave it as, just|only the document|doc|plan, just|only asking|curious|tell|explain|want to know,
  not modify, no pr, without running|applying|executing, separate ticket, dont need a fix|patch,
  not asking for a fix|change|patch, nothing to change|fix|build, no fix yet|needed, leave the fix,
  look only, not execute|run|apply, before we|anybody|anyone|i touch|change|build|commit|decide|start,
  dont alter anything, draft|document|analysis|findings|research|investigation|plan|up only`);

const GIT_READING = terms(`
  git status|diff|log|branch|show|blame|history|reflog|shortlog, which|what commit|branch,
  commit history|log, last|recent commit`);

export const EXEMPT_SIGNALS = termSignals('EXEMPT', undefined, [
  ['document', 1.5, 'Concerns documentation', DOCUMENT],
  ['planning', 0.8, 'Concerns planning or research', PLANNING],
  ['answer_wanted', 2, 'Wants an answer', ANSWER_WANTED],
  ['no_change', 2.5, 'Rules out a change', NO_CHANGE],
  ['git_reading', 2, 'Reads the history', GIT_READING],
]);
