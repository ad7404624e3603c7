// Carries out the effects that something has set off, and those that they set off in turn.

import { RULE_LIMITS } from '../../components/definitions/rules-spec.ts'
import { Total } from '../../components/fog.ts'
import type { Situation } from '../../components/rules/fighter.ts'
import type { Landing } from '../../components/rules/landing.ts'
import { ActionType, TriggerBit } from '../../components/rules/rule-set.ts'
import type { ActionRequest, Firing } from '../../components/rules/rulebook.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { isWindow } from '../queries/decision.ts'
import { mayTrigger } from '../queries/effects.ts'
import { isSpent } from '../queries/events.ts'
import { loadFighter } from '../queries/fighters.ts'
import { notices } from '../queries/fog.ts'
import { traceLine } from '../queries/line-of-sight.ts'
import { idField } from '../queries/names.ts'
import { isAlive } from '../queries/units.ts'
import { canCounter, damageOf, rollStrike } from '../rules/attack-sequence.ts'
import { emptyTerms, rateStrike } from '../rules/formulas.ts'
import { distance } from '../rules/grid.ts'
import { countEvent, emit } from '../state/emit.ts'
import { countAmong } from '../state/fog.ts'
import { afterDamage, loseHp } from '../state/health.ts'
import { emitStrike } from '../state/strikes.ts'
import { happens, perform } from './perform.ts'
import { addFirings, firingsAfter, hasFiring } from './requests.ts'
import { watchersOf } from './watch.ts'

/** Whose action is under way, or 0. */
function initiatorOf({ stack: { top } }: World): number {
  return top === null || isWindow(top) ? NOBODY : top.unit
}

export function loadSpare(world: World, unit: number, other: number): void {
  const { self, foe, situation } = world.scratch.spare
  loadFighter(world, self, unit)
  loadFighter(world, foe, other)
  self.initiating = unit === initiatorOf(world) ? 1 : 0
  foe.initiating = other !== NOBODY && other === initiatorOf(world) ? 1 : 0
  situation.setDistance(other === NOBODY ? 0 : distance(world.board, self.cell, foe.cell))
  if (world.rules.tracesLines) traceLine(world, self, foe, situation)
}

/** One strike that draws no counter and costs nothing, if the weapon reaches. Returns the HP that it took. */
function freeStrike(world: World, request: ActionRequest): number {
  const { self: unit, unit: target } = request
  const { self, foe, situation } = world.scratch.spare
  if (unit === target || !isAlive(world, unit)) return 0
  loadSpare(world, unit, target)
  if (!canCounter(self, situation) || self.unaware || !happens(world, request)) return 0
  const terms = world.events && emptyTerms()
  rateStrike(world.rules, self, foe, situation, terms)
  const blow = rollStrike(world.dice, self, situation)
  const damage = damageOf(blow, self)
  const taken = loseHp(world, target, damage, unit)
  world.clock.strikes++
  countAmong(world, Total.Strikes, unit, target)
  if (countEvent(world) && terms !== null) emitStrike(world, self, foe, blow, damage, terms)
  if (taken > 0) afterDamage(world, target, unit, taken)
  loadSpare(world, unit, target)
  return (
    taken +
    afterStrike(
      world,
      { striker: self, target: foe, skill: null, blow, taken, left: foe.hp, killed: taken > 0 && foe.hp === 0 },
      situation,
    )
  )
}

/** An effect never sets itself off for the same unit, so no chain is a circle; and a chain is short. */
function mayFire(world: World, { use, self }: Firing): boolean {
  const { scratch } = world
  if (use.part.event >= 0 && isSpent(world, use.part.event)) return false
  const { chain } = scratch
  if (chain.length === 0) scratch.chained = 0
  if (chain.length >= RULE_LIMITS.triggerLevels || scratch.chained >= RULE_LIMITS.triggersInChain) return false
  return !hasFiring(chain, use, self)
}

function noteEvent(world: World, { use, self }: Firing): void {
  const index = use.part.event
  const spec = world.rules.chapter?.events[index].spec
  world.chapter.happened[index] = 1
  if (!countEvent(world) || spec === undefined) return
  const { on, name } = spec
  emit(world, { type: 'happen', index, on, ...(name !== undefined && { name }), ...idField(world, 'unit', self) })
}

/** Returns the HP that `striker`'s effects took from `target`. */
export function carryOut(world: World, firings: readonly Firing[], striker: number, target: number): number {
  const { scratch } = world
  let taken = 0
  for (const firing of firings) {
    if (!mayFire(world, firing) || (firing.chance >= 0 && !world.dice.chance(firing.chance))) continue
    if (firing.use.part.event >= 0) noteEvent(world, firing)
    scratch.chained++
    scratch.chain.push(firing)
    try {
      for (const request of firing.requests) {
        const lost = request.type === ActionType.Strike ? freeStrike(world, request) : perform(world, request)
        if (firing.self === striker && request.unit === target) taken += lost
      }
    } finally {
      scratch.chain.pop()
    }
  }
  return taken
}

/** After a strike or a skill's damage. Returns the further HP that the striker's effects took from its target. */
export function afterStrike(world: World, landing: Landing, situation: Situation): number {
  return carryOut(world, firingsAfter(world, landing, situation), landing.striker.unit, landing.target.unit)
}

/** For any trigger but those of a strike. `foe` is 0 where there is none. */
export function fire(world: World, trigger: TriggerBit, unit: number, foe: number, damage: number): void {
  if (!mayTrigger(world, unit, trigger)) return
  const { spare } = world.scratch
  const firings: Firing[] = []
  loadSpare(world, unit, foe)
  spare.situation.damage = damage
  spare.situation.killed = foe !== NOBODY && spare.foe.hp === 0 ? 1 : 0
  spare.situation.critical = 0
  addFirings(world, firings, trigger, spare.self, spare.foe, spare.situation, null)
  carryOut(world, firings, unit, foe)
}

/** For `beforeAttack` and `afterAttack`: the attacker's, and then the defender's, each with the HP that it has taken from the other. */
export function fireForBoth(
  world: World,
  trigger: TriggerBit,
  attacker: number,
  defender: number,
  dealt: number,
  suffered: number,
): void {
  if ((world.rules.triggers & trigger) === 0) return
  if (isAlive(world, attacker)) fire(world, trigger, attacker, defender, dealt)
  if (isAlive(world, defender)) fire(world, trigger, defender, attacker, suffered)
}

/** A copy, since what they set off may look for watchers too. */
function watchersNear(world: World, unit: number): Int32Array {
  const { ids, length } = watchersOf(world, unit, 0)
  return ids.slice(0, length)
}

/** Once a walk has ended: the walker's effects, and then those of the other side, in scenario order. */
export function afterWalk(world: World, unit: number): void {
  const { triggers } = world.rules
  if (triggers & TriggerBit.Moved) fire(world, TriggerBit.Moved, unit, NOBODY, 0)
  if ((triggers & TriggerBit.FoeMoves) === 0) return
  for (const watcher of world.rules.hearsEveryWalk
    ? world.roster.sides[1 - world.unit.side[unit]]
    : watchersNear(world, unit))
    if (isAlive(world, watcher) && isAlive(world, unit) && notices(world, watcher, unit))
      fire(world, TriggerBit.FoeMoves, watcher, unit, 0)
}
