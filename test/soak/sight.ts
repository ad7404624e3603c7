// The same scenarios among walls, with cover, indirect fire and overwatch.
import fc from 'fast-check'
import { int, oneOf, rarely } from './catalogues.ts'

interface Dressable {
  map: { rows: string[] }
  units: { at: number[]; effects?: object[] }[]
  terrain?: object
  rules?: { effects?: object }
  weapons: Record<string, object>
  items: Record<string, object>
  skills: Record<string, object>
}

const several = <Value>(value: fc.Arbitrary<Value>, length: number) =>
  fc.array(value, { minLength: length, maxLength: length })

const dressing = fc.record({
  walls: fc.array(int(0, 63), { minLength: 1, maxLength: 8 }),
  forest: fc.record({ blocksSight: fc.boolean(), cover: int(0, 60), heightLevel: int(0, 2) }),
  plains: rarely(3, fc.record({ cover: int(0, 30) })),
  indirect: several(rarely(4, fc.constant(true)), 6),
  reach: several(int(0, 4), 3),
  watchers: several(rarely(3, fc.constant({ type: 'watch' })), 9),
  watch: int(1, 4),
  answer: oneOf([{ type: 'strike' }, { type: 'push' }, { type: 'status', status: 'frozen' }]),
})

export function withSight(scenarios: fc.Arbitrary<object>): fc.Arbitrary<object> {
  return fc.tuple(scenarios as fc.Arbitrary<Dressable>, dressing).map(([scenario, given]) => {
    const { map, units, terrain, rules } = scenario
    const width = map.rows[0].length
    const walls = given.walls.map((place) => place % (width * map.rows.length))
    const isWall = (x: number, y: number) =>
      walls.includes(y * width + x) && units.every(({ at }) => at[0] !== x || at[1] !== y)
    const aimed = (entries: Record<string, object>, more: (at: number) => object = () => ({})) =>
      Object.fromEntries(
        Object.entries(entries).map(([id, entry], at) => [id, { ...entry, ...more(at), indirect: given.indirect[at] }]),
      )
    const effects = {
      watch: { on: 'foeMoves', watch: given.watch, do: [given.answer] },
      ducks: { foeFormulas: { hit: 'base - self.cover' } },
    }
    const dressed = {
      ...scenario,
      sight: { lineOfSight: true },
      map: { ...map, rows: map.rows.map((row, y) => [...row].map((kind, x) => (isWall(x, y) ? 'W' : kind)).join('')) },
      terrain: { plains: given.plains, ...terrain, forest: given.forest },
      rules: { ...rules, effects: { ...rules?.effects, ...effects } },
      weapons: aimed(scenario.weapons, (at) =>
        given.reach[at] > 1 ? { range: { min: 1, max: given.reach[at] } } : {},
      ),
      items: aimed(scenario.items),
      skills: aimed(scenario.skills),
      units: units.map((unit, at) => ({
        ...unit,
        effects: [...(unit.effects ?? []), given.watchers[at] ?? { type: 'ducks' }],
      })),
    }
    return JSON.parse(JSON.stringify(dressed))
  })
}
