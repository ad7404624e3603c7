import { Side, Stat, Team } from '../../components/definitions/vocabulary.ts'
import type { Fighter } from '../../components/rules/fighter.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { isUnseenBy } from '../queries/fog.ts'
import { idOf } from '../queries/names.ts'
import { statOf } from '../queries/units.ts'
import { expGain } from '../rules/exp.ts'
import { countEvent, emit } from './emit.ts'
import { levelUp } from './growth.ts'

/** What `earner` gets for having just taken `damage` HP from `target`. Hurting its own side, or a foe unseen, earns nothing. */
export function expFor(world: World, earner: Fighter, target: Fighter, damage: number, killed: boolean): number {
  const { hp, side } = world.unit
  if (side[earner.unit] === side[target.unit] || isUnseenBy(world, earner.unit, target.unit)) return 0
  target.hp = hp[target.unit]
  target.maxHp = statOf(world, target.unit, Stat.Hp)
  return expGain(world.rules, earner, target, world.scratch.situation, damage, killed)
}

/** What `healer` gets for having just treated `patient`, which had `hpBefore`. */
export function healingExp(world: World, healer: number, patient: number, hpBefore: number): number {
  const { levelUps, healExp } = world.rules.tuning
  return levelUps && healer !== patient && world.unit.hp[patient] > hpBefore ? healExp : 0
}

/** The dead earn nothing. */
export function earnExp(world: World, unit: number, amount: number): void {
  if (amount === 0 || world.unit.hp[unit] === 0) return
  if (world.rules.tuning.levelUps && !noteEarner(world, unit)) return
  world.unit.exp[unit] += amount
  if (countEvent(world)) emitExp(world, unit, amount)
}

/** False for a unit that has no more use for EXP. */
function noteEarner({ rules: { tuning }, unit: units, growth: { earners } }: World, unit: number): boolean {
  if (units.level[unit] >= tuning.maxLevel || (units.side[unit] === Side.Enemy && !tuning.enemiesLevelUp)) return false
  if (!earners.includes(unit)) earners.push(unit)
  return true
}

/** Levels come once an action is over, so that they change nothing in it, nor in its odds. */
export function levelUpEarners(world: World): void {
  for (const unit of world.growth.earners) levelUp(world, unit)
}

export function rewardObjective(world: World): void {
  const { team, life } = world.unit
  for (let unit = 1; unit <= world.roster.count; unit++) {
    if (team[unit] !== Team.Player || life[unit] !== Life.Alive) continue
    world.growth.earners.length = 0
    earnExp(world, unit, world.rules.tuning.objectiveExp)
    levelUpEarners(world)
  }
}

function emitExp(world: World, unit: number, amount: number): void {
  emit(world, { type: 'exp', unit: idOf(world, unit), amount })
}
