import { defineConfig, type TestProjectConfiguration } from 'vitest/config'

const ALL: string[] = ['test/**/*.test.ts', 'src/combat/__tests__/**/*.test.ts']
/** These open the built sandbox. */
const SANDBOX: string[] = ['test/browser/sandbox*.test.ts', 'test/browser/sandbox/**/*.test.ts']
/** These run the built library or command line. */
const BUILT: string[] = ['test/{cli,docs}/**/*.test.ts', 'test/plugins/{command-line,examples}.test.ts']
/** These need no build, but start a browser or Redis, or take many seconds. */
const SLOW: string[] = ['test/{browser,queue,soak}/**/*.test.ts', 'test/import-rules.test.ts']

/** A project's set-up runs only when one of its files does. */
function project(name: string, include: string[], exclude: string[], builds: string[] = []): TestProjectConfiguration {
  const globalSetup = builds.map((part) => `test/setup/build-${part}.ts`)
  // The quick tests share their modules, which hold nothing but scratch: loading them for each file would take longer than testing.
  return { extends: true, test: { name, include, exclude, globalSetup, isolate: name !== 'quick' } }
}

export default defineConfig({
  test: {
    projects: [
      project('quick', ALL, [...SANDBOX, ...BUILT, ...SLOW]),
      project('slow', SLOW, SANDBOX),
      project('built', BUILT, [], ['code']),
      project('sandbox', SANDBOX, [], ['code', 'sandbox']),
    ],
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // No test measures time, so these only have to catch a hang, even on a small and busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
})
