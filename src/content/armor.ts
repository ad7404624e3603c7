import type { ArmorSpec, Catalogue } from '../../components/definitions/scenario.ts'

function piece(name: string, slot: ArmorSpec['slot'], defense: number, resistance: number, weight: number): ArmorSpec {
  return { name, slot, defense, resistance, weight, speedPenalty: 0 }
}

export const BUILT_IN_ARMOR: Catalogue<ArmorSpec> = {
  leatherCap: piece('Leather Cap', 'head', 1, 0, 2),
  ironHelm: piece('Iron Helm', 'head', 2, 0, 5),
  leatherVest: piece('Leather Vest', 'chest', 1, 0, 2),
  chainMail: piece('Chain Mail', 'chest', 2, 0, 6),
  plateArmor: { ...piece('Plate Armor', 'chest', 4, 0, 10), speedPenalty: 2 },
  wardedRobe: piece('Warded Robe', 'chest', 0, 3, 1),
  ironGreaves: piece('Iron Greaves', 'boots', 1, 0, 3),
  wardingCharm: piece('Warding Charm', 'accessory', 0, 2, 0),
}
