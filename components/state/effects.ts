import type { Registry } from './registry.ts'

export type EffectSizes = Readonly<Record<'statuses' | 'stats' | 'ownBuffs' | 'ownBuffStats' | 'keptStats', number>>

/**
 * What lingers on a unit. Units have it when anything in the scenario can cause such a thing.
 * A recast replaces the earlier cast, so one entry for each skill in use can never overflow.
 */
export class EffectsComponent {
  /** At `unit * statuses + status`. */
  readonly statusTurns: Int16Array
  /** From items, at `unit * stats + stat`. Empty when nobody carries one. */
  readonly boost: Int32Array
  /** The part of `boost` that outlasts the battle. Empty when nobody carries such an item. */
  readonly keptBoost: Int32Array
  /** 1 while any of the columns below holds something, so that sweeps can pass over the rest. */
  readonly lingering: Uint8Array
  /** These are all at `unit * skills + skill`. */
  readonly buffTurns: Int16Array
  readonly debuffTurns: Int16Array
  readonly dotRounds: Int16Array
  readonly dotAmount: Int32Array
  readonly dotCaster: Int32Array
  readonly hotRounds: Int16Array
  readonly hotAmount: Int32Array
  /** By `OwnBuff`: its turns left at `unit * ownBuffs + index`, and its amounts from `unit * ownBuffStats + offset`. */
  readonly ownBuffTurns: Int16Array
  readonly ownBuffAmounts: Int32Array
  /** The last phase in which an effect gave it another window. */
  readonly refreshedPhase: Int16Array
  /** The strides. */
  readonly statuses: number
  readonly stats: number
  readonly ownBuffs: number
  readonly ownBuffStats: number
  readonly skills: number
  readonly present: boolean

  constructor(registry: Registry, rows: number, skills: number, items: boolean, sizes: EffectSizes) {
    this.statuses = sizes.statuses
    this.stats = sizes.stats
    this.ownBuffs = sizes.ownBuffs
    this.ownBuffStats = sizes.ownBuffStats
    const bySkill = { stride: skills }
    this.statusTurns = registry.column('effects.statusTurns', Int16Array, rows, { stride: this.statuses })
    this.boost = registry.column('effects.boost', Int32Array, items ? rows : 0, { stride: this.stats })
    this.keptBoost = registry.column('effects.keptBoost', Int32Array, rows, { kind: 'memory', stride: sizes.keptStats })
    this.lingering = registry.column('effects.lingering', Uint8Array, rows, { kind: 'tally' })
    this.buffTurns = registry.column('effects.buffTurns', Int16Array, rows, bySkill)
    this.debuffTurns = registry.column('effects.debuffTurns', Int16Array, rows, bySkill)
    this.dotRounds = registry.column('effects.dotRounds', Int16Array, rows, bySkill)
    this.dotAmount = registry.column('effects.dotAmount', Int32Array, rows, bySkill)
    this.dotCaster = registry.column('effects.dotCaster', Int32Array, rows, { ...bySkill, kind: 'tally' })
    this.hotRounds = registry.column('effects.hotRounds', Int16Array, rows, bySkill)
    this.hotAmount = registry.column('effects.hotAmount', Int32Array, rows, bySkill)
    this.ownBuffTurns = registry.column('effects.ownBuffTurns', Int16Array, rows, { stride: this.ownBuffs })
    this.ownBuffAmounts = registry.column('effects.ownBuffAmounts', Int32Array, rows, { stride: this.ownBuffStats })
    this.refreshedPhase = registry.column('effects.refreshedPhase', Int16Array, rows)
    this.skills = skills
    this.present = rows > 0
  }
}
