import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { GAMES } from '../../../scenes/sandbox/files/blank.ts'
import { blankOf } from '../../../scenes/sandbox/forms/blanks.ts'
import { rearrange } from '../../../scenes/sandbox/forms/collections.ts'
import { CATALOGUES, EFFECTS, holderOf, idFor, TABLES, VALUES } from '../../../scenes/sandbox/forms/entries.ts'
import { addEntry, chosenIn } from '../../../scenes/sandbox/forms/entry-page.ts'
import { fieldView } from '../../../scenes/sandbox/forms/fields.ts'
import { Form } from '../../../scenes/sandbox/forms/form.ts'
import { type Keys, valueAt, withValue } from '../../../scenes/sandbox/forms/keys.ts'
import { childOf, type Place, placeAt, problemsAt, put, unreadReason } from '../../../scenes/sandbox/forms/place.ts'
import { deleted, renamed, usesOf } from '../../../scenes/sandbox/forms/references.ts'
import { spanOf, typedValue } from '../../../scenes/sandbox/forms/typed.ts'
import { readingOf } from '../../../scenes/sandbox/rules/pair.ts'
import { ruleSetOf, withRuleSet } from '../../../scenes/sandbox/rules/rule-sets.ts'
import { undo } from '../../../scenes/sandbox/state/time-travel.ts'
import { createBattle, parseScenario } from '../../../src/index.ts'
import { HOUSE } from '../../scenario/fixtures.ts'
import { begin } from './hand-play.ts'

type Json = ReturnType<typeof JSON.parse>

const DUEL = {
  melee: 'classic',
  map: { grid: 'square', width: 5, height: 3 },
  units: [
    { id: 'Ada', team: 'player', at: [1, 1] },
    { id: 'Rex', team: 'enemy', at: [2, 1] },
  ],
}

function open(scenario: unknown = DUEL) {
  const sandbox = begin(scenario)
  const form = Form.of(sandbox)
  const give = (keys: Keys, value: unknown) => put(placeAt(form, keys), value)
  const problems = (root: Keys, ...keys: Keys) =>
    problemsAt(keys.reduce<Place>(childOf, placeAt(form, root)), true).map(({ message }) => message)
  return { sandbox, form, give, problems }
}

/** A template's markup, with the values put in, those of directives too. */
function markup(view: Json): string {
  if (Array.isArray(view)) return view.map(markup).join('')
  if (view?.strings) return view.strings.map((text: string, at: number) => text + markup(view.values[at])).join('')
  if (view?.values) return markup(view.values)
  return typeof view === 'string' || typeof view === 'number' ? String(view) : ''
}

