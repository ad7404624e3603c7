// Which of a scenario's numbers are worth ranking. Each one left in costs battles and widens every interval, so those
// that plainly can't matter are left out. In doubt, a number stays.

import type { Catalogue, EffectBearer, SkillSpec, TerrainSpec } from '../../../components/definitions/scenario.ts'
import { TUNING_GROUPS, type Tuning } from '../../../components/definitions/tuning.ts'
import { STATS } from '../../../components/definitions/vocabulary.ts'
import type { WeaponRules } from '../../../components/rules/weapon.ts'
import type { World } from '../../../components/world.ts'
import { idOfCarried, sectionOfGear } from '../../../systems/setup/loadout.ts'
import { forMovementType } from '../../scenario/entry-schemas.ts'
import { type FullUnit, fullUnit } from '../../scenario/full-unit.ts'
import { settingsUnder } from '../../scenario/index.ts'
import { resolvePath } from '../../scenario/resolve-path.ts'
import { type RuleReads, readsAmong } from '../../scenario/rule-reads.ts'
import { childOf, valueAt } from '../../scenario/values.ts'
import { isReadBySystems, whyUnread } from '../../scenario/why-unread.ts'
import { type InPlay, ruleNumbers } from './rule-numbers.ts'

type FieldTest = (field: string) => boolean

/** A battle, and what the rules read in it. */
interface Survey extends Pick<World, 'scenario' | 'rules' | 'plugins'> {
  readonly units: readonly FullUnit[]
  readonly reads: RuleReads
}

function inPlayOf({ scenario, census }: World): InPlay {
  const pick = <Entry>(catalogue: Catalogue<Entry>, ids: readonly string[]): Catalogue<Entry> =>
    Object.fromEntries(ids.flatMap((id) => (Object.hasOwn(catalogue, id) ? [[id, catalogue[id]]] : [])))
  const { units, weapons, classes, terrain, skills } = scenario
  return {
    units,
    weapons: pick(weapons, census.gear),
    armor: pick(scenario.armor, census.gear),
    classes: pick(classes, [...new Set(units.map((unit) => unit.class))]),
    terrain: pick(terrain, census.terrain),
    skills: pick(skills, census.skills),
  }
}

/**
 * Paths of numbers, in the order: constants, rules, classes, units, then what they carry, know and stand on. Cards
 * alone would double the cost of a ranking, so they and the built-in rules wait to be asked for.
 */
export function relevantPaths(world: World, isAskedFor: (section: string) => boolean): string[] {
  const { scenario, rules, plugins } = world
  const inPlay = inPlayOf(world)
  const others = [inPlay.weapons, inPlay.armor, inPlay.classes, inPlay.terrain].flatMap<EffectBearer>(Object.values)
  const reads = readsAmong(scenario, { units: scenario.units, skills: Object.values(inPlay.skills), others })
  const units = scenario.units.map((unit) => fullUnit(scenario, unit))
  const survey = { scenario, rules, plugins, units, reads }
  // A plugin may read anything.
  const isRead = (path: string): boolean => plugins !== null || whyUnread(scenario, path) === undefined
  const numbersOf = (entry: string, matters: FieldTest = () => true): string[] =>
    settingsUnder(scenario, entry).flatMap(({ kind, path }) => {
      const field = path.slice(entry.length + 1)
      // One cell more of range is another weapon, not a nudge.
      return kind === 'number' && !field.startsWith('range.') && matters(field) ? [path] : []
    })
  const isOfClass = (field: string): boolean =>
    field.startsWith('effects.') ||
    (scenario.tuning.levelUps && field.startsWith('growthRates.')) ||
    Object.hasOwn(scenario.rules.fields.classes, field)
  // A param that a use leaves at its default is ranked with its effect.
  const isWritten = (path: string): boolean => {
    const { keys } = resolvePath(scenario, path)
    return keys.at(-3) !== 'effects' || valueAt(scenario, keys) !== undefined || isAskedFor(String(keys[0]))
  }
  const ofEntries = [
    ...Object.keys(inPlay.classes).flatMap((id) => numbersOf(`classes.${id}`, isOfClass)),
    ...units.flatMap(({ id, effects }) => (effects ? numbersOf(`units.${id}.effects`) : [])),
    ...rules.gear.flatMap(({ id, weapon }) =>
      weapon
        ? numbersOf(`weapons.${id}`, weaponFields(weapon, rules.timeline))
        : numbersOf(`${sectionOfGear(scenario, id)}.${id}`),
    ),
    ...rules.skills.flatMap(({ id, spec }) => numbersOf(`skills.${id}`, skillFields(spec))),
    ...(isAskedFor('cards') && rules.timeline ? rules.cards.flatMap(({ id }) => numbersOf(`cards.${id}`)) : []),
    // A closed door is a terrain that no catalogue has.
    ...rules.terrain
      .slice(1)
      .filter(({ id }) => Object.hasOwn(scenario.terrain, id))
      .flatMap(({ id, spec }) => numbersOf(`terrain.${id}`, terrainFields(spec, units))),
  ]
  return [
    ...constantsInUse(survey)
      .map((name) => `tuning.${name}`)
      .filter(isRead),
    ...ruleNumbers(scenario, inPlay, reads, isAskedFor('rules')),
    ...statsInUse(survey),
    ...ofEntries.filter(isWritten).filter(isRead),
  ]
}

