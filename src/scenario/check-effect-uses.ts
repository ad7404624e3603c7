// Checks each use of an effect: that the rules or a plugin has it, its params, and that it could act where it is.
import type { EffectPartSpec, RulesSpec } from '../../components/definitions/rules-spec.ts'
import type { EffectBearer, SkillSpec } from '../../components/definitions/scenario.ts'
import { partsOf } from '../../systems/rule-set/compile-effects.ts'
import { type KnownNames, unknownToPlugins } from './check-plugin-names.ts'
import type { Draft } from './draft.ts'
import { paramFault, paramsOf } from './effect-params.ts'
import type { ProblemList } from './problem-list.ts'
import { isFields, type Key, own } from './values.ts'
import { show } from './wording.ts'

/** Why a part would never act for some bearer, if it would not. */
type PartFault = (part: EffectPartSpec) => string | undefined

/** `known.effects` are the rules' and the plugins'. */
export function checkEffectUses(
  { effects }: EffectBearer,
  keys: readonly Key[],
  rules: RulesSpec | undefined,
  known: KnownNames,
  problems: ProblemList,
  partFault?: PartFault,
): void {
  effects?.forEach((use, index) => {
    const place = [...keys, 'effects', index]
    const { type } = use
    if (!known.effects.includes(type)) problems.add([...place, 'type'], unknownToPlugins('effect', type, known.effects))
    const definition = rules && own(rules.effects, type)
    if (definition === undefined) return
    const params = paramsOf(definition)
    // As it was written, since zod drops a key called `__proto__`.
    const written = problems.writtenAt(place)
    for (const [name, value] of Object.entries(isFields(written) ? written : use)) {
      const fault = name === 'type' ? undefined : paramFault(params, name, value)
      if (fault !== undefined) problems.add([...place, name], fault)
    }
    const fault = partFault && partsOf(definition).map(partFault).find(Boolean)
    if (fault) problems.add([...place, 'type'], `${show(type)} would never act: ${fault}`)
  })
}

function statsFault({ stats }: EffectPartSpec): string | undefined {
  if (stats === undefined) return undefined
  return 'only a class, a unit, armor, a passive skill or a status can change "stats"; change a formula instead'
}

const ONLY_ON_SKILLS: string =
  'on an active skill, an effect can only change skillDamage, healing and exp, or act "on": "hit"'

function activeSkillFault(part: EffectPartSpec, { damage, healing }: Partial<SkillSpec>): string | undefined {
  const { aura, foeFormulas = {}, formulas = {}, on } = part
  const changed = Object.keys(formulas)
  const isForeign = changed.some((name) => !['skillDamage', 'healing', 'exp'].includes(name))
  if (isForeign || aura !== undefined || Object.keys(foeFormulas).length > 0 || (on ?? 'hit') !== 'hit')
    return ONLY_ON_SKILLS
  if (on === 'hit' && damage === undefined) return 'the skill has no "damage", so it never hits'
  const acts = on === 'hit' || changed.some((name) => (name === 'healing' ? healing : damage) !== undefined)
  const isIdle = changed.length > 0 && !changed.includes('exp') && !acts
  return isIdle ? `the skill has no ${changed.includes('healing') ? '"healing"' : '"damage"'}` : statsFault(part)
}

export function checkCatalogueEffects(draft: Draft, known: KnownNames, problems: ProblemList): void {
  const { rules } = draft
  const check = (entry: EffectBearer, keys: readonly Key[], partFault?: PartFault): void =>
    checkEffectUses(entry, keys, rules, known, problems, partFault)
  for (const [id, weapon] of Object.entries(draft.weapons)) check(weapon, ['weapons', id], statsFault)
  for (const [id, skill] of Object.entries(draft.skills))
    check(skill, ['skills', id], skill.type === 'passive' ? undefined : (part) => activeSkillFault(part, skill))
  for (const [id, piece] of Object.entries(draft.armor)) check(piece, ['armor', id])
  for (const [id, entry] of Object.entries(draft.classes)) check(entry, ['classes', id])
  for (const [id, terrain] of Object.entries(draft.terrain)) check(terrain, ['terrain', id], statsFault)
  if (rules === undefined) return
  for (const [id, status] of Object.entries(rules.statuses)) check(status, ['rules', 'statuses', id])
  for (const [id, { type, damage, effects = [] }] of Object.entries(draft.skills)) {
    const ofPlugin = effects.some((use) => own(rules.effects, use.type) === undefined)
    if (!ofPlugin || type === 'passive' || damage !== undefined) continue
    problems.add(['skills', id, 'effects'], 'would never act: the skill has to be passive, or to have "damage"')
  }
}
