// Lists the commands that would be accepted now. It knows no rule: it only proposes, and the precheck decides.
// Where several spellings mean one command, it lists one: a target rather than its cell, and no weapon for that in hand.

import { CardKind, type CardRules, Role, Stakes } from '../../components/definitions/cards.ts'
import { TENTHS } from '../../components/definitions/exchange-limits.ts'
import { SkillKind } from '../../components/definitions/vocabulary.ts'
import type { WeaponRules } from '../../components/rules/weapon.ts'
import type { IdList } from '../../components/scratch/scratch.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { type Intent, Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { endLink, firstLink } from '../../systems/engagements/links.ts'
import { notPlanning } from '../../systems/exchange/planning.ts'
import { seatOf } from '../../systems/exchange/seats.ts'
import { asKnownTo } from '../../systems/fog/lens.ts'
import { deploymentCells, isDeploying } from '../../systems/precheck/move.ts'
import { checkStanding, precheck } from '../../systems/precheck/precheck.ts'
import { classOf } from '../../systems/queries/career.ts'
import { canHit } from '../../systems/queries/line-of-sight.ts'
import { walkingSeconds } from '../../systems/queries/movement.ts'
import { sortIds, unitsWithin } from '../../systems/queries/nearby.ts'
import { nextCell, startSearch } from '../../systems/queries/routes.ts'
import { gearAt, isAlive, isFoeOf, skillAt } from '../../systems/queries/units.ts'
import { cellAt, columnOf, distance, rowOf } from '../../systems/rules/grid.ts'
import { promotionOptionsOf } from '../../systems/rules/growth.ts'
import type { CommandList } from './command-list.ts'
import { gearSlotOf, skillSlotOf } from './encode-command.ts'
import { proposeInteractions } from './interaction-commands.ts'

/** Whoever may be commanded. Deploying doesn't ask. */
export type MayCommand = (unit: number) => boolean

function offer(world: World, list: CommandList, intent: Intent): void {
  if (precheck(world, intent) === null) list.add(intent)
}

function propose(
  world: World,
  list: CommandList,
  verb: Verb,
  unit: number,
  target: number,
  cell: number,
  slot: number,
): void {
  offer(world, list, world.scratch.candidate.fill(verb, unit, target, cell, slot))
}

/** A command names gear by its id, so of several alike it can mean only one. */
function isNameable(world: World, unit: number, slot: number): boolean {
  const gear = gearAt(world, unit, slot)
  return gear !== null && gearSlotOf(world, unit, gear.id) === slot
}

/** Fills `scratch.places` with where the unit stands and then every cell that it could walk to. */
function findPlaces(world: World, unit: number): IdList {
  const { places } = world.scratch
  places.length = 0
  startSearch(world, unit, walkingSeconds(world, world.unit.remain[unit], world.unit.energy[unit]))
  for (let cell = nextCell(world); cell !== NO_CELL; cell = nextCell(world)) places.push(cell)
  return places
}

/** It spares the precheck a search for each foe that is out of all reach. */
function reachesFromAny(world: World, places: IdList, weapon: WeaponRules, cell: number): boolean {
  for (let i = 0; i < places.length; i++) if (canHit(world, weapon, places.ids[i], cell)) return true
  return false
}

function findTargets(world: World, unit: number, range: number): IdList {
  const { targets } = world.scratch
  unitsWithin(world, world.unit.cell[unit], 0, range, targets)
  sortIds(targets)
  return targets
}

function listAttacks(world: World, list: CommandList, unit: number, places: IdList): void {
  const { cell, equipped, slots } = world.unit
  let walk = 0
  for (let i = 0; i < places.length; i++) walk = Math.max(walk, distance(world.board, cell[unit], places.ids[i]))
  for (let slot = 0; slot < slots; slot++) {
    const weapon = gearAt(world, unit, slot)?.weapon
    if (!weapon || !isNameable(world, unit, slot)) continue
    const targets = findTargets(world, unit, walk + weapon.maxRange)
    for (let i = 0; i < targets.length; i++) {
      const target = targets.ids[i]
      if (isFoeOf(world, unit, target) && reachesFromAny(world, places, weapon, cell[target]))
        propose(world, list, Verb.Attack, unit, target, NO_CELL, slot === equipped[unit] ? -1 : slot)
    }
  }
}

function listPromotions(world: World, list: CommandList, unit: number, target: number, slot: number): void {
  const intent = world.scratch.candidate.fill(Verb.Item, unit, target, NO_CELL, slot)
  const options = promotionOptionsOf(classOf(world, target)).length
  for (intent.start = 0; intent.start < options; intent.start++) offer(world, list, intent)
}

function listGear(world: World, list: CommandList, unit: number): void {
  for (let slot = 0; slot < world.unit.slots; slot++) {
    const gear = gearAt(world, unit, slot)
    if (gear === null || !isNameable(world, unit, slot)) continue
    const targets = findTargets(world, unit, gear.weapon?.maxRange ?? gear.item?.range.max ?? 0)
    for (let i = 0; i < targets.length; i++) {
      if (gear.item?.effect.type === 'promote') listPromotions(world, list, unit, targets.ids[i], slot)
      else propose(world, list, Verb.Item, unit, targets.ids[i], NO_CELL, slot)
    }
    propose(world, list, Verb.Equip, unit, NOBODY, NO_CELL, slot)
  }
}

