// The import rules: `npm run check:imports`.
const SOURCE = '^(components|systems|src|scenes)/'
const NODE_ONLY = '^src/(node|cli)/'
const REDIS_CLIENT = '^node_modules/(bullmq|ioredis)/'
const FIVE_SYSTEMS = '^systems/[^/]+-system\\.ts$'

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to })

export default {
  forbidden: [
    forbid(
      'components-layer',
      'Components hold state alone.',
      { path: '^components/' },
      { path: '^(systems|src|scenes)/' },
    ),
    forbid('systems-layer', 'Systems know nothing of their users.', { path: '^systems/' }, { path: '^(src|scenes)/' }),
    forbid('library-layer', 'The library knows nothing of the scenes.', { path: '^src/' }, { path: '^scenes/' }),
    forbid(
      'no-dev-code',
      'What ships needs nothing that stays behind.',
      { path: SOURCE },
      { path: '^(test|bench|scripts)/' },
    ),
    forbid('no-file-cycle', 'Types count too.', { path: SOURCE }, { circular: true }),
    { ...forbid('no-folder-cycle', 'Types count too.', { path: SOURCE }, { circular: true }), scope: 'folder' },
    forbid(
      'systems-meet-in-the-schedule',
      'Only the schedule calls the five systems, so they never call each other.',
      { pathNot: '^systems/schedule\\.ts$' },
      { path: FIVE_SYSTEMS },
    ),
    forbid(
      'browser-safe',
      'Only src/node and src/cli use Node.',
      { path: SOURCE, pathNot: NODE_ONLY },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'browser-safe-indirectly',
      'Nothing else may reach Node through them, or through a package made for it.',
      { path: SOURCE, pathNot: NODE_ONLY },
      { path: [NODE_ONLY, '^node_modules/(chokidar|commander|open|sirv|tinypool|write-file-atomic)/'] },
    ),
    forbid(
      'headless',
      'Pixi, Tweakpane and every other development dependency belong to the sandbox.',
      { path: '^(components|systems|src)/' },
      { dependencyTypes: ['npm-dev'], pathNot: ['^node_modules/@types/', REDIS_CLIENT] },
    ),
    forbid(
      'redis-is-optional',
      'Only the queue needs a Redis client.',
      { path: SOURCE, pathNot: '^src/node/queue/' },
      { path: [REDIS_CLIENT, '^src/node/queue/(?!(address|identity|load)\\.ts$)'] },
    ),
    forbid(
      'sandbox-uses-the-public-library',
      'The sandbox holds no rule, and does only what a user could.',
      { path: '^scenes/' },
      { path: '^(components|systems|src)/', pathNot: '^src/(combat/|balance/report/)?index\\.ts$' },
    ),
    // An entry in peerDependenciesMeta makes a package look undeclared.
    forbid(
      'declared',
      'A package must be in package.json.',
      {},
      { dependencyTypes: ['npm-no-pkg', 'npm-unknown'], pathNot: REDIS_CLIENT },
    ),
    forbid('resolvable', 'An import must lead somewhere.', {}, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '__tests__' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'default', 'types'],
      mainFields: ['module', 'main'],
    },
  },
}
