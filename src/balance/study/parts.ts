// What an audit takes away in turn, and the changes that do it.
import type { Scenario, UnitSpec } from '../../../components/definitions/scenario.ts'
import type { SideName } from '../../../components/definitions/vocabulary.ts'
import { idOfCarried, sectionOfGear, takeCensus } from '../../../systems/setup/loadout.ts'
import { chaptersOf, isCampaign, type Playable } from '../../campaign/campaign.ts'
import { changePlayable } from '../../campaign/change-campaign.ts'
import { fullestParty } from '../../campaign/roster.ts'
import { type FullUnit, fullUnit } from '../../scenario/full-unit.ts'
import { ScenarioError } from '../../scenario/index.ts'
import { childOf, own } from '../../scenario/values.ts'
import { BalanceError } from '../batch/errors.ts'
import type { Changes } from '../batch/job.ts'
import { lies } from './nudges.ts'

const MOST_PARTS = 500

export type PartKind = 'units' | 'weapons' | 'items' | 'armor' | 'skills' | 'cards'

export interface PartName {
  readonly kind: PartKind
  readonly id: string
  /** For a unit of a campaign: the chapter that brings it in, from 0. */
  readonly chapter?: number
}

export interface Part extends PartName {
  /** Whose it is. What both sides have is taken from one at a time, except a card that every unit holds. */
  readonly side: SideName | 'both'
  /** The changes that take it away. */
  readonly set: Changes
}

export interface SkippedPart extends PartName {
  readonly reason: string
}

export interface Parts {
  readonly parts: readonly Part[]
  readonly skipped: readonly SkippedPart[]
}

/** A part with the ways to take it away, of which the first that leaves a good scenario is used. */
type Removal = Omit<Part, 'set'> & { ways(): Changes[] }

/** A unit where it is first written, which is where a party's member gets all that it has. */
interface Holder {
  readonly scenario: Scenario
  readonly chapter: number
  readonly unit: FullUnit
  /** The start of its paths. */
  readonly path: string
}

function prefixOf(playable: Playable, chapter: number): string {
  return isCampaign(playable) ? `chapters.${chapter}.` : ''
}

function sideOf({ team }: UnitSpec): SideName {
  return team === 'enemy' ? 'enemy' : 'player'
}

function holdersOf(playable: Playable): Holder[] {
  return chaptersOf(playable).flatMap((scenario, chapter, chapters) => {
    const members = new Set(fullestParty(chapters.slice(0, chapter)).map(({ id }) => id))
    return scenario.units.flatMap((unit) => {
      const path = `${prefixOf(playable, chapter)}units.${unit.id}`
      return members.has(unit.id) ? [] : [{ scenario, chapter, unit: fullUnit(scenario, unit), path }]
    })
  })
}

function isNamedByObjective({ victory, defeat }: Scenario, { id, isLord, team }: FullUnit): boolean {
  return [...victory, ...defeat].some((objective) => {
    const named = childOf(objective, 'targetUnitId') ?? childOf(objective, 'protectedUnitId')
    if (named !== undefined) return named === id
    return isLord && team !== 'enemy' && (objective.type === 'seize' || objective.type === 'lordDies')
  })
}

function unitRemoval(playable: Playable, holder: Holder, counted: ReadonlySet<string>): Removal | SkippedPart {
  const { scenario, chapter, unit } = holder
  const { id, team } = unit
  const name = { kind: 'units', id, ...(isCampaign(playable) && { chapter }) } as const
  const all = chaptersOf(playable)
  const goesOn = chapter + 1 < all.length && fullestParty([scenario]).some((member) => member.id === id)
  const chapters = [...all.entries()].slice(chapter, goesOn ? undefined : chapter + 1)
  if (chapters.some(([, each]) => isNamedByObjective(each, unit))) return { ...name, reason: 'an objective names it' }
  if (counted.has(id)) return { ...name, reason: 'the success names it' }
  const hasCompany = team === 'ally' || (team === 'player' && chapter > 0)
  if (!hasCompany && !scenario.units.some((other) => other.team === team && other.id !== id))
    return { ...name, reason: "it is its team's only unit" }
  const ways = (): Changes[] => {
    const listing = chapters.filter(([, { units }]) => units.some((other) => other.id === id))
    const gone = listing.map(([index]) => [`${prefixOf(playable, index)}units.${id}`, null])
    // Events may go on naming one who is absent.
    const absent = chapters.map(([index, each]) => [`${prefixOf(playable, index)}absent`, [...(each.absent ?? []), id]])
    return [Object.fromEntries(gone), Object.fromEntries([...gone, ...absent])]
  }
  return { ...name, side: sideOf(unit), ways }
}

function belongingsOf({ scenario, unit }: Holder): PartName[] {
  const { weapon, offHand, inventory, armor, skills, deck = [] } = unit
  const held = [weapon, offHand].flatMap((id) => (id !== null && own(scenario.weapons, id) ? [id] : []))
  const drawn = scenario.melee === 'timeline' ? deck.filter((id) => !scenario.cards[id].pool) : []
  return [
    ...[...held, ...inventory.map(idOfCarried), ...armor].map((id) => ({ kind: sectionOfGear(scenario, id), id })),
    ...skills.map((id) => ({ kind: 'skills', id }) as const),
    ...drawn.map((id) => ({ kind: 'cards', id }) as const),
  ]
}