function listAreas(world: World, list: CommandList, unit: number, slot: number, range: number): void {
  const { board } = world
  const x = columnOf(board, world.unit.cell[unit])
  const y = rowOf(board, world.unit.cell[unit])
  for (let row = Math.max(0, y - range); row <= Math.min(board.height - 1, y + range); row++) {
    for (let column = Math.max(0, x - range); column <= Math.min(board.width - 1, x + range); column++)
      propose(world, list, Verb.Skill, unit, NOBODY, cellAt(board, column, row), slot)
  }
}

function listSkills(world: World, list: CommandList, unit: number): void {
  for (let slot = 0; slot < world.cooldowns.slots; slot++) {
    const skill = skillAt(world, unit, slot)
    if (skill === null || skill.kind === SkillKind.Passive || skillSlotOf(world, unit, skill.id) !== slot) continue
    if (checkStanding(world, world.scratch.candidate.fill(Verb.Skill, unit, NOBODY, NO_CELL, slot)) !== null) continue
    const targets = findTargets(world, unit, skill.maxRange)
    for (let i = 0; i < targets.length; i++) propose(world, list, Verb.Skill, unit, targets.ids[i], NO_CELL, slot)
    if (skill.area) listAreas(world, list, unit, slot, skill.maxRange)
  }
}

function listActions(world: World, list: CommandList, unit: number): void {
  if (checkStanding(world, world.scratch.candidate.fill(Verb.Move, unit, NOBODY, NO_CELL, -1)) === null) {
    const places = findPlaces(world, unit)
    listAttacks(world, list, unit, places)
    for (let i = 1; i < places.length; i++) propose(world, list, Verb.Move, unit, NOBODY, places.ids[i], -1)
    listGear(world, list, unit)
    if (world.rules.chapter !== null)
      proposeInteractions(world, unit, isNameable, (intent) => offer(world, list, intent))
  }
  listSkills(world, list, unit)
  propose(world, list, Verb.Wait, unit, NOBODY, NO_CELL, -1)
  propose(world, list, Verb.Pass, unit, NOBODY, NO_CELL, -1)
}

function listKnownActions(world: World, list: CommandList, unit: number): void {
  asKnownTo(world, world.unit.side[unit], () => listActions(world, list, unit))
}

/** A play that the precheck aims elsewhere is listed under that target. */
function listPlaysAt(world: World, list: CommandList, unit: number, card: CardRules, target: number): void {
  const intent = world.scratch.candidate.fill(Verb.Play, unit, target, NO_CELL, card.index)
  const strikes = (card.roles & Role.Strike) !== 0
  for (intent.start = 0; intent.start < TENTHS; intent.start++) {
    intent.stakes = Stakes.Guarded
    if (precheck(world, intent) !== null || world.exchange.scratch.proposal.target !== target) continue
    if (!strikes) list.add(intent)
    else for (intent.stakes = Stakes.Probing; intent.stakes <= Stakes.Reckless; intent.stakes++) list.add(intent)
  }
}

/** A modifier is a step of its own, so a play is listed bare. */
function listCard(world: World, list: CommandList, unit: number, card: CardRules, plays: number): void {
  if (card.kind === CardKind.Reaction) propose(world, list, Verb.HoldReaction, unit, NOBODY, NO_CELL, card.index)
  else if (card.kind === CardKind.Modifier) {
    const intent = world.scratch.candidate.fill(Verb.Play, unit, NOBODY, NO_CELL, card.index)
    for (intent.start = 0; intent.start < plays; intent.start++) offer(world, list, intent)
  } else {
    listPlaysAt(world, list, unit, card, NOBODY)
    for (let link = firstLink(unit); link < endLink(world, unit); link++)
      listPlaysAt(world, list, unit, card, world.exchange.engagements.foe[link])
  }
}

function listPlanning(world: World, list: CommandList, unit: number): void {
  const seat = seatOf(world, unit)
  if (notPlanning(world, seat) === null) {
    const { cards } = world.rules
    const plays = world.exchange.seats.plays[seat]
    for (let index = 0; index < cards.length; index++) listCard(world, list, unit, cards[index], plays)
    for (let index = 0; index < plays; index++) propose(world, list, Verb.Withdraw, unit, NOBODY, NO_CELL, index)
    propose(world, list, Verb.HoldReaction, unit, NOBODY, NO_CELL, -1)
    propose(world, list, Verb.Commit, unit, NOBODY, NO_CELL, -1)
  }
  for (let link = firstLink(unit); link < endLink(world, unit); link++)
    propose(world, list, Verb.SetPrimary, unit, world.exchange.engagements.foe[link], NO_CELL, -1)
  propose(world, list, Verb.SetPrimary, unit, NOBODY, NO_CELL, -1)
}

/** Fills `list` for one unit, or with `NOBODY` for all, in scenario order. */
export function listLegal(world: World, only: number, mayCommand: MayCommand, list: CommandList): void {
  list.clear(world)
  if (world.inbox.verb !== Verb.None) return
  const deployment = isDeploying(world) ? deploymentCells(world) : null
  for (let unit = only || 1; unit <= (only || world.roster.count); unit++) {
    if (!isAlive(world, unit)) continue
    if (deployment !== null) for (const cell of deployment) propose(world, list, Verb.Deploy, unit, NOBODY, cell, -1)
    if (!mayCommand(unit)) continue
    if (world.fog === null) listActions(world, list, unit)
    else listKnownActions(world, list, unit)
    if (world.rules.timeline) listPlanning(world, list, unit)
  }
}
