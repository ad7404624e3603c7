// Before it fights, a unit asks whether the chapter has something for it: a recruit, a door in the way, a village or a chest.

import { type Side, Status } from '../../../components/definitions/vocabulary.ts'
import type { ChapterRules } from '../../../components/rules/chapter.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { visitRangeOf } from '../../../systems/precheck/interactions.ts'
import { orderIfAllowed } from '../../../systems/precheck/precheck.ts'
import { canOpen } from '../../../systems/queries/locks.ts'
import { roundsCompleted } from '../../../systems/queries/objectives.ts'
import { findRoute, NO_LIMIT, startLongSearch, steerTo } from '../../../systems/queries/routes.ts'
import { canAct, isAlive } from '../../../systems/queries/units.ts'
import { distance } from '../../../systems/rules/grid.ts'
import { UNREACHED } from '../navigation/flow-field.ts'
import { routeCells, walkAlong } from '../navigation/legs.ts'
import { mayEnter } from '../orders.ts'
import type { Beacons } from '../tactics/beacons.ts'
import { isExtraWindow } from '../tactics/hazards.ts'
import { isRecruiting, roams, talkWorth } from '../worth/event-worth.ts'
import { points } from '../worth/judge.ts'
import { isIdle, Role } from '../worth/roles.ts'
import { type Survey, surveyDoors } from './doors.ts'
import { cellsAbout, cellsBeside, Ground } from './ground.ts'
import { entryUrge, Urge, visitUrge } from './places.ts'
import { threatAt } from './safety.ts'

/** How many windows of walking a wish is worth; and how many rounds a runner keeps in hand for its goal. */
const WISH_WINDOWS: number = 3
const SPARE_ROUNDS: number = 2 * WISH_WINDOWS
/** How far it looks for a free cell when it makes way, past friends who are in a line behind it. */
const ASIDE_STEPS: number = 4

interface Chore {
  /** `Move` for a cell that only has to be entered. */
  readonly verb: Verb.Visit | Verb.Talk | Verb.Move
  readonly cell: number
  readonly target: number
  readonly urge: Urge
  /** Of the walk there. */
  readonly cost: number
}

function strideOf({ unit: { turnTime, rate } }: World, unit: number): number {
  return Math.max(1, turnTime[unit] * rate[unit])
}

function give(world: World, verb: Verb, unit: number, target: number, cell: number): boolean {
  return orderIfAllowed(world, world.scratch.candidate.fill(verb, unit, target, cell, -1))
}

export class Chores {
  private readonly ground: Ground = new Ground()
  private readonly roles: Uint16Array
  private readonly beacons: Beacons
  private surveyed: { readonly moment: string; readonly survey: Survey } | null = null

  constructor(roles: Uint16Array, beacons: Beacons) {
    this.roles = roles
    this.beacons = beacons
  }

  /** True if it has filled the inbox. */
  decide(world: World, rules: ChapterRules, unit: number): boolean {
    if (!this.isFree(world, unit) || isExtraWindow(world)) return false
    if (world.chapter.passenger[unit] !== NOBODY && this.dropPassenger(world, unit)) return true
    if (rules.talks.length + rules.locks.length + rules.visits.size + rules.entries.size === 0) return false
    const chores = [...this.talks(world, rules, unit), ...this.places(world, rules, unit)]
    chores.sort((a, b) => b.urge - a.urge || a.cost - b.cost)
    return chores.some((chore) => this.pursue(world, unit, chore)) || this.makeWay(world, rules, unit)
  }