describe('the forms', () => {
  /** Each field of the published JSON Schema, with a value for what holds it. */
  function* fieldsIn(node: Json, keys: Keys, sample: unknown, root: Json): Generator<{ keys: Keys; sample: unknown }> {
    const set = (value: unknown) => withValue(sample, keys, value)
    if (node.$ref && keys.length < 6)
      yield* fieldsIn(valueAt(root, ...node.$ref.split('/').slice(1)), keys, sample, root)
    for (const branch of [node.anyOf, node.oneOf, node.allOf].flat().filter(Boolean))
      yield* fieldsIn(branch, keys, sample, root)
    if (node.items?.constructor === Object) yield* fieldsIn(node.items, [...keys, 0], set([1]), root)
    if (node.additionalProperties?.constructor === Object && !node.properties)
      yield* fieldsIn(node.additionalProperties, [...keys, 'any'], set({ any: 1 }), root)
    const holder = set({ type: node.properties?.type?.const })
    for (const [key, field] of Object.entries<Json>(node.properties ?? {})) {
      yield { keys: [...keys, key], sample: holder }
      yield* fieldsIn(field, [...keys, key], holder, root)
    }
  }

  test('give a control to every field of the schema', () => {
    const schema = JSON.parse(readFileSync('schema/scenario.schema.json', 'utf8'))
    const { form } = open()
    form.memo = () => 'open'
    // A file's other ways to write a thing, and the fields that mean something only beside another's value.
    const spellings = /\.replace$|^classes\.any\.stats|targetPosition\.[xy]$/
    const beside: Record<string, object> = {
      round: { on: 'round' },
      side: { on: 'round' },
      target: { on: 'talk' },
      chance: { on: 'hit' },
      watch: { on: 'foeMoves' },
      trigger: { kind: 'reaction' },
      modifies: { kind: 'modifier' },
      ...Object.fromEntries(['healAmount', 'fullHeal'].map((key) => [key, { type: 'heal' }])),
      ...Object.fromEntries(['statBoost', 'permanent'].map((key) => [key, { type: 'statBoost' }])),
      cureStatus: { type: 'cureStatus' },
      opens: { type: 'key' },
    }
    const fields = new Map(
      [...fieldsIn(schema, [], {}, schema)].map((field) => [`${field.keys} ${JSON.stringify(field.sample)}`, field]),
    )
    const drawings = new Map<string, string>()
    const draw = (place: Place) => {
      const name = JSON.stringify([place.keys, place.value])
      return drawings.get(name) ?? drawings.set(name, markup(fieldView(place))).get(name)!
    }
    const lacking = [...fields.values()].filter(({ keys, sample }) => {
      if (spellings.test(keys.join('.'))) return false
      const [holderKeys, key] = [keys.slice(0, -1), String(keys.at(-1))]
      const value = withValue(sample, holderKeys, { ...Object(valueAt(sample, ...holderKeys)), ...beside[key] })
      const holder = holderKeys.reduce<Place>(childOf, { ...placeAt(form, []), value })
      const drawn = draw(holder)
      const own = drawn
        .split('data-field=')
        .filter((piece) => piece.startsWith(keys.join('.')))
        .join()
      const isOffered = drawn.includes('Add formula') && drawn.includes(`>${childOf(holder, key).label}</option>`)
      const isTag = key === 'type' && draw(holder.parent ?? holder).includes('<select')
      const isJson = childOf(holder, key).shape.kind === 'json' && key !== 'value'
      return isJson || !(isOffered || isTag || /<(input|select|button)|class="code"/.test(own))
    })
    expect(fields.size).toBeGreaterThan(700)
    expect(lacking.map(({ keys }) => keys.join('.'))).toEqual([])
  })

  test("show a rule set's own fields and an effect's params, with their defaults", () => {
    const { form } = open(HOUSE)
    expect(placeAt(form, ['weapons', 'ironSword', 'harm'])).toMatchObject({
      shape: { kind: 'text' },
      inherited: 'blade',
    })
    expect(placeAt(form, ['terrain', 'forest', 'passable', 'treads'])).toMatchObject({
      value: undefined,
      inherited: true,
    })
    expect(unreadReason(placeAt(form, ['units', 0, 'stats', 'strength']))).toBeUndefined()
    expect(unreadReason(placeAt(form, ['weapons', 'gun', 'hit']))).toMatch(/no rule reads it/)
    expect(markup(fieldView(placeAt(form, ['weapons', 'gun'])))).toContain('data-field=weapons.gun.effects.0.percent')
    expect(markup(fieldView(placeAt(form, ['units', 0])))).toContain('data-field=units.0.stats.con')
  })

  test('keep a refused value until the other end of its range makes it good, and take others meanwhile', () => {
    const { sandbox, form, give, problems } = open()
    const sword = ['weapons', 'ironSword']
    give([...sword, 'range', 'min'], 2)
    expect(problems(sword, 'range')).toEqual(['min (2) is above max (1)'])
    give([...sword, 'might'], 9)
    expect(sandbox.scenario.weapons.ironSword).toMatchObject({ might: 9, range: { min: 1, max: 1 } })
    expect(placeAt(form, [...sword, 'range', 'min']).value).toBe(2)
    give([...sword, 'range', 'max'], 3)
    expect(sandbox.scenario.weapons.ironSword.range).toEqual({ min: 2, max: 3 })
    expect(sandbox.scenario.weapons.ironSword.reach).toBeUndefined()
    expect(form.unsentAt([])).toEqual([])
  })

  test('drop a refused value when what it was typed over changes', () => {
    const { sandbox, form, give } = open()
    give(['units', 0, 'level'], 3)
    give(['units', 0, 'level'], 'three')
    expect(placeAt(form, ['units', 0, 'level']).value).toBe('three')
    undo(sandbox)
    expect(placeAt(form, ['units', 0, 'level']).value).toBe(1)
  })

  test('hold an event until it is whole, and shed what its new occasion has no use for', () => {
    const { sandbox, form, give, problems } = open()
    give(['events'], [blankOf(sandbox.scenario, placeAt(form, ['events', 0]).shape)])
    give(['events', 0, 'round'], 2)
    expect(sandbox.scenario.events).toBeUndefined()
    give(['events', 0, 'do'], [{ type: 'win' }])
    give(['events', 0, 'on'], 'enter')
    expect(problems(['events', 0], 'at')).toEqual(['is missing; it is the cell or cells that are entered'])
    expect(sandbox.scenario.events).toEqual([{ on: 'round', round: 2, do: [{ type: 'win' }] }])
    give(['events', 0, 'at'], [[0, 0]])
    expect(sandbox.scenario.events).toEqual([{ on: 'enter', at: [[0, 0]], do: [{ type: 'win' }] }])
  })

  test('have the path that an event sets follow an objective to its new place', () => {
    const victory = [{ type: 'rout' }, { type: 'survive', surviveTurns: 5 }]
    const events = [{ on: 'round', round: 2, do: [{ type: 'set', path: 'victory.1.surviveTurns', value: 9 }] }]
    const { sandbox, form, problems } = open({ ...DUEL, victory, events })
    rearrange(placeAt(form, ['victory']), [0])
    expect(problems(['victory'])).toHaveLength(1)
    form.discard([])
    rearrange(placeAt(form, ['victory']), [1])
    expect(sandbox.scenario).toMatchObject({
      victory: [victory[1]],
      events: [{ do: [{ path: 'victory.0.surviveTurns' }] }],
    })
  })

  test('show a problem elsewhere at the field that caused it', () => {
    const { give, problems } = open()
    give(['terrain', 'plains', 'passable', 'foot'], false)
    expect(problems(['terrain', 'plains'], 'passable', 'foot')[0]).toBe(
      '(1,1) is plains, which foot units cannot stand on',
    )
    expect(problems(['terrain', 'plains'], 'passable', 'flying')).toEqual([])
  })

  test('an emptied field goes back to its default, and a built-in entry can lose one', () => {
    const { sandbox, give } = open()
    give(['weapons', 'ironAxe', 'hit'], undefined)
    give(['weapons', 'ironAxe', 'maxDurability'], undefined)
    expect(sandbox.scenario.weapons.ironAxe.hit).toBe(100)
    expect(sandbox.scenario.weapons.ironAxe).not.toHaveProperty('maxDurability')
  })

  test('every kind of entry can be made new, or copied from a built-in one', () => {
    const { sandbox, form } = open()
    for (const kind of [...CATALOGUES, EFFECTS, VALUES, TABLES]) {
      const originals = Object.values(valueAt(sandbox.scenario, ...kind.home) ?? {})
      for (const start of [kind.starter, ...originals.slice(0, 1)]) {
        const before = Object.keys(valueAt(sandbox.scenario, ...kind.home) ?? {})
        addEntry(form, kind, 'My own', start)
        expect(Object.keys(valueAt(sandbox.scenario, ...kind.home) ?? {})).toEqual([...before, chosenIn(form, kind)])
      }
    }
    expect(['Flame blade', 'HP up!', 'épée', '?', 'toString'].map((name) => idFor(name, ['flameBlade']))).toEqual([
      'flameBlade2',
      'hpUp',
      'épée',
      'entry',
      'toString2',
    ])
  })

  test('a number or a flag typed for an expression is kept as one, and a mistake points at its word', () => {
    expect([' 2 ', '1,5', 'true', '2 * 3'].map(typedValue)).toEqual([2, 1.5, true, '2 * 3'])
    const { give, problems } = open()
    const burst = ['rules', 'formulas', 'burst']
    const marked = (text: string) => {
      give(burst, text)
      return text.slice(...(spanOf(text, problems(burst)[0]) ?? [0, 0]))
    }
    expect(['1 + self.sped', '1 +', "has(self, 'posion')", ''].map(marked)).toEqual(['sped', '+', "'posion'", ''])
  })
})

