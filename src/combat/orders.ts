import type { BattleEvent } from '../../components/events.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import type { Answer, Refusal } from '../../systems/protocol/refusals.ts'
import type { Battle } from '../battle/battle.ts'

/** Gives a battle a move and the action after it as one order, though it takes only one command at a time. */
export class Orders {
  /** Why the action of the last order was refused after all, when the battle changed during its move. */
  interruption: Refusal | null = null
  /** The unit whose order is under way. */
  actor: string | null = null
  private afterMove: Command | null = null
  /** For each order of two commands, the `seq` at which the second began. */
  private joints: number[] = []
  private rewoundToJoint: boolean = false
  private readonly battle: Battle

  constructor(battle: Battle) {
    this.battle = battle
  }

  give(unit: string, first: Command, then: Command | null): Answer {
    const answer = this.battle.submit(first)
    if (!answer.ok) return answer
    this.actor = first.type === 'pass' ? null : unit
    this.afterMove = then
    this.interruption = null
    return answer
  }

  hear(event: BattleEvent): void {
    if (event.type === 'rewind') {
      this.rewoundToJoint = this.joints.includes(event.seq)
      this.joints = this.joints.filter((seq) => seq < event.seq)
      this.actor = this.afterMove = this.interruption = null
    } else if (endsCommandOf(this.actor, event)) {
      this.goOn(event.seq + 1)
    }
  }

  /** Takes back the last order, whole, and any settings changed since. */
  undo(): boolean {
    this.rewoundToJoint = false
    if (!this.battle.undoOrder()) return false
    if (this.rewoundToJoint) this.battle.undoOrder()
    return true
  }

  private goOn(nextSeq: number): void {
    const command = this.afterMove
    this.afterMove = null
    const answer = command && this.battle.submit(command)
    if (answer?.ok) {
      this.joints.push(nextSeq)
      return
    }
    this.actor = null
    this.interruption = answer
  }
}

function endsCommandOf(actor: string | null, event: BattleEvent): boolean {
  if (event.type === 'settle') return event.unit === actor
  return (event.type === 'turn' || event.type === 'window') && event.node === 'end' && event.unit === actor
}
