import type { BattleEvent, Trigger } from '../../components/events/events.ts'

/** Numbers a side's events and actions afresh, since gaps in the battle's numbers would count what it has missed. */
export class Numbering {
  /** The battle's number for each event told so far. */
  private readonly told: number[] = []
  /** By the battle's id: the side's, and how many events came before the action's first. */
  private readonly actions: Map<number, { readonly id: number; readonly after: number }> = new Map()

  renumber(event: BattleEvent): BattleEvent {
    const { told } = this
    if (event.type === 'blocked') return { ...event, seq: told.length }
    if (event.type === 'rewind') {
      this.forgetFrom(event.seq)
      return { ...event, seq: told.length + 1 }
    }
    const trigger = event.type === 'declare' ? event.action : event.type === 'reaction' ? event.trigger : null
    if (trigger !== null) this.note(trigger.actionId)
    this.note(event.actionId)
    const numbers = { seq: told.push(event.seq), actionId: this.idOf(event.actionId) }
    if (event.type === 'declare') return { ...event, ...numbers, action: this.triggerOf(event.action) }
    return event.type === 'reaction'
      ? { ...event, ...numbers, trigger: this.triggerOf(event.trigger) }
      : { ...event, ...numbers }
  }

  /** Its id is 0 if no event of the action has been told. */
  triggerOf(trigger: Trigger): Trigger {
    return { ...trigger, actionId: this.idOf(trigger.actionId) }
  }

  /** Starts again at `seq`, by the battle's numbers. */
  forgetFrom(seq: number): void {
    const { told, actions } = this
    while ((told.at(-1) ?? -1) >= seq) told.pop()
    for (const [action, { after }] of actions) if (after >= told.length) actions.delete(action)
  }

  private note(action: number): void {
    const { actions } = this
    if (action !== 0 && !actions.has(action)) actions.set(action, { id: actions.size + 1, after: this.told.length })
  }

  private idOf(action: number): number {
    return this.actions.get(action)?.id ?? 0
  }
}
