import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { planStudy } from '../../src/balance/study/plan.ts'
import { RULE_SETS } from '../../src/content/rule-sets/index.ts'
import {
  applyChanges,
  describePath,
  expandScenario,
  parseScenario,
  settingsUnder,
  unreadValues,
  whyUnread,
} from '../../src/index.ts'
import { loadScenario } from '../../src/node/read-scenario.ts'
import { HOUSE, input, parsed, withHero } from './fixtures.ts'

const house = applyChanges(parseScenario(HOUSE), { 'weapons.gun.effectiveAgainst': null })
const linesOf = (scenario) => unreadValues(scenario).map(({ path, reason }) => `${path}: ${reason}`)
const REPLACED = 'no rule reads it; the built-in ones that did have been replaced'

describe('what is given in vain', () => {
  it('is nothing in a plain scenario, one written out in full, or one whose rules read all', () => {
    for (const scenario of [parsed({ weather: 'rain' }), parseScenario(expandScenario(parsed())), house])
      expect(linesOf(scenario)).toEqual([])
  })

  it('is nothing in what ships', async () => {
    for (const file of readdirSync('scenes').filter((name) => name.endsWith('.json')))
      expect(linesOf(await loadScenario(`scenes/${file}`)), file).toEqual([])
    for (const name of Object.keys(RULE_SETS))
      expect(linesOf(parseScenario({ extends: name, map: { width: 1, height: 1 }, units: [] })), name).toEqual([])
  })

  it('is named once for each field', () => {
    const weapons = { fire: { weight: 3, rank: 'E', id: 'fire', name: 'Fire' }, ironAxe: { weight: 9 } }
    const classes = { mage: { growthRates: { hp: 50, luck: 5 } } }
    const scenario = parsed({ weather: 'fog', weapons, classes, tuning: { expPerLevel: 50 } })
    expect(unreadValues(scenario).map(({ path, others }) => [path.replace(/ironAxe|fire/, '*'), others])).toEqual([
      ['weather', 0],
      ['tuning.expPerLevel', 0],
      ['weapons.*.weight', 1],
      ['weapons.*.rank', 0],
      ['classes.mage.growthRates', 0],
    ])
    expect(unreadValues(scenario, { plugins: [{}] })).toEqual([])
  })

  it.each([
    [{ 'tuning.hitPerSkill': 3 }, `tuning.hitPerSkill: ${REPLACED}`],
    [{ 'weapons.gun.hit': 70 }, `weapons.gun.hit: ${REPLACED}`],
    [{ 'terrain.forest.evasionBonus': 1 }, `terrain.forest.evasionBonus: ${REPLACED}`],
    [{ 'rules.tables.weaponEdge.sword.axe': 2 }, `rules.tables.weaponEdge: ${REPLACED}`],
    [{ weather: 'rain' }, 'weather: no rule reads it'],
    [{ 'rules.formulas.crit': 0, 'units.1P.stats.luck': 9 }, `units.1P.stats.luck: ${REPLACED}`],
    [{ 'rules.formulas.crit': 0, 'classes.tank.critBonus': 9 }, `classes.tank.critBonus: ${REPLACED}`],
    [{ 'rules.values.spare': 1 }, 'rules.values.spare: no rule reads it'],
    [{ 'rules.fields.classes.fame': 1 }, 'rules.fields.classes.fame: no rule reads it'],
    [{ 'rules.formulas.sight': 3 }, 'rules.formulas.sight: only fog of war asks for it, and sight.fog is off'],
    [{ 'rules.effects.spare': { if: true } }, 'rules.effects.spare: nothing uses this effect'],
    [{ 'rules.statuses.dazed': {} }, 'rules.statuses.dazed: nothing gives this status'],
    [
      { 'rules.effects.hide.params.depth': 1 },
      'rules.effects.hide.params.depth: no expression of its effect reads this param',
    ],
    [{ 'rules.formulas.critDamage': 1, 'tuning.critMultiplier': 5 }, `tuning.critMultiplier: ${REPLACED}`],
    [
      { 'rules.tables.resist.wariror.blade': 1 },
      'rules.tables.resist.wariror: nothing is called "wariror", so no rule looks it up; did you mean "warrior"?',
    ],
  ])('takes in %j', (changes, line) => {
    expect(linesOf(applyChanges(house, changes))).toEqual([line])
  })
})

