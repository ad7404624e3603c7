import type { Catalogue, ItemSpec } from '../../components/definitions/scenario.ts'

function essence(name: string, statBoost: ItemSpec['effect']['statBoost']): Partial<ItemSpec> {
  return { name, effect: { type: 'statBoost', statBoost, permanent: true } }
}

export const BUILT_IN_ITEMS: Catalogue<Partial<ItemSpec>> = {
  healingDraught: { name: 'Healing Draught', uses: 3, effect: { type: 'heal', healAmount: 15 } },
  grandDraught: { name: 'Grand Draught', uses: 1, effect: { type: 'heal', fullHeal: true } },
  bitterRoot: { name: 'Bitter Root', uses: 3, effect: { type: 'cureStatus', cureStatus: 'poison' } },
  cureAll: { name: 'Cure-All', uses: 1, effect: { type: 'cureStatus' } },
  mightTonic: { name: 'Might Tonic', uses: 1, effect: { type: 'statBoost', statBoost: { strength: 2 } } },
  lifeEssence: essence('Life Essence', { hp: 7 }),
  mightEssence: essence('Might Essence', { strength: 2 }),
  mindEssence: essence('Mind Essence', { magic: 2 }),
  windEssence: essence('Wind Essence', { speed: 2 }),
  stoneEssence: essence('Stone Essence', { defense: 2 }),
  doorKey: { name: 'Door Key', effect: { type: 'key', opens: 'door' } },
  chestKey: { name: 'Chest Key', effect: { type: 'key', opens: 'chest' } },
  lockpick: { name: 'Lockpick', uses: 15, effect: { type: 'key' } },
  laurelSeal: { name: 'Laurel Seal', effect: { type: 'promote' } },
}
