import type { Scenario } from '../../components/definitions/scenario.ts'
import type { Census } from '../../components/rules/definitions.ts'
import { careerOf } from '../rules/growth.ts'

interface GrowthCensus extends Pick<Census, 'careers' | 'keepsBoosts'> {
  /** Every skill that a level or a promotion could teach, and the most that one unit could learn. */
  readonly learnable: readonly string[]
  readonly mostLearnt: number
}

/** How far the scenario's units can grow, given the ids of all the gear in the battle. */
export function takeGrowthCensus({ items, classes, units, tuning }: Scenario, gear: Iterable<string>): GrowthCensus {
  const effects = [...gear].flatMap((id) => (Object.hasOwn(items, id) ? [items[id].effect] : []))
  const keepsBoosts = effects.some(({ type, permanent }) => type === 'statBoost' && permanent)
  const promotes = effects.some(({ type }) => type === 'promote')
  if (!promotes && !tuning.levelUps) return { careers: null, keepsBoosts, learnable: [], mostLearnt: 0 }
  const careers = new Map<string, string[]>()
  for (const { class: id } of units) if (!careers.has(id)) careers.set(id, promotes ? careerOf(classes, id) : [id])
  const skills = Array.from(careers.values(), (career) => [
    ...new Set(career.flatMap((id) => classes[id].skills.map(({ skillId }) => skillId))),
  ])
  return {
    careers,
    keepsBoosts,
    learnable: skills.flat(),
    mostLearnt: skills.reduce((most, { length }) => Math.max(most, length), 0),
  }
}