describe('one path', () => {
  it('is unread until a rule reads it', () => {
    const plain = parsed({ weapons: { javelin: { weight: 9 } } })
    const heavy = applyChanges(plain, { 'rules.formulas.hit.heft': '-self.weapon.weight' })
    const path = 'weapons.javelin.weight'
    expect([whyUnread(plain, path), describePath(plain, path).unread]).toEqual(['no rule reads it', 'no rule reads it'])
    expect(whyUnread(heavy, path)).toBeUndefined()
    expect(settingsUnder(heavy, 'weapons.javelin').map((setting) => setting.path)).toContain(path)
  })

  it('is unread while its only reader is unused', () => {
    const spare = applyChanges(house, { 'rules.effects.spare': { formulas: { hit: 'base + self.weapon.cost' } } })
    expect(whyUnread(spare, 'weapons.gun.cost')).toBe('only the effect spare reads it, and nothing uses that')
    const used = applyChanges(spare, { 'units.E1.effects': [{ type: 'spare' }] })
    expect(whyUnread(used, 'weapons.gun.cost')).toBeUndefined()
  })

  it('is read if the systems read it', () => {
    const formulas = { damage: 1, hit: 1, crit: 0, strikes: 1, turnTime: 6, exp: 1 }
    const bare = parseScenario(withHero({}, { rules: { formulas } }))
    const read = ['units.1P.stats.hp', 'units.1P.stats.movement', 'units.1P.stats.speed', 'units.1P.level']
    for (const path of [...read, 'weapons.fire.range.max', 'weapons.fire.weaponType', 'tuning.minExpGain'])
      expect(whyUnread(bare, path), path).toBeUndefined()
    expect(whyUnread(applyChanges(bare, { melee: 'classic' }), 'units.1P.stats.speed')).toBe(REPLACED)
  })

  it('may be read by a plugin', () => {
    const scenario = parseScenario(input(), { plugins: [{ effects: { thorns: {} } }] })
    expect(describePath(scenario, 'weapons.fire.weight')).not.toHaveProperty('unread')
  })
})

describe('a ranking', () => {
  const ranked = (scenario, under) => planStudy(scenario, { rank: true, under }).question.nudges.map(({ path }) => path)

  it("takes the rules' own numbers", () => {
    expect(ranked(house)).toEqual(
      expect.arrayContaining([
        'rules.tables.resist.tank.blade',
        'rules.formulas.hit.base',
        'rules.effects.sol.0.params.percent',
        'rules.effects.hide.params.by',
        'rules.statuses.shielded.effects.0.by',
        'rules.fields.stats.con',
        'units.1P.stats.con',
        'weapons.gun.weight',
        'weapons.gun.blows',
        'terrain.forest.stars',
        'terrain.forest.movementCost.treads',
      ]),
    )
    expect(ranked(house, ['weapons.gun.effects'])).toEqual(['weapons.gun.effects.0.percent'])
  })

  it.each([
    'tuning.hitPerSkill',
    'weapons.gun.hit',
    'terrain.forest.evasionBonus',
    'units.1P.stats.resistance',
    'rules.tables.resist.default.fire',
    'rules.formulas.repeats',
  ])('leaves out %s, which cannot matter', (path) => {
    expect(ranked(house)).not.toContain(path)
  })

  it('takes a built-in number that only an own formula makes matter', () => {
    const paths = ['units.1P.stats.magic', 'tuning.rainBowHitPenalty']
    const own = parsed({ rules: { formulas: { crit: 'self.magic + tuning.rainBowHitPenalty' } } })
    expect(paths.filter((path) => ranked(parsed()).includes(path))).toEqual([])
    expect(ranked(own)).toEqual(expect.arrayContaining(paths))
  })
})
