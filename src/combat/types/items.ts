import type { ArmorSlot, ItemCategory, StatusEffectType, UnitClassName } from './enums.ts'
import type { Stats, WeaponData } from './unit.ts'

/** What a shop shows of anything. */
export interface Merchandise {
  id: string
  name: string
  description: string
  cost: number
}

export interface ArmorData extends Merchandise {
  category: ItemCategory.Armor
  slot: ArmorSlot
  defense: number
  resistance: number
  weight: number
  speedPenalty: number
  setId?: string
}

export interface ConsumableEffect {
  type: 'heal' | 'cureStatus' | 'statBoost' | 'key' | 'special'
  healAmount?: number
  fullHeal?: boolean
  cureStatus?: StatusEffectType
  statBoost?: Partial<Stats>
  /** Whether a boost outlasts the battle. */
  permanent?: boolean
}

export interface ConsumableData extends Merchandise {
  category: ItemCategory.Consumable
  effect: ConsumableEffect
  uses: number
}

export interface PromotionItemData extends Merchandise {
  category: ItemCategory.PromotionItem
  /** The classes that it promotes from. */
  validClasses: UnitClassName[]
}

export type ItemData = WeaponData | ArmorData | ConsumableData | PromotionItemData
