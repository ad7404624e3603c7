// Arbitrary valid scenarios: small and crowded, so that every feature meets the others within a few rounds.
import fc from 'fast-check'
import { BUILT_IN_AIS, HEX_LAYOUTS, MOVEMENT_TYPES, STATUSES } from '../../components/definitions/vocabulary.ts'
import { DEFAULT_LEGEND, parseScenario } from '../../src/scenario/index.ts'
import { armor, card, int, item, oneOf, rarely, skill, tuning, weapon } from './catalogues.ts'

const BUILT_IN = parseScenario({
  map: { width: 2, height: 1 },
  units: [
    { id: 'P', team: 'player', at: [0, 0] },
    { id: 'E', team: 'enemy', at: [1, 0] },
  ],
})

const ids = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => `${prefix}${index}`)
const catalogue = (names: string[], entry: fc.Arbitrary<unknown>) =>
  fc.record(Object.fromEntries(names.map((name) => [name, entry])))
/** Mostly the scenario's own entries, and sometimes the built-in ones. */
const named = (own: string[], builtIn: string[]) =>
  fc.oneof({ arbitrary: oneOf(own), weight: 3 }, { arbitrary: oneOf(builtIn), weight: 1 })

const [WEAPONS, ITEMS, SKILLS, CARDS] = [ids('w', 3), ids('i', 2), ids('s', 6), ids('c', 4)]
const ARMOR = ids('a', 2)
const armorId = named(ARMOR, Object.keys(BUILT_IN.armor))
const UNRESTRICTED = Object.keys(BUILT_IN.skills).filter((id) => !BUILT_IN.skills[id].classRestriction?.length)
const weaponId = named(WEAPONS, Object.keys(BUILT_IN.weapons))

const gearId = fc.oneof(weaponId, named(ITEMS, Object.keys(BUILT_IN.items)))
const carried = fc.oneof(gearId, gearId, fc.record({ id: gearId, uses: int(1, 3) }))

const unit = fc.record({
  place: int(0, 63),
  team: oneOf(['player', 'enemy', 'player', 'enemy', 'ally']),
  class: oneOf(Object.keys(BUILT_IN.classes)),
  level: rarely(2, int(1, 20)),
  exp: rarely(3, int(0, 99)),
  growthRates: rarely(4, fc.record({ hp: int(0, 250), speed: int(0, 150), movement: int(0, 100) })),
  weaponUses: rarely(6, int(1, 3)),
  ai: rarely(2, oneOf(BUILT_IN_AIS)),
  stats: fc.record({
    hp: int(6, 45),
    speed: rarely(2, int(-3, 12)),
    defense: rarely(2, int(0, 8)),
    movement: rarely(3, int(0, 14)),
    acuity: rarely(4, int(0, 12)),
  }),
  movementType: rarely(5, oneOf(MOVEMENT_TYPES)),
  weapon: fc.oneof({ arbitrary: weaponId, weight: 8 }, { arbitrary: oneOf([undefined, 'ironSword', null]), weight: 4 }),
  armor: rarely(2, fc.array(armorId, { maxLength: 1 })),
  spareArmor: rarely(3, armorId),
  inventory: rarely(2, fc.array(carried, { maxLength: 4 })),
  offHand: rarely(3, oneOf(['shield', null, 'parryingDagger', 'ironMace'])),
  skills: fc.option(fc.uniqueArray(named(SKILLS, UNRESTRICTED), { maxLength: 4 }), { nil: undefined }),
  deck: rarely(3, fc.array(named(CARDS, Object.keys(BUILT_IN.cards)), { maxLength: 6 })),
  moveRate: rarely(5, oneOf([0, 0.3, 1, 4])),
  isLord: rarely(5, fc.boolean()),
  currentHp: rarely(5, int(1, 6)),
  statuses: rarely(
    4,
    fc.uniqueArray(fc.record({ type: oneOf(STATUSES), turns: int(1, 5) }), {
      maxLength: 2,
      selector: ({ type }) => type,
    }),
  ),
  arrives: rarely(8, fc.record({ round: int(1, 3) })),
  leash: rarely(8, int(0, 3)),
})

const objective = fc.record({ kind: int(0, 5), unit: int(0, 9), place: int(0, 63), rounds: int(1, 5) })
const objectives = rarely(3, fc.array(objective, { maxLength: 2 }))

