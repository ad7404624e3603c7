import { ARMOR_SLOTS } from '../definitions/vocabulary.ts'
import type { Registry } from './registry.ts'

/** What each unit wears, of the armor that it carries. It is empty in a battle that has no armor. */
export class ArmorComponent {
  readonly present: boolean
  /** By unit and armor slot: the index in `Definitions.gear` of the piece that it last put on there, or -1. */
  readonly chosen: Int32Array
  /** Likewise for the piece that it wears: that one if it still has it, or else the first that fits. */
  readonly worn: Int32Array
  /** The speed that it loses to the weight of it all. */
  readonly burden: Int32Array

  constructor(registry: Registry, rows: number) {
    const bySlot = { stride: ARMOR_SLOTS.length, initial: -1 }
    this.present = rows > 0
    this.chosen = registry.column('armor.chosen', Int32Array, rows, bySlot)
    this.worn = registry.column('armor.worn', Int32Array, rows, { ...bySlot, kind: 'derived' })
    this.burden = registry.column('armor.burden', Int32Array, rows, { kind: 'derived' })
  }
}
