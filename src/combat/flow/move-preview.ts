import { type Coordinates, Side } from '../../../components/definitions/vocabulary.ts'
import { TriggerBit } from '../../../components/rules/rule-set.ts'
import type { Command } from '../../../systems/protocol/commands.ts'
import type { Battle } from '../../battle/battle.ts'
import { worldOf } from '../../questions/battle-view.ts'
import { forgetUnseen } from '../../state/forget-unseen.ts'
import type { ProvisionalMove } from './types.ts'

/** A move made in a copy of the battle, which then answers every question about what could follow it. */
export interface MovePreview {
  readonly command: Command
  readonly destination: Coordinates
  readonly move: ProvisionalMove
  readonly copy: Battle
}

/** A move that can be taken back must show neither what fog hides, nor how a watcher's shot would fall, nor what an event has in store. */
function blindCopy(battle: Battle, unit: string): Battle {
  const copy = battle.clone()
  const world = worldOf(copy)
  const { rules } = world
  if (world.fog !== null) forgetUnseen(world, battle.unit(unit).team === 'enemy' ? Side.Enemy : Side.Player)
  if (rules.watchRange > 0) world.rules = { ...rules, watchRange: 0, triggers: rules.triggers & ~TriggerBit.FoeMoves }
  if (rules.chapter !== null) world.rules = { ...world.rules, chapter: { ...rules.chapter, entries: new Map() } }
  return copy
}

/** The move must be one that the battle accepts. The real one will end where this does, unless a foe stops it. */
export function previewMove(battle: Battle, unit: string, from: Coordinates, to: Coordinates): MovePreview {
  const destination: Coordinates = [to[0], to[1]]
  const command: Command = { type: 'move', unit, to: destination }
  const copy = blindCopy(battle, unit)
  let move: ProvisionalMove = { unit, from, to: from, path: [], seconds: 0, energy: 0 }
  const stopListening = copy.on('event', (event) => {
    if (event.type === 'move') move = { ...move, to: event.to, path: event.path }
    if (event.type === 'settle') move = { ...move, seconds: event.used, energy: event.energy }
  })
  copy.submit(command)
  copy.run({ until: 'action' })
  stopListening()
  return { command, destination, move, copy }
}
