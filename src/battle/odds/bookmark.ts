import { Clock } from '../../../components/clock.ts'
import type { ColumnData } from '../../../components/registry.ts'
import { Life } from '../../../components/unit.ts'
import type { World } from '../../../components/world.ts'
import { refreshWeapon } from '../../../systems/state/gear.ts'
import { occupy, vacate } from '../../../systems/state/occupancy.ts'
import { refreshStats } from '../../../systems/state/stats.ts'

/** A column this short is copied whole. That is quicker, and its rows may be seats that merely number as the units do. */
const SMALL_COLUMN: number = 512

/** The state of a few units and of everything that is no unit's: all that one attack can change, whatever the army's size. */
export class Bookmark {
  private readonly world: World
  private readonly units: readonly number[]
  private readonly clock: Clock = new Clock(null)
  private readonly parts: { readonly data: ColumnData; readonly at: number; readonly values: ColumnData }[] = []

  constructor(world: World, units: readonly number[]) {
    const { registry, roster } = world
    this.world = world
    this.units = units
    Object.assign(this.clock, world.clock)
    const keep = (data: ColumnData, at: number, length: number): void => {
      if (length > 0) this.parts.push({ data, at, values: data.slice(at, at + length) })
    }
    for (const { data, stride } of registry.columns) {
      if (data.length <= SMALL_COLUMN || data.length !== (roster.count + 1) * stride) keep(data, 0, data.length)
      else for (const unit of units) keep(data, unit * stride, stride)
    }
    for (const counts of [roster.living, roster.dead]) keep(counts, 0, counts.length)
  }

  restore(): void {
    const { world, units } = this
    const { life, cell } = world.unit
    for (const unit of units) if (life[unit] === Life.Alive) vacate(world, unit)
    for (const { data, at, values } of this.parts) data.set(values, at)
    Object.assign(world.clock, this.clock)
    for (const unit of units) {
      if (life[unit] === Life.Alive) occupy(world, unit, cell[unit])
      if (world.rules.hpPassives) refreshStats(world, unit)
      refreshWeapon(world, unit)
    }
  }
}
