// `npm run check:package`: installs Warclock into empty folders, from its tarball and from git, and uses it there.
// The git install sees only what is committed. Name `tarball` or `git` to check just that one.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { build, createServer, preview } from 'vite'
import { ROOT } from '../../scripts/project.ts'
import { launchChromium } from '../browser/chromium.ts'
import { freePort } from '../queue/redis.ts'

const PLAYED = 'victory function 2 dummy:7'

function run(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'], maxBuffer: 2 ** 28 })
}

const bin = (folder: string, name: string) => join(folder, 'node_modules', '.bin', name)

function install(folder: string, source: string) {
  cpSync(join(ROOT, 'test/package/consumer'), folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source)
}

function holdsOnlyWhatUsersNeed(folder: string) {
  const files = readdirSync(join(folder, 'node_modules/warclock'), { recursive: true, encoding: 'utf8' })
  for (const needed of ['LICENSE', 'README.md', 'schema', 'scenes/skirmish.json'])
    assert(files.includes(needed), needed)
  const strays = files.filter((file) => /(^|\/)(test|__tests__)\/|\.test\.|(?<!\.d)\.ts$/.test(file))
  assert.deepEqual(strays, [])
  for (const name of ['pixi.js', 'tweakpane', '@types', 'bullmq', 'ioredis', 'redis'])
    assert(!existsSync(join(folder, 'node_modules', name)), name)
}

function commandsWork(folder: string) {
  const warclock = (...args: string[]) => run(folder, bin(folder, 'warclock'), ...args)
  assert.match(warclock('run', 'skirmish'), /\[Result\]/)
  assert.match(warclock('bench', '--units', '100', '--rounds', '2', '--json'), /"unitTurns": ?[1-9]/)
  const report = JSON.parse(warclock('balance', 'skirmish', '--battles', '8', '--workers', '2', '--json'))
  assert.equal(report.points[0].battles, 8)
}

async function queueSaysWhatToInstall(folder: string) {
  const queue = `redis://127.0.0.1:${await freePort()}`
  for (const command of [['worker'], ['balance', 'duel']])
    assert.throws(
      () => run(folder, bin(folder, 'warclock'), ...command, '--queue', queue),
      /npm install bullmq@6 ioredis@6/,
    )
}

async function sandboxWorks(folder: string) {
  const server = spawn(bin(folder, 'warclock'), ['sandbox', 'skirmish', '--port', '0'], { cwd: folder })
  try {
    const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next()
    assert(url, 'the sandbox printed no URL')
    await textOf(url, 'canvas')
  } finally {
    server.kill()
  }
}

function typesWorkUnderNode(folder: string) {
  // Strict, with the libraries' own declarations checked too, and with no @types at all.
  const tsc = (...args: string[]) =>
    run(folder, bin(ROOT, 'tsc'), '--strict', '--target', 'es2022', '--skipLibCheck', 'false', ...args, 'server.ts')
  tsc('--module', 'preserve', '--noEmit')
  tsc('--module', 'nodenext')
  assert.equal(run(folder, process.execPath, 'server.js'), `${PLAYED} 8 true\n`)
}

async function worksUnderVite(root: string) {
  const address = { host: '127.0.0.1', port: 0 }
  const onwarn = ({ message }: { message: string }) => assert.fail(message)
  await build({ root, logLevel: 'error', build: { chunkSizeWarningLimit: 2000, rolldownOptions: { onwarn } } })
  const built = await preview({ root, logLevel: 'error', preview: address })
  const development = await (await createServer({ root, logLevel: 'error', server: address })).listen()
  try {
    for (const server of [built, development])
      assert.equal(await textOf(server.resolvedUrls!.local[0], 'output'), PLAYED)
  } finally {
    await Promise.all([built.close(), development.close()])
  }
}

/** Waits for an element of a page, and fails on any error there. */
async function textOf(url: string, selector: string) {
  const browser = await launchChromium()
  const errors: string[] = []
  try {
    const page = await browser.newPage()
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await page.goto(url, { timeout: 120_000 })
    return await page.locator(selector).first().textContent({ timeout: 120_000 })
  } finally {
    await browser.close()
    assert.deepEqual(errors, [])
  }
}

function pack(folder: string) {
  mkdirSync(folder)
  run(ROOT, 'npm', 'pack', '--pack-destination', folder)
  return join(folder, readdirSync(folder)[0])
}

const work = mkdtempSync(join(tmpdir(), 'warclock-package-'))
const sources = { tarball: () => pack(join(work, 'packed')), git: () => `git+${pathToFileURL(ROOT)}` }

try {
  for (const [name, source] of Object.entries(sources)) {
    if (process.argv[2] && process.argv[2] !== name) continue
    const folder = join(work, name)
    install(folder, source())
    for (const check of [
      holdsOnlyWhatUsersNeed,
      commandsWork,
      queueSaysWhatToInstall,
      sandboxWorks,
      typesWorkUnderNode,
      worksUnderVite,
    ]) {
      await check(folder)
      console.log(`ok ${name}: ${check.name}`)
    }
  }
} finally {
  rmSync(work, { recursive: true, force: true })
}
