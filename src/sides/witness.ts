// The battle's events as one side gets to hear them. Each is judged as it happens, since what the side sees may have
// changed by the end of the frame. A type of event that isn't named here is told only if its `unit` is known.
import { type Coordinates, SIDES, type Side } from '../../components/definitions/vocabulary.ts'
import type { BattleEvent, EventOf, Trigger } from '../../components/events/events.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { isKnownTo, spotterOf } from '../../systems/queries/fog.ts'
import { emptyTerms } from '../../systems/rules/formulas.ts'
import { cellAt, coordinatesOf } from '../../systems/rules/grid.ts'
import { PUBLIC_SECTIONS } from '../questions/side-questions.ts'
import { resolvePath } from '../scenario/resolve-path.ts'
import { ScenarioError } from '../scenario/scenario-error.ts'

/** What a side's events call a unit that it doesn't see, and that unit's weapon. */
export const UNSEEN = '(unseen)'

/** Besides `unit`, the fields that may name one. */
const NAMING = ['by', 'target', 'speaker'] as const

type Walk = EventOf<'move' | 'approach'>

export class Witness {
  private readonly world: World
  private readonly side: Side
  /** A foe whose coming or going has been told with its walk, and is not to be told again. */
  private announced: string | null = null
  /** The action of the last foe's walk, if part of it was out of sight; else -1. */
  private partlySeen: number = -1

  constructor(world: World, side: Side) {
    this.world = world
    this.side = side
  }

  /** They still have the battle's numbers. */
  hear(event: BattleEvent): BattleEvent[] {
    switch (event.type) {
      case 'phase':
      case 'tick':
      case 'result':
      case 'rewind':
      case 'terrain':
      case 'reveal':
      case 'contest':
      case 'exchangeEnd':
        return [event]
      case 'say':
        return [this.masked(event)]
      case 'happen':
      case 'flag':
        return this.world.fog === null && this.isAboutKnown(event) ? [event] : []
      case 'set':
      case 'eventSet':
        return this.hearChange(event)
      case 'blocked':
        return this.isOwn(event.unit) ? [event] : []
      case 'regen':
        return [this.hearRegen(event)]
      default:
        return this.world.fog === null ? (this.isAboutKnown(event) ? [event] : []) : this.hearInFog(event)
    }
  }

  /** An action under way, without what is out of sight. */
  triggerOf(trigger: Trigger): Trigger {
    const { target, at, ...unaimed } = trigger
    const seen = this.knows(trigger.unit)
    const aimShows = this.isOwn(trigger.unit) || (target === undefined ? at && this.spots(at) : this.knows(target))
    return this.world.fog === null ? trigger : { ...(aimShows ? trigger : unaimed), unit: seen ? trigger.unit : UNSEEN }
  }

  private hearInFog(event: BattleEvent): BattleEvent[] {
    const when = (told: boolean): BattleEvent[] => (told ? [this.masked(event)] : [])
    switch (event.type) {
      case 'sight': {
        const again = event.unit === this.announced
        if (again) this.announced = null
        return when(event.side === SIDES[this.side] && !again)
      }
      case 'move':
      case 'approach':
        return this.isOwn(event.unit) ? [event] : this.hearWalk(event)
      case 'sticky':
        return when(this.isOwn(event.unit) || (this.knows(event.unit) && event.actionId !== this.partlySeen))
      case 'cutShort':
        return when(this.isOwn(event.unit))
      case 'arrive':
      case 'deploy':
        return when(this.isOwn(event.unit) || this.spots(event.at))
      case 'push':
        return when(this.isOwn(event.unit) || (this.knows(event.unit) && this.spots(event.to)))
      case 'drop':
        return this.isOwn(event.unit) || (this.knows(event.unit) && this.spots(event.at)) ? [event] : []
      case 'team':
        return when(this.knows(event.unit) || (event.to === 'enemy') === (SIDES[this.side] === 'enemy'))
      case 'give':
        if (event.unit === undefined || !this.knows(event.unit)) return []
        return [event.from === undefined || this.knows(event.from) ? event : { ...event, from: UNSEEN }]
      // Any other is declared only if someone in the battle has a reaction, and that may be an unseen foe.
      case 'declare':
        return event.action.kind === 'sustained' && this.knows(event.action.unit)
          ? [{ ...event, action: this.triggerOf(event.action) }]
          : []
      case 'reaction':
        return this.knows(event.unit) ? [{ ...event, trigger: this.triggerOf(event.trigger) }] : []
      case 'attack':
        if (!this.knows(event.target)) return []
        return [this.knows(event.unit) ? event : { ...event, unit: UNSEEN, weapon: UNSEEN }]
      case 'strike':
        return this.knows(event.target) ? [this.hearStrike(event)] : []
      case 'land':
        return [this.isInPlainSight(event.unit, event.target) ? event : { ...event, hitTerms: [] }]
      case 'skill':
        return this.knows(event.unit) ? [this.hearSkill(event)] : []
      case 'death':
        return this.knows(event.unit) ? [this.masked({ ...event, at: this.placeOf(event) })] : []
      default:
        return when('unit' in event && this.isAboutKnown(event))
    }
  }

