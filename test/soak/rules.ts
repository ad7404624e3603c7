// Arbitrary rule sets, and the effects that a scenario's things have under them.
import fc from 'fast-check'
import { AURA_TARGETS, PREVENTABLE, TRIGGERS, type TriggerName } from '../../components/definitions/rules-spec.ts'
import { STATS, STATUSES } from '../../components/definitions/vocabulary.ts'
import { int, oneOf, rarely } from './catalogues.ts'
import { ALONE, DECLARED, expression, FACING, FOR_STATS } from './expressions.ts'

const EFFECTS = ['e0', 'e1', 'e2', 'e3', 'e4', 'e5']
const ANY_STATUS = [...STATUSES, 'own0', 'own1', 'own0', 'own1']
const COUNTS = ['strikes', 'burst', 'repeats'] as const
const OTHERS = ['damage', 'hit', 'crit', 'critDamage', 'priority', 'counters', 'skillDamage', 'healing', 'exp'] as const

/** Mostly small, or the first blow would end every battle. */
const amount = (names: readonly string[], most: number) =>
  fc.oneof(
    int(0, most),
    expression(names).map((text) => `${text} % ${most + 1}`),
    expression(names),
  )
/** Always small, or one attack would have thousands of strikes. */
const count = (names: readonly string[]) => expression(names, 1).map((text) => `1 + abs(${text}) % 2`)
const changes = (names: readonly string[]) =>
  fc.dictionary(oneOf([...STATS, 'con']), amount(names, 6), { minKeys: 1, maxKeys: 2, noNullPrototype: true })

function formulas(names: readonly string[], odds: number) {
  return fc.record({
    ...Object.fromEntries(COUNTS.map((name) => [name, rarely(2 * odds, count(names))])),
    ...Object.fromEntries(OTHERS.map((name) => [name, rarely(odds, amount(names, name === 'hit' ? 100 : 12))])),
    mayAttack: rarely(4 * odds, expression(names)),
  })
}

function trigger(on: TriggerName) {
  const alone = ['phaseBegin', 'phaseEnd', 'moved'].includes(on)
  const names = alone ? ALONE : [...FACING, 'damage', 'killed', 'critical']
  const action = (type: string, fields: Record<string, fc.Arbitrary<unknown>> = {}) =>
    fc.record({
      type: fc.constant(type),
      on: rarely(3, oneOf(alone ? ['self', 'owner'] : ['self', 'foe', 'owner'])),
      if: rarely(6, expression(names)),
      chance: rarely(4, amount(names, 100)),
      ...fields,
    })
  const turns = rarely(2, amount(names, 4))
  const actions = fc.oneof(
    action('damage', { amount: amount(names, 5) }),
    action('heal', { amount: amount(names, 5) }),
    action('status', { status: oneOf(ANY_STATUS), turns }),
    action('cure', { status: rarely(2, oneOf(ANY_STATUS)) }),
    action('buff', { stats: changes(names), turns }),
    action('gain', { sp: int(-60, 60), energy: int(-60, 60) }),
    action('push', { amount: int(-2, 3) }),
    action('strike'),
    action('refresh'),
    ...(on === 'dying' ? [{ arbitrary: action('survive', { amount: amount(names, 3) }), weight: 5 }] : []),
  )
  return fc.record({
    on: fc.constant(on),
    if: rarely(5, expression(names)),
    chance: rarely(3, amount(names, 100)),
    aura,
    do: fc.array(actions, { minLength: 1, maxLength: 2 }),
  })
}

const aura = rarely(4, fc.record({ range: int(1, 3), who: oneOf(AURA_TARGETS), stacks: rarely(3, fc.boolean()) }))
const WITH_BASE = [...FACING, 'base', 'base', 'base', 'by', 'owner.level']

const modifier = fc.record({
  params: fc.constant({ by: 2 }),
  if: rarely(3, expression(FACING)),
  aura,
  formulas: formulas(WITH_BASE, 6),
  foeFormulas: rarely(2, formulas(WITH_BASE, 6)),
  afterLimits: rarely(4, fc.boolean()),
})
const part = fc.oneof(modifier, { arbitrary: fc.oneof(...TRIGGERS.map(trigger)), weight: 3 })
const statsPart = fc.record({ if: rarely(2, expression(FOR_STATS)), stats: changes(FOR_STATS) })

const uses = (names: readonly string[]) =>
  fc.uniqueArray(oneOf(names), { maxLength: 3 }).map((picked) => picked.map((type) => ({ type })))

const status = fc.record({
  effects: uses([...EFFECTS, 'ofStats']),
  prevents: rarely(3, fc.subarray([...PREVENTABLE])),
  control: rarely(6, oneOf(['berserk', 'charm'])),
  endsOnDamage: rarely(3, fc.boolean()),
})

const rules = fc
  .record({
    rating: oneOf(['attack', 'strike']),
    formulas: formulas(FACING, 8),
    turnTime: rarely(6, amount(ALONE, 12)),
    effects: fc.record({
      ...Object.fromEntries(EFFECTS.map((name) => [name, fc.array(part, { minLength: 1, maxLength: 2 })])),
      ofStats: statsPart,
    }),
    statuses: fc.record({ own0: status, own1: status }),
  })
  .map(({ turnTime, ...rest }) => ({ ...DECLARED, ...rest, formulas: { ...rest.formulas, turnTime } }))

const several = <Value>(value: fc.Arbitrary<Value>, length: number) =>
  fc.array(value, { minLength: length, maxLength: length })

const dressing = fc.record({
  rules,
  units: several(fc.record({ effects: uses([...EFFECTS, 'ofStats']), con: rarely(2, int(0, 9)) }), 9),
  weapons: several(fc.record({ effects: uses(EFFECTS), harm: oneOf(['blade', 'fire']), blows: int(0, 3) }), 3),
  classes: rarely(3, fc.record({ knight: fc.record({ effects: uses(EFFECTS), flies: fc.boolean() }) })),
  terrain: rarely(3, fc.record({ plains: fc.record({ effects: uses(EFFECTS), stars: int(0, 4) }) })),
})

interface Dressable {
  units: { stats: object }[]
  weapons: Record<string, object>
  classes: Record<string, object>
}

/** The same scenarios, under rules of their own. */
export function withRules(scenarios: fc.Arbitrary<object>): fc.Arbitrary<object> {
  return fc.tuple(scenarios as fc.Arbitrary<Dressable>, dressing).map(([scenario, { units, weapons, ...rest }]) =>
    JSON.parse(
      JSON.stringify({
        ...scenario,
        ...rest,
        classes: { ...scenario.classes, knight: { ...scenario.classes.knight, ...rest.classes?.knight } },
        units: scenario.units.map((unit, at) => ({
          ...unit,
          effects: units[at].effects,
          stats: { ...unit.stats, con: units[at].con },
        })),
        weapons: Object.fromEntries(
          Object.entries(scenario.weapons).map(([id, weapon], at) => [id, { ...weapon, ...weapons[at] }]),
        ),
      }),
    ),
  )
}
