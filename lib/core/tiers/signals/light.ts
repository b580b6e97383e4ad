import { terms } from '../../language/phrases';
import { termSignals } from './signal';

export const TYPO = terms(`
  typo, spelling, misspell, misspelling, mispell, spell, spellcheck, grammar, grammatical, punctuation,
  apostrophe, capitalize, capitalization, title|sentence case, exclamation mark|point, full stop,
  stray|missing|extra|oxford comma|period|space|letter, proofread, ellipsis, em|en dash, hyphen,
  misspelled, mistyped, sic, spelled, should be written|spelled, is written, lowercase, uppercase, grammer,
  double space, two spaces, question mark at, doubled, accent in|on`);

export const WORDING = terms(`
  wording, reword, rephrase, phrasing, microcopy, copy edit|change|tweak, copyright, tagline,
  help|helper|alt|hint|label|button|tooltip|placeholder|link|message|error|footer|banner text|copy,
  text|label|copy|string only, just|only the text|label|copy|string|word,
  page|email|button|screen|dialog|toast text|copy, welcome|empty|success|confirmation message|text,
  improve|clarify|better error|warning|log message, to say|read, trademark, terminology, wordy, text fix|change|tweak`);

export const COMMENT = terms(`
  comment, docstring, jsdoc, javadoc, godoc, rustdoc, doc comment|string|block, inline doc|documentation,
  todo, fixme, commented out, license header, tsdoc, docblock, code comment, phpdoc, kdoc, moduledoc, yardoc, xmldoc`);

export const FORMATTING = terms(`
  formatting, reformat, indent, indentation, reindent, whitespace, white space,
  trailing space|newline|comma|whitespace, blank|empty line, newline at, line ending|length,
  tabs to spaces, lint, linting, linter|lint|eslint|clippy|compiler warning|error|issue|fix, prettier,
  gofmt, rustfmt, cargo|go|terraform fmt, clang format, run black, isort, code|coding style,
  style issue|fix|guide|nit, pep8, unused import, sort|order|reorder import, sort|order|reorder the import,
  import order, alphabetize, semicolon, single|double quotes, parentheses, format code|file|all, formatter,
  long line, wrap line, redundant parens|parentheses|brace, parens, unused variable,
  sort|order the include, pass eslint|lint|linter|flake8|clippy,
  fix|appease|satisfy|silence|please linter|eslint|clippy|rubocop|flake8|golint|ruff|pylint,
  fix|appease|satisfy|silence the linter, flagged by, format all|the code|file|go|python|source, clippy,
  nit, rubocop|ruff|flake8|pylint warning|offense|error, unused import warning, line too long, reflow,
  rewrap, tabs and spaces, alphabetical order, snake|camel case, overlong line, lf|crlf ending,
  unused parameter warning, styleci, cs fix, fix cs, phpcs, checkstyle violation|error, fix styling, php cs fixer, mix|dotnet|dart|ruff|biome format, gofumpt, goimports,
  spotless apply, run pint|spotless|standardrb, auto fixes from`);

const LINTER = terms(`
  eslint, clippy, ruff, flake8, pylint, rubocop, stylelint, golint, shellcheck, linter, fmt, format,
  warning, nit, mypy`);

export const LABEL = terms(`
  label, heading, headline, title, caption, subtitle, placeholder, greeting, sentence, word, phrase, copy,
  text, string, message, emoji, year, blurb, hint`);

const SAYS = terms(`
  say, read, should be|say|read, instead of, call it, shorten, soften, friendlier, clearer, clarify,
  shorter, casing`);

export const LOOKS = terms(`
  color, padding, margin, spacing, font, bold, italic, underline, border, radius, rounded, shadow, opacity,
  align, alignment, misalign, center, centre, pixel, px, darker, lighter, darken, lighten, grey, gray,
  blue, red, green, yellow, orange, teal, pink, purple, bigger, smaller, wider, narrower, taller, thicker,
  thinner, nudge, divider, css, style, styling, favicon, contrast, width, height, gap, semibold,
  transparent, corner, hover color|state|style, too high|low|big|small|close|dark|light|tight, rem, pt,
  hex, drop shadow, line height, space between, icon size, stylesheet, scss, tint, shade, logo, off center,
  more|less room|space, background color, z index, background, cursor pointer, overflow hidden`);

const TRANSLATION = terms(`
  translation, translate, locale, localization, i18n, l10n, weblate, crowdin, transifex, french, german,
  spanish, italian, dutch, portuguese, polish, russian, japanese, chinese, korean, turkish, swedish,
  british, language file|pack|string, greek, czech, danish, norwegian, finnish, hungarian, ukrainian,
  arabic, hebrew, vietnamese, thai, indonesian, romanian, catalan, basque, galician, bulgarian, croatian,
  serbian, slovak, slovenian, estonian, latvian, lithuanian, persian, farsi, hindi, tamil, zh, po file`);

const RENAME = terms(`rename, naming, better|clearer name`);

const LOCAL_NAME = terms(`
  variable, var, local, private, internal, helper, function, constant, loop, test, param, parameter,
  method, convention, loop variable, counter, i, alias, tmp, temp, inside`);

const VERSION = terms(`
  bump version|to, bump the version, version bump|number|string,
  marketing|display|app|package|patch version, prepare release|for, release v, set version, build number,
  release #, version to|be #, version #, prepare for #, prepare #, upgrade|update|increment version,
  version in, bump #, post release, versioncode, version code, next development iteration|version`);

const SMALL_VALUE = terms(`
  tweak, constant, log level|line|message|statement, debug print|log|statement|output, console log,
  gitignore, editorconfig, stray, leftover, stale, redundant, comment out, unnecessary, unneeded,
  extra space|logging|line, print statement, ignore file, ds store`);

/** They count only when the task is not risky without them. */
export const SOFTENERS = terms(`
  minor, trivial, simple, small, quick, quickly, tiny, little, slight, slightly, cosmetic, harmless, easy,
  one liner, a bit, a touch, nitpick, tweak`);

/** The softeners that call the change itself small, as opposed to "a small screen" or "a quick filter". */
export const SMALL_CHANGE = terms(`
  minor|trivial|simple|small|quick|tiny|little|slight
  fix|change|update|add|tweak|adjustment|edit|rename|correction|cleanup|improvement`);

export const LIGHT_SIGNALS = termSignals('LIGHT', undefined, [
  ['typo', 3, 'Corrects spelling or punctuation', TYPO],
  ['wording', 2.5, 'Changes wording', WORDING],
  ['comment', 2, 'Concerns comments', COMMENT],
  ['formatting', 2.5, 'Concerns formatting or lint', FORMATTING],
  ['linter', 0.8, 'Answers a linter', LINTER],
  ['label', 0.8, 'Concerns text that people see', LABEL],
  ['label_change', 1, 'Changes what a text says', LABEL, SAYS],
  ['looks', 1.5, 'Adjusts how something looks', LOOKS],
  ['translation', 1.5, 'Concerns translations', TRANSLATION],
  ['rename', 1, 'Renames something', RENAME],
  ['local_rename', 2, 'Renames something local', RENAME, LOCAL_NAME],
  ['version', 2, 'Sets a version number', VERSION],
  ['softened', 1, 'Calls it small', SOFTENERS],
  ['small_change', 7, 'Calls it a small change', SMALL_CHANGE],
  ['small_value', 1, 'Is a small tweak', SMALL_VALUE],
]);
