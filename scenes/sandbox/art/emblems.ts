// What a unit looks like: a shape for its team, an emblem for its class and a badge for its weapon.

import type { MovementTypeName, Scenario, TeamName, UnitView, WeaponTypeName } from '../../../src/index.ts'
import { type IconName, iconFor } from './icons.ts'
import { initialsOf } from './initials.ts'

/** Filled, even-odd path data in a 24 by 24 box. */
export const EMBLEMS = {
  helm: 'M12 6a6 6 0 0 0-6 6v7l3.5 2v-5L8 15v-2h3v4h2v-4h3v2l-1.5 1v5l3.5-2v-7a6 6 0 0 0-6-6zM5.2 11C2.3 10.3 1 7.5 2 3c.8 2.6 2.3 4 4.8 4.5zM18.8 11c2.9-.7 4.2-3.5 3.2-8-.8 2.6-2.3 4-4.8 4.5z',
  shield: 'M12 2 4 5v7c0 5 3.4 8.4 8 10 4.6-1.6 8-5 8-10V5zM7 12l5-4 5 4v3.2l-5-4-5 4z',
  arrow: 'M22 2l-2.2 9-2.5-2.5-7.3 7.3.3 3.2-3.3 3.3-.8-4.5L1.7 17 5 13.7l3.2.3 7.3-7.3L13 4.2z',
  hat: 'M13 1.5 7.5 15h9.5l-2.3-8L19 6zM1.5 18.5c2-2.8 19-2.8 21 0-2 3.2-19 3.2-21 0z',
  cross: 'M9.3 3h5.4v6.3H21v5.4h-6.3V21H9.3v-6.3H3V9.3h6.3z',
  mask: 'M1 9c4-3 8-1.5 11 0 3-1.5 7-3 11 0 0 5-3 8-6 8-2 0-3.5-2-5-2s-3 2-5 2c-3 0-6-3-6-8zM4.5 11c1 3 4 3 5.5 1.5C8.5 10.5 6.5 10.3 4.5 11zM19.5 11c-1 3-4 3-5.5 1.5 1.5-2 3.5-2.2 5.5-1.5z',
  horse:
    'M7 22c0-4 4-6 5-10-2 1-3 1-5 3l-3.8-2.5L9 5l1-3.5 2.5 3C19 5 21 12 20 22zM10 7.5a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
  wing: 'M22 3C12 4 5 8 2 20c4-1 7-1 10-3l-2-1c3 0 5-1 7-3l-3-.8c4-1 7-4 8-9.2z',
  note: 'M9 4l11-2v14a3.2 3.2 0 1 1-2.2-3V7l-6.6 1.3V18A3.2 3.2 0 1 1 9 15z',
} as const

export type EmblemName = keyof typeof EMBLEMS

export const CROWN = 'M3 19 2 7l5.5 4.5L12 4l4.5 7.5L22 7l-1 12z'

/** Outlines in a 24 by 24 box: teams differ in shape as well as in colour. */
export const TEAM_SHAPES: Readonly<Record<TeamName, string>> = {
  player: 'M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z',
  ally: 'M5 2h14a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z',
  enemy: 'M12-.6l3.7 3.7h5.2v5.2l3.7 3.7-3.7 3.7v5.2h-5.2L12 24.6l-3.7-3.7H3.1v-5.2L-.6 12l3.7-3.7V3.1h5.2z',
}

const BY_MOVEMENT: Partial<Record<MovementTypeName, EmblemName>> = {
  mounted: 'horse',
  flying: 'wing',
  armored: 'shield',
}
const BY_WEAPON: Partial<Record<WeaponTypeName, EmblemName>> = { bow: 'arrow', staff: 'cross' }
const BY_CLASS: ReadonlyMap<string, EmblemName> = new Map([
  ['thief', 'mask'],
  ['assassin', 'mask'],
  ['trickster', 'mask'],
  ['dancer', 'note'],
  ['bishop', 'cross'],
])

export interface Look {
  readonly team: TeamName
  readonly emblem: EmblemName
  /** Shown in the emblem's place, for a class that none would fit. */
  readonly initials: string | null
  readonly weapon: WeaponTypeName | null
  readonly promoted: boolean
  readonly lord: boolean
}

function weaponTypeOf(scenario: Scenario, weapon: string | null): WeaponTypeName | null {
  return weapon === null ? null : scenario.weapons[weapon].weaponType
}

/** A helm would be wrong for a tank. */
function needsInitials(scenario: Scenario, id: string): boolean {
  const { weaponTypes, movementTypes } = scenario.rules
  const { weapon, movementType } = scenario.classes[id]
  if (BY_CLASS.has(id) || Object.hasOwn(BY_MOVEMENT, movementType)) return false
  return movementTypes.includes(movementType) || weaponTypes.includes(weaponTypeOf(scenario, weapon) ?? '')
}

/** A scenario's own classes get an emblem from how they move and fight. */
export function lookOfClass(scenario: Scenario, id: string, team: TeamName): Look {
  const spec = scenario.classes[id]
  const weapon = weaponTypeOf(scenario, spec.weapon)
  const armed = weapon?.endsWith('Tome') ? 'hat' : weapon && BY_WEAPON[weapon]
  const emblem = BY_CLASS.get(id) ?? BY_MOVEMENT[spec.movementType] ?? armed ?? 'helm'
  const initials = initialsOf(scenario, (each) => needsInitials(scenario, each)).get(id) ?? null
  return { team, emblem, initials, weapon, promoted: spec.isPromoted, lord: false }
}

export function lookOf(scenario: Scenario, unit: UnitView): Look {
  return {
    ...lookOfClass(scenario, unit.class, unit.team),
    weapon: weaponTypeOf(scenario, unit.weapon),
    lord: unit.isLord,
  }
}

/** Everything that is working on a unit, as icons. */
export function conditionsOf(unit: UnitView): IconName[] {
  const icons: IconName[] = [
    ...(unit.charging ? (['charging'] as const) : []),
    ...(unit.carrying === undefined ? [] : (['rescue'] as const)),
    ...unit.statuses.map((status) => iconFor(status.type)),
    ...unit.overTime.map((effect) => effect.kind),
    ...unit.buffs.map((buff) => buff.kind),
    ...unit.stickies.map((sticky) => (sticky.mult > 1 ? 'haste' : 'slow')),
  ]
  return [...new Set(icons)]
}
