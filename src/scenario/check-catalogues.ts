// Checks what the catalogues, the legend and the tuning say about each other.

import { MAX_MODIFIER_CARDS } from '../../components/definitions/exchange-limits.ts'
import { careerOf } from '../../systems/rules/growth.ts'
import { checkArmor } from './check-armor.ts'
import { offHandFault } from './check-off-hand.ts'
import type { Draft } from './draft.ts'
import type { Hints } from './hints.ts'
import { LIMITS } from './limits.ts'
import type { ProblemList } from './problem-list.ts'
import { BUILT_IN_CATALOGUES } from './resolve-catalogue.ts'
import { isFields, own } from './values.ts'
import { show } from './wording.ts'

export function checkCatalogues(draft: Draft, problems: ProblemList): void {
  checkTerrain(draft, problems)
  checkGearIds(draft, problems)
  checkArmor(draft, problems)
  checkClasses(draft, problems)
  checkModifiers(draft, problems)
  for (const [id, skill] of Object.entries(draft.skills)) {
    skill.classRestriction?.forEach((name, index) => {
      if (Object.hasOwn(draft.classes, name)) return
      problems.add(
        ['skills', id, 'classRestriction', index],
        problems.hints.unknown('class', name, () => Object.keys(draft.classes)),
      )
    })
  }
}

function checkTerrain({ terrain, map }: Draft, problems: ProblemList): void {
  const ids = Object.keys(terrain)
  if (ids.length > LIMITS.terrainKinds) {
    problems.add(['terrain'], `has ${ids.length} kinds with the built-in ones; the most is ${LIMITS.terrainKinds}`)
  }
  if (map !== undefined && map.rows === undefined && !Object.hasOwn(terrain, 'plains')) {
    problems.add(['terrain', 'plains'], 'is missing; a map with no "rows" is all plains')
  }
  for (const [character, id] of Object.entries(map?.legend ?? {})) {
    if (!Object.hasOwn(terrain, id))
      problems.add(
        ['map', 'legend', character],
        problems.hints.unknown('terrain', id, () => ids),
      )
  }
}

function checkModifiers({ cards }: Draft, problems: ProblemList): void {
  const count = Object.values(cards).filter((card) => isFields(card) && card.kind === 'modifier').length
  if (count > MAX_MODIFIER_CARDS)
    problems.add(['cards'], `has ${count} modifiers with the built-in ones; the most is ${MAX_MODIFIER_CARDS}`)
}

function checkGearIds({ weapons, items }: Draft, problems: ProblemList): void {
  for (const id of Object.keys(items)) {
    if (!Object.hasOwn(weapons, id)) continue
    const [section, other] = Object.hasOwn(BUILT_IN_CATALOGUES.items, id)
      ? ['weapons', 'an item']
      : ['items', 'a weapon']
    problems.add([section, id], `${show(id)} is also ${other}, so an inventory could not tell them apart`)
  }
}

function checkClasses(draft: Draft, problems: ProblemList): void {
  for (const [id, { weapon, skills = [] }] of Object.entries(draft.classes)) {
    if (typeof weapon === 'string' && !Object.hasOwn(draft.weapons, weapon)) {
      problems.add(
        ['classes', id, 'weapon'],
        problems.hints.unknown('weapon', weapon, () => Object.keys(draft.weapons)),
      )
    }
    const offHandProblem = offHandFault(draft, draft.classes[id].offHand, problems.hints)
    if (offHandProblem !== undefined) problems.add(['classes', id, 'offHand'], offHandProblem)
    if (skills.length > LIMITS.skillsPerUnit) {
      problems.add(['classes', id, 'skills'], `has ${skills.length} entries; the most is ${LIMITS.skillsPerUnit}`)
      continue
    }
    skills.forEach(({ skillId }, index) => {
      const repeated = skills.findIndex((other) => other?.skillId === skillId) < index
      const fault = repeated ? `${show(skillId)} is listed twice` : restrictionFault(draft, skillId, id, problems.hints)
      if (fault !== undefined) problems.add(['classes', id, 'skills', index], fault)
    })
  }
}

/** Why that class cannot have that skill, if it cannot. A promoted unit keeps what it knew. */
export function restrictionFault(
  { skills, classes }: Draft,
  skillId: string,
  classId: string | undefined,
  hints: Hints,
): string | undefined {
  const skill = own(skills, skillId)
  if (skill === undefined) return hints.unknown('skill', skillId, () => Object.keys(skills))
  const only = skill.classRestriction
  if (only === undefined || only.length === 0 || classId === undefined) return undefined
  if (only.includes(classId) || only.some((id) => careerOf(classes, id).includes(classId))) return undefined
  return `${show(skillId)} has a classRestriction of ${only.join(', ')}, which leaves out ${classId}`
}

/** Holds each `minX` constant to its `maxX`. */
export function checkTuning(tuning: Readonly<Record<string, unknown>>, problems: ProblemList): void {
  for (const name of Object.keys(tuning)) {
    if (!name.startsWith('min')) continue
    const upper = `max${name.slice(3)}`
    const [min, max] = [tuning[name], tuning[upper]]
    if (typeof min === 'number' && typeof max === 'number' && min > max) {
      problems.add(['tuning', name], `${min} is above tuning.${upper}, ${max}`)
    }
  }
}
