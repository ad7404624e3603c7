// Checks units against the map, the catalogues and each other, in time linear in their number.

import type { ClassSpec, MapSpec, Scenario } from '../../components/definitions/scenario.ts'
import type { Coordinates } from '../../components/definitions/vocabulary.ts'
import { idOfCarried } from '../../systems/setup/loadout.ts'
import { checkWorn, wieldFault } from './check-armor.ts'
import { restrictionFault } from './check-catalogues.ts'
import { checkEffectUses } from './check-effect-uses.ts'
import { offHandFault } from './check-off-hand.ts'
import { type KnownNames, unknownToPlugins } from './check-plugin-names.ts'
import type { Draft, DraftUnit } from './draft.ts'
import { forMovementType } from './entry-schemas.ts'
import type { ProblemList } from './problem-list.ts'
import { forEachRepeatedId } from './repeated-ids.ts'
import { checkOnMap, isOnMap, terrainFinder } from './resolve-map.ts'
import { isList, type Key, own } from './values.ts'
import { show, showCell } from './wording.ts'

/** With `previous`, which passed, only what a change can have broken is checked again. */
export function checkUnits(draft: Draft, known: KnownNames, problems: ProblemList, previous?: Scenario): void {
  const { units, map } = draft
  const earlier = previous?.units ?? []
  const stillSound = previous !== undefined && sameSurroundings(draft, previous)
  if (stillSound && units === earlier) return
  const checker = new UnitChecker(draft, known, problems)
  let rearranged = false
  for (let index = 0; index < units.length; index++) {
    const unit = units[index]
    const before = index < earlier.length ? earlier[index] : undefined
    if (unit !== before || !stillSound) checker.check(unit, index)
    if (unit !== before) rearranged ||= before === undefined || !samePlace(unit, before)
  }
  if (!rearranged) return
  checkIds(units, problems)
  if (map !== undefined) checkCrowding(units, map, problems)
}

function samePlace(a: DraftUnit, b: DraftUnit): boolean {
  return a.id === b.id && a.at?.[0] === b.at?.[0] && a.at?.[1] === b.at?.[1] && !a.arrives === !b.arrives
}

function sameSurroundings(a: Draft, b: Draft): boolean {
  return a.rules === b.rules && a.map?.rows === b.map?.rows && surroundings(a) === surroundings(b)
}

/** Everything but the rules and the map's rows that `UnitChecker` reads. */
function surroundings({ map, tuning, terrain, weapons, armor, items, skills, classes, cards }: Draft): string {
  return JSON.stringify([
    [map?.width, map?.height, map?.legend, tuning.maxLevel, tuning.maxInventorySlots],
    [weapons, items, cards].map(Object.keys),
    Object.entries(armor).map(([id, entry]) => [id, entry.slot]),
    tuning.weaponTypesBind && Object.values(weapons).map(({ weaponType }) => weaponType),
    Object.values(weapons).map(({ twoHanded, reach, healing, might }) => [twoHanded, !reach, healing && might]),
    Object.entries(terrain).map(([id, entry]) => [id, entry.passable]),
    Object.entries(skills).map(([id, entry]) => [id, entry.classRestriction]),
    Object.entries(classes).map(([id, entry]) => [
      id,
      entry.movementType,
      entry.baseStats?.hp,
      entry.weapon,
      entry.armor,
      entry.offHand,
      entry.weaponTypes,
      entry.promotionOptions,
    ]),
  ])
}

class UnitChecker {
  private readonly draft: Draft
  private readonly known: KnownNames
  private readonly problems: ProblemList
  private readonly terrainAt: ((at: Coordinates) => string | undefined) | undefined
  private index: number = 0

  constructor(draft: Draft, known: KnownNames, problems: ProblemList) {
    this.draft = draft
    this.known = known
    this.problems = problems
    this.terrainAt = draft.map && terrainFinder(draft.map)
  }

  check(unit: DraftUnit, index: number): void {
    this.index = index
    const { classes, cards, tuning } = this.draft
    const unitClass = unit.class === undefined ? undefined : own(classes, unit.class)
    if (unit.class !== undefined && unitClass === undefined) {
      this.report(['class'], this.unknown('class', unit.class, classes))
    }
    const { ais } = this.known
    if (unit.ai !== undefined && !ais.includes(unit.ai)) this.report(['ai'], unknownToPlugins('AI', unit.ai, ais))
    if (unit.effects !== undefined) checkEffectUses(unit, ['units', index], this.draft.rules, this.known, this.problems)
    if (unit.level !== undefined && unit.level > (tuning.maxLevel ?? Infinity)) {
      this.report(['level'], `${unit.level} is above tuning.maxLevel, ${tuning.maxLevel}`)
    }
    if (unit.currentHp !== undefined) {
      const maxHp = unit.stats?.hp ?? unitClass?.baseStats?.hp ?? Infinity
      if (unit.currentHp > maxHp) this.report(['currentHp'], `${unit.currentHp} is above its max HP, ${maxHp}`)
    }
    this.checkFooting(unit, unitClass)
    this.checkGear(unit, unitClass)
    this.checkOffHand(unit, unitClass)
    unit.skills?.forEach((id, slot) => void this.checkSkill(unit, id, slot))
    unit.deck?.forEach((id, slot) => {
      if (!Object.hasOwn(cards, id)) this.report(['deck', slot], this.unknown('card', id, cards))
    })
    unit.statuses?.forEach(({ type }, slot, statuses) => {
      const first = statuses.findIndex((other) => other?.type === type)
      if (first < slot) this.report(['statuses', slot, 'type'], `${show(type)} is listed twice`)
    })
  }

