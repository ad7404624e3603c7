import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, warclock } from '../cli/warclock.ts'
import { scene, unit } from '../support/battles.ts'

const FILES = {
  // Without the plugins P1 needs four hits, as E1 does, and has only 10 HP.
  'duel.json': scene({
    units: [
      unit('P1', [0, 0], { currentHp: 10, ai: 'copycat', effects: [{ type: 'burn', amount: 10 }] }),
      unit('E1', [1, 0]),
    ],
  }),
  'burn.mjs': `export default { name: 'burn', version: 3,
    effects: { burn: { afterStrike: (_, { amount }) => ({ type: 'damage', amount }) } },
    ai: { copycat: (view, unit, { fallback }) => fallback() } }`,
  'double.mjs': "export default { name: 'double', formulas: { damage: (_, base) => base * 3 } }",
  'nan.mjs': "export default { name: 'broken', formulas: { hit: () => NaN } }",
  'syntax.mjs': 'export default {',
  'named.mjs': 'export const plugin = {}',
  'nameless.mjs': 'export default {}',
}
const BOTH = '--plugin burn.mjs --plugin double.mjs'

function session() {
  const cwd = folderWith(FILES)
  const run = (line: string) => warclock(line.split(' '), { cwd })
  return { cwd, run, json: async (line: string) => JSON.parse((await run(`${line} --json`)).stdout) }
}

test('run, check, odds, export and bench take plugins', async () => {
  const { run, json } = session()
  expect((await run(`run duel.json ${BOTH}`)).stdout).toContain('[Effect] U=E1 effect=burn damage=10 hp=0')
  expect((await json(`check duel.json ${BOTH}`)).units[0].effects).toEqual([{ type: 'burn', amount: 10 }])
  const odds = await json(`odds duel.json P1 E1 ${BOTH}`)
  expect([odds.kill, odds.forecast.terms.attackerDamage.at(-1)]).toEqual([1, { name: 'double', value: 20 }])
  expect((await json(`bench duel.json ${BOTH}`)).strikes).toBe(1)
  expect((await run(`export duel.json --out tables ${BOTH}`)).status).toBe(0)
  expect((await json(`run tables/scenario.json ${BOTH}`)).result.outcome).toBe('victory')
})

test('a scenario, a save and a record are refused without their plugins, and open with them', async () => {
  const { run, json } = session()
  await run(`run duel.json --rounds 0 --save a.save ${BOTH}`)
  await run(`run duel.json --record a.record ${BOTH}`)
  for (const line of ['run duel.json', 'run a.save', 'odds a.save P1 E1', 'replay a.record']) {
    expect(await run(line), line).toMatchObject({ status: 2, stderr: expect.stringMatching(/"burn".*--plugin/) })
  }
  expect((await json(`run a.save ${BOTH}`)).result.outcome).toBe('victory')
  expect((await json(`replay a.record ${BOTH}`)).difference).toBeNull()
})

test('balance workers load them, sweep and rank a param, and shards remember them', async () => {
  const { cwd, run, json } = session()
  const { points } = await json(
    `balance duel.json --battles 4 --workers 2 --vary units.P1.effects.0.amount=9,10 ${BOTH}`,
  )
  expect(points.map(({ winRate }: { winRate: number }) => winRate)).toEqual([0, 1])
  const { ranking } = await json(`balance duel.json --battles 4 --workers 1 --rank --under units.P1.effects ${BOTH}`)
  expect(ranking).toMatchObject([{ path: 'units.P1.effects.0.amount', difference: 1 }])

  const shards = { a: `1/2 ${BOTH}`, b: `2/2 ${BOTH}`, c: '2/2 --plugin burn.mjs' }
  for (const [name, rest] of Object.entries(shards))
    writeFileSync(join(cwd, name), (await run(`balance duel.json --battles 4 --workers 1 --shard ${rest}`)).stdout)
  expect((await json(`balance --merge a b --html a.html ${BOTH}`)).points[0].victories).toBe(4)
  expect((await run('balance --merge a b')).stderr).toContain('needs the plugins "burn" (version 3), "double"')
  expect((await run(`balance --merge a c ${BOTH}`)).stderr).toContain('it was played with "burn" (version 3), not with')
})

test.each([
  ['run duel --plugin missing.js', 'plugin "missing.js": cannot read this file'],
  ['run duel --plugin syntax.mjs', 'plugin "syntax.mjs": cannot be loaded: SyntaxError'],
  ['check duel --plugin named.mjs', 'plugin "named.mjs": it has no default export'],
  ['sandbox --port 0 --plugin nameless.mjs', 'plugin "nameless.mjs": its name must be text'],
  ['run duel --plugin nan.mjs --plugin nan.mjs', 'plugin "broken": two plugins have this name'],
  ['run duel --plugin nan.mjs', 'plugin "broken": formulas.hit, for '],
  ['balance duel --workers 1 --plugin nan.mjs', 'failed: plugin "broken": formulas.hit, for '],
])('%s exits with 2, and no stack', async (line, message) => {
  const { status, stderr } = await session().run(line)
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) })
  expect(stderr).not.toMatch(/\n\s+at /)
})

test('no output may replace a plugin', async () => {
  const { cwd, run } = session()
  expect((await run('run duel --plugin double.mjs --save double.mjs')).status).toBe(2)
  expect(readFileSync(join(cwd, 'double.mjs'), 'utf8')).toBe(FILES['double.mjs'])
})
