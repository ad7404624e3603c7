import { expect, test } from 'vitest'
import { midExchange } from '../battle/saves/stored-battles.ts'
import { STICK, scene, unit } from '../support/battles.ts'
import { folderWith, warclock } from './warclock.ts'

const DUEL = scene({
  weapons: { mine: { ...STICK, hit: 70 }, theirs: { ...STICK, hit: 62 } },
  units: [
    unit('1P', [0, 0], { weapon: 'mine', currentHp: 1, stats: { speed: 6 } }),
    unit('E1', [1, 0], { weapon: 'theirs', stats: { hp: 20 } }),
  ],
})

const odds = (...args: string[]) =>
  warclock(['odds', ...args], { cwd: folderWith({ 'duel.json': DUEL, 'melee.save': midExchange().save() }) })

test('prints the terms, the chances to kill and to die, and both histograms', async () => {
  expect(await odds('duel.json', '1P', 'E1')).toEqual({
    status: 0,
    stderr: '',
    stdout: `1P attacks E1 from (0,0)

1P strikes twice with mine
  damage    10 = 5 strength + 5 might
  hit       70 = 70 weapon
  crit       0

E1 counters with theirs
  damage    10 = 5 strength + 5 might
  hit       50 = 62 weapon - 12 target's speed
  crit       0

Chance to kill  24.50%
Chance to die   50.00%

E1's HP: 20 now, 9.5 left on average
       20  19.50% ######
       10  56.00% #################
     dead  24.50% #######

1P's HP: 1 now, 0.5 left on average
        1  50.00% ###############
     dead  50.00% ###############

These odds are exact.
`,
  })
})

test('--json prints the forecast and the outcomes, after --set', async () => {
  const { stdout } = await odds(
    'duel.json',
    '1P',
    'E1',
    '--json',
    '--set',
    'weapons.mine.hit=100',
    '--set',
    'weapons.mine.might=15',
  )
  expect(JSON.parse(stdout)).toMatchObject({
    forecast: { attackerDamage: 20 },
    outcomes: [{ attackerHp: 1, defenderHp: 0, p: 1 }],
    exact: true,
    kill: 1,
  })
})

test('takes a save and plans, and says when it samples', async () => {
  const { stdout } = await odds('melee.save', '1P', 'E1', '--plays', 'poke, poke@5:reckless', '--against', '', '--json')
  expect(JSON.parse(stdout).outcomes).toEqual([{ attackerHp: 36, defenderHp: 15, p: 1 }])
  expect((await odds('melee.save', '1P', 'E1', '--samples', '50')).stdout).toContain(
    "sampled from 50 plays of the AI's plans",
  )
})

test.each([
  [['duel.json', '1P', 'e1'], 'no unit called "e1". Did you mean "E1"?'],
  [['duel.json', '1P', '1P'], '1P cannot attack itself'],
  [['duel.json', '1P', 'E1', '--from', '50,0'], '(50,0) is not on the map'],
  [['duel.json', '1P', 'E1', '--from', 'here'], 'a column and a row'],
  [['melee.save', '1P', 'E1', '--plays', 'poke,poke@1'], 'plays[1]: '],
  [['melee.save', '1P', 'E1', '--plays', 'poke:wild'], 'the stakes must be one of'],
  [['melee.save', '1P', 'E1', '--set', 'weapons.stick.might=1'], 'in the middle of an action'],
])('%j is bad input', async (args, cause) => {
  const { status, stdout, stderr } = await odds(...args)
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toContain(cause)
  expect(stderr).not.toMatch(/^\s+at /m)
})
