// The two commands as processes, with the times that users get. They mostly wait, so they run together.

import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Redis } from 'ioredis'
import { afterAll, describe, test } from 'vitest'
import { oneAttack } from '../balance/duels.ts'
import { freePort, startRedis } from '../queue/redis.ts'
import { buildFolder, finished, folderWith, startWarclock, warclock } from './warclock.ts'

const PASSWORD = 'open/sesame'
const withPassword = (url: string, password = PASSWORD) => url.replace('//', `//:${encodeURIComponent(password)}@`)
const plugin = (name: string, damage: string) => `export default { name: '${name}', formulas: { damage: ${damage} } }`

const stoppers: (() => unknown)[] = []
afterAll(() => Promise.all(stoppers.map((stop) => stop())))

async function redisServer(...args: Parameters<typeof startRedis>) {
  const server = await startRedis(...args)
  stoppers.push(server.stop)
  return server
}

function start(...args: Parameters<typeof startWarclock>) {
  const child = startWarclock(...args)
  const state = { child, result: finished(child), said: '' }
  child.stderr.on('data', (text) => {
    state.said += text
  })
  return state
}

async function startWorker(args: string[], options: Parameters<typeof startWarclock>[1]) {
  const worker = start(['worker', '--workers', '1', ...args], options)
  await once(worker.child.stderr, 'data')
  return worker
}

