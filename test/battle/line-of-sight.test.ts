import { describe, expect, test } from 'vitest'
import { createBattle, loadBattle } from '../../src/index.ts'
import { STICK, scene, table, tagged, unit } from '../support/battles.ts'

const BOW = { ...STICK, weaponType: 'bow', range: { min: 1, max: 4 } }
const WEAPONS = {
  bow: BOW,
  mortar: { ...BOW, indirect: true },
  wand: { weaponType: 'staff', might: 0, healing: { base: 5 }, range: { min: 1, max: 4 } },
}
const BOLT = { range: { min: 1, max: 4 }, damage: { base: 5 } }
const BLAST = { ...BOLT, aoePattern: 'circle', aoeSize: 2 }
const SKILLS = { bolt: BOLT, lob: { ...BOLT, indirect: true }, blast: BLAST, quake: { ...BLAST, indirect: true } }
const TERRAIN = {
  hill: { heightLevel: 1 },
  tower: { heightLevel: 1, blocksSight: true },
  crate: { cover: 20 },
}
const LEGEND = { '.': 'plains', W: 'wall', h: 'hill', T: 'tower', c: 'crate' }

const field = (rows: string[], units: object[], more = {}) =>
  scene({
    sight: { lineOfSight: true },
    map: { grid: 'square', rows, legend: LEGEND },
    terrain: TERRAIN,
    weapons: WEAPONS,
    skills: SKILLS,
    units,
    ...more,
  })
const archer = (id: string, at: [number, number], more = {}) => unit(id, at, { weapon: 'bow', ...more })
const SHOOT = { type: 'attack', unit: 'P', target: 'E' } as const
const SPLIT = ['..W..', '..W..', '..W..']
const sorted = (cells: readonly (readonly number[])[]) => cells.map(String).sort()

describe('a wall', () => {
  test('stops a shot, and only under lineOfSight, which is live', () => {
    const units = [archer('P', [1, 1]), archer('E', [3, 1])]
    const { battle, refusal } = table(field(SPLIT, units))
    expect(refusal(SHOOT)).toBe('no_line_of_sight')
    expect(battle.forecast('P', 'E').inRange).toBe(false)
    expect([...battle.legal()].filter(({ type }) => type === 'attack')).toEqual([])
    battle.submit({ type: 'set', path: 'sight.lineOfSight', value: false })
    expect(battle.check(SHOOT)).toEqual({ ok: true })
    expect(table(field(SPLIT, units, { sight: undefined })).battle.sees([1, 1], [3, 1])).toBe(true)
  })

  test('lets an indirect weapon over, which only another can answer', () => {
    for (const [weapon, hp] of [
      ['bow', 40],
      ['mortar', 30],
    ] as const) {
      const { battle, play } = table(
        field(SPLIT, [unit('P', [1, 1], { weapon: 'mortar' }), unit('E', [3, 1], { weapon })]),
      )
      expect(battle.odds('P', 'E').outcomes.map((each) => each.attackerHp)).toEqual([hp])
      play(SHOOT)
      expect([battle.unit('P').hp, battle.unit('E').hp]).toEqual([hp, 30])
    }
  })

  test('stops skills and staves', () => {
    const user = unit('P', [1, 1], { skills: ['bolt', 'lob', 'blast'], inventory: ['wand'] })
    const { battle, refusal } = table(field(SPLIT, [user, unit('P2', [3, 0], { currentHp: 1 }), unit('E', [3, 1])]))
    expect(refusal({ type: 'skill', unit: 'P', skill: 'bolt', target: 'E' })).toBe('no_line_of_sight')
    expect(refusal({ type: 'skill', unit: 'P', skill: 'blast', at: [3, 2] })).toBe('no_line_of_sight')
    expect(refusal({ type: 'item', unit: 'P', item: 'wand', target: 'P2' })).toBe('no_line_of_sight')
    expect(battle.check({ type: 'skill', unit: 'P', skill: 'lob', target: 'E' })).toEqual({ ok: true })
  })

  test.each([
    ['blast', [1, 1], [30, 40]],
    ['blast', [2, 1], [30, 40]],
    ['quake', [1, 1], [30, 30]],
  ] as const)('and %s at %j leave %j HP before and behind it', (skill, at, left) => {
    const units = [unit('P', [0, 1], { skills: [skill] }), unit('E', [1, 0]), unit('E2', [3, 1])]
    const { battle, play } = table(field(SPLIT, units))
    play({ type: 'skill', unit: 'P', skill, at })
    expect([battle.unit('E').hp, battle.unit('E2').hp]).toEqual(left)
  })

  test('bounds the range and the danger zone of all but indirect weapons', () => {
    const zone = (weapon: string) => {
      const { battle } = table(field(['..W.'], [unit('P', [3, 0]), unit('E', [0, 0], { weapon })]))
      expect(battle.attackRange('E')).toEqual(battle.dangerZone('enemy'))
      return sorted(battle.dangerZone('enemy'))
    }
    expect(zone('bow')).not.toContain('3,0')
    expect(zone('bow')).toContain('1,0')
    expect(zone('mortar')).toContain('3,0')
  })
})

