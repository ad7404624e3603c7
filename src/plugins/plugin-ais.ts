// Asks plugins' AIs for their units' commands. Whatever one does, its unit's decision gets made, so the battle goes on.

import { SIDES, Status } from '../../components/definitions/vocabulary.ts'
import { PluginError, type Plugins } from '../../components/plugins/plugins.ts'
import { Intent, Verb } from '../../components/state/intent.ts'
import type { World } from '../../components/world.ts'
import { applyNow } from '../../systems/actions/immediate.ts'
import { BadAnswer, callPlugin, quoted, reportFault } from '../../systems/plugins/call.ts'
import type { Command } from '../../systems/protocol/commands.ts'
import type { Refusal } from '../../systems/protocol/refusals.ts'
import { idOf } from '../../systems/queries/names.ts'
import { canAct } from '../../systems/queries/units.ts'
import type { Mind } from '../ai/mind.ts'
import { sameValue } from '../scenario/values.ts'
import type { Decision } from '../views/views.ts'
import { type AiView, type Asking, admitForAi, openAiView } from './ai-view.ts'
import { type Advice, builtInAdvice, tryPlanning } from './built-in-advice.ts'
import { checkPlugins } from './check-plugins.ts'
import type { ForwardModel } from './forward-model.ts'
import type { Ai, AiDice } from './plugin.ts'
import { blankPlans, copyWithoutSecrets, type OpenCopy } from './private-copy.ts'

const MOST_REFUSALS: number = 8
/** In one window or one timeline. It is twice what the built-in AI ever gives, so `fallback()` stays within it. */
const MOST_COMMANDS: number = 64
const GIVING_UP = { action: Verb.Wait, reaction: Verb.Pass, timeline: Verb.Commit } as const

interface NamedAi {
  readonly plugin: string
  readonly name: string
  readonly ai: Ai
}

/** One decision, while it is being made. */
interface Session extends Asking, NamedAi {
  readonly mind: Mind
  /** What the built-in AI would still do, once that has been asked. */
  advice: Advice[] | null
  refusal: Refusal | null
  refusals: number
  commands: number
  copies: number
}

/** A copy, so that no getter of the plugin's runs later. Its fields are checked as any user's are. */
function readCommands(answer: unknown, kind: Decision['kind'], unit: string): Command[] {
  const isPlan = kind === 'timeline' && Array.isArray(answer)
  const list: unknown[] = isPlan ? answer : [answer]
  if (list.length >= MOST_COMMANDS) throw new BadAnswer(`returned ${list.length} commands for one timeline`)
  const commands = Array.from(list, (each): Command => {
    if (typeof each === 'object' && each !== null && !Array.isArray(each)) return JSON.parse(JSON.stringify(each))
    throw new BadAnswer(`returned ${quoted(each)}, where a command is needed, such as what fallback() gives`)
  })
  return isPlan ? [...commands, { type: 'commit', unit }] : commands
}

export class PluginAis {
  private readonly world: World
  private readonly plugins: Plugins
  private readonly byName: ReadonlyMap<string, NamedAi>
  private readonly openCopy: OpenCopy
  private readonly view: AiView
  private readonly dice: AiDice
  private readonly intent: Intent = new Intent()
  /** While an AI's code runs. */
  private session: Session | null = null
  /** Equipping is no action, so no window counts it. These are the equips in a row, as of `world.revision`. */
  private equips: { count: number; revision: number } = { count: 0, revision: 0 }

  constructor(world: World, plugins: Plugins, openCopy: OpenCopy) {
    this.openCopy = openCopy
    this.world = world
    this.plugins = plugins
    this.byName = new Map(
      checkPlugins(plugins.list).flatMap(({ name: plugin, ai: given = {} }) =>
        Object.entries(given).map(([name, ai]) => [name, { plugin, name, ai }] as const),
      ),
    )
    this.view = openAiView(world, () => this.current())
    this.dice = Object.freeze({
      chance: (percent: number) => this.current() && world.ai.dice.chance(percent),
      pick: (weights: readonly number[]) =>
        this.current() &&
        world.ai.dice.pick(
          weights.map((weight) => Math.max(0, weight)),
          weights.length,
        ),
    })
  }

  /** A unit that cannot act has nothing to decide, and a berserk or charmed one is out of its AI's hands. */
  decidesFor(unit: number): boolean {
    const { scenario, unit: units } = this.world
    const possessed = (units.statuses[unit] & Status.Possessed) !== 0
    return this.byName.has(scenario.units[unit - 1].ai) && canAct(this.world, unit) && !possessed
  }

  /** Fills the inbox, or plans and commits a timeline. */
  decide(unit: number, mind: Mind, decision: Decision): void {
    const { world, intent } = this
    const named = this.byName.get(world.scenario.units[unit - 1].ai)
    if (
      named &&
      this.askUntilDecided({
        ...named,
        unit,
        mind,
        decision,
        advice: null,
        refusal: null,
        refusals: 0,
        commands: 0,
        copies: 0,
      })
    )
      return
    this.equips.count = 0
    intent.fill(GIVING_UP[decision.kind], unit, 0, 0, -1)
    if (decision.kind === 'timeline') applyNow(world, intent)
    else world.inbox.copy(intent)
  }