describe.concurrent('a queue', () => {
  test('over TLS, gives the files and the failures of one machine, and shows its password nowhere', async ({
    expect,
  }) => {
    const { url, certificate } = await redisServer(['--requirepass', PASSWORD], { tls: true })
    const cwd = folderWith({
      'one.json': oneAttack,
      // A blow kills only if these apply in this order.
      'less.js': plugin('less', '(_, base) => base - 5'),
      'twice.js': plugin('twice', '(_, base) => { if (base > 90) throw new Error("too much"); return base * 2 }'),
    })
    const env = { NODE_EXTRA_CA_CERTS: certificate }
    const secret = withPassword(url)
    const reversed = ['--plugin', 'twice.js', '--plugin', 'less.js']
    const worker = await startWorker(reversed, { cwd, env: { ...env, WARCLOCK_QUEUE: secret } })
    const balance = (...args: string[]) =>
      warclock(['balance', 'one.json', '--plugin', 'less.js', '--plugin', 'twice.js', ...args], { cwd, env })

    const asked = ['--precision', '0.05', '--compare', 'weapons.mine.hit=60', '--expect', '0.9:1']
    const here = await balance(...asked, '--html', 'here.html', '--csv', 'here.csv', '--workers', '1')
    const there = await balance(...asked, '--html', 'there.html', '--csv', 'there.csv', '--queue', secret)
    expect([here.status, here.stdout]).toEqual([1, expect.stringContaining('warclock run one.json')])
    expect(there).toEqual(here)
    for (const kind of ['html', 'csv'])
      expect(readFileSync(join(cwd, `there.${kind}`), 'utf8')).toBe(readFileSync(join(cwd, `here.${kind}`), 'utf8'))

    const failing = ['--battles', '1', '--vary', 'weapons.mine.might=99:99']
    const failed = await balance(...failing, '--queue', secret)
    expect([failed.status, failed.stderr]).toEqual([2, expect.stringMatching(/seed 1-0.*"twice".*too much/)])
    expect(failed).toEqual(await balance(...failing, '--workers', '1'))

    // What was finished under the plugin's old code is not reused, and the worker still has that code.
    writeFileSync(join(cwd, 'less.js'), plugin('less', '(_, base) => base - 6'))
    const edited = start(['balance', 'one.json', ...reversed, ...asked, '--queue'], {
      cwd,
      env: { ...env, WARCLOCK_QUEUE: secret },
    })
    await expect.poll(() => edited.said).toMatch(/takes no part, as it has other code in the plugin "less".*no worker/s)
    edited.child.kill('SIGINT')
    worker.child.kill('SIGTERM')
    const ends = await Promise.all([edited.result, worker.result])
    expect(ends.map(({ status }) => status)).toEqual([130, 0])
    expect(JSON.stringify(ends)).not.toContain('sesame')

    const untrusting = await warclock(['worker', '--queue', secret])
    expect([untrusting.status, untrusting.stderr]).toEqual([
      2,
      `error: cannot reach Redis at ${url}: self-signed certificate\n`,
    ])
  })

  test('outlives a killed worker and a killed coordinator', async ({ expect }) => {
    const { url } = await redisServer()
    const redis = new Redis(url).on('error', () => {})
    stoppers.unshift(() => redis.disconnect())
    // In a worker that is told to, a battle stops for good once the file "halt" is there.
    const halting = `import { existsSync, writeFileSync } from 'node:fs'
      const sleep = (time) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, time)
      export default { name: 'halting', formulas: { damage: (_, base) => {
        if (process.env.HALTS) sleep(20)
        if (process.env.HALTS && existsSync('halt')) { writeFileSync('halted', ''); sleep() }
        return base
      } } }`
    const cwd = folderWith({ 'one.json': oneAttack, 'halting.js': halting })
    const command = ['balance', 'one.json', '--plugin', 'halting.js', '--battles', '3000', '--json']
    const joining = ['--queue', url, '--plugin', 'halting.js']
    const halt = async () => {
      writeFileSync(join(cwd, 'halt'), '')
      await expect.poll(() => existsSync(join(cwd, 'halted'))).toBe(true)
    }

    const doomed = await startWorker(joining, { cwd, env: { HALTS: '1' } })
    const first = start([...command, '--queue', url], { cwd })
    await expect.poll(() => redis.keys('*:totals')).toHaveLength(1)
    first.child.kill('SIGKILL')
    const second = start([...command, '--queue', url], { cwd })
    // Once the dead coordinator's jobs are done, the job that halts is the new one's.
    const [dead] = await redis.lrange((await redis.keys('*:active'))[0] ?? 'none', 0, 0)
    await expect
      .poll(async () => {
        const [job] = await redis.lrange((await redis.keys('*:active'))[0] ?? 'none', 0, 0)
        return job !== undefined && job.slice(0, 36) !== dead?.slice(0, 36)
      })
      .toBe(true)
    await halt()
    doomed.child.kill('SIGKILL')
    const heir = await startWorker(joining, { cwd })
    const [here, there] = await Promise.all([warclock([...command, '--workers', '1'], { cwd }), second.result])
    expect([there.status, there.stdout]).toEqual([0, here.stdout])

    // All is finished now, so the library needs no worker for it, and leaves nothing open.
    heir.child.kill('SIGINT')
    await heir.result
    const program = `import { balance } from ${JSON.stringify(pathToFileURL(join(buildFolder(), 'node.js')))}
      const options = { battles: 3000, plugins: ['halting.js'], queue: '${url}' }
      console.log(JSON.stringify(await balance(${JSON.stringify(oneAttack)}, options)))`
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program], { cwd, timeout: 90_000 })
    expect(JSON.parse(stdout.toString())).toEqual(JSON.parse(here.stdout))
  })

  test('that cannot be used is an error, which never shows the password', async ({ expect }) => {
    const { url } = await redisServer(['--requirepass', PASSWORD])
    const nowhere = `redis://127.0.0.1:${await freePort()}`
    const cases: [string[], string][] = [
      [['balance', 'duel', '--queue', withPassword(nowhere)], `cannot reach Redis at ${nowhere}: connection refused`],
      [['worker', '--queue', withPassword(url, 'wrong sesame')], `${url}: it refuses this user or password`],
      [['worker', `--qeue=${withPassword(url)}`], "unknown option '--qeue=redis://***@127.0.0.1"],
      [['worker'], 'put it in WARCLOCK_QUEUE'],
    ]
    for (const [args, message] of cases) {
      const { status, stdout, stderr } = await warclock(args, { env: { WARCLOCK_QUEUE: '' } })
      expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)])
      expect(stderr).not.toContain('sesame')
    }
  })
})