  /** With no key and no fight on hand, it keeps off a barring door's step while a friend who has the key is near. */
  private makeWay(world: World, rules: ChapterRules, unit: number): boolean {
    const { board, roster, unit: units } = world
    const here = units.cell[unit]
    const isCalmNear = (who: number, cell: number): boolean =>
      this.ground.costTo(world, who, cell) <= 2 * strideOf(world, who) + 1 &&
      this.threatAt(world, who, units.cell[who], NOBODY, true) === 0
    for (const door of this.survey(world, rules, units.side[unit]).barring) {
      const opens = (friend: number): boolean =>
        this.isFree(world, friend) && canOpen(world, friend, door) && isCalmNear(friend, door.cell)
      if (canOpen(world, unit, door) || !isCalmNear(unit, door.cell) || !roster.sides[units.side[unit]].some(opens))
        continue
      const stepsAside = (cell: number): boolean =>
        distance(board, cell, door.cell) > 1 &&
        board.occupant[cell] === NOBODY &&
        mayEnter(world, unit, cell) &&
        findRoute(world, unit, cell, 0, 0, units.remain[unit]) &&
        give(world, Verb.Move, unit, NOBODY, cell)
      const onStep = distance(board, here, door.cell) === 1
      if (onStep && cellsAbout(world, unit, ASIDE_STEPS).some(stepsAside)) return true
      // Further off it walks on as usual, unless that could end on the step.
      if (this.ground.costTo(world, unit, door.cell) <= strideOf(world, unit) + 1)
        return give(world, Verb.Wait, unit, NOBODY, NO_CELL)
    }
    return false
  }

  private isFree(world: World, unit: number): boolean {
    return canAct(world, unit) && !isIdle(this.roles[unit]) && (world.unit.statuses[unit] & Status.Possessed) === 0
  }

  private threatAt(world: World, unit: number, cell: number, except: number = NOBODY, onFoot: boolean = false): number {
    return threatAt(world, this.roles, this.ground, { unit, cell, except, onFoot })
  }

  private dropPassenger(world: World, unit: number): boolean {
    const passenger = world.chapter.passenger[unit]
    return cellsBeside(world, world.unit.cell[unit]).some(
      (cell) => this.threatAt(world, passenger, cell) === 0 && give(world, Verb.Drop, unit, NOBODY, cell),
    )
  }

  private survey(world: World, rules: ChapterRules, side: Side): Survey {
    const moment = `${world.clock.phase} ${world.revision} ${side} ${world.chapter.happened.join('')}`
    if (this.surveyed?.moment !== moment)
      this.surveyed = { moment, survey: surveyDoors(world, rules, this.ground, side) }
    return this.surveyed.survey
  }

  /** How far it walks for something. One who has a goal to take, or a post to keep, has little time for wishes. */
  private rangeFor(world: World, unit: number, urge: Urge, barred: boolean, named: boolean): number {
    const stride = strideOf(world, unit)
    if (!roams(world, this.roles[unit], unit)) return named || urge === Urge.Need ? stride : 1
    const goal = this.roles[unit] & Role.Runner ? this.beacons.goalOf(unit, false) : null
    if (urge === Urge.Need || (barred && goal === null)) return UNREACHED - 1
    const { objectives, tuning } = world.rules
    const roundsLeft = Math.min(objectives.timerRounds, tuning.roundLimit) - roundsCompleted(world)
    if (goal === null) return stride * WISH_WINDOWS
    if (goal.valueAt(world.unit.cell[unit]) / stride + SPARE_ROUNDS > roundsLeft) return 1
    return named ? stride * WISH_WINDOWS : stride
  }

  /** Whether no teammate who would go is nearer. `costOf` is Infinity for one who would not. */
  private isNearest(
    world: World,
    unit: number,
    cost: number,
    costOf: (other: number, most: number) => number,
  ): boolean {
    const { team, side } = world.unit
    return !world.roster.sides[side[unit]].some((other) => {
      if (other === unit || team[other] !== team[unit] || !this.isFree(world, other)) return false
      const theirs = costOf(other, cost)
      return theirs < cost || (theirs === cost && other < unit)
    })
  }

  private talks(world: World, rules: ChapterRules, unit: number): Chore[] {
    const { board, unit: units } = world
    const targets = new Set(rules.talks.map((index) => rules.events[index].target))
    return [...targets].flatMap((target): Chore[] => {
      if (target <= NOBODY || target === unit || !isAlive(world, target)) return []
      const cell = units.cell[target]
      const costOf = (speaker: number): number => {
        const worth = speaker === target ? null : talkWorth(world, speaker, target)
        if (worth === null || worth < 0) return Infinity
        const away = distance(board, units.cell[speaker], cell)
        return away <= this.rangeFor(world, speaker, Urge.Wish, false, isRecruiting(worth)) ? away : Infinity
      }
      const cost = costOf(unit)
      if (cost === Infinity || (cost > strideOf(world, unit) && !this.isNearest(world, unit, cost, costOf))) return []
      return [
        {
          verb: Verb.Talk,
          cell,
          target,
          cost,
          urge: isRecruiting(talkWorth(world, unit, target)) ? Urge.Need : Urge.Wish,
        },
      ]
    })
  }

