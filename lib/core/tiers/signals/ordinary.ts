import { terms } from '../../language/phrases';
import { termSignals } from './signal';

/** Things on a screen. A risky word before one of them only says where: "the login button". */
export const SCREEN = terms(`
  page, screen, button, tab, banner, dialog, modal, popup, menu, dropdown, tooltip, icon, logo, badge,
  chart, graph, widget, panel, sidebar, navbar, footer, spinner, toast, carousel, picker, slider, toggle,
  checkbox, animation, layout, theme, dashboard, view, overlay, indicator, illustration, thumbnail, avatar,
  breadcrumb, skeleton, grid, ui, hud, heading, label, placeholder, title, meter, counter, gauge,
  dark mode, scroll, hover, keyboard, shortcut, chip, tile, bar, calendar, timeline, gallery, lightbox,
  popover, drawer, text|input|search field|box`);

const DEFECT = terms(`
  bug, crash, hang, freeze, flicker, stuck, broken, fail, failure, error, exception, panic, segfault,
  regression, race, deadlock, memory|goroutine|listener|handle leak, glitch, null pointer, npe, off by one,
  edge case, doesnt, wont, cant, not work, time out, overlap, jank, stutter, blank, ignore, infinite loop,
  undefined, nil, incorrectly, lose focus, jitter, jittery, lag, laggy, stall, duplicate key, cut off,
  misses, wrong order, not showing|loading|updating|rendering, drift, leak in, blurry, clip, wrap around,
  choke, garbled, out of sync`);

export const TESTS = terms(`
  test, spec, unit|integration|e2e|snapshot|regression|load|smoke test, flaky, coverage, fixture, mock,
  stub, benchmark, jest, vitest, pytest, rspec, cypress, playwright, storybook, fuzz`);

const TOOLING = terms(`
  ci, pipeline, build, workflow, github action, docker, dockerfile, makefile, cmake, gradle, webpack, vite,
  bundle, helm, deploy, devcontainer, runner, script, config, configuration, pre commit, probe,
  release job, toolchain, ansible, terraform, staging, dev, local`);

const DEPENDENCY = terms(`
  dependency, dep, upgrade, bump, pin the|to, dependabot, renovate, lockfile, library, latest, deprecation,
  vendor`);

const SPEED = terms(`
  cache, performance, perf, optimize, speed up, faster, slow, lazy load, debounce, throttle, latency,
  memory, cpu, batch, paginate, pagination, retry, backoff, compress, parallel, prefetch, n 1, rate limit`);

export const OBSERVABILITY = terms(`
  logging, metric, tracing, telemetry, monitoring, alert, sentry, prometheus, grafana, analytics`);

const FEATURE = terms(`
  feature, support for, option, optional, filter, sort, search, export, import, csv, pdf, notification,
  reminder, preview, drag, zoom, undo, autocomplete, ability to, configurable, setting, mode,
  let user|people|player|customer|member, let a|the user|customer|member|player, allow user|customer|member,
  allow a|the user|customer|member, show, display, render, highlight, feature flag, new feature`);

const LOCAL_REFACTOR = terms(`
  refactor, extract, simplify, clean up, cleanup, helper, dead code, unused, internal, inline, function,
  component, class, hook, util, utility, tidy, utility|helper function`);

const TIDYING = terms(`
  extract, simplify, inline, rename, clean up, cleanup, tidy, unused, obsolete, move, deduplicate,
  dead code, refactor, type annotation|hint, typing, warning, compile error, log, logging, message`);

