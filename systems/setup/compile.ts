import { FORMULAS, RATED_FORMULAS } from '../../components/definitions/rules-spec.ts'
import type { Scenario, SkillSpec, TerrainSpec } from '../../components/definitions/scenario.ts'
import { SKILL_KINDS, SkillKind, STATUSES, TEAMS } from '../../components/definitions/vocabulary.ts'
import type { Plugins } from '../../components/plugins/plugins.ts'
import {
  type Census,
  type Definitions,
  MOST_MOVEMENT_TYPES,
  type SkillRules,
  type TerrainRules,
} from '../../components/rules/definitions.ts'
import { ActionType, FormulaId, modifierBit, TriggerBit } from '../../components/rules/rule-set.ts'
import { unboxed } from '../../components/rules/weapon.ts'
import { ROOMY_UNITS } from '../../components/scratch/kept-plans.ts'
import type { Board } from '../../components/state/board.ts'
import type { UnitIds } from '../../components/state/roster.ts'
import { compileCards, inThousandths } from '../exchange/setup.ts'
import { DETAILS } from '../expressions/vocabulary.ts'
import { RulebookBuilder } from '../rule-set/rulebook-builder.ts'
import { areaRadius } from '../rules/area.ts'
import { obstaclesOf } from '../rules/sight-line.ts'
import { isHarmful, isHelpful, isMagical } from '../rules/skill-traits.ts'
import { skillActions } from './compile-actions.ts'
import { compileChapter } from './compile-chapter.ts'
import { compileGear } from './compile-gear.ts'
import { compileKinds, passiveEffects } from './compile-kinds.ts'
import { compileObjectives } from './compile-objectives.ts'
import { compileOffHandWeapons } from './compile-weapon.ts'

const BORDER: TerrainSpec = {
  movementCost: { foot: 1, mounted: 1, armored: 1, flying: 1 },
  passable: { foot: false, mounted: false, armored: false, flying: false },
  defenseBonus: 0,
  evasionBonus: 0,
  heightLevel: 0,
}

/** The same keys in the same order for every skill: V8 is slow to read from objects of many shapes. */
function withEveryPart(spec: SkillSpec): SkillSpec {
  return {
    type: spec.type,
    kind: spec.kind,
    seconds: spec.seconds,
    energy: spec.energy,
    spCost: spec.spCost,
    cooldown: spec.cooldown,
    rounds: spec.rounds,
    cancels: spec.cancels,
    range: spec.range,
    aoePattern: spec.aoePattern,
    aoeSize: spec.aoeSize,
    friendlyFire: spec.friendlyFire,
    damage: spec.damage,
    healing: spec.healing,
    buff: spec.buff,
    debuff: spec.debuff,
    statusEffect: spec.statusEffect,
    dot: spec.dot,
    hot: spec.hot,
  }
}

function compileSkill(
  builder: RulebookBuilder,
  id: string,
  spec: SkillSpec,
  index: number,
  learnable: boolean,
  hex: boolean,
): SkillRules {
  const { harm, help, buff, debuff } = skillActions(builder.ruleSet, spec, index)
  return {
    id,
    spec: withEveryPart(spec),
    kind: spec.type === 'passive' ? SkillKind.Passive : SKILL_KINDS.indexOf(spec.kind),
    seconds: spec.kind === 'free' ? 0 : spec.seconds,
    energy: spec.energy,
    sp: spec.spCost,
    cooldown: spec.cooldown,
    minRange: spec.range.min,
    maxRange: spec.range.max,
    indirect: spec.indirect === true,
    area: spec.aoePattern !== 'single',
    radius: areaRadius(hex, spec.aoePattern, spec.aoeSize),
    magical: isMagical(spec),
    harms: isHarmful(spec),
    helps: isHelpful(spec),
    harm,
    help,
    buff,
    debuff,
    bearing: builder.bearing(
      spec.type !== 'passive' ? builder.effects(spec.effects) : learnable ? passiveEffects(builder, id, spec) : [],
    ),
  }
}

/** A movement type of the rule set's own goes as `foot` does, where the terrain doesn't say. */
function byMovementType<Value>(
  types: readonly string[],
  given: Readonly<Record<string, Value>>,
): Record<string, Value> {
  return Object.fromEntries(
    types.map((type) => [type, (Object.hasOwn(given, type) ? given[type] : undefined) ?? given.foot]),
  )
}

