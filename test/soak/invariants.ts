// What must hold after every frame, worked out from the events and the columns without the engine's help.

import { SIDES, Stat } from '../../components/definitions/vocabulary.ts'
import type { BattleEvent } from '../../components/events/events.ts'
import type { Fog } from '../../components/fog.ts'
import { Outcome } from '../../components/state/clock.ts'
import { Work } from '../../components/state/pending.ts'
import type { ColumnData } from '../../components/state/registry.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { sameValue } from '../../src/scenario/values.ts'
import { sees } from '../../systems/queries/line-of-sight.ts'
import { distance } from '../../systems/rules/grid.ts'

export function must(holds: boolean, rule: string, detail?: unknown): asserts holds {
  if (!holds) throw new Error(`Broken: ${rule}${detail === undefined ? '' : `: ${JSON.stringify(detail)}`}`)
}

const DEEDS = new Set('move approach attack strike skill item equip heal death arrive push gain anotherTurn'.split(' '))

/** Follows one battle's events. */
export class Ledger {
  private readonly dead = new Set<string>()
  private readonly settled = new Set<number>()
  private readonly windows: { unit: string; left: number }[] = []
  private readonly windowsHad = new Map<string, number>()
  private readonly refreshed = new Set<string>()
  /** Those who were dropped in this phase. */
  private readonly excused = new Set<string>()
  /** The last action that took a step. */
  private lastWalk = 0
  /** By unit, as the last frame left it: an event at the end of a phase may bring someone in, or over. */
  private sides: number[] = []
  private seq = 0
  private ended = false

  constructor(private readonly world: World) {}

  onEvent(event: BattleEvent): void {
    if (event.type === 'blocked') return
    must(event.seq === ++this.seq, 'events are numbered in a row', event)
    must(!this.ended || event.type === 'set', 'nothing happens after the result', event)
    const opens = (event.type === 'turn' || event.type === 'window') && event.node === 'begin'
    if ('unit' in event && event.unit !== undefined && (DEEDS.has(event.type) || opens || event.type === 'reaction'))
      must(!this.dead.has(event.unit), 'the dead do nothing', event)
    if (event.type === 'move' || event.type === 'approach') this.lastWalk = event.actionId
    if (event.type === 'cutShort' || (event.type === 'settle' && event.action === 'move'))
      must(this.lastWalk === event.actionId, 'no walk goes nowhere', event)
    if (event.type === 'strike') this.checkLine(event)
    if (event.type === 'drop') this.excused.add(event.target)
    if (event.type === 'death') this.dead.add(event.unit)
    else if (event.type === 'anotherTurn') this.refresh(event.unit)
    else if (event.type === 'result') this.ended = true
    else if (event.type === 'settle') this.settle(event)
    else if (event.type === 'turn' || event.type === 'window') this.window(event)
    else if (event.type === 'phase' && event.node === 'end') this.endPhase(event.side)
  }

  afterFrame(): void {
    const { clock, stack, refusedIntents } = this.world
    let open = 0
    for (let at = 0; at < stack.depth; at++) {
      const { work } = stack.records[at]
      if (work > Work.ExtraWindow && work !== Work.DueSkill) open++
    }
    must(this.settled.size + open === clock.lastActionId, 'each action is under way or settled')
    must(refusedIntents === 0, 'the AI gives no illegal command')
    must(this.seq === clock.seq, 'every event that is counted is told')
    if (clock.outcome !== Outcome.None)
      must(this.ended && open === 0 && this.windows.length === 0, 'nothing stays open after the result')
    checkUnits(this.world)
    const { life, side } = this.world.unit
    this.sides = Array.from(life, (each, unit) => (each === Life.Alive ? side[unit] : -1))
    if (this.world.fog !== null) checkFog(this.world, this.world.fog)
  }

  private settle(event: Extract<BattleEvent, { type: 'settle' }>): void {
    must(event.actionId > 0 && !this.settled.has(event.actionId), 'an action is settled once', event)
    must(Math.min(event.used, event.refunded, event.energy, event.sp) >= 0, 'nothing costs less than nothing', event)
    this.settled.add(event.actionId)
    const window = this.windows.at(-1)
    if (window?.unit !== event.unit) return
    window.left -= event.used
    must(window.left >= 0, 'no unit spends more time than it has', event)
  }

  /** Events are told after their frame, by when a push may have moved either unit. */
  private checkLine(event: Extract<BattleEvent, { type: 'strike' }>): void {
    const { world } = this
    if (world.rules.pushes || world.rules.timeline || world.scenario.weapons[event.weapon].indirect) return
    const [from, to] = [event.unit, event.target].map((id) => world.unit.cell[world.roster.byId.get(id) ?? 0])
    must(sees(world, from, to), 'no strike goes through a wall', event)
  }

  private refresh(unit: string): void {
    must(!this.refreshed.has(unit), 'a unit is refreshed once in a phase', unit)
    this.refreshed.add(unit)
  }

  private window(event: Extract<BattleEvent, { type: 'turn' | 'window' }>): void {
    if (event.node === 'end') {
      must(this.windows.pop()?.unit === event.unit, 'the window that closes is the last that opened', event)
      return
    }
    if (event.type === 'turn') {
      const had = this.windowsHad.get(event.unit) ?? 0
      must(this.windows.length === 0, 'one window at a time', event)
      must(had === 0 || (had === 1 && this.refreshed.has(event.unit)), 'one window a unit, or two if refreshed', event)
      this.windowsHad.set(event.unit, had + 1)
    }
    this.windows.push({ unit: event.unit, left: event.remain })
  }

