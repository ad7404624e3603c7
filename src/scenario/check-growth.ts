import type { Scenario } from '../../components/definitions/scenario.ts'
import { promotionOptionsOf } from '../../systems/rules/growth.ts'
import { takeCensus } from '../../systems/setup/loadout.ts'
import type { Draft } from './draft.ts'
import type { ProblemList } from './problem-list.ts'
import { BUILT_IN_CATALOGUES } from './resolve-catalogue.ts'
import { childOf, isList, type Key, own } from './values.ts'

const growing = new WeakMap<Scenario, boolean>()

/** Whether any of its units can gain a level or be promoted. */
export function hasGrowth(scenario: Scenario): boolean {
  const grows = growing.get(scenario) ?? takeCensus(scenario, false).careers !== null
  growing.set(scenario, grows)
  return grows
}

/** The classes that promotion items name must exist; and so must those of `promotionOptions`, once growth is asked for. */
export function checkPromotions({ classes, items, units, tuning }: Draft, problems: ProblemList): void {
  const check = (ids: unknown, keys: readonly Key[]): void => {
    for (const [index, id] of isList(ids) ? ids.entries() : []) {
      if (typeof id === 'string' && !Object.hasOwn(classes, id))
        problems.add(
          [...keys, index],
          problems.hints.unknown('class', id, () => Object.keys(classes)),
        )
    }
  }
  const promotes = (id: unknown): boolean => childOf(childOf(own(items, String(id)), 'effect'), 'type') === 'promote'
  for (const [id, item] of Object.entries(items)) check(childOf(item, 'validClasses'), ['items', id, 'validClasses'])
  const dangling = Object.entries(classes).filter(([, entry]) =>
    promotionOptionsOf(entry).some((id) => !Object.hasOwn(classes, id)),
  )
  const isAskedFor = (): boolean =>
    tuning.levelUps === true ||
    Object.keys(items).some((id) => items[id] !== own(BUILT_IN_CATALOGUES.items, id) && promotes(id)) ||
    units.some(({ inventory }) => inventory?.some((each) => promotes(childOf(each, 'id') ?? each)))
  if (dangling.length === 0 || !isAskedFor()) return
  for (const [id, entry] of dangling) check(entry.promotionOptions, ['classes', id, 'promotionOptions'])
}