function weaponFields({ strikes, melee }: WeaponRules, timeline: boolean): FieldTest {
  return (field) => {
    if (field === 'manoeuvrePenalty' || field.startsWith('versatile.')) return melee && timeline
    return strikes || !['might', 'hit', 'crit'].includes(field)
  }
}

function skillFields({ type, kind, aoePattern }: SkillSpec): FieldTest {
  return (field) => {
    if (type === 'passive') return field.startsWith('passiveEffect.') || field.startsWith('effects.')
    if (field === 'seconds') return kind !== 'free' && kind !== 'fullRound'
    if (field === 'rounds') return kind === 'fullRound'
    return field !== 'aoeSize' || aoePattern !== 'single'
  }
}

function terrainFields({ passable }: TerrainSpec, units: readonly FullUnit[]): FieldTest {
  const visitors = [...new Set(units.map((unit) => unit.movementType))].filter((type) =>
    forMovementType(passable, type),
  )
  return (field) => visitors.some((type) => !field.startsWith('movementCost.') || field === `movementCost.${type}`)
}

/** Of those that only the systems and the built-in rules read, it is known when they do. */
function constantsInUse({ scenario, rules, units, reads }: Survey): string[] {
  const weapons = rules.gear.flatMap(({ weapon }) => (weapon ? [weapon] : []))
  const skills = rules.skills.map(({ spec }) => spec)
  const hilly = new Set(rules.terrain.slice(1).map(({ height }) => height)).size > 1
  const specs = weapons.map(({ id }) => scenario.weapons[id])
  const elemental =
    new Set(
      specs
        .filter(({ weaponType }) => weaponType.endsWith('Tome'))
        .map(({ element, weaponType }) => element ?? weaponType),
    ).size > 1
  const mixedArms = new Set(weapons.map(({ type }) => type)).size > 1
  const usesSp = skills.some(({ spCost }) => spCost > 0)
  const inUse: Partial<Record<keyof Tuning, boolean>> = {
    idleSeconds: false,
    expertBudget: false,
    thinkingPerStep: false,
    maxInventorySlots: false,
    weaponTypesBind: false,
    // The AI neither trades nor rescues.
    ...{ trade: false, rescue: false, tradeSeconds: false, rescueSeconds: false, dropSeconds: false },
    carryPenaltyPercent: false,
    visitSeconds: rules.chapter !== null && rules.chapter.locks.length + rules.chapter.visits.size > 0,
    talkSeconds: rules.chapter !== null && rules.chapter.talks.length > 0,
    speedLostPerArmorWeight: rules.gear.some(({ armor }) => armor !== null),
    lowStamina: false,
    deckDraw: units.some(({ deck }) => deck?.length),
    maxSp: usesSp,
    spRegenPercent: usesSp,
    secondsPerTurn: skills.some(({ cooldown }) => cooldown > 0),
    overTimeSeconds: skills.some(({ dot, hot }) => dot ?? hot),
    exchangeSeconds: rules.timeline,
    effectiveMultiplier: specs.some(({ effectiveAgainst }) =>
      units.some((unit) => effectiveAgainst?.includes(unit.movementType)),
    ),
    weaponTriangleHitBonus: mixedArms,
    weaponTriangleDamageBonus: mixedArms,
    magicTriangleHitBonus: elemental,
    magicTriangleDamageBonus: elemental,
    heightAdvantageHitBonus: hilly,
    heightDisadvantageHitPenalty: hilly,
    heightDamageBonusPercent: hilly,
    supportHitEvadeBonusPerAlly: scenario.units.length > 2,
    rainBowHitPenalty: scenario.weather === 'rain' && specs.some(({ weaponType }) => weaponType === 'bow'),
    fogSightPenalty: scenario.weather === 'fog' && scenario.sight?.fog === true,
    snowSightPenalty: scenario.weather === 'snow' && scenario.sight?.fog === true,
    poisonHpPercent: reads.statuses.has('poison'),
    berserkAttackBonusPercent: reads.statuses.has('berserk'),
    blindHitPercent: reads.statuses.has('blind'),
  }
  const unused = new Set(
    Object.entries(inUse).flatMap(([name, used]) => (used || reads.own.has(`tuning.${name}`) ? [] : [name])),
  )
  // Nobody levels up during a battle.
  const groups = Object.entries(TUNING_GROUPS).filter(
    ([group]) => group !== 'Experience' && (group !== 'Exchanges' || rules.timeline),
  )
  return groups.flatMap(([, constants]) => Object.keys(constants)).filter((name) => !unused.has(name))
}

