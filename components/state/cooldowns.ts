import { type IndexData, indexType, type Registry } from './registry.ts'

/** Units that know a skill have it: a slot for each skill, and the fullRound skill being charged. */
export class CooldownsComponent {
  readonly seconds: Int32Array
  /** The phase in which a free skill was last used. */
  readonly usedPhase: Int16Array
  /** The phase at whose Begin the charged skill falls due, or 0. */
  readonly chargeDue: Int32Array
  readonly chargeSlot: Uint8Array
  readonly chargeTarget: Int32Array
  readonly chargeCell: Int32Array
  readonly chargeAction: Int32Array

  /** Index in `Definitions.skills` by slot, or -1. */
  readonly skill: IndexData
  /** Skill slots for each unit; 0 when nobody has a skill. */
  readonly slots: number

  constructor(registry: Registry, unitRows: number, slots: number, skills: number, learns: boolean) {
    const rows = slots > 0 ? unitRows : 0
    this.seconds = registry.column('cooldowns.seconds', Int32Array, rows, { stride: slots })
    this.usedPhase = registry.column('cooldowns.usedPhase', Int16Array, rows, { stride: slots })
    this.chargeDue = registry.column('cooldowns.chargeDue', Int32Array, rows)
    this.chargeSlot = registry.column('cooldowns.chargeSlot', Uint8Array, rows)
    this.chargeTarget = registry.column('cooldowns.chargeTarget', Int32Array, rows)
    this.chargeCell = registry.column('cooldowns.chargeCell', Int32Array, rows)
    this.chargeAction = registry.column('cooldowns.chargeAction', Int32Array, rows, { kind: 'tally' })
    this.skill = registry.column('cooldowns.skill', indexType(skills), rows, {
      kind: learns ? 'position' : 'derived',
      stride: slots,
      initial: -1,
    })
    this.slots = slots
  }
}