  /** False if the AI was at fault, and the decision is still to be made. */
  private askUntilDecided(session: Session): boolean {
    const { world, intent } = this
    for (let commands = this.ask(session); commands !== null; commands = this.ask(session)) {
      const refused = this.firstRefused(session.unit, commands)
      session.refusal = refused?.refusal ?? null
      if (refused !== null) {
        if (++session.refusals < MOST_REFUSALS) continue
        const last = `${quoted(refused.command)}: ${refused.refusal.message} (${refused.refusal.reason})`
        return this.fail(session, `gave ${MOST_REFUSALS} illegal commands, the last being ${last}`)
      }
      for (const command of commands) {
        admitForAi(world, session.unit, command, intent)
        if (this.isEndless(session))
          return this.fail(session, `gave ${MOST_COMMANDS} commands without end, the last being ${quoted(command)}`)
        if (this.obey(session, command)) return true
      }
    }
    return false
  }

  /** A plan is taken whole or not at all, so it is tried first. */
  private firstRefused(unit: number, commands: readonly Command[]): { command: Command; refusal: Refusal } | null {
    const { world, intent } = this
    const isPlan = commands.length > 1
    const attempt = (): { command: Command; refusal: Refusal } | null => {
      for (const command of commands) {
        const refusal = admitForAi(world, unit, command, intent)
        if (refusal !== null) return { command, refusal }
        if (!isPlan || intent.verb === Verb.Commit) break
        applyNow(world, intent)
      }
      return null
    }
    return isPlan ? tryPlanning(world, attempt) : attempt()
  }

  private isEndless(session: Session): boolean {
    const { world, intent, equips } = this
    if (intent.verb === GIVING_UP[session.decision.kind]) return false
    if (session.decision.kind === 'timeline') return ++session.commands >= MOST_COMMANDS
    if (equips.revision !== world.revision) this.equips = { count: 0, revision: world.revision }
    return Math.max(this.equips.count, world.stack.top?.actions ?? 0) >= MOST_COMMANDS
  }

  /** Carries out the command in `intent`. True if that makes the decision. */
  private obey(session: Session, command: Command): boolean {
    const { world, intent } = this
    const advised = session.advice?.shift()
    const followsAdvice = advised !== undefined && sameValue(advised.command, command)
    if (session.decision.kind === 'timeline') {
      if (!followsAdvice) session.advice = null
      applyNow(world, intent)
      return intent.verb === Verb.Commit
    }
    // The built-in AI notes what it has chosen, and would take it for done.
    if (!followsAdvice) world.ai.mark[session.unit] = world.ai.walkedAt[session.unit] = 0
    this.equips.count = intent.verb === Verb.Equip ? this.equips.count + 1 : 0
    world.inbox.copy(followsAdvice ? advised.intent : intent)
    return true
  }

  private ask(session: Session): Command[] | null {
    const { world, view, dice } = this
    const { plugin, ai, unit, decision, refusal } = session
    const { kind } = decision
    const id = idOf(world, unit)
    const fallback = (): Command => this.advise(this.current())
    const copy = (): ForwardModel => this.copy(this.current())
    const call = (): Command[] | null =>
      callPlugin(this.plugins, {
        plugin,
        kind: 'ai',
        where: () => this.where(session),
        run: () => ai(view, id, { kind, dice, fallback, copy, refusal }),
        read: (answer) => readCommands(answer, kind, id),
      })
    this.session = session
    try {
      return kind === 'timeline' ? this.withOtherPlansHidden(unit, call) : call()
    } finally {
      this.session = null
    }
  }

  private advise(session: Session): Command {
    session.advice ??= builtInAdvice(this.world, session.mind, session.unit, session.decision.kind)
    return structuredClone(session.advice[0].command)
  }

  private copy(session: Session): ForwardModel {
    const { world } = this
    const side = SIDES[world.unit.side[session.unit]]
    return this.openCopy(copyWithoutSecrets(world, session.unit, session.copies++), { [side]: 'manual' })
  }

  private withOtherPlansHidden<Result>(unit: number, work: () => Result): Result {
    const { world } = this
    return tryPlanning(world, () => {
      blankPlans(world, (other) => other !== unit)
      return work()
    })
  }

  private current(): Session {
    if (this.session !== null && this.plugins.running === 'ai') return this.session
    throw new Error("An AI's view, dice, fallback and copy can be used only by that AI, while it is being asked")
  }

  private where({ name, unit, decision }: Session): string {
    return `ai.${name}, for ${idOf(this.world, unit)}'s ${decision.kind},`
  }

  private fail(session: Session, fault: string): false {
    reportFault(this.plugins, new PluginError(session.plugin, `${this.where(session)} ${fault}`))
    return false
  }
}
