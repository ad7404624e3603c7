// The player's survivors, as the next battle's scenario would write them.

import type { Carried, UnitSpec } from '../../components/definitions/scenario.ts'
import { Team } from '../../components/definitions/vocabulary.ts'
import { UNLIMITED_USES } from '../../components/rules/weapon.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { isWorn } from '../../systems/queries/armor.ts'
import { classIdOf, lastingStat, offHandOf } from '../../systems/queries/career.ts'
import { placeOf } from '../../systems/queries/names.ts'
import { gearAt, usesLeft, wields } from '../../systems/queries/units.ts'
import { clamp } from '../../systems/rules/rounding.ts'
import { fullUnit } from '../scenario/full-unit.ts'
import { LIMITS } from '../scenario/limits.ts'
import { UNIT_DEFAULTS } from '../scenario/unit-schema.ts'
import { skillsOf } from './unit-view.ts'

/** So many members remember the fallen. More would make a large army's party grow with the square of its size. */
const MOST_MOURNERS: number = 100
const LEAST_STATS: Readonly<Record<string, number | undefined>> = { hp: 1, movement: 0 }

function statsOf(world: World, unit: number): UnitSpec['stats'] {
  const written = Object.entries(fullUnit(world.scenario, world.scenario.units[unit - 1]).stats)
  const lasting = (name: string): number =>
    clamp(
      lastingStat(world, unit, world.rules.ruleSet.stats.indexOf(name)),
      LEAST_STATS[name] ?? -LIMITS.amount,
      LIMITS.amount,
    )
  return Object.fromEntries(written.map(([name, value]) => [name, typeof value === 'number' ? lasting(name) : value]))
}

/** The weapon in its off hand, if a promotion has left it unable to wield that. */
function barredOffHand(world: World, unit: number): string | null {
  const held = offHandOf(world, unit)
  if (!world.rules.tuning.weaponTypesBind || held === null || held === 'shield') return null
  return wields(world, unit, held) ? null : held
}

type Gear = Pick<UnitSpec, 'weapon' | 'weaponUses' | 'offHand' | 'inventory' | 'armor'>

function gearOf(world: World, unit: number): Gear {
  const equipped = world.unit.equipped[unit]
  const held = Array.from({ length: world.unit.slots }, (_, slot) => slot).flatMap((slot) => {
    const gear = gearAt(world, unit, slot)
    const left = gear === null ? 0 : usesLeft(world, unit, slot)
    if (gear === null || left === 0) return []
    return [{ slot, gear, uses: gear.uses === UNLIMITED_USES || left === gear.uses ? undefined : left }]
  })
  // One whose weapon has broken takes up a spare.
  const inHand =
    held.find(({ slot, gear }) => slot === equipped && gear.weapon !== null) ??
    held.find(({ gear }) => equipped >= 0 && gear.weapon !== null)
  const worn = held.filter(({ slot }) => isWorn(world, unit, slot))
  const inventory = held
    .filter((each) => each !== inHand && !worn.includes(each))
    .map(({ gear: { id }, uses }): Carried => (uses === undefined ? id : { id, uses }))
  const stowed = barredOffHand(world, unit)
  if (stowed !== null && inventory.length < LIMITS.inventorySlots) inventory.push(stowed)
  return {
    weapon: inHand?.gear.id ?? null,
    ...(inHand?.uses !== undefined && { weaponUses: inHand.uses }),
    armor: worn.map(({ gear }) => gear.id),
    ...(stowed !== null && { offHand: null }),
    inventory,
  }
}

function memberOf(world: World, unit: number, outlived: readonly string[]): UnitSpec {
  const { arrives, drops, leash, statuses, currentHp, weaponUses, ...spec } = world.scenario.units[unit - 1]
  const isRecruit = spec.team !== 'player'
  return structuredClone({
    ...spec,
    team: 'player',
    at: world.unit.life[unit] === Life.Alive ? placeOf(world, unit) : spec.at,
    class: classIdOf(world, unit),
    level: world.unit.level[unit],
    exp: world.unit.exp[unit],
    // A guard who has changed sides has no post to hold any more.
    ai: isRecruit && spec.ai !== 'support' ? UNIT_DEFAULTS.ai : spec.ai,
    stats: statsOf(world, unit),
    ...gearOf(world, unit),
    skills: skillsOf(world, unit),
    outlived,
  })
}

export function partyOf(world: World): UnitSpec[] {
  const { life, team } = world.unit
  const fallen = new Set<string>()
  const survivors: number[] = []
  for (const [index, { id, outlived, arrives }] of world.scenario.units.entries()) {
    for (const earlier of outlived ?? []) fallen.add(earlier)
    if (team[index + 1] !== Team.Player) continue
    // A newcomer whom no event has called in was never met.
    const isUnmet = life[index + 1] === Life.Waiting && arrives?.event && outlived === undefined
    if (life[index + 1] === Life.Dead) fallen.add(id)
    else if (!isUnmet) survivors.push(index + 1)
  }
  return survivors.map((unit, place) => memberOf(world, unit, place < MOST_MOURNERS ? [...fallen] : []))
}
