import { pathSegments } from './glob';
import { memoize } from '../memoize';
import { wordSet } from '../language/phrases';

/** What a file is. Every path has exactly one kind. */
export type PathKind =
  'source' | 'test' | 'docs' | 'translation' | 'style' | 'asset' | 'lock' | 'config' | 'ci' | 'migration';

/** What a file is about. A path may lie in several areas, or in none. */
export type PathArea = 'security' | 'access' | 'schema' | 'model' | 'money' | 'api' | 'view';

function lookUp<T extends string>(lists: Partial<Record<T, string>>): Map<string, T> {
  const entries = Object.entries(lists) as [T, string][];
  return new Map(
    entries.flatMap(([value, list]) => [...wordSet(list)].map((word) => [word, value] as const)),
  );
}

const FOLDER_KINDS = lookUp<PathKind>({
  test: `
    test tests spec specs __tests__ __mocks__ __snapshots__ __fixtures__ e2e cypress testdata fixtures
    testing mocks mock msw mirage factories step_definitions integration-tests integration_tests
    androidtest benches cassettes vcr_cassettes behat playwright unittests e2e-specs .storybook`,
  docs: 'doc docs documentation guides manual wiki adr rfcs website',
  translation: 'locale locales i18n l10n lang langs languages translations localization gettext',
  migration: 'migration migrations migrate post_migrate alembic flyway liquibase evolutions dbscripts',
  ci: '.github .circleci .gitlab .buildkite .ci .husky .devcontainer',
});

const EXTENSION_KINDS = lookUp<PathKind>({
  docs: 'md mdx markdown rst adoc asciidoc textile rdoc org pod tex',
  translation: 'po pot mo xlf xliff arb strings stringsdict resx ftl',
  style: 'css scss sass less styl pcss',
  asset: 'png jpg jpeg gif svg ico webp avif woff woff2 ttf eot otf mp3 mp4 wav ogg pdf map',
  lock: 'lock lockb sum',
  config:
    'json jsonc yaml yml toml ini cfg conf properties xml plist env txt mod gradle gemspec csproj tf tfvars cmake mk nix in props targets sln neon hcl json5 dist example',
  test: 'snap feature',
});

const NAME_KINDS: [PathKind, RegExp][] = [
  ['lock', /-lock\.(json|yaml)$|^npm-shrinkwrap\.json$/],
  [
    'test',
    /[._-](test|spec|stories|cy)\.[a-z]+$|_(tests|mock)\.[a-z]+$|^test_|^mock_|^(conftest|tests?)\.py$/,
  ],
  [
    'docs',
    /^(readme|license|licence|changelog|changes|news|history|upgrade|upgrading|authors|contributors|translators|maintainers|contributing|notice|copying)(\.txt)?$/,
  ],
  ['ci', /^(\.gitlab-ci|\.travis|azure-pipelines|appveyor|\.drone)\.yml$|^jenkinsfile$/],
  ['asset', /\.min\.(js|css)$/],
  [
    'config',
    /^\.|^(dockerfile|makefile|gemfile|procfile|rakefile|justfile|pipfile|gradlew|setup\.py|mix\.exs)|\.(dockerfile|gradle\.kts)$|\.config\.[cm]?[jt]s$/,
  ],
];

const TEST_CLASS = /[a-z](Tests?|IT)\.(java|kt|cs|swift|php|scala)$/;
const LOCALE_FILE = /^[a-z]{2}([_-][a-z]{2,4})?\.\w+$|^[^.]*$/;

const LANGUAGE =
  '(ar|bg|ca|cs|da|de|el|en|es|et|eu|fa|fi|fr|he|hi|hr|hu|id|it|ja|ko|lt|lv|nb|nl|pl|pt|ro|ru|sk|sl|sr|sv|th|tr|uk|vi|zh)([_-][a-z]{2,4})?';
const LANGUAGE_FOLDER = new RegExp(`(^|[\\\\/])${LANGUAGE}[\\\\/]`, 'i');
const MESSAGE_BUNDLE = new RegExp(
  `(messages|strings|labels)[\\\\/._-]${LANGUAGE}\\.(json|ya?ml|properties)$|values-${LANGUAGE}[\\\\/]strings\\.xml$`,
  'i',
);

/** Folders that hold prose in files of any type: the entries of a changelog, and issue forms. */
const NOTES_FOLDER =
  /(^|[\\/])(\.changeset|changelog\.d|changelogs[\\/]unreleased|newsfragments|release[_-]?notes[\\/]notes|issue_template)[\\/]/i;
const TEMPLATES_FOLDER = /(^|[\\/])(templates|views)[\\/]/i;
const CHANGE_SETS = /(^|[\\/])db[\\/](changelogs?|changes|patches|updates|upgrades?)[\\/]/i;
/** Files that are a database's schema, or all of its migrations in one. */
const SCHEMA_FILE = /^(schema|structure)\.sql$|\.prisma$|^migrations\.(go|rs|php|exs?|[jt]s)$/;
const TIMESTAMPED_CODE = /^20\d{11,12}[_-].*\.([cm]?[jt]s|rb|py|php|exs|go|cs)$/;
const DATABASE_FOLDER = /(^|[\\/])(db|database|drizzle)[\\/]$/i;

