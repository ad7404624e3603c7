// What a unit might do, for an expert to try: what the veteran weighed, what it has no idea of, and some places to wait.

import { SkillKind, Stat } from '../../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Intent, Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { precheck } from '../../../systems/precheck/precheck.ts'
import { checkOwnSkill } from '../../../systems/precheck/skill.ts'
import type { Ranged } from '../../../systems/queries/line-of-sight.ts'
import { canHit } from '../../../systems/queries/line-of-sight.ts'
import { gearAt, skillAt, statOf, usesLeft } from '../../../systems/queries/units.ts'
import type { Mind } from '../../ai/mind.ts'
import { REACH, reachFor } from '../../ai/navigation/reach.ts'
import { leaderOf } from '../../ai/stalemate/stalemate.ts'
import type { Action } from '../../ai/tactics/counsel.ts'
import { comfortAt, keepsToLeash, safetyAt, stepsGained } from '../../ai/tactics/footing.ts'
import type { Outlook } from '../../ai/tactics/outlook.ts'
import { keepPlan } from '../../ai/tactics/plan.ts'
import type { Sighting } from '../../ai/tactics/sighting.ts'
import { walkBefore } from '../../ai/tactics/stands.ts'
import { MOST_POINTS, points } from '../../ai/worth/judge.ts'
import type { Scripts } from '../scripts.ts'
import { noteFacing } from '../veteran/caution.ts'
import { Veteran } from '../veteran/veteran.ts'

/** An action, and the cell to walk to first. With `Verb.None` it only walks. */
export interface Option extends Action {
  readonly from: number
  /** What the veteran makes of it. */
  readonly score: number
}

/** What the veteran can't weigh is tried on this many of the nearest foes, and as many friends. */
const NEAREST: number = 2
/** Places to wait are chosen with a step toward the foe worth each of these, in strikes. */
const EAGERNESS: readonly number[] = [-0.02, 0.1, 1]
const WAIT: Action = { verb: Verb.None, slot: -1, target: NOBODY, aim: NO_CELL }

function isSameKit(a: Action, b: Action): boolean {
  return a.verb === b.verb && (a.verb === Verb.Attack || a.slot === b.slot)
}

function isSame(a: Option, b: Action & { readonly from: number }): boolean {
  return a.from === b.from && a.verb === b.verb && a.slot === b.slot && a.target === b.target && a.aim === b.aim
}

/** Carries an option out, or starts to. False if it would be refused. */
export function takeOption(world: World, mind: Mind, unit: number, option: Option): boolean {
  const { from, verb, target, aim, slot } = option
  const walks = from !== world.unit.cell[unit]
  const { candidate } = world.scratch
  if (walks) candidate.fill(Verb.Move, unit, NOBODY, from, -1)
  else candidate.fill(verb === Verb.None ? Verb.Wait : verb, unit, target, aim, slot)
  if (precheck(world, candidate) !== null) return false
  world.inbox.copy(candidate)
  // The side takes stock as it would have under the script, or its patience would never run out.
  mind.follow(world)
  leaderOf(world, mind)
  noteFacing(world, world.unit.side[unit])
  world.ai.mark[unit] = NOBODY
  const actions = world.stack.top?.actions ?? 0
  if (walks || actions === 0) world.ai.walkedAt[unit] = walks ? actions + 1 : 0
  if (walks && verb !== Verb.None) keepPlan(world, from, option)
  return true
}

/** A veteran that writes down all that it thinks of. */
export class OptionLister extends Veteran {
  private found: Option[] = []
  private briefed: boolean = false

  /** Those worth trying besides the veteran's own choice, the likeliest first. It leaves that choice in the inbox. */
  list(world: World, scripts: Scripts, unit: number): Option[] {
    const { outlook } = scripts.mind
    this.found = []
    this.briefed = false
    scripts.decideUnder(world, this, unit)
    const command = new Intent().copy(world.inbox)
    world.inbox.clear()
    if (!this.briefed) return []
    const { best } = outlook
    const acts = command.verb === best.verb || (command.verb === Verb.Move && command.cell === best.from)
    const weighed = this.varied(this.found.filter((option) => !(acts && isSame(option, best))))
    const unknown = this.unknownOptions(world, outlook)
    const places = weighed.length > 0 || acts || this.danger.length > 0 ? this.placesToWait(world, outlook) : []
    const end = command.verb === Verb.Move ? command.cell : command.verb === Verb.Wait ? outlook.here : NO_CELL
    const waits = places.filter(({ from }) => acts || from !== end)
    return interleave([
      weighed.filter((_, at) => at % 2 === 0),
      unknown,
      waits,
      weighed.filter((_, at) => at % 2 === 1),
    ]).filter(({ from }) => from === outlook.here || keepsToLeash(world, outlook, from))
  }

