// Puts the survivors of one battle into the next. Nothing has been validated yet: what is misshapen is refused later.
import type { MapSpec, UnitSpec } from '../../components/definitions/scenario.ts'
import type { Coordinates } from '../../components/definitions/vocabulary.ts'
import type { Draft, DraftUnit } from './draft.ts'
import { forMovementType } from './entry-schemas.ts'
import { unitIdOf } from './lay-scenarios.ts'
import type { ProblemList } from './problem-list.ts'
import { isOnMap, terrainFinder } from './resolve-map.ts'
import { UNIT_DEFAULTS } from './unit-schema.ts'
import { childOf, type Fields, isFields, isList, own, without } from './values.ts'
import { show } from './wording.ts'

/** Units as `battle.party()` gives them. Only `id` is needed. */
export type Party = readonly (Partial<UnitSpec> & Pick<UnitSpec, 'id'>)[]

type Ground = Pick<Draft, 'map' | 'terrain' | 'classes'>

/** These belong to the battle, so the scenario says them and no member does. */
const OF_THE_BATTLE: readonly string[] = ['at', 'arrives', 'leash', 'statuses', 'currentHp']

function inPlaceOf(listed: Fields, member: Fields): Fields {
  const kept = member.weapon === undefined ? listed : without(listed, 'weaponUses')
  const hasOrders = listed.ai !== undefined && listed.ai !== UNIT_DEFAULTS.ai
  return {
    ...kept,
    ...member,
    ...(hasOrders && { ai: listed.ai }),
    ...(typeof listed.isLord === 'boolean' && { isLord: listed.isLord }),
  }
}

function membersOf(party: unknown, problems: ProblemList): Map<string, Fields> {
  const members = new Map<string, Fields>()
  if (!isList(party)) problems.add(['party'], `must be a list of units, as battle.party() gives, not ${show(party)}`)
  for (const [index, member] of isList(party) ? party.entries() : []) {
    const id = unitIdOf(member)
    if (id === undefined || !isFields(member))
      problems.add(['party', index], `must be a unit with an "id", not ${show(member)}`)
    else if (members.has(id)) problems.add(['party', index, 'id'], `${show(id)} is repeated`)
    else members.set(id, { ...without(member, ...OF_THE_BATTLE), team: 'player' })
  }
  return members
}

function startOf(unit: unknown): Coordinates[] {
  const [x, y] = [0, 1].map((axis) => childOf(childOf(unit, 'at'), axis))
  return typeof x === 'number' && typeof y === 'number' && !childOf(unit, 'arrives') ? [[x, y]] : []
}

/** Gives each member the first of the cells that it can stand on. */
function deploy(
  members: Fields[],
  cells: Coordinates[],
  map: MapSpec,
  ground: Ground,
  problems: ProblemList,
): Fields[] {
  const terrainAt = terrainFinder(map)
  const homeless: unknown[] = []
  const deployed = members.flatMap((member) => {
    const unitClass = own(ground.classes, String(member.class ?? UNIT_DEFAULTS.class))
    const moves = String(member.movementType ?? unitClass?.movementType)
    const found = cells.findIndex((at) => {
      const passable = own(ground.terrain, terrainAt(at) ?? '')?.passable
      return passable !== undefined && forMovementType(passable, moves)
    })
    if (found < 0) homeless.push(member.id)
    return found < 0 ? [] : [{ ...member, at: cells.splice(found, 1)[0] }]
  })
  if (homeless.length > 0) {
    const remedy = 'add cells, or leave them out of the party'
    problems.add(['map', 'deployment'], `has no free cell for ${homeless.map(show).join(', ')} to stand on; ${remedy}`)
  }
  return deployed
}

/**
 * A member takes the place of the unit that has its id, or else a deployment cell. The fallen are taken out, and the
 * scenario's other units stay: they are newcomers.
 */
export function placeParty(
  roster: unknown,
  party: unknown,
  ground: Ground,
  problems: ProblemList,
): { units: unknown; fallen: string[] } {
  const members = membersOf(party, problems)
  const outlived = Array.from(members.values(), (member) => (isList(member.outlived) ? member.outlived : []))
  const fallen = new Set([...new Set(outlived)].flat().map(String))
  const { map } = ground
  const listed = roster ?? []
  if (!isList(listed) || map === undefined) return { units: roster, fallen: [...fallen] }
  const units: unknown[] = []
  const vacated: Coordinates[] = []
  for (const unit of listed) {
    const id = unitIdOf(unit) ?? ''
    const member = members.get(id)
    const isEnemy = childOf(unit, 'team') === 'enemy'
    members.delete(id)
    if (member !== undefined && isEnemy)
      problems.add(['units', units.length, 'id'], `${show(id)} is in the party, so an enemy cannot have that id`)
    if (member !== undefined && isFields(unit)) units.push(inPlaceOf(unit, member))
    else if (fallen.has(id) && !isEnemy) vacated.push(...startOf(unit))
    else units.push(unit)
  }
  const cells = new Map([...map.deployment, ...vacated].filter((at) => isOnMap(map, at)).map((at) => [String(at), at]))
  for (const at of units.flatMap(startOf)) cells.delete(String(at))
  const deployed = deploy([...members.values()], [...cells.values()], map, ground, problems)
  return { units: [...units, ...deployed], fallen: [...fallen] }
}

/** The scenario's `absent`: those of these ids that no unit has. An empty one says that a party has yet to come. */
export function absentFrom(
  units: readonly DraftUnit[],
  hasParty: boolean,
  ...lists: (readonly string[] | undefined)[]
): Pick<Draft, 'absent'> {
  const absent = new Set(lists.flatMap((ids) => ids ?? []))
  for (let index = 0; index < units.length && absent.size > 0; index++) absent.delete(units[index].id ?? '')
  return absent.size > 0 || (!hasParty && lists.some((ids) => ids !== undefined)) ? { absent: [...absent] } : {}
}
