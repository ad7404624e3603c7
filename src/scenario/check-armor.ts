// Checks what units and classes wear, and what they may wield.
import type { ClassSpec } from '../../components/definitions/scenario.ts'
import { mayWield } from '../../systems/rules/wielding.ts'
import type { Draft } from './draft.ts'
import type { ProblemList } from './problem-list.ts'
import { BUILT_IN_CATALOGUES } from './resolve-catalogue.ts'
import { isList, type Key, own, sameValue } from './values.ts'
import { show } from './wording.ts'

function otherKindOf({ weapons, items }: Draft, id: string): string | undefined {
  return Object.hasOwn(weapons, id) ? 'a weapon' : Object.hasOwn(items, id) ? 'an item' : undefined
}

export function checkWorn(draft: Draft, ids: readonly string[], keys: readonly Key[], problems: ProblemList): void {
  const taken = new Map<string, string>()
  ids.forEach((id, index) => {
    const report = (message: string): void => problems.add([...keys, 'armor', index], message)
    const other = otherKindOf(draft, id)
    const piece = own(draft.armor, id)
    if (other !== undefined) report(`${show(id)} is ${other}, not armor; it belongs in "inventory"`)
    else if (piece === undefined) report(problems.hints.unknown('armor', id, () => Object.keys(draft.armor)))
    else if (piece.slot !== undefined && taken.has(piece.slot))
      report(`${show(taken.get(piece.slot))} has the ${piece.slot} slot already; a spare belongs in "inventory"`)
    else if (piece.slot !== undefined) taken.set(piece.slot, id)
  })
}

/** A built-in piece gives way to a weapon or an item of its id, since older scenarios were free to use those. */
export function checkArmor(draft: Draft, problems: ProblemList): void {
  for (const [id, piece] of Object.entries(draft.armor)) {
    const other = otherKindOf(draft, id)
    if (other !== undefined && !sameValue(piece, own(BUILT_IN_CATALOGUES.armor, id)))
      problems.add(['armor', id], `${show(id)} is also ${other}, so an inventory could not tell them apart`)
  }
  for (const [id, { armor }] of Object.entries(draft.classes))
    if (isList(armor)) checkWorn(draft, armor, ['classes', id], problems)
}

/** Why a unit of that class cannot start with that weapon in hand, if it cannot. */
export function wieldFault(
  { tuning, weapons }: Draft,
  classId: string | undefined,
  unitClass: Partial<ClassSpec>,
  weapon: string,
): string | undefined {
  const type = own(weapons, weapon)?.weaponType
  if (!tuning.weaponTypesBind || type === undefined || mayWield(unitClass, type)) return undefined
  const allowed = unitClass.weaponTypes?.join(', ') || 'none'
  return `${show(weapon)} is of type ${type}, and under tuning.weaponTypesBind the class ${classId} wields ${allowed}`
}
