// A rule whose pattern matches nothing passes for ever, so each is shown a small project that breaks it.
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

const IMPORTS: Record<string, string[]> = {
  'components/a.ts': ['../systems/schedule.ts'],
  'systems/schedule.ts': ['./first-system.ts', './second-system.ts'],
  'systems/first-system.ts': ['./second-system.ts'],
  'systems/second-system.ts': ['../src/index.ts'],
  'src/index.ts': ['node:fs', './node/files.ts'],
  'src/node/files.ts': ['node:fs', 'pixi.js', 'stray', './missing.ts', '../../test/helper.ts', '../../scenes/b.ts'],
  'src/node/queue/worker.ts': [],
  'src/cli/work.ts': ['../node/queue/worker.ts'],
  'src/loop/a.ts': ['./b.ts'],
  'src/loop/b.ts': ['./a.ts'],
  'src/left/out.ts': ['../right/in.ts'],
  'src/left/in.ts': [],
  'src/right/out.ts': ['../left/in.ts'],
  'src/right/in.ts': [],
  'scenes/a.ts': ['pixi.js', '../src/index.ts', '../src/left/in.ts'],
  'scenes/b.ts': [],
  'test/helper.ts': [],
  'node_modules/pixi.js/index.js': [],
  'node_modules/stray/index.js': [],
}

test('each import rule catches what it is for, and nothing else', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'warclock-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ devDependencies: { 'pixi.js': '*' } }))
  for (const [file, imports] of Object.entries(IMPORTS)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true })
    writeFileSync(join(cwd, file), imports.map((name) => `import '${name}'\n`).join(''))
  }
  const args = ['components', 'systems', 'src', 'scenes', '-T', 'json', '-c', resolve('.dependency-cruiser.js')]
  const { stdout } = spawnSync(resolve('node_modules/.bin/depcruise'), args, { cwd, encoding: 'utf8' })
  const violations: { rule: { name: string }; from: string; to: string }[] = JSON.parse(stdout).summary.violations
  const found = violations.map(({ rule, from, to }) => `${rule.name}: ${from} > ${to}`)

  expect(found).toContain('no-folder-cycle: src/left > src/right')
  expect(found.filter((line) => !line.startsWith('no-folder-cycle')).sort()).toEqual([
    'browser-safe-indirectly: src/index.ts > src/node/files.ts',
    'browser-safe: src/index.ts > fs',
    'components-layer: components/a.ts > systems/schedule.ts',
    'declared: src/node/files.ts > node_modules/stray/index.js',
    'headless: src/node/files.ts > node_modules/pixi.js/index.js',
    'library-layer: src/node/files.ts > scenes/b.ts',
    'no-dev-code: src/node/files.ts > test/helper.ts',
    'no-file-cycle: src/loop/a.ts > src/loop/b.ts',
    'redis-is-optional: src/cli/work.ts > src/node/queue/worker.ts',
    'resolvable: src/node/files.ts > ./missing.ts',
    'sandbox-uses-the-public-library: scenes/a.ts > src/left/in.ts',
    'systems-layer: systems/second-system.ts > src/index.ts',
    'systems-meet-in-the-schedule: systems/first-system.ts > systems/second-system.ts',
  ])
})
