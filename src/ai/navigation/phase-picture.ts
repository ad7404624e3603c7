import type { World } from '../../../components/world.ts'
import { searchOf } from './search-goals.ts'

/** Nobody searches a larger battle than this, so it keeps no copy to compare with. */
const MOST_COMPARED = 10_000

/**
 * Tells when the positions captured at Phase Begin have really changed. A search restores the same phase again and
 * again, and what the AI has worked out from them then still holds.
 */
export class PhasePicture {
  private readonly world: World
  private readonly phaseCell: Int32Array
  private readonly stood: Uint8Array
  private rules: World['rules'] | null = null
  private changedPhase: number = -1
  private revision: number = -1
  private layout: number = 0
  private searching: boolean = false
  private changes: number = 0

  constructor(world: World) {
    this.world = world
    const rows = world.roster.count <= MOST_COMPARED ? world.ai.phaseCell.length : 0
    this.phaseCell = new Int32Array(rows)
    this.stood = new Uint8Array(rows)
  }

  /** It goes up whenever they, the rules, the terrain or the teams differ from when it was last asked. */
  get version(): number {
    if (this.changedPhase !== this.world.ai.changedPhase || this.revision !== this.world.revision) this.catchUp()
    return this.changes
  }

  private catchUp(): void {
    const { ai, refits, revision } = this.world
    if (this.changedPhase !== ai.changedPhase || refits.between(this.revision, revision) === null) this.compare()
    this.revision = revision
  }

  private compare(): void {
    const { ai, rules, chapter } = this.world
    const { phaseCell, stood } = this
    // Where a side has yet to search is part of the picture too.
    const searching = searchOf(this.world) !== null
    const comparable = phaseCell.length > 0 && rules === this.rules && !searching && !this.searching
    let differences = comparable ? chapter.layout[0] ^ this.layout : 1
    for (let unit = 1; unit < phaseCell.length && differences === 0; unit++)
      differences = (phaseCell[unit] ^ ai.phaseCell[unit]) | (stood[unit] ^ ai.stood[unit])
    if (differences !== 0) this.changes++
    if (differences !== 0 && phaseCell.length > 0) {
      phaseCell.set(ai.phaseCell)
      stood.set(ai.stood)
    }
    this.rules = rules
    this.layout = chapter.layout[0]
    this.searching = searching
    this.changedPhase = ai.changedPhase
  }
}