function compileTerrain(builder: RulebookBuilder, id: string, given: TerrainSpec): TerrainRules {
  const { movementTypes } = builder.ruleSet
  const movementCost = { ...given.movementCost, ...byMovementType(movementTypes, given.movementCost) }
  const spec = {
    ...given,
    movementCost,
    passable: { ...given.passable, ...byMovementType(movementTypes, given.passable) },
  }
  return {
    id,
    spec,
    defense: spec.defenseBonus,
    evasion: spec.evasionBonus,
    height: spec.heightLevel,
    // A rule set's own field of the same name may have another type.
    blocksSight: spec.blocksSight === true,
    cover: typeof spec.cover === 'number' ? spec.cover : 0,
    conceals: spec.conceals === true,
    fields: builder.fields('terrain', { ...spec, id }),
    bearing: builder.bearing(builder.effects(spec.effects)),
  }
}

function moveCosts({ spec }: TerrainRules, types: readonly string[]): number[] {
  const [costs, passable] = [byMovementType(types, spec.movementCost), byMovementType(types, spec.passable)]
  return Array.from({ length: MOST_MOVEMENT_TYPES }, (_, at) =>
    at < types.length && passable[types[at]] ? costs[types[at]] : Infinity,
  )
}

/** What a turn time may read, and still change only when stats do. */
const STEADY: RegExp =
  /^((stats|tuning|tables|values|classes|weather)\b|details$|unit\.(level|id|team|class|movementType|critBonus)$)/
/** What a strike may read, and still be the same from one attack to the next; and what EXP may, to need no more of a fighter. */
const UNCHANGING: RegExp =
  /^((stats|tuning|tables|values|weather|terrain|has|foe|distance)\b|weapons\.(?!maxDurability)|unit\.(level|movementType|critBonus|allies)$)/
const EARNING: RegExp = /^((tuning|tables|values|weather|foe|distance)\b|stats\.hp$|unit\.level$)/
/** What a formula may read, and still be the same for every unit. */
const COMMON: RegExp = /^(tuning|tables|values|weather)\b/