  private checkFooting({ at, arrives, movementType }: DraftUnit, unitClass: Partial<ClassSpec> | undefined): void {
    const { map, terrain } = this.draft
    if (at === undefined || map === undefined) return
    if (!isOnMap(map, at)) {
      checkOnMap(map, at, ['units', this.index, 'at'], this.problems)
      return
    }
    // A reinforcement finds the nearest cell that it can stand on when it arrives.
    const moves = movementType ?? unitClass?.movementType
    const id = arrives === undefined ? this.terrainAt?.(at) : undefined
    const passable = id === undefined ? undefined : own(terrain, id)?.passable
    if (moves !== undefined && passable !== undefined && !forMovementType(passable, moves)) {
      this.report(['at'], `${showCell(at)} is ${id}, which ${moves} units cannot stand on`)
    }
  }

  private checkGear(
    { weapon, inventory, armor, class: classId }: DraftUnit,
    unitClass: Partial<ClassSpec> | undefined,
  ): void {
    const { weapons, items, tuning } = this.draft
    if (typeof weapon === 'string' && !Object.hasOwn(weapons, weapon)) {
      const misplaced = `${show(weapon)} is an item, not a weapon; it belongs in "inventory"`
      this.report(['weapon'], Object.hasOwn(items, weapon) ? misplaced : this.unknown('weapon', weapon, weapons))
    }
    const inHand = weapon === undefined ? unitClass?.weapon : weapon
    const barred = inHand && unitClass && wieldFault(this.draft, classId, unitClass, inHand)
    if (barred) this.report(['weapon'], barred)
    if (armor !== undefined) checkWorn(this.draft, armor, ['units', this.index], this.problems)
    inventory?.forEach((carried, slot) => {
      const id = idOfCarried(carried)
      if (Object.hasOwn(weapons, id) || Object.hasOwn(items, id) || Object.hasOwn(this.draft.armor, id)) return
      this.report(['inventory', slot], this.unknown('weapon or item', id, items, weapons, this.draft.armor))
    })
    const dress = armor ?? unitClass?.armor
    const worn = isList(dress) ? dress.length : 0
    const carried = (inventory?.length ?? 0) + worn + (inHand ? 1 : 0)
    if (carried > (tuning.maxInventorySlots ?? Infinity)) {
      const counted = [inHand && 'the weapon in hand', worn > 0 && 'the armor worn'].filter(Boolean).join(' and ')
      const total = `${carried} things${counted && `, counting ${counted}`}`
      this.report(
        [inventory === undefined ? 'armor' : 'inventory'],
        `holds ${total}; tuning.maxInventorySlots is ${tuning.maxInventorySlots}`,
      )
    }
  }

  private checkOffHand({ offHand, class: classId }: DraftUnit, unitClass: Partial<ClassSpec> | undefined): void {
    const held = offHand === undefined ? unitClass?.offHand : offHand
    if (held === undefined || held === null || held === 'shield') return
    const fault =
      offHandFault(this.draft, offHand, this.problems.hints) ??
      (unitClass && wieldFault(this.draft, classId, unitClass, held))
    if (fault) this.report(['offHand'], fault)
  }

  private checkSkill(unit: DraftUnit, id: string, slot: number): void {
    const fault =
      unit.skills?.indexOf(id) === slot
        ? restrictionFault(this.draft, id, unit.class, this.problems.hints)
        : `${show(id)} is listed twice`
    if (fault !== undefined) this.report(['skills', slot], fault)
  }

  private unknown(noun: string, id: string, ...catalogues: readonly object[]): string {
    return this.problems.hints.unknown(noun, id, () => catalogues.flatMap(Object.keys))
  }

  private report(keys: readonly Key[], message: string): void {
    this.problems.add(['units', this.index, ...keys], message)
  }
}

function checkIds(units: readonly DraftUnit[], problems: ProblemList): void {
  forEachRepeatedId(units, (index) => {
    problems.add(['units', index, 'id'], `${show(units[index].id)} is repeated: an earlier unit has that id`)
  })
}

function checkCrowding(units: readonly DraftUnit[], map: MapSpec, problems: ProblemList): void {
  // Pages of a typed array that are never touched are never allocated, so a vast empty map costs little.
  const holders = new Int32Array(map.width * map.height)
  units.forEach(({ at, arrives }, index) => {
    if (at === undefined || arrives !== undefined || !isOnMap(map, at)) return
    const cell = at[1] * map.width + at[0]
    if (holders[cell] === 0) holders[cell] = index + 1
    else
      problems.add(
        ['units', index, 'at'],
        `${showCell(at)} is already occupied by ${units[holders[cell] - 1].id ?? 'another unit'}`,
      )
  })
}
