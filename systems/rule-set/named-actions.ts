// The actions, in rules and in events, that name things of the scenario: units, cells, items, paths and flags.

import type { EventSpec } from '../../components/definitions/chapter.ts'
import {
  type ActionSpec,
  CHAPTER_ACTIONS,
  type EffectDefinition,
  type RulesSpec,
} from '../../components/definitions/rules-spec.ts'
import type { Scenario } from '../../components/definitions/scenario.ts'

export interface NamedAction {
  /** From the top of the scenario. */
  readonly keys: readonly (string | number)[]
  readonly spec: ActionSpec
  readonly event: EventSpec | null
}

export function isChapterAction({ type }: ActionSpec): boolean {
  return CHAPTER_ACTIONS.some((name) => name === type)
}

function namedIn(keys: NamedAction['keys'], actions: readonly ActionSpec[], event: EventSpec | null): NamedAction[] {
  return actions.flatMap((spec, at) =>
    isChapterAction(spec) || spec.unit !== undefined ? [{ keys: [...keys, 'do', at], spec, event }] : [],
  )
}

function namedInEffect(keys: NamedAction['keys'], definition: EffectDefinition): NamedAction[] {
  return [definition]
    .flat()
    .flatMap((part, at) => namedIn(Array.isArray(definition) ? [...keys, at] : keys, part.do ?? [], null))
}

const ofRules = new WeakMap<RulesSpec, readonly NamedAction[]>()

/** In the order of `Action.named`. */
export function namedActionsOf(rules: RulesSpec, events: readonly EventSpec[] = []): readonly NamedAction[] {
  const inRules =
    ofRules.get(rules) ??
    (['effects', 'statuses'] as const).flatMap((group) =>
      Object.entries<EffectDefinition>(rules[group]).flatMap(([name, definition]) =>
        namedInEffect(['rules', group, name], definition),
      ),
    )
  ofRules.set(rules, inRules)
  if (events.length === 0) return inRules
  return [...inRules, ...events.flatMap((event, index) => namedIn(['events', index], event.do, event))]
}

export function flagsOf(actions: readonly NamedAction[]): string[] {
  return [...new Set(actions.flatMap(({ spec }) => (spec.type === 'flag' ? (spec.name ?? []) : [])))].sort()
}

export function setsAbsentUnit({ absent = [] }: Scenario, { path }: ActionSpec): boolean {
  return absent.some((id) => path?.startsWith(`units.${id}.`))
}
