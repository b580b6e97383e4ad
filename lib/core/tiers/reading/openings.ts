import { PhraseBook, terms } from '../../language/phrases';

/** How a clause opens, which says what it asks for. */
export type Opening = 'question' | 'read' | 'look' | 'write' | 'wish' | 'change' | 'polish' | 'disclaimer';

const OPENINGS: Record<Opening | 'filler', string> = {
  filler: `
    please, pls, plz, kindly, hey, hi, hello, ok, okay, so, oh, well, also, and, then, but, plus, now,
    first, next, just, only, maybe, actually, really, simply, basically, quickly, briefly, sorry, thanks,
    btw, fyi, urgent, quick, small, minor, tiny, simple, trivial, little, quick|dumb|silly question,
    question, can|could|would|will you|u|someone|somebody|anyone, would you mind, i|we need|want|have to,
    id|wed like to, i|we would like to, i|we need|want you to, id like you to, need|want|try|time to,
    we|you should, let us, help me|us, go ahead and, if so|not, while you are there, while you there|here,
    while you at it, while you are at it, while you in there, do a|an, take a|an, hypothetically, honestly,
    ideally, finally, afterwards, additionally, still, somehow, temporarily, properly, better, remember to,
    make sure to, be sure to, task, todo, wip, hmm, um, yo, guys, team, folks, one more thing,
    out of curiosity, i was wondering, do you think you could|can, mind, shall we, skip ci, ci skip`,
  question: `
    what, why, how, where, when do|does|did|is|was|will|should|would, which, who, whose, is|are|was|were,
    isnt|arent, does, did, do we|you|i|they|our|any|these|both|user|people, has, have we|you|i,
    should we|i|the|our|this|it, would it|this|that|the|a, will it|this|that|the|our, can i, am i,
    any idea|thought|reason, thoughts on, pros and cons, wondering why|how|what|whether, curious, whats,
    hows, wheres, whos, how come, dont we, do i need, if we|i were, roughly how,
    would deleting|removing|changing|adding|moving|switching|dropping|upgrading`,
  read: `
    explain, understand, describe, show|tell me|us, walk|talk|take me|us through, explore, investigate,
    analyze, review, look at|into|over|through, brainstorm, plan, think about|through|of, consider,
    summarize, research, compare, assess, evaluate, estimate, find|figure|work out, dig into,
    read through|up, go through|over, map out, clarify whether|why|how, remind|teach|point me, triage,
    critique, propose, suggest, recommend, advise, weigh, check whether|if|why|what|how|which,
    see whether|if|why|what|how, git status|diff|log|branch|show|blame|reflog|shortlog,
    fix|correct|check my understanding, know, learn, give me a tour|rundown|summary|overview, diagnose,
    run me|us through,
    check|design|audit|inspect|examine|trace|identify|sketch|outline|survey|study the|a|an|our|this|that|these|all|every,
    find which|what|where|why|who|when, list which|what|every, read this|our|my, break down, have a look,
    sanity check, help me decide|choose, work me through, verify whether, confirm whether,
    define what|okr|goal, i want|need to understand|know, id like to understand|know, let me|us know,
    report back, get back to me, read over, show the diff|git, i dont get|understand,
    im confused|curious|wondering, not sure what|why|how|whether|if`,
  look: `
    check, design, audit, look, read, list, find, trace, identify, inspect, examine, profile, measure,
    count, confirm, sketch, outline, map, survey, study, scope, prioritize, rank, give me|us, spike,
    build|get|ship|send|make|write|find|fetch|draw me, catalogue, catalog, enumerate, root cause,
    benchmark whether, run through, skim, grep, locate, determine, decide, collect, gather, ballpark, size,
    come up with, draw, blame, reproduce, track down, dig through, show the diff|log|history|commit`,
  write: `document, draft, write up|down, jot down, put together, note down`,
  wish: `
    can|could we|the|it|this|our|they|user|people|i get|have, can|could, any chance, is|would it possible,
    would it be, is there any|a chance|way, is possible, how about, what about, what if, wouldnt it,
    would it kill, why not, why dont|cant we, how hard, wondering if, it would be, would be, i want|need,
    id like|love, we need|want, as a|an, need, must, should`,
  change: `
    add, create, implement, build, develop, update, modify, change, edit, adjust, fix, remove, delete,
    clean, make, set, move, rename, replace, swap, switch, refactor, rewrite, rework, convert, migrate,
    port, upgrade, bump, downgrade, drop, enable, disable, turn, allow, let, stop, prevent, block,
    restrict, require, enforce, limit, use, put, get rid, take, give, show, hide, display, support, handle,
    ensure, improve, optimize, enhance, reduce, increase, raise, lower, extend, split, merge, extract,
    introduce, wire, hook, integrate, expose, store, save, send, return, log, cache, retry, validate,
    verify, encrypt, rotate, revoke, patch, ship, deploy, apply, revert, restore, reset, purge, wipe,
    erase, truncate, backfill, correct, repair, resolve, address, sort, close, lock, open, skip, bypass,
    comment out, charge, refund, pay, generate, write, prepare, produce, install, configure, pin, run,
    tweak, tidy, simplify, shorten, widen, loosen, tighten, strip, mask, do it|that|so|the, go ahead|for,
    get it|that|them|this, have it|the, keep, start, accept, reject, alter, harden, secure, sanitize,
    escape, grant, kill, clear, rebuild, restructure, reorganize, try, experiment, remediate, avoid,
    include, push, flip, expand, refresh, cut, speed, shrink, narrow, rip, bring, wrap, pull, inline,
    deprecate, retire, unify, consolidate, collapse, fold, normalize, dedupe, deduplicate, throttle,
    debounce, paginate, render, load, print, emit, attach, insert, append, cap, round, deduct, credit,
    debit, bill, expire, invalidate, hash, sign, redact, scrub, rerun, recompute, recalculate, resize,
    reorder, relax, whitelist, hardcode, commit, publish, release, roll back|out, undo, tear, destroy,
    overwrite, prune, compress, batch, schedule, notify, tune, polish, clarify, mention, mark, force,
    forbid, deny, ban, kick, exclude, ignore, adapt, redo, finish, complete, eliminate, plug, solve,
    mitigate, ship it, mend, tackle, trim, empty, flush, give back, cancel, void, waive, honour, offer,
    ask for, issue, renew, bind, trust, teach, fail over, silence, swap out, plot, stream, scale, cover,
    group, work on, increment, automate, nerf, buff`,
  polish: `
    reword, rephrase, capitalize, reformat, reindent, indent, alphabetize, spellcheck, proofread, lint,
    translate, darken, lighten, center, centre, align, bold, nudge, rewrap, reflow, line up, italicize,
    underline, lowercase, uppercase`,
  disclaimer: `
    not a|an|about|touching|changing|asking, this isnt about|a, this is not about|a, it not about|a,
    nothing to do, nothing about|outside|else, without changing|touching|altering|modifying,
    dont touch|change|modify|alter, dont rewrite|refactor|upgrade|migrate|redesign,
    do not rewrite|refactor|upgrade|migrate|redesign, i was going to, i dont want|need, im not asking,
    not security|auth|billing, do not touch|change|modify|alter, no need, never touch, avoid touching,
    no change to|in, stay|keep away|out from|of, hands off, steer clear of`,
};

export const OPENING_BOOK = new PhraseBook<Opening | 'filler'>();
for (const [opening, list] of Object.entries(OPENINGS)) {
  OPENING_BOOK.addTerms(terms(list), opening as Opening | 'filler');
}
