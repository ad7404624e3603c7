import { canStrikeWith } from '../../systems/setup/compile-weapon.ts'
import type { Draft } from './draft.ts'
import type { Hints } from './hints.ts'
import { own } from './values.ts'
import { show } from './wording.ts'

/** Why that cannot be held in the off hand, if it cannot. */
export function offHandFault({ weapons }: Draft, id: string | null | undefined, hints: Hints): string | undefined {
  if (id === undefined || id === null || id === 'shield') return undefined
  const weapon = own(weapons, id)
  if (weapon === undefined) return hints.unknown('shield or weapon', id, () => ['shield', ...Object.keys(weapons)])
  if (weapon.twoHanded) return `${show(id)} is two-handed`
  const isMelee = weapon.reach !== undefined && canStrikeWith({ might: 0, ...weapon })
  return isMelee ? undefined : `${show(id)} is no melee weapon, and the off hand strikes only in exchanges`
}