  /** Each stretch that is in sight, with the foe's coming and going. The time of a part would tell of the rest. */
  private hearWalk(walk: Walk): BattleEvent[] {
    const { unit, seq, actionId } = walk
    const cells = [walk.from, ...walk.path]
    const seen = cells.map((at, step) => (step === 0 ? this.knows(unit) : this.spots(at)))
    this.partlySeen = seen.every(Boolean) ? -1 : actionId
    if (seen.every(Boolean)) return [this.masked(walk)]
    const about = { type: 'sight', side: SIDES[this.side], unit, seq, actionId } as const
    const told: BattleEvent[] = []
    for (let first = seen.indexOf(true); first >= 0; ) {
      const end = seen.includes(false, first) ? seen.indexOf(false, first) : seen.length
      const [from, to, path] = [cells[first], cells[end - 1], cells.slice(first + 1, end)]
      if (first > 0) told.push({ ...about, change: 'spot', at: from })
      if (path.length > 0) told.push({ type: 'move', unit, from, to, path, seconds: 0, seq, actionId })
      if (end < seen.length) told.push({ ...about, change: 'lose', at: to })
      first = seen.indexOf(true, end)
    }
    this.announced = seen[0] === seen.at(-1) ? null : unit
    return told
  }

  private hearStrike(strike: EventOf<'strike'>): BattleEvent {
    const seen = this.knows(strike.unit)
    if (seen && this.isInPlainSight(strike.unit, strike.target)) return strike
    const bare = { ...strike, shown: { damage: 0, hit: 0, crit: 0 }, terms: emptyTerms() }
    return seen ? bare : { ...bare, unit: UNSEEN, weapon: UNSEEN }
  }

  private hearSkill(skill: EventOf<'skill'>): BattleEvent {
    const targets = skill.targets.filter((id) => this.knows(id))
    if (this.isOwn(skill.unit) || this.spots(skill.at)) return { ...skill, targets }
    const cells = skill.cells.filter((at) => this.spots(at))
    return { ...skill, at: this.placeOf(skill), cells, targets }
  }

  private hearRegen(regen: EventOf<'regen'>): BattleEvent {
    if (regen.side === SIDES[this.side] || this.world.fog === null) return regen
    const units = regen.units.filter(({ unit }) => this.knows(unit))
    return { ...regen, units: units.map((each, at) => ({ ...each, place: at + 1 })) }
  }

  private hearChange(change: EventOf<'set' | 'eventSet'>): BattleEvent[] {
    const { world } = this
    try {
      const [section, index, ...rest] = resolvePath(world.scenario, change.path, true).keys
      if (PUBLIC_SECTIONS.some((each) => each === section)) return [change]
      const id = section === 'units' && typeof index === 'number' ? world.scenario.units[index].id : undefined
      if (id === undefined || !(world.fog === null ? this.knows(id) : this.isOwn(id))) return []
      return [{ ...change, path: ['units', id, ...rest].join('.') }]
    } catch (error) {
      if (error instanceof ScenarioError) return []
      throw error
    }
  }

  /** Whether no unseen foe can have had a hand in a strike's numbers, as a neighbour or by an aura. */
  private isInPlainSight(...ids: string[]): boolean {
    const { board, plugins, rules, unit } = this.world
    const { effects, statusParts } = rules.ruleSet
    const hasAuras = [...effects.values(), ...statusParts].some(({ parts }) => parts.some(({ aura }) => aura !== null))
    const isWatched = (centre: number): boolean =>
      Array.from({ length: board.sides }, (_, k) => centre + board.around[board.lane[centre] + k]).every(
        (cell) => board.terrain[cell] === 0 || this.spots(coordinatesOf(board, cell)),
      )
    return plugins === null && !hasAuras && ids.every((id) => isWatched(unit.cell[this.entity(id)]))
  }

  private masked<Event extends BattleEvent>(event: Event): Event {
    const fields: Readonly<Record<string, unknown>> = event
    const unseen = NAMING.filter((field) => typeof fields[field] === 'string' && !this.knows(fields[field]))
    return { ...event, ...Object.fromEntries(unseen.map((field) => [field, UNSEEN])) }
  }

  private isAboutKnown(event: BattleEvent): boolean {
    return !('unit' in event) || event.unit === undefined || this.knows(event.unit)
  }

  /** Where the side has it, which is not where a push out of sight has just taken it. */
  private placeOf({ unit: id }: { readonly unit: string }): Coordinates {
    const { fog, unit, board } = this.world
    return coordinatesOf(board, (fog === null || this.isOwn(id) ? unit : fog.sides[this.side]).cell[this.entity(id)])
  }

  private spots([x, y]: Coordinates): boolean {
    const { world } = this
    return world.fog === null || spotterOf(world, world.fog, this.side, cellAt(world.board, x, y)) !== NOBODY
  }

  private knows(id: string): boolean {
    return isKnownTo(this.world, this.side, this.entity(id))
  }

  private isOwn(id: string): boolean {
    return this.world.unit.side[this.entity(id)] === this.side
  }

  private entity(id: string): number {
    return this.world.roster.byId.get(id) ?? NOBODY
  }
}
