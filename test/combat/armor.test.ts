import { expect, test } from 'vitest'
import { type ArmorData, ArmorSlot, createCombatEngine, ItemCategory } from '../../src/combat/index.ts'
import { foe, PLAINS, unit, weapon } from './fixtures.ts'

const PLATE: ArmorData = {
  ...{ id: 'plate', name: 'Plate', description: '', category: ItemCategory.Armor, slot: ArmorSlot.Chest, cost: 0 },
  ...{ defense: 4, resistance: 0, weight: 10, speedPenalty: 2 },
}

function knight(dataId = 'plate') {
  const wearer = foe('E', { strength: 4, defense: 1, speed: 9 })
  wearer.inventory.items[2] = { instanceId: '1', dataId }
  wearer.inventory.equippedArmor.chest = 2
  return wearer
}

test('an engine that is given armor reads what a unit has equipped, and another leaves it to currentStats', () => {
  const numbers = ({ calculateDamage, calculateHitRate }: ReturnType<typeof createCombatEngine>) => [
    calculateDamage(unit('P', { strength: 6 }), knight(), weapon(), null, PLAINS, 1),
    calculateHitRate(unit('P'), knight(), weapon(), PLAINS, 0),
  ]
  expect(numbers(createCombatEngine())).toEqual([6 + 5 - 1, 80 - 2 * 9])
  expect(numbers(createCombatEngine({ armor: [PLATE] }))).toEqual([6 + 5 - 1 - 4, 80 - 2 * (9 - 2 - 3)])
})

test('a piece that the engine does not know is an error', () => {
  expect(() => createCombatEngine({ armor: [PLATE] }).calculateCritRate(unit('P'), knight('rag'), weapon())).toThrow(
    /Unit "E": equippedArmor.chest is 2.*"rag"/,
  )
})
