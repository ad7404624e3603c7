// Armor for the object API: what a unit's `equippedArmor` adds to its `currentStats`.
import type { Tuning } from '../../../components/definitions/tuning.ts'
import { ARMOR_SLOTS } from '../../../components/definitions/vocabulary.ts'
import type { Fighter } from '../../../components/rules/fighter.ts'
import { addShare, burdenOf } from '../../../systems/rules/armor.ts'
import type { ArmorData, Unit } from '../types/index.ts'

const NUMBERS = ['defense', 'resistance', 'weight', 'speedPenalty'] as const

export type ArmorById = ReadonlyMap<string, ArmorData>

export function armorById(armor: readonly ArmorData[]): ArmorById {
  for (const piece of armor) {
    const field = NUMBERS.find((name) => !Number.isFinite(piece[name]))
    if (field) throw new TypeError(`Armor "${piece.id}": ${field} must be a number, not ${piece[field]}.`)
  }
  return new Map(armor.map((piece) => [piece.id, piece]))
}

export function putOnArmor(fighter: Fighter, { id, inventory }: Unit, known: ArmorById, tuning: Tuning): void {
  let weight = 0
  for (const slot of ARMOR_SLOTS) {
    const index = inventory.equippedArmor[slot] ?? null
    if (index === null) continue
    const dataId = inventory.items[index]?.dataId
    const piece = known.get(dataId ?? '')
    if (piece?.slot !== slot) {
      const held =
        dataId === undefined ? 'is empty' : `holds "${dataId}", which is not among the engine's ${slot} armor`
      throw new TypeError(`Unit "${id}": equippedArmor.${slot} is ${index}, and that place in its items ${held}.`)
    }
    addShare(fighter, piece, 1)
    weight += piece.weight
  }
  fighter.speed -= burdenOf(weight, fighter.strength, tuning)
}
