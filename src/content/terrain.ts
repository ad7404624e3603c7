import type { Catalogue, TerrainSpec } from '../../components/definitions/scenario.ts'

type GroundCosts = readonly [foot: number | null, mounted: number | null, armored: number | null]

/** A cost of null is impassable. Fliers pay 1. */
function ground([foot, mounted, armored]: GroundCosts, defense: number, evasion: number, height: number): TerrainSpec {
  return {
    movementCost: { foot: foot ?? 1, mounted: mounted ?? foot ?? 1, armored: armored ?? foot ?? 1, flying: 1 },
    passable: { foot: foot !== null, mounted: mounted !== null, armored: armored !== null, flying: true },
    defenseBonus: defense,
    evasionBonus: evasion,
    heightLevel: height,
  }
}

const CHASM = ground([null, null, null], 0, 0, 0)
const SOLID: TerrainSpec = { ...CHASM, passable: { ...CHASM.passable, flying: false } }

export const BUILT_IN_TERRAIN: Catalogue<TerrainSpec> = {
  plains: ground([1, 1, 1], 0, 0, 0),
  bridge: ground([1, 1, 1], 0, 0, 0),
  forest: { ...ground([2, 3, 2], 1, 20, 0), conceals: true },
  mountain: ground([4, null, null], 2, 30, 2),
  fortress: ground([1, 1, 1], 3, 20, 1),
  swamp: ground([3, 4, 3], 0, 10, 0),
  sand: ground([2, 3, 2], 0, 5, 0),
  snow: ground([2, 3, 2], 0, 10, 0),
  water: CHASM,
  lava: CHASM,
  void: SOLID,
  wall: { ...SOLID, blocksSight: true, cover: 40 },
}