/** The fields of a unit that change when it loses this. If it `rearms`, it takes up its first spare weapon. */
function fieldsWithout({ scenario, unit }: Holder, { kind, id }: PartName, rearms: boolean): Changes {
  const less = (field: 'skills' | 'deck' | 'armor'): Changes =>
    unit[field]?.includes(id) ? { [field]: unit[field].filter((each) => each !== id) } : {}
  if (kind === 'skills' || kind === 'cards') return less(kind === 'skills' ? 'skills' : 'deck')
  const kept = unit.inventory.filter((each) => idOfCarried(each) !== id)
  const isInHand = unit.weapon === id
  const place = isInHand && rearms ? kept.findIndex((each) => own(scenario.weapons, idOfCarried(each))) : -1
  const [spare] = place < 0 ? [] : kept.splice(place, 1)
  const weaponUses = typeof spare === 'object' ? spare.uses : undefined
  return {
    ...(isInHand && { weapon: spare === undefined ? null : idOfCarried(spare) }),
    ...(isInHand && weaponUses !== unit.weaponUses && { weaponUses: weaponUses ?? null }),
    ...(kept.length < unit.inventory.length && { inventory: kept }),
    ...(unit.offHand === id && { offHand: null }),
    ...less('armor'),
  }
}

function takenFrom(holders: readonly Holder[], name: PartName, rearms: boolean): Changes {
  return Object.fromEntries(
    holders.flatMap((holder) =>
      Object.entries(fieldsWithout(holder, name, rearms)).map(([field, value]) => [`${holder.path}.${field}`, value]),
    ),
  )
}

function belongingRemovals(holders: readonly Holder[]): Removal[] {
  const owned = new Map<string, PartName & { side: SideName; owners: Holder[] }>()
  for (const holder of holders) {
    const side = sideOf(holder.unit)
    for (const name of belongingsOf(holder)) {
      const key = `${name.kind} ${side} ${name.id}`
      const entry = owned.get(key) ?? { ...name, side, owners: [] }
      entry.owners.push(holder)
      owned.set(key, entry)
    }
  }
  return Array.from(owned.values(), ({ owners, ...part }) => ({
    ...part,
    ways: () => [true, false].map((rearms) => takenFrom(owners, part, rearms)),
  }))
}

function poolRemovals(playable: Playable, holders: readonly Holder[]): Removal[] {
  const pools = chaptersOf(playable).map(({ melee, cards }) =>
    melee === 'timeline' ? Object.keys(cards).filter((id) => cards[id].pool) : [],
  )
  return [...new Set(pools.flat())].map((id) => {
    const name = { kind: 'cards', id } as const
    const paths = pools.flatMap((pool, index) =>
      pool.includes(id) ? `${prefixOf(playable, index)}cards.${id}.pool` : [],
    )
    const unpooled = Object.fromEntries(paths.map((path) => [path, false]))
    return { ...name, side: 'both', ways: () => [{ ...unpooled, ...takenFrom(holders, name, false) }] }
  })
}

/** What a battle may come to have, from a chest, a drop or a level, though nobody starts with it. */
function latecomers(playable: Playable, removals: readonly PartName[]): SkippedPart[] {
  const names = chaptersOf(playable).flatMap((scenario): PartName[] => {
    const { gear, skills } = takeCensus(scenario, false)
    return [
      ...gear.map((id) => ({ kind: sectionOfGear(scenario, id), id })),
      ...skills.map((id) => ({ kind: 'skills', id }) as const),
    ]
  })
  const unowned = new Map(names.map((name) => [`${name.kind} ${name.id}`, name]))
  for (const { kind, id } of removals) unowned.delete(`${kind} ${id}`)
  return Array.from(unowned.values(), (name) => ({ ...name, reason: 'nobody starts with it' }))
}

function settle(playable: Playable, { ways, ...part }: Removal): Part | SkippedPart {
  let cause = ''
  for (const set of ways()) {
    try {
      changePlayable(playable, set)
      return { ...part, set }
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error
      cause = `${error.problems[0].path}: ${error.problems[0].message}`
    }
  }
  const { side: _, ...name } = part
  return { ...name, reason: `the scenario needs it (${cause})` }
}

/** All of a scenario's parts, or those `under` some paths. `counted` are the units that the success names. */
export function findParts(playable: Playable, under: readonly string[], counted: ReadonlySet<string>): Parts {
  const holders = holdersOf(playable)
  const things = [...belongingRemovals(holders), ...poolRemovals(playable, holders)]
  const all = [
    ...holders.map((each) => unitRemoval(playable, each, counted)),
    ...things,
    ...latecomers(playable, things),
  ]
  const isUnder = ({ kind, id, chapter }: PartName, prefix: string): boolean =>
    lies(`${kind}.${id}`, prefix) || (chapter !== undefined && lies(`chapters.${chapter}.${kind}.${id}`, prefix))
  const wanted = all.filter((part) => under.length === 0 || under.some((prefix) => isUnder(part, prefix)))
  if (wanted.length === 0)
    throw new BalanceError(`${under.join(', ')}: nobody has a unit, weapon, item, skill or card under this path`)
  if (wanted.length > MOST_PARTS) {
    const remedy = 'narrow it with under, such as weapons'
    throw new BalanceError(
      `audit: that makes ${wanted.length} parts, and an audit has at most ${MOST_PARTS}; ${remedy}`,
    )
  }
  const settled = wanted.map((each) => ('ways' in each ? settle(playable, each) : each))
  return { parts: settled.filter((each) => 'set' in each), skipped: settled.filter((each) => 'reason' in each) }
}
