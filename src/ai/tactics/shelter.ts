// Under rules that read cover: what the walls and cover round a cell spare a unit, from the nearest foes that shoot.
import { IdList } from '../../../components/scratch/scratch.ts'
import type { World } from '../../../components/world.ts'
import { loadFighter } from '../../../systems/queries/fighters.ts'
import { coverAgainst, hasLine } from '../../../systems/queries/line-of-sight.ts'
import { weaponOf } from '../../../systems/queries/units.ts'
import { clamp } from '../../../systems/rules/rounding.ts'
import { type Judge, points } from '../worth/judge.ts'
import { expectedDamage } from '../worth/status-worth.ts'
import type { Sighting } from './sighting.ts'

const MOST_SHOOTERS = 4
/** The share of a shot that a wall spares it, since the foe may walk round. */
const OUT_OF_SIGHT = 0.5
/** What being safe from every shot is worth, in punches: to anyone, and more to one who minds its ground. */
const SAFE = 1.4

export class Shelter {
  readonly shooters: IdList = new IdList()
  private unit: number = 0
  /** By the amount of cover, for this decision: the share of the nearest shooter's damage that it takes away. */
  private readonly shares: Map<number, number> = new Map()

  gather(world: World, unit: number, foes: Sighting): void {
    const { shooters } = this
    this.unit = unit
    this.shares.clear()
    shooters.length = 0
    for (let i = 0; i < foes.length && shooters.length < MOST_SHOOTERS; i++) {
      const weapon = weaponOf(world, foes.ids[i])
      if (weapon?.strikes && weapon.maxRange > 1) shooters.push(foes.ids[i])
    }
  }

  /** In points. It uses the spare fighters. */
  worthAt(world: World, { attackPower, temper }: Judge, cell: number): number {
    const { ids, length } = this.shooters
    let spared = 0
    for (let i = 0; i < length; i++) {
      const from = world.unit.cell[ids[i]]
      const exposed = hasLine(world, weaponOf(world, ids[i]) ?? {}, from, cell)
      spared += exposed ? this.shareOf(world, coverAgainst(world, from, cell)) : OUT_OF_SIGHT
    }
    return points((attackPower * SAFE * (1 + temper.cover) * spared) / length)
  }

  private shareOf(world: World, cover: number): number {
    let share = cover === 0 ? 0 : this.shares.get(cover)
    if (share === undefined) {
      const bare = this.sufferedBehind(world, 0)
      share = bare === 0 ? 0 : clamp(1 - this.sufferedBehind(world, cover) / bare, -1, 1)
      this.shares.set(cover, share)
    }
    return share
  }

  private sufferedBehind(world: World, cover: number): number {
    const { self, foe, situation } = world.scratch.spare
    loadFighter(world, self, this.unit)
    loadFighter(world, foe, this.shooters.ids[0])
    self.cover = cover
    self.initiating = 0
    foe.initiating = 1
    situation.setDistance(foe.weapon?.maxRange ?? 1)
    const plain = expectedDamage(world, foe, self)
    return plain + (foe.hit * foe.crit * (foe.critDamage - foe.damage) * foe.strikes * foe.burst) / 100
  }
}
