// Checks what events, actions, doors, chests and drops name against the rest of the scenario.
import { z } from 'zod'
import { type Cells, type EventSpec, listCells } from '../../components/definitions/chapter.ts'
import type { RulesSpec } from '../../components/definitions/rules-spec.ts'
import { hasFoeOn } from '../../systems/rule-set/compile-effects.ts'
import { compileRuleSet, readsFlags } from '../../systems/rule-set/compile-rule-set.ts'
import { type NamedAction, namedActionsOf } from '../../systems/rule-set/named-actions.ts'
import { checkValue } from './check-shape.ts'
import type { Draft, DraftUnit } from './draft.ts'
import { eventsSchema } from './event-schema.ts'
import { LIMITS } from './limits.ts'
import type { ProblemList } from './problem-list.ts'
import { checkOnMap } from './resolve-map.ts'
import { reportRuleProblems } from './resolve-rules.ts'
import { type Key, own, valueAt } from './values.ts'
import { show, showCell } from './wording.ts'

const NO_EVENTS: readonly EventSpec[] = []
const NEEDS: Readonly<Record<string, readonly ['at' | 'target', string] | undefined>> = {
  enter: ['at', 'the cell or cells that are entered'],
  visit: ['at', 'the cell or cells that are visited'],
  talk: ['target', 'the one who is talked to'],
}

/** Undefined if there are none, or their shape is at fault. */
export function resolveEvents(input: unknown, problems: ProblemList, previous?: readonly EventSpec[]): typeof previous {
  if (input === undefined || input === null) return undefined
  if (input === previous) return previous
  const events = checkValue(eventsSchema, input, ['events'], problems)
  // A `set`'s value passes through the schema as the object that was given.
  return events?.map((event) => ({ ...event, do: event.do.map((action) => copyValue(action)) }))
}

function copyValue<Action extends { readonly type: string; readonly value?: unknown }>(action: Action): Action {
  return action.type === 'set' ? { ...action, value: z.json().safeParse(action.value).data } : action
}

class References {
  private readonly draft: Draft
  private readonly problems: ProblemList
  private byId: Map<string | undefined, DraftUnit> | undefined

  constructor(draft: Draft, problems: ProblemList) {
    this.draft = draft
    this.problems = problems
  }

  /** Undefined for one that is absent, too. */
  unit(keys: readonly Key[], id: string | undefined): DraftUnit | undefined {
    if (id === undefined) return undefined
    const { units, absent } = this.draft
    this.byId ??= new Map(units.map((unit) => [unit.id, unit]))
    if (!this.byId.has(id) && !absent?.includes(id))
      this.problems.add(
        keys,
        this.problems.hints.unknown('unit', id, () => units.flatMap((unit) => unit.id ?? [])),
      )
    return this.byId.get(id)
  }

  entry(keys: readonly Key[], noun: string, id: string | undefined, ...catalogues: readonly object[]): void {
    if (id !== undefined && !catalogues.some((catalogue) => Object.hasOwn(catalogue, id)))
      this.problems.add(
        keys,
        this.problems.hints.unknown(noun, id, () => catalogues.flatMap(Object.keys)),
      )
  }

  gear(keys: readonly Key[], id: string | undefined): void {
    this.entry(keys, 'weapon or item', id, this.draft.items, this.draft.weapons, this.draft.armor)
  }

  cells(keys: readonly Key[], at: Cells | undefined): void {
    const { map } = this.draft
    const cells = listCells(at)
    if (map === undefined) return
    for (const [index, cell] of cells.entries())
      checkOnMap(map, cell, cells === at ? [...keys, index] : keys, this.problems)
  }
}

function checkEvent(references: References, event: EventSpec, index: number, problems: ProblemList): void {
  const { on } = event
  const keys = (field: string): Key[] => ['events', index, field]
  const needed = NEEDS[on]
  if (needed !== undefined && event[needed[0]] === undefined)
    problems.add(keys(needed[0]), `is missing; it is ${needed[1]}`)
  for (const field of ['round', 'side'] as const)
    if (on !== 'round' && event[field] !== undefined)
      problems.add(
        keys(field),
        `is only for "on": "round"${field === 'round' ? '; here, write "if": "round == 3"' : ''}`,
      )
  if (event.target !== undefined && !hasFoeOn(on)) problems.add(keys('target'), `${on} has no target`)
  if (on === 'round' && event.at !== undefined && event.unit === undefined)
    problems.add(keys('at'), 'needs a "unit", to say who has to stand there')
  references.cells(keys('at'), event.at)
  references.unit(keys('unit'), event.unit)
  references.unit(keys('target'), event.target)
}

