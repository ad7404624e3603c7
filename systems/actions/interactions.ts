import type { ChapterRules } from '../../components/rules/chapter.ts'
import { type Pending, Work } from '../../components/state/pending.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { fireEvents } from '../effects/events.ts'
import { keySlotFor, shutLockAt } from '../queries/locks.ts'
import { idOf } from '../queries/names.ts'
import { gearAt } from '../queries/units.ts'
import { coordinatesOf } from '../rules/grid.ts'
import { setDown, takeUp } from '../state/carrying.ts'
import { countEvent, emit } from '../state/emit.ts'
import { spendUses } from '../state/gear.ts'
import { changeTerrain } from '../state/ground.ts'
import { addGear, giveGear, rearm, removeGear } from '../state/inventory.ts'

function trade(world: World, { unit, target, slot, link }: Pending): void {
  const { gear, spent, slots } = world.unit
  if (countEvent(world)) {
    const [give, take] = [gearAt(world, unit, slot)?.id, gearAt(world, target, link)?.id]
    emit(world, {
      type: 'trade',
      unit: idOf(world, unit),
      target: idOf(world, target),
      ...(give && { give }),
      ...(take && { take }),
    })
  }
  const moves = [
    { from: unit, to: target, slot },
    { from: target, to: unit, slot: link },
  ]
    .filter((move) => move.slot >= 0)
    .map((move) => ({
      ...move,
      gear: gear[move.from * slots + move.slot],
      spent: spent[move.from * slots + move.slot],
    }))
  for (const move of moves) removeGear(world, move.from, move.slot)
  for (const move of moves) addGear(world, move.to, move.gear, move.spent)
  // At once, since in an extra window the action that gave it is still to come.
  for (const each of [unit, target]) rearm(world, each)
}

function visit(world: World, rules: ChapterRules, { unit, cell }: Pending): void {
  const lock = shutLockAt(world, cell)
  const slot = lock === null ? -1 : keySlotFor(world, unit, lock)
  if (countEvent(world)) {
    const key = gearAt(world, unit, slot)?.id
    const at = coordinatesOf(world.board, cell)
    emit(world, { type: 'visit', unit: idOf(world, unit), at, ...(lock && { opens: lock.kind }), ...(key && { key }) })
  }
  if (slot >= 0) spendUses(world, unit, slot, 1)
  if (lock?.kind === 'door') changeTerrain(world, [cell], lock.gives)
  if (lock?.kind === 'chest') {
    world.chapter.opened[rules.locks.indexOf(lock)] = 1
    world.revision++
    giveGear(world, unit, lock.gives)
  }
  fireEvents(world, rules.visits.get(cell) ?? [], unit, NOBODY, cell)
}

export function resolveInteraction(world: World, action: Pending): void {
  const { work, unit, target, cell } = action
  const rules = world.rules.chapter
  if (rules === null) return
  if (work === Work.Trade) trade(world, action)
  else if (work === Work.Rescue) takeUp(world, unit, target)
  else if (work === Work.Drop) setDown(world, unit, cell)
  else if (work === Work.Visit) visit(world, rules, action)
  else {
    if (countEvent(world)) emit(world, { type: 'talk', unit: idOf(world, unit), target: idOf(world, target) })
    fireEvents(world, rules.talks, unit, target, world.unit.cell[unit])
  }
}