test('an attack walks to the nearest cell with a line', () => {
  // From (1,0) the line to (3,1) cuts the wall; from (2,0) it passes the wall's corner.
  const { battle, play } = table(field(['.....', '..W..', '..W..'], [archer('P', [1, 1]), unit('E', [3, 1])]))
  expect(battle.forecast('P', 'E').from).toEqual([2, 0])
  expect(tagged(play(SHOOT), 'Combat').length).toBeGreaterThan(0)
  expect([battle.unit('P').at, battle.unit('E').hp]).toEqual([[2, 0], 30])
})

test('higher ground sees over lower obstacles, and is seen', () => {
  const sees = (row: string) => {
    const { battle } = table(field([row], [unit('P', [0, 0]), unit('E', [3, 0])]))
    return [battle.sees([0, 0], [3, 0]), battle.sees([3, 0], [0, 0])]
  }
  expect(['.W..', 'hW..', 'hT..'].map(sees)).toEqual([
    [false, false],
    [true, true],
    [false, false],
  ])
})

describe('cover', () => {
  const rules = { formulas: { hit: { aim: 90, cover: '-foe.cover' } } }
  const ROWS = ['.......', '.......', '..c....', '.......', '.......']
  const duel = () => table(field(ROWS, [archer('P', [0, 2]), archer('E', [3, 2])], { rules }))

  test.each([
    [[0, 2], 70],
    [[1, 1], 70],
    [[1, 0], 70],
    [[2, 0], 90],
    [[3, 0], 90],
    [[6, 2], 90],
    [[2, 2], 90],
  ] as const)('west of the target leaves a shot from %j a hit of %i', (from, hit) => {
    expect(duel().battle.forecast('P', 'E', { from }).attackerHit).toBe(hit)
  })

  test("is each side's own, is in the odds, and follows tuning and a save", () => {
    const { battle } = duel()
    expect(battle.forecast('P', 'E').defenderHit).toBe(90)
    battle.submit({ type: 'set', path: 'terrain.crate.cover', value: 40 })
    const { outcomes } = loadBattle(battle.save()).odds('P', 'E')
    const hurt = outcomes.filter(({ defenderHp }) => defenderHp < 40)
    expect(hurt.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(0.5)
  })
})

describe.each(['square', 'hex'])('on a %s grid the AI', (grid) => {
  const MAZE = ['....W....', '.WW.W.WW.', '..W.W.W..', '..W...W..']
  test.each(['aggressive', 'flanker', 'support'])('%s goes round walls for a shot', (ai) => {
    const units = [
      archer('P', [3, 0], { ai, skills: ai === 'support' ? ['blast'] : [] }),
      archer('E', [5, 0], { ai: 'idle' }),
    ]
    const battle = createBattle(field([], units, { map: { grid, rows: MAZE, legend: LEGEND } }))
    battle.run()
    expect(battle.result).toMatchObject({ outcome: 'victory' })
  })
})
