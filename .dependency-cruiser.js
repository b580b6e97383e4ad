const SHARED = ['lib/contracts', 'lib/core'];

/** What each layer may import besides itself. docs/architecture.md gives the reasons. */
const LAYERS = {
  app: ['components', 'lib/actions', 'lib/client', ...SHARED],
  components: ['lib/client', ...SHARED],
  'lib/actions': ['lib/client/query-keys', ...SHARED],
  'lib/client': ['lib/actions/run-operation', ...SHARED],
  'lib/cli': ['lib/mcp', 'lib/model', 'lib/forge', 'lib/client', 'lib/workspace', ...SHARED],
  'lib/mcp': ['lib/client', 'lib/workspace', ...SHARED],
  'lib/workspace': SHARED,
  'lib/http': ['lib/mcp', 'lib/operations', 'lib/platform', 'db/package-root', ...SHARED],
  'lib/demo': ['lib/operations', 'lib/platform', ...SHARED],
  'lib/operations': ['lib/model', 'lib/forge', 'lib/platform', 'db', ...SHARED],
  'lib/model': ['db/package-root', ...SHARED],
  'lib/forge': ['lib/core'],
  'lib/platform': ['db', ...SHARED],
  db: ['lib/core'],
  'lib/contracts': ['lib/core'],
  'lib/core': [],
};

/** An area of `lib/operations` may import those before it, and reaches the later ones only by events and guards. */
const AREAS = [
  'teams',
  'activity',
  'policy',
  'history',
  'tasks',
  'verification',
  'stories',
  'conflicts',
  'import',
  'approvals',
  'learning',
  'model',
  'forges',
  'dashboard',
  'system',
];

/** The only part of the CLI that opens the data folder. */
const ADMINISTRATION = '^lib/cli/(data-folder|commands/(serve|admin|backup|restore))\\.ts$';

const within = (layers) => `^(${layers.join('|')})[/.]`;

const config = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `${layer} imports one way`,
      severity: 'error',
      from: { path: within([layer]), pathNot: ADMINISTRATION },
      to: { path: within(['app', 'components', 'db', 'lib', 'test']), pathNot: within([layer, ...allowed]) },
    })),
    ...AREAS.map((area, index) => ({
      name: `${area} imports only earlier areas`,
      severity: 'error',
      from: { path: `^lib/operations/${area}/` },
      to: {
        path: '^lib/operations/[^/]+/',
        pathNot: `^lib/operations/(${AREAS.slice(0, index + 1).join('|')})/`,
      },
    })),
    {
      name: 'every area has a place in the order',
      severity: 'error',
      from: {},
      to: { path: '^lib/operations/[^/]+/', pathNot: `^lib/operations/(${AREAS.join('|')})/` },
    },
    {
      name: 'an area is entered by its index',
      severity: 'error',
      from: { path: '^(lib/operations/[^/]+|app|components|db|lib)' },
      to: { path: '^lib/operations/[^/]+/(?!index\\.ts$)', pathNot: '^$1(?<=^lib/operations/.+)/' },
    },
    {
      name: 'core is pure',
      severity: 'error',
      from: { path: '^lib/core/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'core knows no framework or database',
      severity: 'error',
      from: { path: '^lib/core/' },
      to: { path: '^node_modules/(next|react|drizzle-orm|better-sqlite3)/' },
    },
    {
      name: 'the server runs no command',
      severity: 'error',
      from: { path: '^lib/http/' },
      to: { path: '^lib/workspace/', reachable: true },
    },
    {
      name: 'no cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    { name: 'every import resolves', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: '\\.test\\.tsx?$',
    doNotFollow: 'node_modules',
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};

export default config;
