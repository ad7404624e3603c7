import { Stat } from '../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { mayAttackFrom, opensExchange, planAttackFrom } from '../../systems/queries/fighters.ts'
import { canHit, needsLine } from '../../systems/queries/line-of-sight.ts'
import { idOf } from '../../systems/queries/names.ts'
import { findRoute, NO_LIMIT } from '../../systems/queries/routes.ts'
import { hpOf, loadTarget, loadUser } from '../../systems/queries/skill-requests.ts'
import { areaCells, isHarmedBy, isHelpedBy, unitsAffected } from '../../systems/queries/skill-targets.ts'
import { gearAt, knownSkill, statOf } from '../../systems/queries/units.ts'
import { emptyTerms } from '../../systems/rules/formulas.ts'
import { coordinatesOf, distance } from '../../systems/rules/grid.ts'
import type { Forecast, SkillPreview } from './views.ts'

/** An attack as a query supposes it. `from` is `NO_CELL` for wherever the attack command would make it from. */
export interface SupposedAttack {
  readonly unit: number
  readonly target: number
  readonly from: number
  readonly slot: number
}

/** The cell given; else where the unit stands, or where its approach would end. And the steps of the way there, if a rule asks. */
export function standpointOf(
  world: World,
  { unit, target, from, slot }: SupposedAttack,
): { from: number; steps: number } {
  const { cell } = world.unit
  const { route } = world.scratch
  const here = { from: cell[unit], steps: 0 }
  if (from === here.from) return here
  if (from !== NO_CELL) {
    const found =
      world.rules.readsMoved && world.board.occupant[from] === NOBODY && findRoute(world, unit, from, 0, 0, NO_LIMIT)
    return { from, steps: found ? route.length : distance(world.board, cell[unit], from) }
  }
  const weapon = gearAt(world, unit, slot)?.weapon
  if (!weapon || canHit(world, weapon, cell[unit], cell[target])) return here
  return findRoute(world, unit, cell[target], weapon.minRange, weapon.maxRange, NO_LIMIT, needsLine(world, weapon))
    ? { from: route.cells[route.length - 1], steps: route.length }
    : here
}

export function forecastOf(world: World, attack: SupposedAttack): Forecast {
  const { unit, target, slot } = attack
  const { attacker, defender, situation } = world.scratch
  const { from, steps } = standpointOf(world, attack)
  const own = emptyTerms()
  const other = emptyTerms()
  planAttackFrom(world, unit, from, slot, target, own, other, steps)
  const { weapon } = attacker
  const exchange = weapon !== null && opensExchange(world, unit, weapon, target, situation.distance)
  return {
    attackerDamage: attacker.damage,
    attackerHit: attacker.hit,
    attackerCrit: attacker.crit,
    attackerDoubles: attacker.strikesPlanned > 1 && !exchange,
    defenderDamage: defender.damage,
    defenderHit: defender.hit,
    defenderCrit: defender.crit,
    defenderDoubles: defender.strikesPlanned > 1 && !exchange,
    defenderCanCounter: defender.strikesPlanned > 0,
    attackerStrikes: attacker.strikesPlanned,
    attackerCritDamage: attacker.critDamage,
    defenderStrikes: defender.strikesPlanned,
    defenderCritDamage: defender.critDamage,
    defenderFirst: !attacker.goesFirst && !exchange,
    allowed: mayAttackFrom(world, unit, from, slot, target, steps),
    terms: {
      attackerDamage: own.damage,
      attackerHit: own.hit,
      attackerCrit: own.crit,
      defenderDamage: other.damage,
      defenderHit: other.hit,
      defenderCrit: other.crit,
    },
    from: coordinatesOf(world.board, from),
    weapon: weapon?.id ?? null,
    defenderWeapon: defender.weapon?.id ?? null,
    inRange: weapon !== null && canHit(world, weapon, from, world.unit.cell[target]),
    exchange,
  }
}

export function skillPreviewOf(world: World, user: number, slot: number, aim: number): SkillPreview {
  const { affected } = world.scratch
  const skill = knownSkill(world, user, slot)
  const { kind } = skill.spec
  const from = world.unit.cell[user]
  unitsAffected(world, skill, user, from, aim, affected)
  loadUser(world, user, skill)
  const targets = Array.from(affected.ids.subarray(0, affected.length), (target) => {
    loadTarget(world, target)
    const harmed = (skill.area || world.unit.cell[target] === aim) && isHarmedBy(world, skill, user, target)
    const missing = statOf(world, target, Stat.Hp) - world.unit.hp[target]
    return {
      unit: idOf(world, target),
      damage: harmed ? hpOf(world, skill.harm) : 0,
      healing: isHelpedBy(world, skill, user, target) ? Math.min(missing, hpOf(world, skill.help)) : 0,
    }
  })
  return { kind, cells: areaCells(world, skill, from, aim), targets }
}

export function itemHealingOf(world: World, user: number, slot: number, target: number): number {
  loadUser(world, user, null)
  loadTarget(world, target)
  const missing = statOf(world, target, Stat.Hp) - world.unit.hp[target]
  const gear = gearAt(world, user, slot)
  const effect = gear?.item?.effect
  if (effect?.type !== 'heal') return Math.min(missing, hpOf(world, gear?.actions ?? []))
  return effect.fullHeal ? missing : Math.min(missing, effect.healAmount ?? 0)
}
