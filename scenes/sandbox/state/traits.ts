// What a rule set's own fields and effects give a weapon, a class or a terrain, in words.
import { type EffectBearer, getPath, type Scenario, whyUnread } from '../../../src/index.ts'
import { partWords } from './effect-words.ts'
import { amount, nameIn, titleOf } from './words.ts'

const readPaths = new WeakMap<Scenario, Map<string, boolean>>()

/** A figure that no rule reads would mislead a player, so the panels leave it out. They ask in every frame. */
export function isRead(scenario: Scenario, path: string): boolean {
  const known = readPaths.get(scenario) ?? new Map<string, boolean>()
  const answer = known.get(path) ?? whyUnread(scenario, path) === undefined
  readPaths.set(scenario, known.set(path, answer))
  return answer
}

export function fieldText(value: unknown): string {
  return typeof value === 'number' ? amount(value) : typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value)
}

/** "strikes 3", or for a flag "brave". What is 0, empty or off says nothing, unless that is not its default. */
export function ownFields(scenario: Scenario, holder: 'weapons' | 'classes' | 'terrain', id: string): string[] {
  return Object.entries(scenario.rules.fields[holder]).flatMap(([name, initial]) => {
    const value = getPath(scenario, `${holder}.${id}.${name}`)
    const words = titleOf(name).toLowerCase()
    if (typeof value === 'boolean') return value === initial ? [] : [value ? words : `not ${words}`]
    return value || initial ? [`${words} ${fieldText(value)}`] : []
  })
}

export function effectsOf({ rules }: Scenario, bearer: EffectBearer): { name: string; about: string }[] {
  return (bearer.effects ?? []).map(({ type, ...params }) => {
    const parts = Object.hasOwn(rules.effects, type) ? [rules.effects[type]].flat() : []
    // An author's description stands for the whole effect.
    const described = parts.some((part) => part.description) ? parts.filter((part) => part.description) : parts
    return {
      name: nameIn(rules.effects, type),
      about: described
        .map((part) => partWords(part, params))
        .filter(Boolean)
        .join('. '),
    }
  })
}