  private endPhase(side: string): void {
    must(this.windows.length === 0, 'no window stays open')
    const { unit, scenario } = this.world
    for (const [index, { id }] of scenario.units.entries()) {
      const owed = unit.life[index + 1] === Life.Alive && SIDES[this.sides[index + 1]] === side
      must(!owed || this.windowsHad.has(id) || this.excused.has(id), 'each living unit of the side gets a window', id)
    }
    this.windowsHad.clear()
    this.refreshed.clear()
    this.excused.clear()
  }
}

function checkUnits({ unit: units, board, roster, rules: { tuning }, scenario }: World): void {
  let living = 0
  for (let unit = 1; unit <= roster.count; unit++) {
    const { id } = scenario.units[unit - 1]
    const hp = units.hp[unit]
    must((hp === 0) === (units.life[unit] === Life.Dead), 'the dead, and only they, have no HP', id)
    if (units.life[unit] !== Life.Alive) continue
    living++
    must(board.occupant[units.cell[unit]] === unit, 'one unit a cell', id)
    must(hp > 0 && hp <= units.stats[unit * Stat.Count + Stat.Hp], 'HP is within its max', id)
    must(units.energy[unit] >= 0 && units.energy[unit] <= tuning.maxEnergy, 'energy is in range', id)
    must(units.sp[unit] >= 0 && units.sp[unit] <= tuning.maxSp, 'SP is in range', id)
    must(units.remain[unit] >= 0 && units.prepaid[unit] >= 0, 'time is never owed', id)
  }
  let occupied = 0
  for (let cell = 0; cell < board.size; cell++) if (board.occupant[cell] > 0) occupied++
  must(occupied === living, 'only the living hold cells')
  must(living === roster.living[0] + roster.living[1] + roster.living[2], 'the living are counted')
}

/** Each side knows of just the foes that one of its units sees, and of where they are. */
function checkFog(world: World, fog: Fog): void {
  const { unit: units, board, rules, stack, scenario } = world
  const all = scenario.units.map((_, index) => index + 1)
  const living = all.filter((unit) => units.life[unit] === Life.Alive)
  const attacked = stack.records
    .slice(0, stack.depth)
    .flatMap(({ work, target }) => (work === Work.Attack ? [target] : []))
  const spots = (unit: number, cell: number) => {
    const away = distance(board, units.cell[unit], cell)
    const open = !rules.terrain[board.terrain[cell]].conceals && sees(world, units.cell[unit], cell)
    return away <= 1 || (away <= fog.sight[unit] && open)
  }
  must(fog.lens === null && fog.changed.length === 0, 'the fog is up to date between frames')
  for (const [side, known] of fog.sides.entries()) {
    const eyes = living.filter((unit) => units.side[unit] === side)
    for (const unit of all) {
      const detail = [side, scenario.units[unit - 1].id]
      const seen = living.includes(unit) && eyes.some((eye) => spots(eye, units.cell[unit]))
      const held = living.includes(unit) && attacked.includes(unit) && known.life[unit] === Life.Alive
      must((known.life[unit] === Life.Alive) === (seen || held), 'a side sees what its units see', detail)
      if (seen) must(known.occupant[units.cell[unit]] === unit, 'it knows where they stand', detail)
    }
    const count = all.filter((unit) => known.life[unit] === Life.Alive).length
    must(known.occupant.filter(Boolean).length === count, 'it has nobody else on its board')
    must(known.living[0] + known.living[1] + known.living[2] === count, 'it counts those that it sees')
  }
}

/** These spare the fog some work, and depend on the order in which it was done. They decide nothing. */
const SHORTCUTS = /^fog\.(spotter|\w+Spotted|\w+\.(surveyed|longestSight))$/

/** The first piece of state, saved or derived, in which two worlds differ, or null. Idle time is passed over. */
export function firstDifference(world: World, other: World): string | null {
  const outside = ({ seed, queuedChanges }: World) =>
    JSON.stringify([seed, queuedChanges.map(({ path, value }) => [path, value])])
  if (outside(world) !== outside(other)) return 'the seed or a queued change'
  if (!sameValue(world.scenario, other.scenario) || !sameValue(world.written, other.written)) return 'the scenario'
  if (String(world.roster.turnOrder) !== String(other.roster.turnOrder)) return 'the turn order'
  const { packed } = other.registry
  const [ours, theirs] = [world, other].map(({ registry }) => [...registry.columns, ...registry.derived])
  const column = ours.find(
    ({ name, data }, at) => !SHORTCUTS.test(name) && !bytesOf(data).equals(bytesOf(theirs[at].data)),
  )
  const field = world.registry.packed.find(
    (state, at) => state.name !== 'clock.idleLeft' && state.pack().join() !== packed[at].pack().join(),
  )
  return (column ?? field)?.name ?? null
}

function bytesOf(data: ColumnData): Buffer {
  return Buffer.from(data.buffer, data.byteOffset, data.byteLength)
}

/** Tells whether one world has changed, quickly enough to be asked round every refusal. */
export class Tripwire {
  private readonly now: Buffer
  private readonly before: Buffer
  private fields = ''

  constructor(private readonly world: World) {
    this.now = bytesOf(world.registry.block)
    this.before = Buffer.alloc(this.now.length)
  }

  set(): void {
    this.before.set(this.now)
    this.fields = this.readFields()
  }

  get isIntact(): boolean {
    return this.fields === this.readFields() && this.now.equals(this.before)
  }

  private readFields(): string {
    const { clock, inbox, stack, revision, queuedChanges } = this.world
    return JSON.stringify([clock, inbox, stack.depth, stack.top, revision, queuedChanges.length])
  }
}
