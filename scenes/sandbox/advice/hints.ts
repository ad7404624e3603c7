import type { Suggestion } from '../../../src/index.ts'
import type { Overlay } from '../board/overlay.ts'
import { positionKey } from '../meter/source.ts'
import { handState, order } from '../play/orders.ts'
import { sameKeys } from '../state/remember.ts'
import { isWatching, type Sandbox } from '../state/sandbox.ts'
import type { Crew } from '../workers/crew.ts'
import { Latest } from '../workers/latest.ts'
import { marksFor } from './hint-marks.ts'

/** The expert's advice for the decision in hand. It thinks in a worker, so the page goes on answering. */
export class Hints {
  /** Whether each decision gets one unasked. */
  keepsOn: boolean = false
  readonly task: Latest
  private readonly sandbox: Sandbox
  private readonly crew: Crew
  /** The decision that was asked about. */
  private keys: readonly unknown[] | null = null
  private answer: Suggestion | null = null

  constructor(sandbox: Sandbox, crew: Crew) {
    this.sandbox = sandbox
    this.crew = crew
    this.task = new Latest(() => sandbox.redraw())
  }

  get isOffered(): boolean {
    return !isWatching(this.sandbox) && !this.sandbox.isEditing
  }

  get mayAsk(): boolean {
    const { sandbox } = this
    const isPassing = sandbox.passedPhase === sandbox.battle.phase && !sandbox.battle.waitingFor?.trigger
    return handState(sandbox) !== null && !isPassing && sandbox.match.known.waitingFor !== null
  }

  /** Whether the decision in hand is the one that was asked about. */
  get isAsked(): boolean {
    return this.keys !== null && this.mayAsk && sameKeys(this.decision(), this.keys)
  }

  get suggestion(): Suggestion | null {
    return this.isAsked ? this.answer : null
  }

  get marks(): Overlay | null {
    const { suggestion } = this
    return suggestion && marksFor(this.sandbox.match, suggestion.command)
  }

  ask(): void {
    if (!this.mayAsk || (this.isAsked && this.task.failure === null)) return
    const { battle } = this.sandbox
    const [save, control] = [battle.save(), battle.control]
    Object.assign(this, { keys: this.decision(), answer: null })
    void this.task.start(async (signal) => {
      this.answer = await this.crew.run((jobs) => jobs.hint(save, control), signal)
    })
    this.sandbox.redraw()
  }

  /** Lets go of advice that the battle has left behind. */
  follow(): void {
    if (this.isAsked) return
    this.keys = null
    this.task.stop()
    if (this.keepsOn) this.ask()
  }

  /** The advice is for the battle as it stands, so a provisional move is taken back first. */
  take(): void {
    const { suggestion, sandbox } = this
    const { flow } = sandbox.match
    if (!suggestion) return
    while (flow.cancel());
    order(sandbox, () => flow.submit(suggestion.command))
  }

  dismiss(): void {
    Object.assign(this, { keys: null, keepsOn: false })
    this.task.stop()
    this.sandbox.redraw()
  }

  private decision(): unknown[] {
    const { battle, scenario, control } = this.sandbox
    return [battle, scenario, control.player, control.enemy, positionKey(this.sandbox)]
  }
}
