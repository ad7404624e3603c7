// Runs every check, also after one has failed, so that one run shows all that is wrong.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { JsonTestResults } from 'vitest/reporters'
import { ROOT, scratchFolder } from './project.ts'

interface Tally {
  readonly passed: number
  readonly failures: readonly string[]
}

const CHECKS: Readonly<Record<string, string>> = {
  lint: 'npm run lint',
  types: 'npm run typecheck',
  imports: 'npm run check:imports',
  build: 'npm run build',
  'public API listing': 'npm run api -- --check',
  package: 'npm run check:package',
}

function succeeds(name: string, command: string): boolean {
  console.log(`\n=== ${name}`)
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' }).status === 0
}

function runChecks(): Tally {
  const failures = Object.keys(CHECKS).filter((name) => !succeeds(name, CHECKS[name]))
  return { passed: Object.keys(CHECKS).length - failures.length, failures }
}

function runTests(): Tally {
  const folder = scratchFolder('ci')
  const report = join(folder, 'tests.json')
  const ok = succeeds('tests', `npm test -- --reporter=default --reporter=json --outputFile="${report}"`)
  const results: JsonTestResults | null = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : null
  rmSync(folder, { recursive: true })
  const failures = results?.testResults.flatMap(failuresOfFile) ?? []
  if (!ok && failures.length === 0) failures.push('npm test, outside any test')
  return { passed: results?.numPassedTests ?? 0, failures }
}

/** A skipped test counts as failed, and so does a file that broke before its tests ran. */
function failuresOfFile({ name, status, assertionResults }: JsonTestResults['testResults'][number]): string[] {
  const file = relative(ROOT, name)
  const failures = assertionResults
    .filter((test) => test.status !== 'passed')
    .map((test) => `${file}: ${test.fullName} (${test.status})`)
  return failures.length === 0 && status !== 'passed' ? [file] : failures
}

const checks: Tally = runChecks()
const tests: Tally = runTests()
const failures: string[] = [...checks.failures, ...tests.failures]

console.log(`\n=== summary of ${Object.keys(CHECKS).length} checks and the tests`)
for (const failure of failures) console.log(`FAILED ${failure}`)
console.log(`${checks.passed + tests.passed} passed, ${failures.length} failed`)
process.exitCode = failures.length === 0 ? 0 : 1
