import type { Scenario, SkillSpec, UnitSpec } from '../../components/definitions/scenario.ts'
import type { Census, Definitions, UnitKind } from '../../components/rules/definitions.ts'
import { NO_EFFECTS } from '../../components/rules/rulebook.ts'
import { fieldValuesOf } from '../../components/rules/weapon.ts'
import { type RulebookBuilder, usesOfParts } from '../rule-set/rulebook-builder.ts'
import { passiveParts } from './compile-actions.ts'
import { skillIdsOf } from './loadout.ts'

type Effects = ReturnType<RulebookBuilder['effects']>

export function passiveEffects(builder: RulebookBuilder, id: string, skill: SkillSpec): Effects {
  if (skill.type !== 'passive') return []
  const parts = passiveParts(builder.ruleSet, skill)
  return [...(parts.length > 0 ? [usesOfParts(id, parts)] : []), ...builder.effects(skill.effects)]
}

function compileKind(
  builder: RulebookBuilder,
  scenario: Scenario,
  spec: UnitSpec,
  classId: string,
  skills: readonly string[],
): UnitKind {
  const unitClass = scenario.classes[classId]
  const passives = skills.flatMap((id) => passiveEffects(builder, id, scenario.skills[id]))
  return {
    classSymbol: builder.symbols.of(classId),
    classFields: builder.fields('classes', unitClass),
    bearing: builder.bearing([...builder.effects(unitClass.effects), ...builder.effects(spec.effects), ...passives]),
  }
}

/** Gives a symbol to every text that an own stat holds. */
function learnTexts(builder: RulebookBuilder, { classes, units }: Scenario): void {
  for (const { baseStats } of Object.values(classes)) builder.fields('stats', baseStats)
  for (const { stats } of units) if (stats !== undefined) builder.fields('stats', stats)
}

/** Kind 0 is nobody's. Unless `needed`, it is everybody's too. Where skills can be learnt, they are no part of a kind. */
export function compileKinds(
  builder: RulebookBuilder,
  scenario: Scenario,
  { careers }: Census,
  needed: boolean,
): Pick<Definitions, 'kinds' | 'kindOf'> {
  const kinds: UnitKind[] = [
    { classSymbol: 0, classFields: fieldValuesOf(builder.ruleSet.fields.classes.map(() => 0)), bearing: NO_EFFECTS },
  ]
  const kindOf = new Int32Array(needed ? scenario.units.length + 1 : 0)
  const known = new Map<string, number>()
  if (builder.ruleSet.fields.stats.some(({ initial }) => typeof initial === 'string')) learnTexts(builder, scenario)
  for (let unit = 1; unit < kindOf.length; unit++) {
    const spec = scenario.units[unit - 1]
    const skills = careers === null ? skillIdsOf(scenario, spec) : []
    const key = `${spec.class}\n${skills.join('\n')}\0${spec.effects ? JSON.stringify(spec.effects) : ''}`
    kindOf[unit] = known.get(key) ?? kinds.length
    if (known.has(key)) continue
    known.set(key, kinds.length)
    for (const id of careers?.get(spec.class) ?? [spec.class])
      kinds.push(compileKind(builder, scenario, spec, id, skills))
  }
  return { kinds, kindOf: kinds.length <= 0x100 ? Uint8Array.from(kindOf) : kindOf }
}
