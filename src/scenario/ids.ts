import type { Scenario } from '../../components/definitions/scenario.ts'
import { STATS } from '../../components/definitions/vocabulary.ts'
import { aisOf, pluginEffectsOf } from './parse-scenario.ts'
import { isCatalogueName } from './scenario-schema.ts'

/**
 * The ids that a reference may hold. `names` is a catalogue's name, `units`, `gear`, `offHands`, `statuses`, `effects`,
 * `stats` or `ais`; any other has none.
 */
export function idsOf(scenario: Scenario, names: string): readonly string[] {
  const { weapons, items, armor, rules } = scenario
  switch (names) {
    case 'units':
      return [...scenario.units.map(({ id }) => id), ...(scenario.absent ?? [])]
    case 'ais':
      return aisOf(scenario)
    case 'statuses':
      return Object.keys(rules.statuses)
    case 'effects':
      return [...Object.keys(rules.effects), ...pluginEffectsOf(scenario)]
    case 'stats':
      return [
        ...STATS,
        ...Object.keys(rules.fields.stats).filter((name) => typeof rules.fields.stats[name] === 'number'),
      ]
    case 'offHands':
      return ['shield', ...Object.keys(weapons).filter((id) => weapons[id].reach && !weapons[id].twoHanded)]
    case 'gear':
      return [weapons, items, armor].flatMap(Object.keys)
    default:
      return isCatalogueName(names) ? Object.keys(scenario[names]) : []
  }
}
