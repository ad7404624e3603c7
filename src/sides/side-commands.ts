// The questions about commands, as one side may ask them.
import { SIDES, type Side } from '../../components/definitions/vocabulary.ts'
import { Intent, Verb } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import type { Answer, Refusal } from '../../systems/protocol/refusals.ts'
import { Awaited, awaited, nextActor } from '../../systems/queries/decision.ts'
import { sideOfPhase } from '../../systems/rules/time.ts'
import { CommandList } from '../commands/command-list.ts'
import { VERBS } from '../commands/encode-command.ts'
import { admit } from '../commands/gate.ts'
import { listLegal, type MayCommand } from '../commands/legal.ts'
import { refuse } from '../commands/refusal-sentences.ts'
import { SideQuestions } from '../questions/side-questions.ts'
import { quoteOf } from '../views/quote.ts'
import type { QuoteView } from '../views/views.ts'

export class SideCommands extends SideQuestions {
  private readonly own: Side
  private readonly mayCommand: MayCommand
  private readonly intent: Intent = new Intent()

  /** @internal */
  constructor(world: World, side: Side, isManual: MayCommand) {
    super(world)
    this.own = side
    this.mayCommand = isManual
  }

  /** The answer that the battle would give, for a command to one of the side's own units. Any other is refused. */
  check(command: Command): Answer {
    const { world, intent } = this
    if (command?.type === 'set')
      return { ok: false, reason: 'invalid_command', message: 'A side cannot set; only the battle itself can.' }
    if (VERBS.has(command?.type) && typeof command.unit === 'string') {
      const unit = world.roster.byId.get(command.unit) ?? NOBODY
      if (unit === NOBODY || !this.knows(unit)) return refuse(world, 'unknown_unit', command)
      if (!this.isOwn(unit)) return refuse(world, 'not_your_unit', { ...command, side: SIDES[this.own] })
    }
    const refusal = admit(world, command, intent, this.mayCommand)
    if (refusal === null) return { ok: true }
    return refusal.reason === 'busy' && world.fog !== null ? this.hideWhoIsBusy(refusal, command) : refusal
  }

  /** What a command would cost, or null if it would be refused. */
  quote(command: Command): QuoteView | null {
    return this.check(command).ok ? quoteOf(this.world, this.intent) : null
  }

  /** Every command that `check` would accept now, from one unit or from all. */
  legal(unit?: string): Command[] {
    const { world } = this
    const units = unit === undefined ? world.roster.sides[this.own] : [this.entity(unit)]
    const list = new CommandList()
    return Array.from(units).flatMap((each) => {
      if (!this.isOwn(each)) return []
      listLegal(world, each, this.mayCommand, list)
      return list.commands()
    })
  }

  /** @internal */
  protected override get asker(): Side {
    return this.own
  }

  /** @internal */
  protected override isManual(unit: number): boolean {
    return super.isManual(unit) || this.mayCommand(unit)
  }

  /** Unless the battle waits for the side itself, it may be busy with a foe that is out of sight. */
  private hideWhoIsBusy(refusal: Refusal, command: Command): Refusal {
    const { world } = this
    const decision = awaited(world)
    const decider =
      world.inbox.verb !== Verb.None
        ? world.inbox.unit
        : decision === Awaited.Reaction
          ? world.clock.offeredTo
          : nextActor(world)
    const waitsForOwn = (decision !== Awaited.Nothing || world.inbox.verb !== Verb.None) && this.isOwn(decider)
    if (waitsForOwn || decision === Awaited.Timeline) return refusal
    if (sideOfPhase(world.clock.phase) !== this.own) return refuse(world, 'not_your_turn', command)
    return { ...refusal, message: 'Another action is being resolved.' }
  }
}