const parts = fc.record({
  melee: oneOf(['timeline', 'classic']),
  weather: rarely(4, fc.constant('rain')),
  grid: oneOf(['hex', 'square']),
  layout: oneOf(HEX_LAYOUTS),
  width: int(2, 7),
  height: int(1, 5),
  terrain: fc.array(fc.tuple(int(0, 63), oneOf(Object.keys(DEFAULT_LEGEND))), { maxLength: 12 }),
  patches: rarely(
    2,
    fc.array(fc.record({ place: int(0, 63), mult: oneOf([0.1, 0.5, 1, 1.5, 3]), turns: int(0, 3) }), { maxLength: 8 }),
  ),
  deployment: fc.array(int(0, 63), { maxLength: 2 }),
  units: fc.array(unit, { minLength: 2, maxLength: 9 }),
  weapons: catalogue(WEAPONS, weapon),
  items: catalogue(ITEMS, item),
  armor: catalogue(ARMOR, armor),
  armored: rarely(3, fc.constant(true)),
  skills: catalogue(SKILLS, skill),
  cards: catalogue(CARDS, card),
  /** A battle with no skill or item at all has fewer columns, and takes other paths. */
  plain: rarely(6, fc.constant(true)),
  victory: objectives,
  defeat: objectives,
  tuning,
})

type Parts = typeof parts extends fc.Arbitrary<infer Value> ? Value : never

/** Where a unit starts, only terrain that everyone can stand on is kept. */
const FOOTING = '.FT=S:*'

function assemble({ grid, layout, width, height, terrain, patches, deployment, plain, armored, ...rest }: Parts) {
  const size = width * height
  const cellOf = (place: number) => [(place % size) % width, Math.floor((place % size) / width)]
  const symbols = new Array<string>(size).fill('.')
  for (const [place, symbol] of terrain) symbols[place % size] = symbol
  const taken = new Set<number>()
  const units = rest.units.slice(0, size).map(({ place, armor, spareArmor, ...fields }, index) => {
    let free = place % size
    while (taken.has(free)) free = (free + 1) % size
    if (fields.arrives === undefined) taken.add(free)
    if (fields.arrives === undefined && !FOOTING.includes(symbols[free])) symbols[free] = '.'
    const team = ['player', 'enemy'][index] ?? fields.team
    const bare = plain ? { skills: [], inventory: undefined, statuses: undefined } : {}
    const inventory = [...(fields.inventory ?? []).slice(0, 2), ...(spareArmor ? [spareArmor] : [])]
    const dress = armored ? { armor, inventory } : {}
    return { ...fields, ...dress, ...bare, id: `${team[0].toUpperCase()}${index}`, team, at: cellOf(free) }
  })
  const who = (index: number) => units[index % units.length].id
  const victory = rest.victory?.map(
    ({ kind, unit, place, rounds }) =>
      [
        { type: 'rout' },
        { type: 'bossKill', targetUnitId: who(unit) },
        { type: 'survive', surviveTurns: rounds },
        { type: 'reachLocation', targetPosition: cellOf(place) },
        { type: 'seize', targetPosition: cellOf(place), targetUnitId: who(unit) },
        { type: 'protectTarget', targetUnitId: who(unit) },
      ][kind],
  )
  const defeat = rest.defeat?.map(
    ({ kind, unit, rounds }) =>
      [
        { type: 'allUnitsDie' },
        { type: 'lordDies', protectedUnitId: who(unit) },
        { type: 'protectedUnitDies', protectedUnitId: who(unit) },
        { type: 'timerExpires', turnLimit: rounds },
      ][kind % 4],
  )
  const patchByCell = new Map(patches?.map(({ place, ...patch }) => [place % size, { ...patch, at: cellOf(place) }]))
  const map = {
    grid,
    layout,
    rows: Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join('')),
    patches: [...patchByCell.values()],
    deployment: deployment.map(cellOf),
  }
  // Where classes bind, each may wield what its units hold, and often not their spares.
  const weapons: Record<string, { weaponType: string }> = { ...BUILT_IN.weapons, ...rest.weapons }
  const classes: Record<string, { weaponTypes: string[] }> = {}
  for (const { class: id, offHand, weapon = BUILT_IN.classes[id].weapon } of units) {
    classes[id] ??= { weaponTypes: [] }
    for (const held of [weapon, offHand])
      if (held && held !== 'shield') classes[id].weaponTypes.push(weapons[held].weaponType)
  }
  // As a file would hold it: without the fields that were left out.
  return JSON.parse(JSON.stringify({ ...rest, classes, map, units, victory, defeat })) as object
}

export const scenario = parts.map(assemble)