  private places(world: World, rules: ChapterRules, unit: number): Chore[] {
    const survey = this.survey(world, rules, world.unit.side[unit])
    const chores: Chore[] = []
    const weigh = (verb: Chore['verb'], cell: number, urgeOf: typeof visitUrge): void => {
      const costOf = (goer: number, most: number): number => {
        // No walk is shorter than the crow's flight, and asking is dearer than measuring.
        if (distance(world.board, world.unit.cell[goer], cell) > most) return Infinity
        const urge = urgeOf(world, rules, survey, goer, cell)
        const cost = urge === Urge.None ? Infinity : this.ground.costTo(world, goer, cell)
        return urge !== Urge.None && cost <= this.rangeFor(world, goer, urge, survey.barred, false) ? cost : Infinity
      }
      const cost = costOf(unit, Infinity)
      const atHand =
        verb === Verb.Visit && distance(world.board, world.unit.cell[unit], cell) === visitRangeOf(world, unit, cell)
      if (cost !== Infinity && (atHand || this.isNearest(world, unit, cost, costOf)))
        chores.push({ verb, cell, target: NOBODY, cost, urge: urgeOf(world, rules, survey, unit, cell) })
    }
    for (const cell of new Set([...rules.lockAt.keys(), ...rules.visits.keys()])) weigh(Verb.Visit, cell, visitUrge)
    for (const cell of rules.entries.keys()) weigh(Verb.Move, cell, entryUrge)
    return chores
  }

  /** A wish has to be safe here and there. For a need it leaves no fight; for a recruit it risks all but its life. */
  private dares(world: World, unit: number, { verb, urge, target }: Chore, end: number, arrives: boolean): boolean {
    const here = world.unit.cell[unit]
    if (urge === Urge.Wish) return this.threatAt(world, unit, here) + this.threatAt(world, unit, end) === 0
    if (arrives && (verb !== Verb.Talk || end === here)) return true
    const survives = this.threatAt(world, unit, end, target, true) < points(world.unit.hp[unit])
    return survives && (arrives || this.threatAt(world, unit, here, target, true) === 0)
  }

  private pursue(world: World, unit: number, chore: Chore): boolean {
    const { verb, cell, target } = chore
    const { visitSeconds, talkSeconds } = world.rules.tuning
    const here = world.unit.cell[unit]
    const price = verb === Verb.Move ? 0 : verb === Verb.Talk ? talkSeconds : visitSeconds
    const range = verb === Verb.Move ? 0 : verb === Verb.Talk ? 1 : visitRangeOf(world, unit, cell)
    if (price > world.unit.turnTime[unit]) return false
    if (distance(world.board, here, cell) === range) {
      if (!this.dares(world, unit, chore, here, true)) return false
      if (give(world, verb, unit, target, verb === Verb.Visit ? cell : NO_CELL)) return true
      // Out of time: it keeps its place for the next window, unless there is a fight to see to.
      return this.threatAt(world, unit, here, target, true) === 0 && give(world, Verb.Wait, unit, NOBODY, NO_CELL)
    }
    startLongSearch(world, unit, NO_LIMIT)
    if (!steerTo(world, cell, range, range)) return false
    const way = routeCells(world)
    if (!way.every((step) => mayEnter(world, unit, step))) return false
    walkAlong(world, unit, way)
    const end = world.inbox.verb === Verb.Move ? world.inbox.cell : here
    const arrives = end === way.at(-1) && findRoute(world, unit, end, 0, 0, world.unit.remain[unit] - price)
    // One that cannot take a step with all its time never will.
    const stuck = end === here && (world.stack.top?.actions ?? 0) === 0
    if (
      !stuck &&
      this.dares(world, unit, chore, end, arrives) &&
      (chore.urge === Urge.Need || this.threatAt(world, unit, way[way.length - 1]) === 0)
    )
      return true
    world.inbox.clear()
    return false
  }
}