/** Phrases in which a risky or trivial word means something else. They outrank it and count for nothing. */
export const OTHER_SENSES = terms(`
  design|color|theme|spacing|lexer|parser|css|style|cancellation|cancel|continuation|page|pagination|next|eof|string|keyword|input|output|max|game|unexpected|search token,
  token bucket|count|counter|stream|usage|budget|kind|type|span|window,
  workout|training|study|practice|game|play|therapy|tutoring|yoga|recording|editing|debug|tmux|terminal|conference|chat|focus|breakout|media|audio|jam|class session,
  session timer|replay|note|length|summary|recording,
  secret santa|room|level|area|door|ending|boss|passage|achievement|menu,
  json|graphql|openapi|zod|yaml|xml|form|config|validation|editor schema, schema org|markup,
  bird|animal|whale|data|cell migration lesson|map, key|time|function|type signature, email signature,
  battery charge, charge level|indicator|state|cycle|attack, white|audio|game|load|color balance,
  balance slider, credits screen|roll|scene, end|photo|opening credit, aria|job role, role attribute|play,
  breaking news|point, line|page|word break|breaking, non breaking, pole vault, salt and pepper,
  gift|course|completion|birth certificate, certificate of, map|gpio|header|location pin, pin code,
  symbol|lookup|hash|routing|html|data|league|pivot|markdown table, table of contents,
  table widget|view|component|header|cell|row, search|array|tab|glossary index, index html|js|ts|page,
  column width|header|layout|picker, two|three column, drag and|n drop, frame drop,
  restore scroll|focus|window|tab|position, camera|microphone|location|notification|bluetooth permission,
  pay attention, tool tip, point of interest, date|time|number|currency formatting|format, auto format,
  file|output|response|export|image|audio|video format, typo tolerance|tolerant, spell check|checker,
  comment box|thread|section|form|count|preview|field|reply|editor|system|feature, copy button|link|paste,
  copy to clipboard, auth service, screen reader, lint rule|step|job|check, security camera|guard|deposit,
  escape key|room|hatch, root motion|cause|node|element|view, ansible|chef role,
  password field|input|box|strength|visibility, show password, stripe row|pattern, table stripe,
  secret sauce, cost|language|ml|3d|view model, model training|checkpoint,
  color|date|number parsing|picker, event|topic|mqtt|graphql|websocket|rss subscription, subscribe to,
  transaction list|history, syntax highlighting, constant fold|folding|propagation, rich text,
  text editor|search|to, full text, word count|wrap, string interpolation|literal|concatenation,
  message queue|broker|bus, send message, chat message, drop down|zone|frame, column chooser|selector,
  equals|plus|minus|dollar sign, result table, security awareness|training|course, nullable reference|annotation|context,
  feed|calendar|newsletter subscription, retry|cache|restart policy, profile picture|photo|image|pic`);

/** Words that say nothing, however often they turn up in risky work. */
export const NEUTRAL = terms('checkout, author, skip ci, ci skip, no changelog');

/** Words that have another sense wherever the text is about one of these fields. */
export const FIELD_SENSES: [words: string, field: string][] = [
  [
    'token',
    'lexer, lex, tokenizer, splitWords, parser, grammar, syntax, ast, compiler, llm, prompt, figma, palette, theme, css, vocabulary, embedding, nlp',
  ],
  ['subscription', 'mqtt, websocket, graphql, observable, rxjs, pubsub, topic, listener, rss'],
  ['charge', 'battery, charger, led, dock, ev, voltage, enemy, weapon, attack'],
  [
    'table, column, row, index',
    'css, ui, reorder, scroll, sort, sortable, resize, drag, width, render, display, screen, page, grid, csv, pdf, spreadsheet, widget, report, dashboard, view, show, kanban, board',
  ],
  [
    'purge, wipe, erase, prune, drop, expire',
    'cache, canvas, brush, animation, transition, frame, glyph, cdn',
  ],
  ['unlock, secret, vault, forge, exploit', 'level, achievement, quest, boss, npc, enemy, dungeon, crafting'],
  ['salt', 'skew, skewed, recipe, noise, ingredient'],
  ['migration', 'bird, animal, lesson, jest, vitest, eslint, webpack, vite'],
];

export const ORDINARY_SIGNALS = termSignals('STANDARD', undefined, [
  ['screen', 0.3, 'Concerns what is on a screen', SCREEN],
  ['defect', 0.8, 'Fixes an ordinary defect', DEFECT],
  ['tests', 1, 'Concerns tests', TESTS],
  ['tooling', 0.7, 'Concerns the build or configuration', TOOLING],
  ['dependency', 0.7, 'Concerns a dependency', DEPENDENCY],
  ['speed', 1, 'Concerns speed or resources', SPEED],
  ['observability', 0.7, 'Concerns logs or metrics', OBSERVABILITY],
  ['feature', 0.8, 'Is an ordinary feature', FEATURE],
  ['local_refactor', 0.4, 'Stays within a small part of the code', LOCAL_REFACTOR],
  ['tidying', 0.2, 'Tidies up', TIDYING],
  ['other_sense', 0.7, 'Uses a word in a harmless sense', OTHER_SENSES],
]);
