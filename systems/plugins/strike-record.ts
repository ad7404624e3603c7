// A strike as plugins read it: a plain record, made afresh, so that nothing they do to it reaches the battle.

import type { FieldHolder, FieldValue } from '../../components/definitions/rules-spec.ts'
import { TEAMS } from '../../components/definitions/vocabulary.ts'
import type { Strike, StrikeUnit, StrikeWeapon, ThrownStrike } from '../../components/plugins/plugins.ts'
import type { Definitions } from '../../components/rules/definitions.ts'
import type { Fighter, Situation } from '../../components/rules/fighter.ts'
import { Blow, type Landing } from '../../components/rules/landing.ts'
import { type FieldValues, fieldKey, type WeaponRules } from '../../components/rules/weapon.ts'
import { componentsField } from '../../components/state/plugin-components.ts'
import type { World } from '../../components/world.ts'
import { classIdOf } from '../queries/career.ts'
import { statusTurnsOf } from '../queries/units.ts'
import { roundOfPhase } from '../rules/time.ts'
import { asWritten, ownStatsOf } from '../state/stats.ts'

/** The fields that have no parts, as expressions read them. */
function fieldsRecord(rules: Definitions, holder: FieldHolder, values: FieldValues): Record<string, FieldValue> {
  const record: Record<string, FieldValue> = {}
  for (const [at, { path, initial }] of rules.ruleSet.fields[holder].entries())
    if (path.length === 1 && typeof initial !== 'object')
      record[path[0]] = asWritten(rules, values[fieldKey(at)], initial)
  return record
}

function weaponRecord({ rules, scenario }: World, weapon: WeaponRules, uses: number): StrikeWeapon {
  const spec = scenario.weapons[weapon.id]
  const { might = 0, hit = 0, crit = 0 } = spec.forgeBonuses ?? {}
  const forged = { might: spec.might + might, hit: spec.hit + hit, crit: spec.crit + crit }
  return {
    ...spec,
    ...fieldsRecord(rules, 'weapons', weapon.fields),
    id: weapon.id,
    weaponType: spec.weaponType,
    magical: weapon.magical,
    uses,
    ...forged,
  }
}

function effectNames({ bearings }: Definitions, { sources, sourceCount }: Fighter): string[] {
  const borne = sources.slice(0, sourceCount).map(({ bearing }) => bearings[bearing])
  return [...new Set(borne.flatMap(({ uses, stats }) => [...uses, ...stats].map(({ name }) => name)))]
}

/** `hp` is given, since a fighter that an exchange keeps loaded doesn't follow its wounds. */
function unitRecord(world: World, fighter: Fighter, other: Fighter, situation: Situation, hp: number): StrikeUnit {
  const { rules } = world
  const {
    unit,
    strength,
    magic,
    skill,
    speed,
    luck,
    defense,
    resistance,
    movement,
    acuity,
    weapon,
    sp,
    energy,
    moved,
    allies,
  } = fighter
  const spec = world.scenario.units[unit - 1]
  const ground = rules.terrain[world.board.terrain[fighter.cell]]
  const values = Array.from(rules.ruleSet.values, ([name, { evaluate, isText }]) => [
    name,
    asWritten(rules, evaluate(fighter, other, situation), isText ? '' : 0),
  ])
  return {
    id: spec.id,
    team: TEAMS[world.unit.team[unit]],
    class: classIdOf(world, unit),
    level: world.unit.level[unit],
    hp,
    maxHp: fighter.maxHp,
    sp,
    energy,
    moved,
    stats: { strength, magic, skill, speed, luck, defense, resistance, movement, acuity, ...ownStatsOf(world, unit) },
    values: {
      critBonus: fighter.critBonus,
      ...fieldsRecord(rules, 'classes', fighter.classFields),
      ...Object.fromEntries(values),
    },
    weapon: weapon && weaponRecord(world, weapon, fighter.uses),
    effects: effectNames(rules, fighter),
    statuses:
      fighter.statuses === 0
        ? []
        : rules.ruleSet.statuses.filter((_, status) => statusTurnsOf(world, unit, status) > 0),
    movementType: rules.ruleSet.movementTypes[fighter.movementType],
    terrain: {
      ...ground.spec,
      ...fieldsRecord(rules, 'terrain', ground.fields),
      id: ground.id,
      defense: ground.defense,
      evasion: ground.evasion,
      height: ground.height,
    },
    allies,
    ...componentsField(world.pluginComponents, unit),
  }
}

function recordOf(
  world: World,
  striker: Fighter,
  target: Fighter,
  situation: Situation,
  targetHp: number,
): Omit<Strike, 'weapon'> {
  const { weather, tuning, rules } = world.scenario
  return {
    striker: unitRecord(world, striker, target, situation, world.unit.hp[striker.unit]),
    target: unitRecord(world, target, striker, situation, targetHp),
    distance: situation.distance,
    round: roundOfPhase(world.clock.phase),
    weather,
    initiating: striker.initiating !== 0,
    tuning,
    tables: rules.tables,
  }
}

/** Null for a striker with no weapon. */
export function strikeRecord(world: World, striker: Fighter, target: Fighter, situation: Situation): Strike | null {
  const record = recordOf(world, striker, target, situation, world.unit.hp[target.unit])
  const { weapon } = record.striker
  return weapon && { ...record, weapon }
}

export function thrownRecord(
  world: World,
  { striker, target, skill, blow, taken, left, killed }: Landing,
  situation: Situation,
): ThrownStrike {
  const record = recordOf(world, striker, target, situation, left)
  return {
    ...record,
    weapon: skill === null ? record.striker.weapon : null,
    skill: skill?.id ?? null,
    hit: blow !== Blow.Miss,
    crit: blow === Blow.Crit,
    damage: taken,
    killed,
  }
}