/** Each unit's stats, and those of a class when several units take them from it. */
function statsInUse({ scenario, rules, plugins, units, reads }: Survey): string[] {
  const magicalGear = new Set(rules.gear.flatMap(({ id, weapon }) => (weapon?.magical ? [id] : [])))
  const usesMagic = ({ weapon, inventory, skills }: FullUnit): boolean =>
    [weapon ?? '', ...inventory.map(idOfCarried)].some((id) => magicalGear.has(id)) ||
    skills.some((id) => scenario.skills[id].healing ?? scenario.skills[id].damage?.scaling === 'magic')
  const anyMagic = units.some(usesMagic)
  const ownStats = Object.entries(scenario.rules.fields.stats)
  const names = [...STATS, ...ownStats.flatMap(([name, initial]) => (typeof initial === 'number' ? [name] : []))]
  const unread = new Set(
    names.filter((stat) => !reads.all.has(`stats.${stat}`) && !isReadBySystems(scenario, `stats.${stat}`)),
  )
  const matters = (unit: FullUnit, stat: string): boolean => {
    // A plugin may read any of them.
    if (plugins !== null || reads.own.has(`stats.${stat}`)) return true
    if (unread.has(stat)) return false
    if (stat === 'magic') return usesMagic(unit)
    if (stat === 'resistance') return anyMagic
    if (stat === 'movement') return unit.moveRate === undefined
    return stat !== 'acuity' || rules.timeline
  }
  const heirs = new Map<string, number>()
  const own = units.flatMap((unit, index) => {
    const stats = names.filter((stat) => matters(unit, stat))
    for (const stat of stats.filter((name) => childOf(scenario.units[index].stats, name) === undefined)) {
      const path = `classes.${unit.class}.baseStats.${stat}`
      heirs.set(path, (heirs.get(path) ?? 0) + 1)
    }
    const paths = stats.map((stat) => `units.${unit.id}.stats.${stat}`)
    return unit.moveRate === undefined ? paths : [...paths, `units.${unit.id}.moveRate`]
  })
  return [...[...heirs].flatMap(([path, inheriting]) => (inheriting > 1 ? [path] : [])), ...own]
}
