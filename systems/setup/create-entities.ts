import { addComponent, addEntity, createWorld, registerQuery, removeQuery } from 'bitecs'
import { SEATS, SLOTS_PER_SEAT } from '../../components/definitions/exchange-limits.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'
import { type BuiltInComponents, type Ecs, With } from '../../components/state/ecs.ts'
import type { Stores } from '../../components/world.ts'
import { QUERIES } from '../schedule.ts'

function builtInComponents({ unit, stickies, cooldowns, exchange, roster }: Stores): BuiltInComponents {
  const { life, team, cell, hp, energy, sp, remain, stats } = unit
  const { card, start, end } = exchange.timeline
  const seats = { firstEntity: roster.count + 1, unit: exchange.seats.unit, plays: exchange.seats.plays }
  return {
    Unit: { life, team, cell, hp, energy, sp, remain, stats },
    Stickies: { patch: stickies.patch, turns: stickies.turns },
    Cooldowns: { slots: cooldowns.slots, seconds: cooldowns.seconds },
    TimelineSlot: { ...seats, slots: SLOTS_PER_SEAT, card, start, end },
  }
}

/** A query that stayed would keep two lists of its entities, which is 25 bytes a unit. */
function runOnce(world: object, terms: object[]): Int32Array {
  const query = registerQuery(world, terms)
  const entities = Int32Array.from(query.dense)
  removeQuery(world, terms)
  query.reset()
  return entities
}

/** Makes the bitECS world, in which each unit has just the components that it can use, and runs the systems' queries. */
export function createEntities(stores: Stores, scenario: Scenario): Ecs {
  const { stickies, cooldowns, effects, growth, roster } = stores
  const world = createWorld()
  const components = builtInComponents(stores)
  const ofAll = Object.values(stores.pluginComponents)
  const byBit = new Map<With, object>([
    [With.Unit, components.Unit],
    [With.Stickies, components.Stickies],
    [With.Cooldowns, components.Cooldowns],
    [With.Effects, effects],
    [With.TimelineSlot, components.TimelineSlot],
  ])
  let held = 0
  let heldByAll = -1
  const add = (entity: number, bit: With): number => {
    addComponent(world, entity, byBit.get(bit))
    held |= bit
    return bit
  }
  for (let count = 0; count < roster.count; count++) {
    const unit = addEntity(world)
    let own = add(unit, With.Unit)
    if (stickies.patch.length > 0) own |= add(unit, With.Stickies)
    if (cooldowns.slots > 0 && (growth.present || cooldowns.skill[unit * cooldowns.slots] >= 0))
      own |= add(unit, With.Cooldowns)
    if (effects.present) own |= add(unit, With.Effects)
    heldByAll &= own
    for (const component of ofAll) addComponent(world, unit, component)
  }
  for (let seat = 0; seat < SEATS && scenario.melee === 'timeline'; seat++) add(addEntity(world), With.TimelineSlot)

  const units = runOnce(world, [components.Unit])
  const members: Int32Array[] = []
  for (const bits of new Set(QUERIES)) {
    const terms = [...byBit].flatMap(([bit, component]) => (bits & bit ? [component] : []))
    // Registering a query visits every entity, even if none can match.
    if (bits & With.Unit && (bits & ~heldByAll) === 0) members[bits] = units
    else members[bits] = (held & bits) === bits ? runOnce(world, terms) : new Int32Array(0)
  }
  return { world, components, members }
}
