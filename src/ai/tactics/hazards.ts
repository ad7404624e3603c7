// Attacks that have been declared and are yet to land: a charging fullRound skill, or the sustained one that gave this window.

import { SkillKind } from '../../../components/definitions/vocabulary.ts'
import type { SkillRules } from '../../../components/rules/definitions.ts'
import { IdList } from '../../../components/scratch/scratch.ts'
import { With } from '../../../components/state/ecs.ts'
import { Work } from '../../../components/state/pending.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { isInSkillRange } from '../../../systems/precheck/skill.ts'
import { sortIds, unitsWithin } from '../../../systems/queries/nearby.ts'
import { areaCovers, isHarmedBy } from '../../../systems/queries/skill-targets.ts'
import { canAct, isAlive, isCharging, knownSkill, skillAt } from '../../../systems/queries/units.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { TURNS_PER_ROUND } from '../../../systems/rules/time.ts'
import type { Judge } from '../worth/judge.ts'
import { skillHarm } from '../worth/skill-worth.ts'

/** With no more casters than this in the battle, asking each is quicker than looking round. */
const FEW_CASTERS = 64

export function isExtraWindow(world: World): boolean {
  return world.stack.top?.work === Work.ExtraWindow
}

function isChargedAttack(skill: SkillRules | null): skill is SkillRules {
  return skill !== null && skill.kind === SkillKind.FullRound && skill.harms
}

function mayCharge(world: World, unit: number): boolean {
  for (let slot = 0; slot < world.cooldowns.slots; slot++) if (isChargedAttack(skillAt(world, unit, slot))) return true
  return false
}

/** The hazards near one unit. */
export class Hazards {
  /** Whether the battle has any skill that could make one, or give an extra window. */
  possible: boolean = false
  private readonly casters: IdList = new IdList()
  /** How far from its caster a charged attack can land. */
  private furthest: number = 0
  private readonly candidates: IdList = new IdList()

  private readonly users: IdList = new IdList()
  private readonly slots: IdList = new IdList()
  private readonly targets: IdList = new IdList()
  private readonly aims: IdList = new IdList()
  private readonly harms: IdList = new IdList()

  get count(): number {
    return this.users.length
  }

  /** Notes who could charge an attack. */
  survey(world: World): void {
    const { skills } = world.rules
    this.possible = skills.some((skill) => skill.kind === SkillKind.Sustained || isChargedAttack(skill))
    this.furthest = Math.max(0, ...skills.filter(isChargedAttack).map((each) => each.maxRange + each.radius))
    this.casters.length = this.users.length = 0
    if (!this.possible) return
    for (const unit of world.ecs.members[With.Unit | With.Cooldowns])
      if (mayCharge(world, unit)) this.casters.push(unit)
  }

  /** After the unit may have learnt a skill. */
  refit(world: World, unit: number): void {
    if (this.possible && mayCharge(world, unit) && this.casters.addNew(unit)) sortIds(this.casters)
  }

  /** Finds those that will land before the unit's next window, on a cell that it may be able to reach. */
  gather(world: World, unit: number): void {
    this.users.length = this.slots.length = this.targets.length = this.aims.length = 0
    if (isExtraWindow(world)) {
      const action = world.stack.records[world.stack.depth - 2]
      if (canAct(world, action.unit)) this.add(world, unit, action.unit, action.slot, action.target, action.cell)
    }
    if (this.casters.length === 0) return
    const { chargeDue, chargeSlot, chargeTarget, chargeCell } = world.cooldowns
    const here = world.unit.cell[unit]
    const radius = this.furthest + Math.ceil(world.unit.remain[unit] * world.unit.shownRate[unit])
    const casters = this.casters.length <= FEW_CASTERS ? this.casters : this.candidates
    if (casters === this.candidates) {
      unitsWithin(world, here, 1, radius, casters)
      sortIds(casters)
    }
    for (let i = 0; i < casters.length; i++) {
      const user = casters.ids[i]
      if (!isCharging(world, user) || chargeDue[user] > world.clock.phase + TURNS_PER_ROUND) continue
      if (distance(world.board, here, world.unit.cell[user]) <= radius)
        this.add(world, unit, user, chargeSlot[user], chargeTarget[user], chargeCell[user])
    }
  }

  /** Works out what each would do to the unit. It comes between `gather` and `harmAt`. */
  weigh(world: World, judge: Judge, unit: number): void {
    const { skill, slots } = world.cooldowns
    this.harms.length = 0
    for (let i = 0; i < this.count; i++) {
      const user = this.users.ids[i]
      this.harms.push(skillHarm(world, judge, user, skill[user * slots + this.slots.ids[i]], unit))
    }
  }

  /** The points of harm that will fall on the unit if it stands on `cell`. An attack aimed at a unit follows it while in range. */
  harmAt(world: World, unit: number, cell: number): number {
    let harm = 0
    for (let i = 0; i < this.count; i++) {
      const user = this.users.ids[i]
      const target = this.targets.ids[i]
      const skill = knownSkill(world, user, this.slots.ids[i])
      const aim = target === unit ? cell : target === NOBODY ? this.aims.ids[i] : world.unit.cell[target]
      if (isInSkillRange(world, user, skill, aim) && areaCovers(world, skill, world.unit.cell[user], aim, cell))
        harm += this.harms.ids[i]
    }
    return harm
  }

  private add(world: World, unit: number, user: number, slot: number, target: number, aim: number): void {
    if (!isHarmedBy(world, knownSkill(world, user, slot), user, unit)) return
    if (target !== NOBODY && !isAlive(world, target)) return
    this.users.push(user)
    this.slots.push(slot)
    this.targets.push(target)
    this.aims.push(aim)
  }
}