describe('references', () => {
  const scenario = parseScenario({
    ...DUEL,
    map: {
      grid: 'square',
      rows: ['..b..', '.....'],
      legend: { '.': 'plains', b: 'bog' },
      chests: [{ at: [0, 0], item: 'maul' }],
    },
    terrain: { bog: {} },
    weapons: { maul: { weaponType: 'axe', might: 9, heft: 3, effects: [{ type: 'dazing' }] } },
    classes: { axe: { weapon: 'maul', baseStats: { con: 7 } } },
    rules: {
      fields: { weapons: { heft: 0 }, stats: { con: 1 } },
      tables: { edge: { maul: 2, axe: 1 } },
      values: { brawn: 'self.weapon.heft + self.con' },
      formulas: {
        damage:
          "self.brawn + edge[self.weapon.id] + edge[self.class] + (self.weapon.id == 'maul') + (self.class == 'axe') + (self.weapon.weaponType == 'axe') + !has(foe, 'dazed')",
      },
      effects: { dazing: { on: 'hit', do: [{ type: 'status', status: 'dazed' }] } },
      statuses: { dazed: { stats: { con: -1 } } },
    },
    units: [
      { ...DUEL.units[0], class: 'axe', inventory: [{ id: 'maul', uses: 2 }, 'ironAxe'] },
      { ...DUEL.units[1], drops: ['maul'] },
    ],
    victory: [{ type: 'bossKill', targetUnitId: 'Rex' }],
    events: [
      {
        on: 'round',
        round: 2,
        do: [
          { type: 'set', path: 'weapons.maul.might', value: 1 },
          { type: 'set', path: 'units.Rex.ai', value: 'idle' },
        ],
      },
    ],
  })

  // Heft 3 and con 7, 2 and 1 from the table, and four conditions that hold.
  test.each([
    ['weapons', 'maul'],
    ['classes', 'axe'],
    ['terrain', 'bog'],
    ['units', 'Rex'],
    ['rules.statuses', 'dazed'],
    ['rules.effects', 'dazing'],
    ['rules.values', 'brawn'],
    ['rules.tables', 'edge'],
    ['rules.fields.weapons', 'heft'],
    ['rules.fields.stats', 'con'],
  ])('%s: %s is renamed everywhere, and the battle is the same', (path, id) => {
    const home = path.split('.')
    const after = renamed(scenario, home, id, 'other')
    expect(createBattle(after).forecast('Ada', after.units[1].id).attackerDamage).toBe(17)
    expect(usesOf(after, home, 'other').length).toBeGreaterThan(0)
    const { rules, units, events, victory, map, classes } = after
    if (id !== 'axe')
      expect(JSON.stringify([rules, units, events, victory, map, classes])).not.toMatch(new RegExp(`\\b${id}\\b`))
  })

  test('what uses an entry is named, and on its deletion gets another or does without', () => {
    expect([...new Set(usesOf(scenario, ['weapons'], 'maul').map((keys) => holderOf(scenario, keys)))].sort()).toEqual([
      'Ada',
      'Rex',
      'event 1',
      'the class Axe',
      'the damage formula',
      "the map's chests",
      'the table edge',
    ])
    expect(() => deleted(scenario, ['weapons'], 'maul')).toThrow(/events\.0\.do\.0/)
    const quiet = parseScenario({ ...scenario, events: [] })
    const [without, replaced] = [undefined, 'ironSword'].map((heir) => deleted(quiet, ['weapons'], 'maul', heir))
    expect([without.units[0].inventory, without.classes.axe.weapon, without.map.chests]).toEqual([
      ['ironAxe'],
      null,
      [],
    ])
    expect(replaced.units[0].inventory).toEqual([{ id: 'ironSword', uses: 2 }, 'ironAxe'])
    expect(replaced.weapons).not.toHaveProperty('maul')
  })
})