function checkAction(
  draft: Draft,
  references: References,
  { keys, spec, event }: NamedAction,
  problems: ProblemList,
): void {
  const unit = references.unit([...keys, 'unit'], spec.unit)
  references.gear([...keys, 'item'], spec.item)
  references.cells([...keys, 'at'], spec.at)
  if (spec.type === 'arrive' && spec.unit === undefined)
    problems.add([...keys, 'unit'], 'is missing; it is who arrives')
  if (spec.type === 'arrive' && unit !== undefined && unit.arrives === undefined)
    problems.add([...keys, 'unit'], `${show(spec.unit)} is there from the start; give it "arrives": { "event": true }`)
  if (spec.type === 'set' && spec.value === undefined)
    problems.add([...keys, 'value'], 'is missing; it must be a JSON value')
  if (spec.type !== 'terrain') return
  references.entry([...keys, 'to'], 'terrain', spec.to, draft.terrain)
  if ((spec.at ?? event?.at) === undefined)
    problems.add([...keys, 'at'], 'is missing; it is the cell or cells that change')
}

function checkLocks(draft: Draft, references: References, problems: ProblemList): void {
  const { doors = [], chests = [] } = draft.map ?? {}
  const taken = new Map<string, string>()
  for (const [list, locks] of [
    ['doors', doors],
    ['chests', chests],
  ] as const) {
    locks.forEach(({ at, key, requiresKey }, index) => {
      const keys = ['map', list, index]
      const item = key === undefined ? undefined : own(draft.items, key)
      const other = taken.get(at.join())
      references.cells([...keys, 'at'], at)
      references.entry([...keys, 'key'], 'item', key, draft.items)
      if (item !== undefined && valueAt(item, ['effect', 'type']) !== 'key')
        problems.add([...keys, 'key'], `${show(key)} is no key; its effect would be { "type": "key" }`)
      if (key !== undefined && requiresKey === false)
        problems.add([...keys, 'key'], 'is for a lock, but "requiresKey" is false')
      if (other !== undefined) problems.add([...keys, 'at'], `${showCell(at)} already has ${other}`)
      taken.set(at.join(), keys.join('.'))
    })
  }
  doors.forEach(({ to }, index) => void references.entry(['map', 'doors', index, 'to'], 'terrain', to, draft.terrain))
  chests.forEach(({ item }, index) => void references.gear(['map', 'chests', index, 'item'], item))
  if (doors.length > 0 && Object.keys(draft.terrain).length >= LIMITS.terrainKinds)
    problems.add(['map', 'doors'], `a door is a kind of terrain too, and there are ${LIMITS.terrainKinds} already`)
  draft.units.forEach(({ at, arrives, drops }, index) => {
    drops?.forEach((id, slot) => void references.gear(['units', index, 'drops', slot], id))
    const lock = taken.size === 0 || arrives !== undefined ? undefined : at && taken.get(at.join())
    if (at && lock?.startsWith('map.doors'))
      problems.add(['units', index, 'at'], `${showCell(at)} is a closed door, ${lock}`)
  })
}

/** The rules have been compiled without the events; only what that could not tell is new. */
function checkExpressions(
  rules: RulesSpec,
  draft: Draft,
  pluginEffects: readonly string[],
  problems: ProblemList,
): void {
  const alone = compileRuleSet(rules, pluginEffects)
  if (alone.problems.length > 0 || (draft.events === undefined && !readsFlags(alone.ruleSet))) return
  reportRuleProblems(compileRuleSet(rules, pluginEffects, draft.events ?? NO_EVENTS).problems, problems)
}

export function checkEvents(draft: Draft, pluginEffects: readonly string[], problems: ProblemList): void {
  const { events, rules } = draft
  const references = new References(draft, problems)
  checkLocks(draft, references, problems)
  events?.forEach((event, index) => void checkEvent(references, event, index, problems))
  const misshapen = events === undefined && (problems.writtenAt(['events']) ?? null) !== null
  if (rules === undefined || misshapen) return
  for (const action of namedActionsOf(rules, events)) checkAction(draft, references, action, problems)
  checkExpressions(rules, draft, pluginEffects, problems)
}
