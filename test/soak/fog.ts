// The same scenarios in fog, with sight so short that it matters on their small maps.
import fc from 'fast-check'
import { oneOf, rarely } from './catalogues.ts'

interface Dressable {
  sight?: object
  terrain?: { plains?: object }
  rules?: { formulas?: object }
}

const SIGHTS = [
  1,
  2,
  { base: 3, fog: "weather == 'fog' ? -2 : 0" },
  'self.hp % 4',
  "has(self, 'blind') ? 1 : 2 + self.terrain.heightLevel",
  '1 + (round + self.moved + self.weapon.might) % 3',
]

const dressing = fc.record({
  formula: oneOf(SIGHTS),
  weather: rarely(3, fc.constant('fog')),
  conceals: rarely(6, fc.constant(true)),
})

export function withFog(scenarios: fc.Arbitrary<object>): fc.Arbitrary<object> {
  return fc.tuple(scenarios as fc.Arbitrary<Dressable>, dressing).map(([scenario, { formula, weather, conceals }]) => {
    const { sight, terrain, rules } = scenario
    const dressed = {
      weather,
      ...scenario,
      sight: { ...sight, fog: true },
      terrain: { ...terrain, plains: { ...terrain?.plains, conceals } },
      rules: { ...rules, formulas: { ...rules?.formulas, sight: formula } },
    }
    return JSON.parse(JSON.stringify(dressed))
  })
}