describe('the rules panel', () => {
  test('a battle goes through every rule set and back, keeping what its designer made', () => {
    const start = parseScenario({ ...DUEL, melee: 'timeline', weapons: { maul: { weaponType: 'axe', might: 9 } } })
    let scenario = start
    for (const game of [...GAMES, GAMES[1]]) {
      scenario = withRuleSet(scenario, game)
      const written = parseScenario({ map: DUEL.map, units: DUEL.units, ...game.rules })
      expect([ruleSetOf(scenario), scenario.rules, scenario.tuning]).toEqual([game, written.rules, written.tuning])
    }
    expect({ ...scenario, sight: undefined }).toEqual(start)
  })

  test.each(['emblem', 'wesnoth', 'wars'])("the %s scene's armies fight under any other rule set", (scene) => {
    const start = parseScenario(JSON.parse(readFileSync(`scenes/${scene}.json`, 'utf8')))
    for (const game of GAMES) expect(withRuleSet(start, game).units).toEqual(start.units)
  })

  test('terms are added, moved, renamed and removed without ending the fight', () => {
    const { sandbox, give } = open({ ...DUEL, rules: { formulas: { damage: { blow: 4 } } } })
    const { battle } = sandbox
    const damageWith = (terms: unknown) => {
      give(['rules', 'formulas', 'damage'], terms)
      return readingOf(sandbox, {})?.forecast.attackerDamage
    }
    const versions = [
      { blow: 4, term: 'total' },
      { term: 'total', blow: 4 },
      { term: 3, blows: 4 },
      { term: 3 },
      '2 + 7',
    ]
    expect(versions.map(damageWith)).toEqual([8, 4, 7, 3, 9])
    expect(sandbox.battle).toBe(battle)
  })

  test('forecasts the nearest foe unless told another, and two examples while there are no armies', () => {
    const far = { id: 'Far', team: 'enemy', at: [4, 2] }
    const sandbox = begin({ ...DUEL, units: [far, ...DUEL.units] })
    const pairOf = (pair: object, of = sandbox) => [readingOf(of, pair)?.attacker.id, readingOf(of, pair)?.defender.id]
    expect([{}, { defender: 'Far' }, { attacker: 'Far' }, { attacker: 'gone' }].map((pair) => pairOf(pair))).toEqual([
      ['Ada', 'Rex'],
      ['Ada', 'Far'],
      ['Far', 'Ada'],
      ['Ada', 'Rex'],
    ])
    sandbox.edit('the edit', { units: [] })
    expect(pairOf({})).toEqual(['Any player', 'Any enemy'])
  })
})
