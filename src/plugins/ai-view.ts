// A battle as a plugin's AI sees it: its questions, and nothing that could change it.

import type { Scenario } from '../../components/definitions/scenario.ts'
import { Side } from '../../components/definitions/vocabulary.ts'
import { Intent } from '../../components/state/intent.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import type { Answer, Refusal } from '../../systems/protocol/refusals.ts'
import { idOf } from '../../systems/queries/names.ts'
import { CommandList } from '../commands/command-list.ts'
import { admit } from '../commands/gate.ts'
import { listLegal } from '../commands/legal.ts'
import { SideQuestions } from '../questions/side-questions.ts'
import { quoteOf } from '../views/quote.ts'
import type { Decision, QuoteView } from '../views/views.ts'
import { sealedView } from './sealed-view.ts'

/** Whose decision is being asked for. */
export interface Asking {
  readonly unit: number
  readonly decision: Decision
}

export function admitForAi(world: World, unit: number, command: Command, intent: Intent): Refusal | null {
  const id = idOf(world, unit)
  if (command?.type === 'set' || command?.type === 'deploy')
    return { ok: false, reason: 'invalid_command', message: `An AI cannot ${command.type}.` }
  if (typeof command?.unit === 'string' && command.unit !== id)
    return { ok: false, reason: 'not_your_turn', message: `The decision is ${id}'s, not ${command.unit}'s.` }
  return admit(world, command, intent, (each) => each !== NOBODY)
}

class Questions extends SideQuestions {
  private readonly asking: () => Asking
  private readonly intent: Intent = new Intent()

  constructor(world: World, asking: () => Asking) {
    super(world)
    this.asking = asking
  }

  /** Without fog, an AI may know of foes who are yet to arrive. */
  override get scenario(): Scenario {
    return this.world.fog === null ? this.world.scenario : super.scenario
  }

  protected override knows(unit: number): boolean {
    return this.world.fog === null || super.knows(unit)
  }

  protected override get asker(): Side {
    return this.world.fog === null ? Side.Player : this.world.unit.side[this.asking().unit]
  }

  get waitingFor(): Decision {
    return this.asking().decision
  }

  check(command: Command): Answer {
    return admitForAi(this.world, this.asking().unit, command, this.intent) ?? { ok: true }
  }

  quote(command: Command): QuoteView | null {
    return this.check(command).ok ? quoteOf(this.world, this.intent) : null
  }

  legal(): Command[] {
    const list = new CommandList()
    listLegal(this.world, this.asking().unit, () => true, list)
    return list.commands().filter(({ type }) => type !== 'deploy')
  }
}

/** A battle's questions, for the length of one call. While timelines are planned, those of other units look empty. Under fog it holds only what the AI's side knows. */
export interface AiView extends Omit<SideQuestions, 'hash' | 'positionKey' | 'seed'> {
  /** The decision being asked for. Its one unit is the AI's. */
  readonly waitingFor: Decision
  /** Whether the battle would take this command from the AI now. */
  check(command: Command): Answer
  /** What a command would cost, or null if it would be refused. */
  quote(command: Command): QuoteView | null
  /** Every command that `check` would accept. */
  legal(): Command[]
}

/** `asking` throws when no call is under way, and so then does the view. */
export function openAiView(world: World, asking: () => Asking): AiView {
  return sealedView<AiView>(new Questions(world, asking), asking)
}
