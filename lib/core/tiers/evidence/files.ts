import { memoize } from '../../memoize';
import { pathAreas, pathKind, type PathArea, type PathKind } from '../paths';
import { isVague } from '../reading/vague';
import { PATH_SIGNALS as SIGNALS } from '../signals/shape';
import type { Signal } from '../signals/signal';
import type { ClassifierInput } from '../verdict';
import type { Word } from '../../language/tokens';
import { saw, type Evidence } from './evidence';

export interface TouchedFile {
  path: string;
  kind: PathKind;
  areas: PathArea[];
}

export const LINES = { tiny: 4, few: 12, light: 50, many: 400 };
const FILES = { several: 2, scope: 3, wide: 5, many: 12, sweeping: 40 };

const MARKUP =
  /\.(html?|erb|haml|slim|hbs|tmpl|twig|jinja2?|ejs|liquid|blade\.php|[hl]?eex|cshtml|jsp|njk|mustache|pug|gohtml)$/i;
const HOUSEKEEPING =
  /(^|[\\/])(\.\w+ignore|\.editorconfig|\.gitattributes|\.mailmap|\.git-blame-ignore-revs|codeowners|funding\.yml|\.?_{0,2}version_{0,2}(\.\w+)?)$/i;
const DOCS_FOLDER = /(^|[\\/])(docs?|documentation|www|website|guides)[\\/]|(^|[\\/])mkdocs\.yml$/i;
/** Nobody wrote these by hand, so their names say nothing about the change. */
const GENERATED = /^(vendor|dist)[\\/]|node_modules|generated|\.(pb|gen)\.\w+$/i;

/** The kinds of change that can alter behaviour. */
export const BEHAVING = ['has_logic', 'only_config', 'only_infrastructure'];

const BY_AREA: [PathArea, Signal, mostly?: Signal][] = [
  ['security', SIGNALS.security_path, SIGNALS.security_share],
  ['access', SIGNALS.access_path, SIGNALS.access_share],
  ['schema', SIGNALS.schema_path],
  ['model', SIGNALS.model_path],
  ['money', SIGNALS.money_path, SIGNALS.money_share],
  ['api', SIGNALS.api_path],
];

/** A history touches the same files again and again. */
const describeFile = memoize((path): TouchedFile => {
  const kind = pathKind(path);
  const areas = kind === 'source' || kind === 'config' ? pathAreas(path) : [];
  return { path, kind, areas: areas.length && GENERATED.test(path) ? [] : areas };
});

export function describeFiles(paths: readonly string[]): TouchedFile[] {
  return [...new Set(paths)].filter((path) => path.trim()).map(describeFile);
}

const pathsOf = (files: TouchedFile[]) => files.map((file) => file.path);
const isInfrastructure = ({ kind, path }: TouchedFile) => kind === 'config' && /\.(tf|hcl)$/.test(path);
const isLogic = ({ kind, areas }: TouchedFile) => kind === 'source' && !areas.includes('view');

/** The one signal that describes all the files together. */
function composition(files: TouchedFile[]): Signal {
  const has = (wanted: PathKind) => files.some(({ kind }) => kind === wanted);
  const only = (...allowed: PathKind[]) => files.every(({ kind }) => allowed.includes(kind));
  if (has('docs') && only('docs', 'asset')) return SIGNALS.only_docs;
  if (files.every(({ path, kind }) => kind === 'docs' || DOCS_FOLDER.test(path))) return SIGNALS.docs_site;
  if (only('translation', 'docs')) return SIGNALS.only_translations;
  if (only('style', 'asset', 'docs')) return SIGNALS.only_styles;
  if (files.some(isInfrastructure) && !has('source') && !has('migration')) return SIGNALS.only_infrastructure;
  if (has('test') && only('test', 'docs', 'config', 'lock', 'ci')) return SIGNALS.only_tests;
  if (has('docs') && only('docs', 'config', 'asset')) return SIGNALS.mostly_docs;
  if (files.every(({ path }) => HOUSEKEEPING.test(path))) return SIGNALS.only_housekeeping;
  if (only('config', 'ci', 'lock', 'docs')) return SIGNALS.only_config;
  if (files.some(isLogic) || has('migration')) return SIGNALS.has_logic;
  const scripted = files.some(({ path, kind }) => kind === 'source' && !MARKUP.test(path));
  return scripted ? SIGNALS.only_views : SIGNALS.only_markup;
}

function riskEvidence(files: TouchedFile[], sources: number, count: number): Evidence[] {
  const migrations = files.filter((file) => file.kind === 'migration');
  const migration = count > FILES.sweeping ? SIGNALS.migration_in_passing : SIGNALS.migration_path;
  const evidence: Evidence[] = migrations.length ? [{ signal: migration, paths: pathsOf(migrations) }] : [];
  for (const [area, signal, mostly] of BY_AREA) {
    const inArea = files.filter((file) => file.areas.includes(area));
    if (!inArea.length) continue;
    const paths = pathsOf(inArea);
    const logic = inArea.filter(isLogic).length;
    evidence.push({ signal, paths, amount: logic ? 1 : 0.5 });
    if (mostly && logic * 2 >= Math.max(sources, 1)) evidence.push({ signal: mostly, paths });
  }
  return evidence;
}