  override brief(world: World, outlook: Outlook): boolean {
    this.briefed = super.brief(world, outlook)
    return this.briefed
  }

  consider(world: World, outlook: Outlook, place: number, worth: number, action: Action): void {
    // No gain makes up for what may lose the battle, and a few playouts could miss that.
    if (worth <= -MOST_POINTS / 2) return
    const score = worth + safetyAt(world, outlook, place) + comfortAt(world, outlook, place)
    this.found.push({ ...action, from: REACH.cells[place], score })
  }

  /** The best of each weapon or skill on each target comes before the second best of any. */
  private varied(options: Option[]): Option[] {
    const sorted = options.sort((a, b) => b.score - a.score)
    const rankOf = (option: Option, at: number): number =>
      sorted.filter((other, before) => before < at && isSameKit(other, option) && other.target === option.target).length
    return sorted
      .map((option, at) => ({ option, rank: rankOf(option, at) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ option }) => option)
  }

  /** Skills and items in which the veteran saw no use. Only trying them can tell. */
  private unknownOptions(world: World, outlook: Outlook): Option[] {
    const { unit, foes, friends } = outlook
    const near = (units: Sighting): number[] =>
      Array.from(units.look(world).ids.subarray(0, Math.min(NEAREST, units.length)))
    const options: Option[] = []
    const tryOn = (
      verb: Verb,
      slot: number,
      targets: number[],
      ranged: Ranged,
      seconds: number,
      energy: number,
    ): void => {
      if (this.found.some((option) => option.verb === verb && option.slot === slot)) return
      outlook.roam = outlook.holding ? 0 : outlook.seconds
      const walk = walkBefore(world, outlook, seconds, energy)
      for (const target of walk < 0 ? [] : targets) {
        const from = target === unit ? outlook.here : this.standFor(world, ranged, target, walk)
        if (from !== NO_CELL && (target !== unit || ranged.minRange === 0))
          options.push({ verb, slot, target, aim: NO_CELL, from, score: 0 })
      }
    }
    for (let slot = 0; slot < world.cooldowns.slots; slot++) {
      const skill = skillAt(world, unit, slot)
      if (skill === null || checkOwnSkill(world, unit, slot, skill) !== null) continue
      const targets = [...(skill.harms ? [] : [unit, ...near(friends)]), ...(skill.helps ? [] : near(foes))]
      const seconds = skill.kind === SkillKind.FullRound ? world.unit.remain[unit] : skill.seconds
      if (this.danger.length > 0) tryOn(Verb.Skill, slot, targets, skill, seconds, skill.energy)
    }
    for (let slot = 0; slot < world.unit.slots; slot++) {
      const item = gearAt(world, unit, slot)?.item
      const hurt = world.unit.hp[unit] * 4 < statOf(world, unit, Stat.Hp) * 3
      if (
        !item ||
        usesLeft(world, unit, slot) === 0 ||
        this.danger.length === 0 ||
        (item.effect.type === 'heal' && !hurt)
      )
        continue
      const ranged = { minRange: item.range.min, maxRange: item.range.max }
      tryOn(Verb.Item, slot, [unit], ranged, world.rules.tuning.attackSeconds, outlook.attackEnergy)
    }
    return options
  }

  /** The safest cell within `walk` seconds that reaches `target`, or `NO_CELL`. */
  private standFor(world: World, ranged: Ranged, target: number, walk: number): number {
    const { cells, walks } = REACH
    let best = NO_CELL
    let least = Infinity
    for (let place = 0, length = reachFor(world, walk); place < length; place++) {
      if ((place > 0 && walks[place] > walk) || !canHit(world, ranged, cells[place], world.unit.cell[target])) continue
      const danger = this.dangerAt(world, cells[place])
      if (danger >= least) continue
      best = cells[place]
      least = danger
    }
    return best
  }

  private placesToWait(world: World, outlook: Outlook): Option[] {
    const { here, attackPower, unit } = outlook
    if (outlook.temper.holds || outlook.extra) return []
    this.destination(world, outlook)
    const field = outlook.goal ?? outlook.fields.toward(1 - world.unit.side[unit], world.unit.movementType[unit])
    const level = field.valueAt(here)
    const cells = Array.from(REACH.cells.subarray(0, reachFor(world, outlook.seconds)))
    const worths = cells.map((cell, place) => comfortAt(world, outlook, place) - this.dangerAt(world, cell))
    const chosen = EAGERNESS.map((eagerness) => {
      const scores = cells.map(
        (cell, place) => worths[place] + points(attackPower * eagerness) * stepsGained(field, level, cell, 1),
      )
      return cells[scores.indexOf(Math.max(...scores))]
    })
    return [...new Set([...chosen, here])].map((from) => ({ ...WAIT, from, score: 0 }))
  }
}

function interleave<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const longest = Math.max(...lists.map((list) => list.length))
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list.slice(at, at + 1))).flat()
}
