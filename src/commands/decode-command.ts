import { NO_CELL } from '../../components/state/board.ts'
import { type Intent, isPlanning, Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { promotionOf } from '../../systems/queries/career.ts'
import { idField, idOf } from '../../systems/queries/names.ts'
import { gearAt, knownSkill } from '../../systems/queries/units.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'
import type { UnitCommand } from './encode-command.ts'
import { decodeInteraction } from './interaction-commands.ts'
import { decodePlanning } from './planning-commands.ts'

/** The command that says what an intent does, for one that has passed its precheck. */
export function decodeCommand(world: World, intent: Intent): UnitCommand {
  const unit = idOf(world, intent.unit)
  const target = idField(world, 'target', intent.target)
  const gear = gearAt(world, intent.unit, intent.slot)?.id ?? ''
  switch (intent.verb) {
    case Verb.Wait:
      return { type: 'wait', unit }
    case Verb.Pass:
      return { type: 'pass', unit }
    case Verb.Move:
      return { type: 'move', unit, to: coordinatesOf(world.board, intent.cell) }
    case Verb.Deploy:
      return { type: 'deploy', unit, to: coordinatesOf(world.board, intent.cell) }
    case Verb.Attack:
      return { type: 'attack', unit, target: idOf(world, intent.target), ...(gear !== '' && { weapon: gear }) }
    case Verb.Item: {
      const to = intent.start < 0 ? undefined : promotionOf(world, intent.target || intent.unit, intent.start)
      return { type: 'item', unit, item: gear, ...target, ...(to !== undefined && { class: to }) }
    }
    case Verb.Equip:
      return { type: 'equip', unit, item: gear }
    case Verb.Skill: {
      const aimsAtCell = intent.target === NOBODY && intent.cell !== NO_CELL
      const aim = aimsAtCell ? { at: coordinatesOf(world.board, intent.cell) } : target
      return { type: 'skill', unit, skill: knownSkill(world, intent.unit, intent.slot).id, ...aim }
    }
    default:
      return isPlanning(intent.verb) ? decodePlanning(world, intent) : decodeInteraction(world, intent)
  }
}