function sizeEvidence(files: number, sources: number, lines: number | undefined): Evidence[] {
  const evidence: Evidence[] = [];
  if (files === 1) evidence.push({ signal: SIGNALS.single_file });
  if (sources > FILES.several) evidence.push({ signal: SIGNALS.several_sources });
  if (sources > FILES.many) evidence.push({ signal: SIGNALS.many_sources });
  if (!lines) return evidence;
  if (lines <= LINES.few) evidence.push({ signal: SIGNALS.few_lines, amount: lines <= LINES.tiny ? 1.5 : 1 });
  if (lines > LINES.light) evidence.push({ signal: SIGNALS.over_light_bounds });
  if (lines > LINES.many) evidence.push({ signal: SIGNALS.many_lines });
  return evidence;
}

/** What only shows when the text, the paths and the size are taken together. */
function jointSignals(said: Evidence[], shown: Evidence[], files: TouchedFile[], lines?: number): Signal[] {
  const has = (wanted: PathKind) => files.some(({ kind }) => kind === wanted);
  const risks = said.map(({ signal }) => signal.risk).filter(Boolean);
  const risky = risks.length > 0 || saw(shown, 'security_path', 'money_path');
  const isScope = lines === undefined && files.length <= FILES.scope;
  const isCosmetic = saw(said, 'targets_text', 'targets_label', 'targets_looks', 'only_talks');
  const isWide = files.length > FILES.several || saw(shown, 'over_light_bounds');

  const conditions: [Signal, boolean][] = [
    [SIGNALS.paths_agree, shown.some(({ signal, paths }) => paths && risks.includes(signal.risk))],
    [SIGNALS.declared_risk, isScope && !isCosmetic && saw(shown, 'security_path', 'migration_path')],
    [
      SIGNALS.large_refactor,
      saw(shown, 'many_sources') && (saw(said, 'local_refactor') || risks.includes('refactor')),
    ],
    [SIGNALS.docs_typo, saw(shown, 'only_docs', 'docs_site') && saw(said, 'typo')],
    [SIGNALS.risk_without_logic, risky && !saw(shown, ...BEHAVING)],
    [SIGNALS.reshuffle, risky && saw(said, 'tidying')],
    [SIGNALS.sweep, isWide && saw(said, 'formatting', 'typo', 'comment', 'translation')],
    [SIGNALS.with_translations, has('translation')],
    [SIGNALS.with_styles, has('style')],
    [SIGNALS.with_tests, has('source') && has('test')],
    [SIGNALS.with_dependencies, has('lock')],
  ];
  return conditions.filter(([, holds]) => holds).map(([signal]) => signal);
}

/** Work that is planned across many files, above all when the description doesn't say what it is. */
export function scopeEvidence({ lines }: ClassifierInput, files: TouchedFile[], words: Word[]): Evidence[] {
  if (lines !== undefined) return [];
  const sources = files.filter((file) => file.kind === 'source');
  if (sources.length < FILES.wide) return [];
  return [{ signal: isVague(words) ? SIGNALS.vague_scope : SIGNALS.wide_scope, paths: pathsOf(sources) }];
}

/** What the paths and the size say, given what the text `said`. */
export function fileEvidence(input: ClassifierInput, files: TouchedFile[], said: Evidence[]): Evidence[] {
  const count = input.files || files.length;
  if (!files.length) return sizeEvidence(count, count, input.lines);

  const sources = files.filter((file) => file.kind === 'source').length;
  // Where only some of the files are named, the others are taken to be of the same kinds.
  const allSources = Math.round((sources * Math.max(count, files.length)) / files.length);
  const onlyText = saw(said, 'text_only') || (saw(said, 'targets_text') && !input.lines);
  const unchanged = new Set(
    input.changes?.flatMap(({ path, edit = 'code' }) => (edit === 'code' || edit === 'rename' ? [] : path)),
  );
  const behaving = unchanged.size ? files.filter(({ path }) => !unchanged.has(path)) : files;
  const shown = [
    { signal: composition(files), paths: pathsOf(files) },
    ...(onlyText && !input.changes?.length ? [] : riskEvidence(behaving, sources, count)),
    ...sizeEvidence(count, allSources, input.lines),
  ];
  const weakensTests = input.changes?.some(({ findings }) =>
    findings?.some(({ rule }) => rule === 'test-weakened'),
  );
  const joint = jointSignals(said, shown, files, input.lines).filter(
    (signal) => !weakensTests || signal !== SIGNALS.with_tests,
  );
  return [...shown, ...joint.map((signal) => ({ signal }))];
}
