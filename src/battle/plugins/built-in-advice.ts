// What `fallback()` gives: the built-in AI's choice, as a command, without its being carried out.
import { NO_CELL } from '../../../components/board.ts'
import { Intent, Verb } from '../../../components/intent.ts'
import { NOBODY } from '../../../components/unit.ts'
import type { World } from '../../../components/world.ts'
import type { Command } from '../../../systems/protocol/commands.ts'
import { idField, idOf } from '../../../systems/queries/names.ts'
import { gearAt, knownSkill } from '../../../systems/queries/units.ts'
import { coordinatesOf } from '../../../systems/rules/grid.ts'
import { decideAction, decideReaction, decideTimeline } from '../../ai/decide.ts'
import type { Mind } from '../../ai/mind.ts'
import { decodePlanning } from '../exchange-commands.ts'
import { Bookmark } from '../odds/bookmark.ts'
import type { Decision } from '../views.ts'

/** The intent says more than its command can: which of two like things the unit would use. */
export interface Advice {
  readonly command: Command
  readonly intent: Intent
}

function decode(world: World, intent: Intent): Command {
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
    case Verb.Attack:
      return { type: 'attack', unit, target: idOf(world, intent.target), ...(gear !== '' && { weapon: gear }) }
    case Verb.Item:
      return { type: 'item', unit, item: gear, ...target }
    case Verb.Equip:
      return { type: 'equip', unit, item: gear }
    case Verb.Skill: {
      const aimsAtCell = intent.target === NOBODY && intent.cell !== NO_CELL
      const aim = aimsAtCell ? { at: coordinatesOf(world.board, intent.cell) } : target
      return { type: 'skill', unit, skill: knownSkill(world, intent.unit, intent.slot).id, ...aim }
    }
    default:
      return decodePlanning(world, intent)
  }
}

/** Does `work` unheard and unrecorded, and then puts the exchange's seats back as they were. */
export function aside<Result>(world: World, journal: World['journal'], work: () => Result): Result {
  const before = { bookmark: new Bookmark(world, []), events: world.events, journal: world.journal }
  try {
    world.events = null
    world.journal = journal
    return work()
  } finally {
    before.bookmark.restore()
    world.events = before.events
    world.journal = before.journal
  }
}

/** The built-in AI's commands for one decision, in order: one, or all the rest of a timeline. */
export function builtInAdvice(world: World, mind: Mind, unit: number, kind: Decision['kind']): Advice[] {
  const advice: Advice[] = []
  const note = (intent: Intent): void =>
    void advice.push({ command: decode(world, intent), intent: new Intent().copy(intent) })
  if (kind === 'timeline') {
    aside(world, note, () => decideTimeline(world, mind, unit))
    return advice
  }
  if (kind === 'action') decideAction(world, mind, unit)
  else decideReaction(world, mind, unit)
  note(world.inbox)
  world.inbox.clear()
  return advice
}
