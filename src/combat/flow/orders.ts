import type { BattleEvent } from '../../../components/events/events.ts'
import type { Command } from '../../../systems/protocol/commands.ts'
import type { Answer, Refusal } from '../../../systems/protocol/refusals.ts'
import { INTERACTIONS } from '../../../systems/queries/decision.ts'
import type { Battle } from '../../battle/battle.ts'

/** Gives a battle a move and the action after it as one order, though it takes only one command at a time. */
export class Orders {
  /** Why the action of the last order was refused after all, when the battle changed during its move. */
  interruption: Refusal | null = null
  /** The unit whose order is under way. */
  actor: string | null = null
  private afterMove: Command | null = null
  /** For each order of two commands, the `seq` at which the second began. */
  private secondCommandSeqs: number[] = []
  private stopped: Refusal | null = null
  private rewoundToSecondCommand: boolean = false
  private readonly battle: Battle

  constructor(battle: Battle) {
    this.battle = battle
  }

  give(unit: string, first: Command, then: Command | null): Answer {
    const answer = this.battle.submit(first)
    if (!answer.ok) return answer
    this.actor = first.type === 'pass' ? null : unit
    this.afterMove = then
    this.interruption = this.stopped = null
    return answer
  }

  onEvent(event: BattleEvent): void {
    if (event.type === 'rewind') {
      this.rewoundToSecondCommand = this.secondCommandSeqs.includes(event.seq)
      this.secondCommandSeqs = this.secondCommandSeqs.filter((seq) => seq < event.seq)
      this.actor = this.afterMove = this.interruption = null
    } else if (event.type === 'cutShort' && event.by !== undefined && event.unit === this.actor) {
      this.stop()
    } else if (endsCommandOf(this.actor, event)) {
      this.submitSecondCommand(event.seq + 1)
    }
  }

  /** Takes back the last order, whole, and any settings changed since. */
  undo(): boolean {
    this.rewoundToSecondCommand = false
    if (!this.battle.undoOrder()) return false
    if (this.rewoundToSecondCommand) this.battle.undoOrder()
    return true
  }

  /** What was chosen for the end of the walk may be the last thing that the player wants here. */
  private stop(): void {
    this.afterMove = null
    this.stopped = { ok: false, reason: 'no_path', message: `${this.actor} has been stopped by a foe.` }
  }

  private submitSecondCommand(nextSeq: number): void {
    const command = this.afterMove
    this.afterMove = null
    const answer = command && this.battle.submit(command)
    if (answer?.ok) {
      this.secondCommandSeqs.push(nextSeq)
      return
    }
    this.actor = null
    this.interruption = answer ?? this.stopped
  }
}

function endsCommandOf(actor: string | null, event: BattleEvent): boolean {
  if (event.type === 'settle') return event.unit === actor
  return (event.type === 'turn' || event.type === 'window') && event.node === 'end' && event.unit === actor
}

const ORDER_TYPES = ['move', 'attack', 'skill', 'item', 'equip', 'wait', 'pass', ...INTERACTIONS] as const

/** Whether frames carry it out. The rest take effect at once. */
export function isOrder(command: Command): command is Extract<Command, { type: (typeof ORDER_TYPES)[number] }> {
  return ORDER_TYPES.some((type) => type === command?.type)
}