export function compile(
  scenario: Scenario,
  census: Census,
  board: Board,
  byId: UnitIds,
  plugins: Plugins | null,
): Definitions {
  const builder = new RulebookBuilder(scenario.rules, plugins, scenario.events)
  const { ruleSet } = builder
  const { cards, tests: cardTests } = compileCards(scenario, builder)
  const terrain = [
    compileTerrain(builder, '', BORDER),
    ...census.terrain.map((id) => compileTerrain(builder, id, scenario.terrain[id])),
    ...(scenario.map.doors?.length ? [compileTerrain(builder, 'door', { ...BORDER, blocksSight: true })] : []),
  ]
  const costs = terrain.map((each) => moveCosts(each, ruleSet.movementTypes))
  const patches = [{ mult: 1, turns: 0 }, ...scenario.map.patches]
  const patchStep = Float64Array.from(patches, ({ mult, turns }) => (turns === 0 ? mult : 1))
  const quickest = patchStep.reduce((most, mult) => Math.max(most, mult))
  const offHandWeapons = compileOffHandWeapons(builder, scenario)
  const gear = census.gear.map((id) => compileGear(builder, scenario, id))
  const skills = census.skills.map((id, index) =>
    compileSkill(builder, id, scenario.skills[id], index, census.careers !== null, board.hex),
  )
  const chapter = compileChapter(builder, scenario, census, board, byId)
  const always = new Set([...ruleSet.formulas, ...ruleSet.statusParts].flatMap(({ reads }) => [...reads]))
  const ownRules = ruleSet.effects.size + ruleSet.statuses.length > STATUSES.length || ruleSet.ratesEachStrike
  const ownAuras = ruleSet.statusParts.some(({ parts }) => parts[0].aura !== null)
  const armored = gear.some(({ armor }) => armor !== null)
  const needsDetail =
    armored || ruleSet.events.length > 0 || ownRules || ownAuras || always.has(DETAILS) || builder.reads.has(DETAILS)
  const { kinds, kindOf } = compileKinds(
    builder,
    scenario,
    census,
    needsDetail || plugins !== null || skills.some(({ kind }) => kind === SkillKind.Passive),
  )
  const { bearings, statuses, unarmed, tuning, tuningValues, tables, weather } = builder.finish(
    unboxed(scenario.tuning),
    scenario.weather,
  )
  // A plugin's formula or effect may read anything of a strike. Any other plugin must leave the AI's choices as they are.
  const callsPlugins =
    plugins !== null &&
    (plugins.formulas.size > 0 || bearings.some(({ uses }) => uses.some(({ plugin }) => plugin !== null)))
  const detailed = needsDetail || callsPlugins
  const reads = (name: string): boolean => always.has(name) || builder.reads.has(name)
  const auras = bearings.flatMap((bearing) => bearing.auras)
  const modifiers = bearings.reduce((bits, bearing) => bits | bearing.modifiers, 0)
  const modified = (formula: FormulaId): boolean =>
    (modifiers & (modifierBit(formula, false) | modifierBit(formula, true))) !== 0 ||
    (plugins?.formulas.has(FORMULAS[formula]) ?? false)
  const lineOfSight = scenario.sight?.lineOfSight === true && terrain.some(({ blocksSight }) => blocksSight)
  const onWalks = bearings.flatMap(({ uses }) => uses.filter(({ part }) => part.trigger & TriggerBit.FoeMoves))
  const statusesChangeStats = statuses.some(({ bearing }) => bearings[bearing].stats.length > 0)
  const withoutStatus = bearings.filter((_, at) => !statuses.some(({ bearing }) => bearing === at))
  const readsCover = reads('unit.cover') && terrain.some(({ cover }) => cover > 0)
  const restrictsAttacks = ruleSet.restrictsAttacks || modified(FormulaId.MayAttack)
  const readsOnly = (formula: number, names: RegExp): boolean =>
    [...ruleSet.formulas[formula].reads].every((read) => names.test(read))
  return {
    ruleSet,
    bearings,
    statuses,
    unarmed,
    tuning,
    tuningValues,
    tables,
    weather,
    timeline: scenario.melee === 'timeline',
    milli: inThousandths(tuning),
    gear,
    skills,
    cards,
    cardTests,
    cardsVary: cardTests.length > 0,
    steadyStrikes:
      offHandWeapons.size === 0 &&
      [FormulaId.Damage, FormulaId.Hit, FormulaId.Crit, FormulaId.CritDamage].every((formula) =>
        readsOnly(formula, UNCHANGING),
      ),
    offHandWeapons,
    cardsById: new Map(cards.map((card) => [card.id, card])),
    terrain,
    lineOfSight,
    obstacles: obstaclesOf(terrain),
    moveCost: Float64Array.from(costs.flat()),
    cheapestStep: Float64Array.from(
      ruleSet.movementTypes,
      (_, type) => Math.min(...costs.map((row) => row[type])) / quickest,
    ),
    patchMult: Float64Array.from(patches, ({ mult }) => mult),
    patchTurns: Int32Array.from(patches, ({ turns }) => turns),
    patchStep,
    reactionRange: Math.max(-1, ...skills.map((skill) => (skill.kind === SkillKind.Reaction ? skill.maxRange : -1))),
    symbols: builder.symbols.byText,
    teamSymbols: TEAMS.map((team) => builder.symbols.of(team)),
    texts: [...builder.symbols.byText.keys()],
    kinds,
    kindOf,
    detailed,
    triggers: bearings.reduce((bits, bearing) => bits | bearing.triggers, 0),
    auraTriggers: auras.reduce((bits, { bearing }) => bits | bearings[bearing].triggers, 0),
    triggersWithoutStatus: detailed ? withoutStatus.reduce((bits, bearing) => bits | bearing.triggers, 0) : 0,
    auraRange: auras.reduce((longest, { aura }) => Math.max(longest, aura.range), -1),
    pushes: bearings.some(({ uses }) =>
      uses.some(({ part }) => part.actions.some(({ type }) => type === ActionType.Push)),
    ),
    restrictsAttacks,
    statsVary: statusesChangeStats || bearings.some(({ stats }) => stats.some(({ part }) => !part.fixedStats)),
    statusesChangeStats,
    statsVaryWithoutStatus: withoutStatus.some(({ stats }) => stats.some(({ part }) => !part.fixedStats)),
    steadyTurnTime: !modified(FormulaId.TurnTime) && readsOnly(FormulaId.TurnTime, STEADY),
    keepsPlans:
      !(detailed || restrictsAttacks || readsCover) &&
      chapter === null &&
      census.careers === null &&
      (byId.size <= ROOMY_UNITS || census.gearSlots === 1) &&
      RATED_FORMULAS.every((_, formula) => readsOnly(formula, UNCHANGING)) &&
      readsOnly(FormulaId.Exp, EARNING),
    readsMoved: reads('unit.moved') || tuning.zoneOfControlStops || callsPlugins,
    readsAllies: reads('unit.allies') || callsPlugins,
    readsId: reads('unit.id') || callsPlugins,
    watchRange: onWalks.reduce((longest, { part }) => Math.max(longest, part.watch), 0),
    hearsEveryWalk: onWalks.some(({ part }) => part.watch === 0),
    readsCover,
    tracesLines: lineOfSight || readsCover || scenario.sight?.fog === true,
    sightVaries: modified(FormulaId.Sight) || !readsOnly(FormulaId.Sight, COMMON),
    objectives: compileObjectives(scenario, board, byId),
    chapter,
  }
}