const AREA_WORDS = lookUp<PathArea>({
  security: `
    security auth authn authz authentication authenticator authenticate authorization authorize oauth
    oauth2 oidc openid saml sso ldap jwt crypto cryptography encryption encrypt cipher password passwords
    passwd credential credentials secret secrets mfa 2fa totp otp webauthn csrf xss cors csp acl rbac iam
    sanitize sanitizer authorizer accesscontrol devise doorkeeper omniauth keycloak sanctum twofactor passkey
    passkeys`,
  access: `
    login logout signin signup session sessions token tokens permission permissions policy policies role
    roles ability abilities tls ssl cert certs certificate certificates access perms guard guards idp
    apikey voter voters guardian identity impersonation`,
  schema: 'schema schemas migration migrations migrate migrator sql prisma ddl',
  model: 'model models entity entities',
  money: `
    payment payments billing refund refunds payout payouts invoice invoices tax taxes ledger stripe paypal
    adyen braintree totals discount discounts wallet payroll subscription subscriptions
    charge charges pricing`,
  api: 'api apis routes router controller controllers endpoint endpoints handlers graphql proto openapi swagger',
  view: `
    html htm erb haml slim hbs tmpl twig jinja ejs vue svelte tsx jsx templates components xib storyboard
    blade heex eex leex cshtml razor jsp gjs gts astro njk liquid mustache pug gohtml`,
});

const areasOfSegment = memoize((segment): PathArea[] => {
  const words = segment.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/);
  return words.flatMap((word) => AREA_WORDS.get(word.toLowerCase()) ?? []);
});

const kindOfFolder = memoize((folder): PathKind => {
  if (/[._-]migration$|migrations$/.test(folder)) return 'migration';
  return (
    FOLDER_KINDS.get(folder) ??
    (/[._-](unit|integration|functional|acceptance)?tests?$/.test(folder) ? 'test' : 'source')
  );
});

const kindOfName = memoize((name): PathKind => {
  const byExtension = EXTENSION_KINDS.get(name.slice(name.lastIndexOf('.') + 1 || name.length));
  if (byExtension === 'docs') return byExtension;
  return NAME_KINDS.find(([, pattern]) => pattern.test(name))?.[0] ?? byExtension ?? 'source';
});

/** What changes a database, kept outside any migrations folder. */
function isLooseMigration(folder: string, name: string): boolean {
  if (TIMESTAMPED_CODE.test(name)) return true;
  if (SCHEMA_FILE.test(name) || (name.startsWith('schema.') && DATABASE_FOLDER.test(folder))) return true;
  return (
    name.endsWith('.sql') &&
    !/\bseeds?\b/i.test(folder) &&
    /^(v?\d|patch|upgrade|alter)|\.(up|down)\./.test(name)
  );
}

function splitPath(path: string): [folder: string, name: string] {
  const slash = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
  return [path.slice(0, slash + 1), path.slice(slash + 1)];
}

const kindsOfFolders = memoize((folder) => pathSegments(folder).map(kindOfFolder));
const holdsNotes = memoize((folder) => NOTES_FOLDER.test(folder));
const holdsChangeSets = memoize((folder) => CHANGE_SETS.test(folder));
const areasOfFolders = memoize((folder) => [...new Set(folder.split(/[\\/]/).flatMap(areasOfSegment))]);

/** Code stays code in a documentation folder: it may be a site, a generator or a feature named "docs". */
function isProse(folder: string, name: string): boolean {
  return name.endsWith('.html') ? !TEMPLATES_FOLDER.test(folder) : !/\.(?!txt$)\w+$/.test(name);
}

function isOneLanguage(folder: string, name: string): boolean {
  return LOCALE_FILE.test(name) || LANGUAGE_FOLDER.test(folder);
}

const AGENT_FILE =
  /(^|[\\/])((agents|claude|gemini|skill|copilot-instructions)(\.local)?\.md|\.(cursor|windsurf|cline)rules|\.mcp\.json)$|(^|[\\/])\.(claude(?![\\/]worktrees)|cursor|codex|gemini|agents|windsurf|kiro[\\/]steering|github[\\/](instructions|prompts|agents))[\\/].*\.(mdc?|json|toml)$/i;

/** Instructions and permissions for coding agents. They are behaviour, although most are Markdown. */
export function instructsAgents(path: string): boolean {
  return AGENT_FILE.test(path);
}

export const pathKind = memoize((path): PathKind => {
  if (instructsAgents(path)) return 'config';
  const [folder, written] = splitPath(path);
  const name = written.toLowerCase();
  const named = kindOfName(name);
  if (named === 'docs' || named === 'test' || named === 'lock') return named;

  const folders = kindsOfFolders(name.includes('.') ? folder : path);
  if (folders.includes('test') || TEST_CLASS.test(written)) return 'test';
  if (holdsNotes(folder) && !/\.([cm]?[jt]s|json|py|rb|sh)$/.test(name)) return 'docs';
  if (folders.includes('docs') && (named === 'asset' || isProse(folder, name))) return 'docs';
  if (folders.includes('migration') || holdsChangeSets(folder)) {
    if (name !== '__init__.py') return 'migration';
  } else if (!folders.includes('docs') && isLooseMigration(folder, name)) return 'migration';
  if (folders.includes('translation') && (named === 'config' || isOneLanguage(folder, name)))
    return 'translation';
  if (named === 'config' && MESSAGE_BUNDLE.test(path)) return 'translation';
  return folders.includes('ci') ? 'ci' : named;
});

/** Goes by the path's words alone: `docs/auth.md` is about security too, so ask for its kind as well. */
export function pathAreas(path: string): PathArea[] {
  const [folder, name] = splitPath(path);
  const areas = areasOfFolders(folder).slice();
  for (const area of areasOfSegment(name)) if (!areas.includes(area)) areas.push(area);
  return areas;
}
